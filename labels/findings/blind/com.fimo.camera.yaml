app: com.fimo.camera
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_AUDIO, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_NAME, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING], exempt: user-initiated}
denies:
  - {type: PSL_DEVICE_ID, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Analytics, Google Tag Manager, Google AdWords, Yahoo, Quora, Facebook, Twitter, Google Play Install Referrer]
deletion: offered
encryption: silent
contradictions: [PSL_DEVICE_ID]
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
