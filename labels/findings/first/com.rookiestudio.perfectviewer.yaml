app: com.rookiestudio.perfectviewer
is_policy: true
discloses: []
denies:
  - {type: PSL_USER_INTERACTION, party: first, action: collect}
  - {type: PSL_WEB_BROWSING_HISTORY, party: first, action: collect}
  - {type: personal, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
