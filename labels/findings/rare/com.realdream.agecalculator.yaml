app: com.realdream.agecalculator
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_ANALYTICS]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_DEVICE_ID, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Play Services, Facebook, OneSignal]
deletion: silent
encryption: silent
contradictions: [personal]
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
