app: com.voghion.app
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: third, action: share, exempt: anonymous}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
denies: []
general_purposes: {collect: [PSL_PERSONALIZATION, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING], share: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS]}
shares_in_general: true
sdks: []
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
