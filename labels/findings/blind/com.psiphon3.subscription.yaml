app: com.psiphon3.subscription
policy: app350/original_documents/28.html
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_EMAILS, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY], aside: true}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: anonymous}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: anonymous}
  - {type: PSL_WEB_BROWSING_HISTORY, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: anonymous}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: named, party: third, action: share, purposes: [PSL_ANALYTICS], exempt: anonymous}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_EMAIL, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
  - {type: PSL_EMAILS, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY], exempt: service-provider, aside: true}
denies:
  - {type: PSL_USER_ACCOUNT, party: first, action: collect}
general_purposes: {collect: [PSL_ANALYTICS], share: [PSL_ANALYTICS, PSL_ADVERTISING]}
shares_in_general: true
sdks: [MoPub, InMobi, Millennial Media, Amazon S3]
deletion: silent
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: true}
