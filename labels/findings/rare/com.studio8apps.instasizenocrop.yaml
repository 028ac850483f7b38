app: com.studio8apps.instasizenocrop
is_policy: true
discloses:
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_PERSONALIZATION]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
denies:
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
general_purposes: {collect: [PSL_ANALYTICS, PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: false
sdks: [AdMob, Google Analytics]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
