app: com.popularapp.periodcalendar.skin.holo.blue
is_policy: true
discloses:
  - {type: PSL_HEALTH, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION, PSL_ANALYTICS]}
  - {type: PSL_FITNESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY], aside: true}
  - {type: PSL_HEALTH, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: third, action: share, purposes: [PSL_ACCOUNT_MANAGEMENT], exempt: user-initiated}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
denies:
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Analytics, Google AdSense, DoubleClick, AdMob, Google Ads, Twitter, Facebook, Google Fit, Apple HealthKit, Google Play In-App Payments, Apple Store In-App Payments]
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
