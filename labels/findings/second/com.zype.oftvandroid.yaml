app: com.zype.oftvandroid
is_policy: true
discloses:
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, grade: implied, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect}
  - {type: PSL_ADDRESS, grade: implied, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PHONE, grade: implied, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect}
  - {type: PSL_HEALTH, grade: implied, party: first, action: collect}
  - {type: PSL_NAME, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_IN_APP_SEARCH_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, aside: true}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, exempt: user-initiated}
denies: []
general_purposes: {collect: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ANALYTICS], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_DEVELOPER_COMMUNICATIONS]}
shares_in_general: true
sdks: [Zype, Facebook, Twitter, Google, YouTube, Instagram, Twitch]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
