app: com.tomatomusic.babies
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING], aside: true}
  - {type: PSL_CONTACTS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING], aside: true}
denies:
  - {type: personal, party: first, action: collect}
general_purposes: {collect: [PSL_PERSONALIZATION, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: false
sdks: [Google AdSense, AdMob, Google Analytics, DoubleClick]
deletion: silent
encryption: silent
contradictions: [personal]
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
