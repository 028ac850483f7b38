app: info.oturizme
is_policy: true
discloses:
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: access}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: access}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share}
denies:
  - {type: PSL_APPROX_LOCATION, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: [AdMob, Yandex, Google Play Services, Firebase Analytics]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
