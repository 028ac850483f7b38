app: com.quanticapps.athan
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_CRASH_LOGS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_ANALYTICS]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: true
sdks: [AdMob, Google Analytics for Firebase, Batch]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
