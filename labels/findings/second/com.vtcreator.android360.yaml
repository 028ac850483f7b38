app: com.vtcreator.android360
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access}
  - {type: PSL_AUDIO, grade: named, party: first, action: access}
  - {type: PSL_HEALTH, grade: named, party: first, action: access}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, purposes: [PSL_ACCOUNT_MANAGEMENT], exempt: service-provider}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
  - {type: PSL_ADDRESS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
denies:
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ANALYTICS, PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Facebook, Google Analytics, Google Analytics for Firebase, Google Play Beta Testing, Stripe, Apple Pay, Sentry, Tawk.to, Firebase Cloud Messaging, OneSignal, Google OAuth, Firebase Authentication]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
