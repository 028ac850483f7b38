app: com.taptechnology.antivirus.mobile
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_OTHER_AUDIO, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: implied, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [AdMob]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
