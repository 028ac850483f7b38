app: com.languagelearningapp.learnandspeak.android2023
is_policy: true
discloses:
  - {type: PSL_NAME, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_EMAIL, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_APPS_ON_DEVICE, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS]}
  - {type: PSL_NAME, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_EMAIL, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_APPROX_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_PRECISE_LOCATION, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_APPS_ON_DEVICE, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_USER_GENERATED_CONTENT, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_APP_FUNCTIONALITY, PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
shares_in_general: true
sdks: []
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: true, retention: true}
