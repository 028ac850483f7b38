app: com.viz.wsj.android
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_NAME, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_ADDRESS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_PHONE, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share, exempt: user-initiated}
denies:
  - {type: PSL_AUDIO, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_DEVELOPER_COMMUNICATIONS, PSL_ACCOUNT_MANAGEMENT], share: [PSL_ADVERTISING, PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT, PSL_FRAUD_PREVENTION_SECURITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Analytics, Google, Iterable, Adjust, Stripe]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
