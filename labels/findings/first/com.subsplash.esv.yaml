app: com.subsplash.esv
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, aside: true, purposes: [PSL_ANALYTICS]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect, aside: true, purposes: [PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, aside: true, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true, purposes: [PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, aside: true, purposes: [PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, aside: true, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: first, action: collect, aside: true}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY]}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: false, contact: true, retention: false}
