app: com.phone.camera.maker
is_policy: true
discloses:
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
