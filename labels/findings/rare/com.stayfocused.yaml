app: com.stayfocused
is_policy: true
discloses:
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
denies: []
general_purposes: {collect: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY], share: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Play Services, AdMob, Firebase Analytics]
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
