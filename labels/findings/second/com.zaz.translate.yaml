app: com.zaz.translate
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Firebase, Flurry Analytics]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
