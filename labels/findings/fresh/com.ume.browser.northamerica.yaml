app: com.ume.browser.northamerica
is_policy: true
discloses:
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS]}
denies:
  - {type: personal, party: third, action: share}
general_purposes: {collect: [], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
