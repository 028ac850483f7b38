app: com.chatroullete.alternative
policy: app350/original_documents/151.html
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
denies:
  - {type: PSL_ADDRESS, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Google Analytics, Facebook, Google+, Twitter]
deletion: silent
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
