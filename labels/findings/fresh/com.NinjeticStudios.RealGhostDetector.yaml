app: com.NinjeticStudios.RealGhostDetector
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: user-initiated}
denies:
  - {type: personal, party: first, action: collect}
general_purposes: {collect: [PSL_ADVERTISING], share: [PSL_ADVERTISING]}
shares_in_general: true
sdks: [AdMob, Google AdWords]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
