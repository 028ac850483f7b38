app: volumebooster.sound.loud.speaker.booster
is_policy: true
discloses:
  - {type: PSL_AUDIO, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_MUSIC, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: named, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, aside: true}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_CRASH_LOGS, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
denies:
  - {type: PSL_PHOTOS, party: first, action: collect}
  - {type: PSL_VIDEOS, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [Firebase Analytics, AdMob, Smaato, Facebook Ads, myTarget]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
