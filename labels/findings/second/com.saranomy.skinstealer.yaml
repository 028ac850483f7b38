app: com.saranomy.skinstealer
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_ADDRESS, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: third, action: share}
  - {type: personal, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], share: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: false
sdks: [AdMob]
deletion: silent
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
