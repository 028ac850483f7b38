app: com.nk.status_video
is_policy: true
discloses:
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Play Services, AdMob, Google Analytics for Firebase, Firebase Crashlytics, Facebook]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
