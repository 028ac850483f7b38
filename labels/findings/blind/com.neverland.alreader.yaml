app: com.neverland.alreader
policy: app350/original_documents/182.html
is_policy: true
discloses: []
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
  - {type: any, party: first, action: collect}
general_purposes: {collect: [], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
