app: com.primatips
is_policy: true
discloses: []
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: [PSL_ADVERTISING]}
shares_in_general: false
sdks: [AdMob]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
