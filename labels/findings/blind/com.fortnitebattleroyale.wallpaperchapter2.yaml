app: com.fortnitebattleroyale.wallpaperchapter2
is_policy: true
discloses:
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_OTHER_MESSAGES, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_USER_ACCOUNT, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_NAME, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_CONTACTS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_EMAIL, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: third, action: share, exempt: user-initiated}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [AdMob, Flurry, Google Analytics, Facebook]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
