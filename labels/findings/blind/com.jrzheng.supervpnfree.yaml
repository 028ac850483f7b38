app: com.jrzheng.supervpnfree
policy: app350/original_documents/172.html
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
denies:
  - {type: PSL_WEB_BROWSING_HISTORY, party: first, action: collect}
general_purposes: {collect: [], share: [PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: false
sdks: []
deletion: silent
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
