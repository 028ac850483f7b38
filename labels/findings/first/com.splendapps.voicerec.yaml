app: com.splendapps.voicerec
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_PHONE, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_AUDIO, grade: implied, party: first, action: access}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: access}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access}
  - {type: PSL_CALENDAR, grade: implied, party: first, action: access}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, aside: true, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_PHOTOS, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: third, action: share, exempt: user-initiated}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Payments, Google Analytics, Firebase Analytics]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: true, covers_app: true, contact: true, retention: true}
