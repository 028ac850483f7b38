app: com.naing.englishmyanmardictionary
is_policy: true
discloses: []
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_ADDRESS, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: [personal]
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
