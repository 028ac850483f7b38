app: com.picslab.neon.editor
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION, PSL_ADVERTISING]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_OTHER_PERFORMANCE, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: implied, party: first, action: collect}
  - {type: PSL_OTHER_MESSAGES, grade: implied, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: collect}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: third, action: share, exempt: user-initiated}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [AdMob, Facebook, Google Analytics, Firebase, Flurry]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
