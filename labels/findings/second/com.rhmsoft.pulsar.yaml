app: com.rhmsoft.pulsar
is_policy: true
discloses:
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING], exempt: anonymous}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING], exempt: anonymous}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, purposes: [PSL_ACCOUNT_MANAGEMENT], exempt: user-initiated}
  - {type: PSL_NAME, grade: named, party: third, action: share, purposes: [PSL_ACCOUNT_MANAGEMENT], exempt: user-initiated}
  - {type: PSL_PHOTOS, grade: named, party: third, action: share, purposes: [PSL_ACCOUNT_MANAGEMENT], exempt: user-initiated}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated}
  - {type: PSL_PURCHASE_HISTORY, grade: named, party: third, action: share, exempt: service-provider, aside: true}
denies:
  - {type: PSL_FILES_AND_DOCS, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ANALYTICS], share: [PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
shares_in_general: true
sdks: [Google Play Services, Google Analytics for Firebase, Firebase Crashlytics, AdMob, Google OAuth, Google Drive]
deletion: silent
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
