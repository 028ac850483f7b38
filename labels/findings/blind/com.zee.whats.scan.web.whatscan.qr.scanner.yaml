app: com.zee.whats.scan.web.whatscan.qr.scanner
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share}
  - {type: PSL_PRECISE_LOCATION, grade: implied, party: third, action: share}
denies:
  - {type: personal, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_ADDRESS, party: first, action: collect}
  - {type: PSL_EMAIL, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
  - {type: personal, party: third, action: share}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION], share: []}
shares_in_general: true
sdks: [Facebook]
deletion: silent
encryption: silent
contradictions: [PSL_APPROX_LOCATION, PSL_PRECISE_LOCATION]
quality: {template_blank: false, covers_app: true, contact: false, retention: false}
