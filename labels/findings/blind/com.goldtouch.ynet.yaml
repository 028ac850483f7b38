app: com.goldtouch.ynet
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHONE, grade: implied, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PHOTOS, grade: implied, party: first, action: collect}
  - {type: PSL_EMAIL, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PHONE, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
denies: []
general_purposes: {collect: [], share: [PSL_ADVERTISING]}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: false, contact: true, retention: false}
