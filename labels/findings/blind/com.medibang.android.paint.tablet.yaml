app: com.medibang.android.paint.tablet
is_policy: true
discloses:
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHONE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_PERSONALIZATION, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
shares_in_general: true
sdks: [Google Analytics, Firebase, AppsFlyer, Google, Facebook, Twitter, Apple, i-mobile, Akinasista, AppLovin, Amazon, AMoAd, CyberAgent, Geniee, Supership, Fan Communications (nend), fluct, MoPub, United (AdStir), MicroAd, Increase Rev, EboundServices, Voygr, Yahoo, SB Payment Service, PayPal]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
