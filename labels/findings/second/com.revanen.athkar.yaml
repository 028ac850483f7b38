app: com.revanen.athkar
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
denies:
  - {type: any, party: third, action: share}
general_purposes: {collect: [PSL_ANALYTICS, PSL_APP_FUNCTIONALITY], share: []}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: [any]
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
