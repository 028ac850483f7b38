app: com.xllusion.livewallpaper.bubble
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ADVERTISING, PSL_ANALYTICS, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: third, action: share, exempt: anonymous}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: [PSL_APP_FUNCTIONALITY, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Play Services, AdMob, Google Analytics for Firebase, Facebook, Unity, GameAnalytics]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
