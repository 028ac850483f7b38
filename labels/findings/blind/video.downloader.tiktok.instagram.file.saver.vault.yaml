app: video.downloader.tiktok.instagram.file.saver.vault
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PHOTOS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_VIDEOS, grade: implied, party: first, action: access, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: first, action: collect}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: first, action: collect}
  - {type: PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER, grade: implied, party: first, action: collect}
  - {type: PSL_OTHER_PERSONAL, grade: implied, party: first, action: collect, purposes: [PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: service-provider}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY], share: [PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: false
sdks: [Google Analytics, Google Cloud, Google Play]
deletion: silent
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
