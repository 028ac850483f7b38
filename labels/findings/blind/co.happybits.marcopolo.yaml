app: co.happybits.marcopolo
policy: app350/original_documents/13.html
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect}
  - {type: PSL_PHONE, grade: named, party: first, action: collect}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect}
  - {type: PSL_VIDEOS, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Facebook]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
