app: com.truthordare.pro
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
denies: []
general_purposes: {collect: [PSL_ANALYTICS], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
