app: com.plantpurple.emojidom
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: access}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_ANALYTICS]}
denies:
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: PSL_OTHER_MESSAGES, party: first, action: collect}
  - {type: PSL_PHOTOS, party: third, action: share}
  - {type: PSL_OTHER_MESSAGES, party: third, action: share}
general_purposes: {collect: [PSL_ANALYTICS], share: [PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
