app: com.andrewshu.android.reddit
policy: app350/original_documents/136.html
is_policy: true
discloses:
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING]}
  - {type: PSL_USER_ACCOUNT, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ACCOUNT_MANAGEMENT], exempt: user-initiated}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY, PSL_ACCOUNT_MANAGEMENT], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_ACCOUNT_MANAGEMENT]}
shares_in_general: true
sdks: [MoPub, Millennial Media, Google OAuth, reddit]
deletion: offered
encryption: promised
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
