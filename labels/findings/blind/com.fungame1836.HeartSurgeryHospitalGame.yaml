app: com.fungame1836.HeartSurgeryHospitalGame
is_policy: true
discloses:
  - {type: PSL_DEVICE_ID, grade: named, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_USER_INTERACTION, grade: implied, party: first, action: collect, purposes: [PSL_ANALYTICS]}
  - {type: PSL_DEVICE_ID, grade: implied, party: third, action: share, purposes: [PSL_ANALYTICS, PSL_ADVERTISING]}
denies:
  - {type: PSL_NAME, party: first, action: collect}
  - {type: PSL_APPROX_LOCATION, party: first, action: collect}
  - {type: PSL_PRECISE_LOCATION, party: first, action: collect}
  - {type: PSL_PHONE, party: first, action: collect}
  - {type: any, party: first, action: collect}
  - {type: PSL_DEVICE_ID, party: first, action: collect}
general_purposes: {collect: [], share: [PSL_ADVERTISING]}
shares_in_general: false
sdks: [AdMob, AdColony, Integral Ad Science, Criteo, Kochava, Fractional Media, Neuralone, Aarki, Beeswax, AppNexus, SpotX, Oath, Manage.com, Smart, Sizmek, Adobe Advertising Cloud, Liftoff, Evidon, Amazon, StreamRail, Flashtalking, TreSensa, Bannerflow, The Trade Desk, TrustArc, Nielsen]
deletion: silent
encryption: silent
contradictions: [PSL_DEVICE_ID]
quality: {template_blank: false, covers_app: true, contact: true, retention: false}
