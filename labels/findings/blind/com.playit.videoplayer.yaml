app: com.playit.videoplayer
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect}
  - {type: PSL_VIDEOS, grade: named, party: first, action: collect}
  - {type: PSL_AUDIO, grade: named, party: first, action: collect}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_NAME, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION], exempt: anonymous}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_VIDEOS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated, aside: true}
  - {type: PSL_OTHER_AUDIO, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated, aside: true}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated, aside: true}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Drive, Google Auth]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
