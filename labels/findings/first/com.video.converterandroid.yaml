app: com.video.converterandroid
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_PRECISE_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
denies:
  - {type: personal, party: first, action: collect}
general_purposes: {collect: [PSL_ADVERTISING, PSL_ANALYTICS], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
