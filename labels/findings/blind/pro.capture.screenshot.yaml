app: pro.capture.screenshot
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS], aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS], aside: true}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS], aside: true}
  - {type: PSL_CRASH_LOGS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
denies:
  - {type: PSL_USER_INTERACTION, party: first, action: collect}
general_purposes: {collect: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS], share: [PSL_ADVERTISING]}
shares_in_general: false
sdks: [Facebook]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
