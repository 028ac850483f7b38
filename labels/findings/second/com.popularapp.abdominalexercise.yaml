app: com.popularapp.abdominalexercise
is_policy: true
discloses:
  - {type: PSL_EMAILS, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_HEALTH, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FITNESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_PHOTOS, grade: implied, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_CALENDAR, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_PHOTOS, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: third, action: share, exempt: user-initiated}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION], exempt: service-provider}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION], exempt: service-provider}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_HEALTH, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated}
  - {type: PSL_FITNESS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, exempt: service-provider}
denies:
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION], share: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Analytics, AdMob, Google AdSense, DoubleClick, Google Ads, Twitter, Facebook, Google Fit, Apple HealthKit, Google Sign-In, Google Play In-App Payments, Apple Store In-App Payments, PayPal, Braintree, WeChat, Alipay]
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
