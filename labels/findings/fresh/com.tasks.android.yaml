app: com.tasks.android
is_policy: true
discloses:
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
denies:
  - {type: personal, party: third, action: share}
  - {type: PSL_EMAILS, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: [PSL_APP_FUNCTIONALITY]}
shares_in_general: true
sdks: [Google Analytics]
deletion: silent
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
