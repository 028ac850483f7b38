app: com.pcvirt.PhotoEditor
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [AdMob, Firebase Analytics, Firebase Cloud Messaging, Facebook, Google Play]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
