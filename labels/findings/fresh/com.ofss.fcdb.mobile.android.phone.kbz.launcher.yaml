app: com.ofss.fcdb.mobile.android.phone.kbz.launcher
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect}
  - {type: PSL_PHONE, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect}
  - {type: PSL_OTHER, grade: named, party: first, action: collect}
  - {type: PSL_CREDIT_SCORE, grade: implied, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect}
  - {type: PSL_AUDIO, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS], aside: true}
  - {type: PSL_NAME, grade: named, party: third, action: share}
  - {type: PSL_ADDRESS, grade: named, party: third, action: share}
  - {type: PSL_PHONE, grade: named, party: third, action: share}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share}
  - {type: PSL_OTHER, grade: named, party: third, action: share}
  - {type: PSL_PHOTOS, grade: named, party: third, action: share}
  - {type: PSL_AUDIO, grade: named, party: third, action: share, aside: true}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING]}
shares_in_general: true
sdks: []
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: false, contact: true, retention: true}
