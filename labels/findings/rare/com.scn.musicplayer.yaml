app: com.scn.musicplayer
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_PERSONALIZATION, PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
denies:
  - {type: any, party: first, action: collect}
  - {type: personal, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
  - {type: PSL_ADDRESS, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
general_purposes: {collect: [PSL_PERSONALIZATION, PSL_ANALYTICS, PSL_ADVERTISING, PSL_APP_FUNCTIONALITY], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: true
sdks: [AdMob, Fabric, Firebase]
deletion: silent
encryption: silent
contradictions: [any]
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
