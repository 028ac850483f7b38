app: getallbrowser.video.download.videodownloader
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, aside: true, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, aside: true, purposes: [PSL_DEVELOPER_COMMUNICATIONS, PSL_ANALYTICS]}
  - {type: PSL_CRASH_LOGS, grade: implied, party: first, action: collect, aside: true}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, exempt: service-provider, purposes: [PSL_ANALYTICS]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: implied, party: third, action: share, exempt: service-provider, purposes: [PSL_ANALYTICS]}
denies: []
general_purposes: {collect: [PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS], share: [PSL_ANALYTICS]}
shares_in_general: false
sdks: [Google Analytics, Umeng]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
