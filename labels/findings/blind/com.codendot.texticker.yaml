app: com.codendot.texticker
is_policy: true
discloses: []
denies:
  - {type: personal, party: first, action: collect}
  - {type: any, party: third, action: share}
general_purposes: {collect: [], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
