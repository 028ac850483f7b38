app: com.railyatri.in.mobile
is_policy: true
discloses:
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ANALYTICS]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT, PSL_ANALYTICS]}
  - {type: PSL_SMS_CALL_LOG, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT, PSL_ANALYTICS]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION], aside: true}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING], aside: true}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING], aside: true}
denies:
  - {type: personal, party: third, action: share}
  - {type: PSL_EMAIL, party: third, action: share}
  - {type: PSL_PHONE, party: third, action: share}
  - {type: PSL_SMS_CALL_LOG, party: third, action: share}
  - {type: PSL_DEVICE_ID, party: third, action: share}
  - {type: PSL_PRECISE_LOCATION, party: third, action: share}
  - {type: PSL_APPROX_LOCATION, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING], share: [PSL_APP_FUNCTIONALITY, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING]}
shares_in_general: true
sdks: []
deletion: silent
encryption: promised
contradictions: [personal]
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
