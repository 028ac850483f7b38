app: com.gpsmapcamerastamplite.gpsmaplocationstamponphotos
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies:
  - {type: personal, party: first, action: collect}
general_purposes: {collect: [PSL_ANALYTICS], share: [PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: false
sdks: [AdMob, AppVestor, Firebase Analytics]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
