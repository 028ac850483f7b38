app: com.smart.net.secure
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHONE, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_ADDRESS, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_OTHER_PERFORMANCE, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPS_ON_DEVICE, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: anonymous, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, aside: true, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: named, party: third, action: share, aside: true, exempt: service-provider}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, aside: true, exempt: service-provider}
  - {type: PSL_EMAILS, grade: named, party: third, action: share, aside: true, exempt: service-provider}
denies:
  - {type: PSL_WEB_BROWSING_HISTORY, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: []
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
