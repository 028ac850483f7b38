app: com.ppa.ultimate.bottle.shooting.game
is_policy: true
discloses:
  - {type: PSL_OTHER_PERSONAL, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING, PSL_FRAUD_PREVENTION_SECURITY]}
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_USER_INTERACTION, grade: named, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_PERFORMANCE_DIAGNOSTICS, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_APPROX_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PRECISE_LOCATION, grade: named, party: first, action: collect, purposes: [PSL_ADVERTISING]}
  - {type: PSL_PURCHASE_HISTORY, grade: implied, party: first, action: collect, purposes: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_DEVELOPER_COMMUNICATIONS, PSL_ADVERTISING, PSL_PERSONALIZATION]}
  - {type: PSL_OTHER_APP_ACTIVITY, grade: implied, party: first, action: collect}
  - {type: PSL_DEVICE_ID, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_OTHER_PERSONAL, grade: named, party: third, action: share, purposes: [PSL_ADVERTISING]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
denies: []
general_purposes: {collect: [PSL_APP_FUNCTIONALITY, PSL_ANALYTICS, PSL_ADVERTISING, PSL_PERSONALIZATION, PSL_DEVELOPER_COMMUNICATIONS, PSL_FRAUD_PREVENTION_SECURITY], share: [PSL_ADVERTISING, PSL_ANALYTICS]}
shares_in_general: true
sdks: [Google Analytics, GameAnalytics, AppLovin, Unity Ads, Chartboost, AdColony, Firebase, Supersonic, Heyzap, AdMob]
deletion: offered
encryption: silent
contradictions: []
quality: {template_blank: false, covers_app: true, contact: false, retention: true}
