app: com.geekslab.qrbarcodescanner.pro
policy: app350/original_documents/167.html
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, party: first, action: collect}
  - {type: any, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
