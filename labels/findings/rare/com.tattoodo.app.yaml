app: com.tattoodo.app
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect}
  - {type: PSL_PHONE, grade: named, party: first, action: collect}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_DEVELOPER_COMMUNICATIONS, PSL_ACCOUNT_MANAGEMENT, PSL_FRAUD_PREVENTION_SECURITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: true, covers_app: true, contact: true, retention: true}
