app: com.oodles.download.free.ebooks.reader
is_policy: true
discloses:
  - {type: PSL_PHOTOS, grade: named, party: first, action: collect}
  - {type: PSL_VIDEOS, grade: named, party: first, action: collect}
  - {type: PSL_AUDIO, grade: named, party: first, action: collect}
  - {type: PSL_MUSIC, grade: named, party: first, action: collect}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect}
  - {type: PSL_PHONE, grade: named, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: collect}
  - {type: PSL_OTHER_AUDIO, grade: implied, party: first, action: collect}
  - {type: PSL_OTHER_MESSAGES, grade: implied, party: first, action: collect}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: third, action: share}
  - {type: PSL_PHOTOS, grade: implied, party: third, action: share}
  - {type: PSL_VIDEOS, grade: implied, party: third, action: share}
  - {type: PSL_AUDIO, grade: implied, party: third, action: share}
  - {type: PSL_MUSIC, grade: implied, party: third, action: share}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_PERSONALIZATION, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY, PSL_ADVERTISING], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING]}
shares_in_general: true
sdks: []
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
