app: com.screenmirroring.chromecast.miracast.rokucast.castto.screencastapp
is_policy: true
discloses:
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, exempt: service-provider}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Play Services]
deletion: silent
encryption: silent
contradictions: [personal]
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
