app: com.vincentlee.compass
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
denies:
  - {type: PSL_APPROX_LOCATION, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
general_purposes: {collect: [], share: []}
shares_in_general: false
sdks: [Google Analytics for Firebase, Crashlytics, AdMob, Facebook Audience Network]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
