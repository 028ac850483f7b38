app: com.mcqmaster.saif_win10.mcqmaster
policy: mcq-master.html
build: mcq-master-b9d412-mcq_master_v2.0.apk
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
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: access}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Play Services, AdMob, Firebase Analytics]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
