app: com.timleg.egoTimerLight
is_policy: true
discloses:
  - {type: PSL_CALENDAR, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_CONTACTS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT, PSL_APP_FUNCTIONALITY]}
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect, purposes: [PSL_ACCOUNT_MANAGEMENT]}
denies:
  - {type: any, party: third, action: share}
  - {type: PSL_CONTACTS, party: third, action: share}
  - {type: PSL_NAME, party: third, action: share}
  - {type: PSL_EMAIL, party: third, action: share}
  - {type: PSL_USER_INTERACTION, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: []}
shares_in_general: false
sdks: [Google Sign-In, Google Tasks, Google Calendar]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
