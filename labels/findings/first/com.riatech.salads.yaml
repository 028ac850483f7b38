app: com.riatech.salads
is_policy: true
discloses:
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_PERSONALIZATION]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_PERSONALIZATION]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_PERSONALIZATION]}
  - {type: PSL_NAME, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_ADDRESS, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION, PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION, PSL_ADVERTISING]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: implied, party: first, action: collect, purposes: [PSL_PERSONALIZATION]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_ADDRESS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Analytics, Flurry, OneAudience]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
