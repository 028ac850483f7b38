app: com.juniorpear.animal_sound
policy: app350/original_documents/173.html
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
