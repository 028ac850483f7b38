app: com.whatsdelete.Unseen.NoLastSeen
is_policy: true
discloses:
  - {type: PSL_CRASH_LOGS, grade: named, party: first, action: collect}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect}
  - {type: PSL_CONTACTS, grade: named, party: first, action: access}
  - {type: PSL_AUDIO, grade: implied, party: first, action: access}
  - {type: PSL_FILES_AND_DOCS, grade: implied, party: first, action: access}
  - {type: PSL_PHOTOS, grade: implied, party: first, action: access}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: access}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: access}
  - {type: PSL_PHONE, grade: implied, party: first, action: access}
  - {type: PSL_CRASH_LOGS, grade: named, party: third, action: share, exempt: service-provider}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, exempt: service-provider}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
denies:
  - {type: PSL_CONTACTS, party: first, action: collect}
general_purposes: {collect: [], share: [PSL_ADVERTISING, PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: [AdMob, Facebook Audience Network, Google Play Services, Firebase Analytics, Google Analytics for Firebase, Firebase Crashlytics, Facebook]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
