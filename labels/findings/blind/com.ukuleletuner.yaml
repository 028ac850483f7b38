app: com.ukuleletuner
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_AUDIO, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: personal, party: third, action: share}
  - {type: PSL_EMAIL, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT], share: [PSL_ANALYTICS, PSL_ADVERTISING]}
shares_in_general: false
sdks: [Google Analytics, Crashlytics, Fabric, Firebase, AdMob, MoPub, Glispa]
deletion: offered
encryption: silent
contradictions: [personal]
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
