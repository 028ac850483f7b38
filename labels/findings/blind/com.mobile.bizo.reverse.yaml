app: com.mobile.bizo.reverse
policy: app350/original_documents/177.html
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_AUDIO, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
denies:
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: PSL_VIDEOS, party: first, action: collect}
  - {type: PSL_AUDIO, party: first, action: collect}
  - {type: PSL_PHOTOS, party: third, action: share}
  - {type: PSL_VIDEOS, party: third, action: share}
  - {type: PSL_AUDIO, party: third, action: share}
  - {type: PSL_NAME, party: third, action: share}
  - {type: PSL_EMAIL, party: third, action: share}
  - {type: personal, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: [PSL_ANALYTICS, PSL_ADVERTISING]}
shares_in_general: false
sdks: [AdMob, Facebook, AppLovin, Google Analytics, Batch]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
