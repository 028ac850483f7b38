app: com.quvideo.slideplus
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_AUDIO, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, aside: true}
denies:
  - {type: PSL_VIDEOS, party: first, action: collect}
  - {type: PSL_PHOTOS, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: []}
shares_in_general: false
sdks: [Facebook, Instagram, WhatsApp]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
