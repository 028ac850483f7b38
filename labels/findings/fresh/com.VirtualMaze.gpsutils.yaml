app: com.VirtualMaze.gpsutils
is_policy: true
discloses:
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_PRECISE_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
denies:
  - {type: any, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: []}
shares_in_general: false
sdks: [Google API services]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
