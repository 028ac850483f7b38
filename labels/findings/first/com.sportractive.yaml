app: com.sportractive
is_policy: true
discloses:
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_HEALTH, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FITNESS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_NAME, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FITNESS, grade: named, party: third, action: share, exempt: user-initiated, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_HEALTH, grade: named, party: third, action: share, exempt: user-initiated, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies:
  - {type: PSL_OTHER_PERSONAL, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING]}
shares_in_general: false
sdks: [Google Maps, Google Fit, Google Drive, Google Sign-In, Firebase Cloud Messaging, AdMob]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
