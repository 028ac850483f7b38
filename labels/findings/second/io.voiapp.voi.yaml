app: io.voiapp.voi
is_policy: true
discloses:
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_OTHER, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY], aside: true}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PHONE, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_ADDRESS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PHOTOS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_OTHER, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
