app: com.universalappsstudio.bhaktiringtonesnewbest
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect}
  - {type: PSL_CONTACTS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, aside: true, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access, aside: true, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_APP_FUNCTIONALITY]}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_ADDRESS, party: first, action: collect}
  - {type: PSL_CALENDAR, party: first, action: collect}
  - {type: PSL_CONTACTS, party: first, action: collect}
  - {type: PSL_FILES_AND_DOCS, party: first, action: collect}
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: personal, party: third, action: share}
  - {type: PSL_NAME, party: third, action: share}
  - {type: PSL_EMAIL, party: third, action: share}
  - {type: PSL_ADDRESS, party: third, action: share}
  - {type: PSL_CALENDAR, party: third, action: share}
  - {type: PSL_CONTACTS, party: third, action: share}
  - {type: PSL_FILES_AND_DOCS, party: third, action: share}
  - {type: PSL_PHOTOS, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_PERSONALIZATION, PSL_ADVERTISING], share: [PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [AdMob, Facebook, Facebook Audience Network]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
