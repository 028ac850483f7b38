# Services that trace an install back to the ad or link that led to it.
# The fields are those of `Sdk` in entries.py.

sdks:
  appsflyer:
    name: AppsFlyer
    company: appsflyer_company
    names: [Apps Flyer]
    roles: [attribution_provider]
    packages: [com.appsflyer]
    stubs: [com.appsflyer.oaid]
    strings: [appsflyer-data]
    maven: [com.appsflyer:af-android-sdk]
    npm: [react-native-appsflyer, appsflyer-capacitor-plugin, cordova-plugin-appsflyer-sdk]
    pub: [appsflyer_sdk]
    unity: [appsflyer-unity-plugin, AppsFlyer*]
    domains: [appsflyer.com, appsflyersdk.com, onelink.me]
    collects:
      - data: [advertising_id, installation_id, app_interactions, ip_location, diagnostics]
        purposes: [analytics, fraud_prevention]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setCustomerUserId]
    source: https://support.appsflyer.com/hc/en-us/articles/4417197430289
    artifact: com.appsflyer:af-android-sdk:6.13.0
    checked: [artifact]
    exodus: [12]
    example: com.appsflyer.AppsFlyerLib

  adjust:
    name: Adjust
    company: adjust_company
    names: [Adjust GmbH, Adjust SDK]
    common_names: [Adjust]
    roles: [attribution_provider]
    packages: [com.adjust.sdk]
    components: [com.adjust.sdk.SystemLifecycleContentProvider]
    strings: ["https://app.adjust.com", AdjustIoActivityState]
    maven: [com.adjust.sdk:adjust-android]
    npm: [react-native-adjust, com.adjust.sdk]
    pub: [adjust_sdk]
    unity: [com.adjust.sdk, AdjustSdk*]
    domains: [adjust.com, adjust.io]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [analytics, fraud_prevention]
    source: https://help.adjust.com/en/article/google-play-data-safety
    artifact: com.adjust.sdk:adjust-android:5.0.1
    checked: [artifact]
    exodus: [52]
    example: com.adjust.sdk.Adjust

  branch:
    name: Branch
    company: branch_company
    names: [Branch.io, Branch Metrics]
    common_names: [Branch]
    roles: [attribution_provider]
    packages: [io.branch]
    strings: ["https://api2.branch.io/", branch_referral_shared_pref, BNC_Server_Request_Queue]
    maven: [io.branch.sdk.android:library]
    npm: [react-native-branch, capacitor-branch-deep-links, branch-cordova-sdk]
    pub: [flutter_branch_sdk]
    domains: [branch.io, app.link, bnc.lt]
    hosts: [api2.branch.io]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [analytics, ad_measurement]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setIdentity]
    source: https://help.branch.io/using-branch/docs/answering-the-google-play-store-privacy-questions
    artifact: io.branch.sdk.android:library:5.2.0
    checked: [artifact]
    exodus: [167]
    example: io.branch.referral.Branch

  kochava:
    name: Kochava
    company: kochava_company
    roles: [attribution_provider]
    packages: [com.kochava]
    strings: ["https://kvinit-prod.api.kochava.com/track/kvinit"]
    maven: [com.kochava.tracker:tracker]
    npm: [react-native-kochava-tracker]
    pub: [kochava_tracker]
    domains: [kochava.com]
    collects:
      - data: [advertising_id, ip_address, ip_location, app_interactions]
        purposes: [analytics, ad_measurement]
    source: https://support.kochava.com/reference-information/sdk-data-privacy-and-safety/
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [127]
    example: com.kochava.tracker.Tracker

  singular:
    name: Singular
    company: singular_company
    names: [Singular Labs]
    common_names: [Singular]
    roles: [attribution_provider]
    packages: [com.singular.sdk]
    strings: ["https://sdk-api-v1.singular.net/api/v1"]
    maven: [com.singular.sdk:singular_sdk]
    npm: [singular-react-native]
    pub: [singular_flutter_sdk]
    unity: [singular-unity-package]
    domains: [singular.net]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [analytics, ad_measurement]
    source: https://support.singular.net/hc/en-us/articles/5755762951835
    exodus: [251]
    example: com.singular.sdk.Singular

  tenjin:
    name: Tenjin
    company: tenjin_company
    roles: [attribution_provider]
    packages: [com.tenjin.android]
    strings: ["https://track.tenjin.com/v0/event"]
    maven: [com.tenjin:android-sdk]
    npm: [react-native-tenjin]
    pub: [tenjin_plugin]
    unity: [com.tenjin.sdk]
    domains: [tenjin.com, tenjin.io]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [analytics, ad_measurement]
    exodus: [249]
    example: com.tenjin.android.TenjinSDK

  airbridge:
    name: Airbridge
    company: airbridge_company
    roles: [attribution_provider]
    packages: [co.ab180.airbridge]
    maven: [io.airbridge:sdk-android]
    npm: [airbridge-react-native-sdk]
    pub: [airbridge_flutter_sdk]
    domains: [airbridge.io]
    collects:
      - data: [device_id, app_interactions, crash_logs]
        purposes: [analytics]
    source: https://help.airbridge.io/zh/guides/prepare-app-store-review
    checked: [docs]
    checked_on: 2026-12-31
    example: co.ab180.airbridge.Airbridge

  mytracker:
    name: MyTracker
    company: mytracker_company
    roles: [attribution_provider]
    packages: [com.my.tracker]
    components: [com.my.tracker.campaign.CampaignService]
    maven: [com.my.tracker:mytracker-sdk]
    domains: [tracker.my.com]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [analytics, ad_measurement]
    exodus: [175]
    example: com.my.tracker.MyTracker

  firebase_dynamic_links:
    name: Firebase Dynamic Links
    company: google
    families: [firebase]
    roles: [attribution_provider]
    packages: [com.google.firebase.dynamiclinks]
    components: [com.google.firebase.dynamiclinks.internal.FirebaseDynamicLinkRegistrar]
    maven: [com.google.firebase:firebase-dynamic-links*]
    npm: ["@react-native-firebase/dynamic-links"]
    pub: [firebase_dynamic_links]
    unity: [com.google.firebase.dynamic-links, Firebase.DynamicLinks]
    collects_if:
      - data: [app_interactions]
        purposes: [app_functionality]
        calls: [getDynamicLink, getInitialLink]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.dynamiclinks.FirebaseDynamicLinks
