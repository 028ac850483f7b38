app: com.phemex.app
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_OTHER, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, aside: true, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect, aside: true, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: first, action: collect}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: collect}
  - {type: PSL_RACE_ETHNICITY, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_ADDRESS, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHONE, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER, grade: named, party: third, action: share, exempt: user-initiated}
  - {type: PSL_PHOTOS, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, exempt: anonymous, purposes: [PSL_ANALYTICS]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share, exempt: user-initiated}
denies:
  - {type: PSL_AUDIO, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT]}
shares_in_general: true
sdks: [Twitter]
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
