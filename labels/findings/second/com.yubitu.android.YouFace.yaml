app: com.yubitu.android.YouFace
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_EMAILS, grade: implied, party: first, action: collect, aside: true}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_DEVELOPER_COMMUNICATIONS], share: [PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
