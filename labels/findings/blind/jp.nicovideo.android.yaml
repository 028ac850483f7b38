app: jp.nicovideo.android
is_policy: true
discloses:
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_FRAUD_PREVENTION_SECURITY], exempt: legal}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share, purposes: [PSL_FRAUD_PREVENTION_SECURITY], exempt: legal}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: third, action: share, purposes: [PSL_FRAUD_PREVENTION_SECURITY], exempt: legal}
  - {type: PSL_EMAIL, grade: implied, party: third, action: share, purposes: [PSL_FRAUD_PREVENTION_SECURITY], exempt: legal}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_FRAUD_PREVENTION_SECURITY], exempt: legal}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT], share: [PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: false
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: false, contact: false, retention: false}
