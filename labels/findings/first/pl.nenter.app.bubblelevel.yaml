app: pl.nenter.app.bubblelevel
is_policy: true
discloses: []
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, party: first, action: collect}
general_purposes: {collect: [], share: [PSL_ADVERTISING]}
shares_in_general: false
sdks: [Facebook Audience Network]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
