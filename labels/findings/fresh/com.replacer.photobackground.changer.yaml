app: com.replacer.photobackground.changer
is_policy: true
discloses:
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect}
  - {type: PSL_EMAIL, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect, aside: true}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: []}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: true, covers_app: true, contact: false, retention: false}
