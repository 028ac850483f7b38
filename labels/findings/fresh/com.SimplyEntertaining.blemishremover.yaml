app: com.SimplyEntertaining.blemishremover
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect}
  - {type: PSL_NAME, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, exempt: service-provider}
denies:
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
general_purposes: {collect: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING], share: [PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: true, covers_app: true, contact: true, retention: true}
