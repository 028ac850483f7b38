app: com.photoart.photocartoonframe
is_policy: true
discloses:
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_ADDRESS, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, party: first, action: collect}
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: PSL_VIDEOS, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_ADVERTISING], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: false
sdks: [Firebase Analytics, Flurry, AdMob, Facebook, MoPub, InMobi, A4G, Smaato, AppLovin, Google Analytics, Firebase]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
