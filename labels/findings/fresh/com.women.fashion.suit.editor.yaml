app: com.women.fashion.suit.editor
is_policy: true
discloses:
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: anonymous}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: PSL_PHOTOS, party: third, action: share}
general_purposes: {collect: [], share: [PSL_ADVERTISING]}
shares_in_general: false
sdks: [AdMob, Google SDK]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
