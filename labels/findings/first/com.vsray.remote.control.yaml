app: com.vsray.remote.control
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, exempt: anonymous, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, exempt: anonymous, purposes: [PSL_ANALYTICS]}
denies:
  - {type: personal, party: first, action: collect}
general_purposes: {collect: [PSL_ANALYTICS], share: [PSL_ANALYTICS]}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
