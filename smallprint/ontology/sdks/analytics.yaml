# Product analytics.
# The fields are those of `Sdk` in entries.py.

sdks:
  firebase_analytics:
    name: Google Analytics for Firebase
    company: google
    families: [firebase, google_analytics]
    names: [Firebase Analytics, Google Firebase Analytics]
    roles: [analytics_provider]
    packages: [com.google.firebase.analytics, com.google.android.gms.measurement]
    stubs:
      - com.google.firebase.analytics.connector
      - com.google.android.gms.measurement.api
      - com.google.android.gms.measurement.internal
      - com.google.android.gms.internal.measurement
    wrappers:
      - io.flutter.plugins.firebase.analytics
      - io.invertase.firebase.analytics
      - io.capawesome.capacitorjs.plugins.firebase.analytics
    components:
      - com.google.android.gms.measurement.AppMeasurementService
      - com.google.android.gms.measurement.AppMeasurementReceiver
    strings: [google_app_measurement.db, "https://app-measurement.com/a"]
    maven:
      - com.google.firebase:firebase-analytics*
      - com.google.firebase:firebase-core
      - com.google.android.gms:play-services-measurement
      - dev.gitlive:firebase-analytics*
    npm:
      - "@react-native-firebase/analytics"
      - "@capacitor-firebase/analytics"
      - "@capacitor-community/firebase-analytics"
      - firebase/analytics
      - expo-firebase-analytics
      - cordova-plugin-firebase-analytics
      - cordova-plugin-firebasex
    pub: [firebase_analytics]
    unity: [com.google.firebase.analytics, Firebase.Analytics]
    domains: [app-measurement.com]
    collects:
      - data: [installation_id, advertising_id, ip_location, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserId, setUserIdentifier]
      - data: [purchase_history]
        purposes: [analytics]
        billing: true
    switches:
      - name: firebase_analytics_collection_deactivated
        value: true
        permanent: true
      - name: firebase_analytics_collection_enabled
        value: false
        undone_by: [com.google.firebase.analytics.FirebaseAnalytics.setAnalyticsCollectionEnabled]
      - name: google_analytics_adid_collection_enabled
        value: false
        stops: [advertising_id]
        permanent: true
    source: https://support.google.com/analytics/answer/11582702
    checked: [docs, app]
    checked_on: 2026-12-31
    exodus: [49]
    example: com.google.firebase.analytics.FirebaseAnalytics

  universal_analytics:
    name: Google Universal Analytics
    company: google
    families: [google_analytics, google_play_services]
    names: [Universal Analytics]
    roles: [analytics_provider]
    packages: [com.google.android.gms.analytics, com.google.analytics, com.google.android.apps.analytics]
    components: [com.google.android.gms.analytics.AnalyticsService]
    strings: ["https://ssl.google-analytics.com"]
    needs_call: true
    maven: [com.google.android.gms:play-services-analytics]
    npm: [cordova-plugin-google-analytics]
    domains: [google-analytics.com]
    hosts: [www.google-analytics.com/collect, ssl.google-analytics.com/collect]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    checked: [app]
    exodus: [48]
    example: com.google.android.gms.analytics.GoogleAnalytics

  google_tag_manager:
    name: Google Tag Manager
    company: google
    families: [google_play_services]
    roles: [analytics_provider]
    packages: [com.google.android.gms.tagmanager, com.google.tagmanager]
    stubs: [com.google.android.gms.internal.gtm]
    components: [com.google.android.gms.tagmanager.TagManagerService]
    needs_call: true
    started_by: [assets/containers/]
    maven: [com.google.android.gms:play-services-tagmanager*]
    domains: [googletagmanager.com]
    hosts: [www.googletagmanager.com/gtm.js]
    checked: [app]
    exodus: [105]
    example: com.google.android.gms.tagmanager.TagManager

  firebase_remote_config:
    name: Firebase Remote Config
    company: google
    families: [firebase]
    names: [Firebase A/B Testing]
    roles: [cloud_provider]
    packages: [com.google.firebase.remoteconfig]
    stubs: [com.google.firebase.remoteconfig.interop]
    wrappers: [io.flutter.plugins.firebase.firebaseremoteconfig, io.invertase.firebase.config]
    components: [com.google.firebase.remoteconfig.RemoteConfigRegistrar]
    maven: [com.google.firebase:firebase-config*]
    npm: ["@react-native-firebase/remote-config", "@capacitor-firebase/remote-config", firebase/remote-config]
    pub: [firebase_remote_config]
    unity: [com.google.firebase.remote-config, Firebase.RemoteConfig]
    domains: [firebaseremoteconfig.googleapis.com]
    hosts: [firebaseremoteconfig.googleapis.com]
    collects:
      - data: [installation_id, device_properties]
        purposes: [app_functionality]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.remoteconfig.FirebaseRemoteConfig

  amplitude:
    name: Amplitude
    company: amplitude_company
    names: [Amplitude Analytics]
    common_names: [Amplitude]
    roles: [analytics_provider]
    packages: [com.amplitude]
    stubs: [com.amplitude.analytics.connector, com.amplitude.experiment]
    strings:
      - "https://api2.amplitude.com/"
      - "https://api2.amplitude.com/2/httpapi"
      - null cannot be cast to non-null type com.amplitude.android.Configuration
    maven: [com.amplitude:analytics-android, com.amplitude:android-sdk]
    npm:
      - "@amplitude/analytics-react-native"
      - "@amplitude/react-native"
      - "@amplitude/analytics-browser"
      - amplitude-js
      - expo-analytics-amplitude
    pub: [amplitude_flutter]
    unity: [com.amplitude.unityplugin]
    domains: [amplitude.com]
    hosts: [api.amplitude.com, api2.amplitude.com, api.eu.amplitude.com]
    collects:
      - data: [installation_id, ip_location, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserId]
    source: https://www.docs.developers.amplitude.com/data/sdks/android-kotlin/
    artifact: com.amplitude:analytics-android:1.26.0
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [125]
    example: com.amplitude.android.Amplitude

  mixpanel:
    name: Mixpanel
    company: mixpanel_company
    roles: [analytics_provider]
    packages: [com.mixpanel.android]
    wrappers: [com.mixpanel.mixpanel_flutter, com.mixpanel.reactnative]
    strings: ["https://api.mixpanel.com", com.mixpanel.android.mpmetrics.ReferralInfo]
    maven: [com.mixpanel.android:mixpanel-android]
    npm: [mixpanel-react-native, mixpanel-browser]
    pub: [mixpanel_flutter]
    unity: [com.mixpanel.unity]
    domains: [mixpanel.com]
    hosts: [api.mixpanel.com, api-eu.mixpanel.com, api-js.mixpanel.com]
    collects:
      - data: [installation_id, ip_location, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [identify]
    source: https://docs.mixpanel.com/docs/tracking-best-practices/geolocation
    artifact: com.mixpanel.android:mixpanel-android:7.3.1
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [118]
    example: com.mixpanel.android.mpmetrics.MixpanelAPI

  flurry:
    name: Flurry
    company: yahoo
    names: [Flurry Analytics]
    common_names: [Flurry]
    roles: [analytics_provider]
    packages: [com.flurry]
    components: [com.flurry.android.agent.FlurryContentProvider]
    strings: ["https://data.flurry.com/v1/flr.do"]
    maven: [com.flurry.android:analytics]
    npm: [react-native-flurry-sdk]
    pub: [flutter_flurry_sdk]
    domains: [flurry.com]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserId]
    artifact: com.flurry.android:analytics:13.1.0
    checked: [artifact]
    exodus: [25]
    example: com.flurry.android.FlurryAgent

  appmetrica:
    name: AppMetrica
    company: yandex
    names: [Yandex AppMetrica, Yandex Metrica, Yandex.Metrica]
    roles: [analytics_provider]
    packages: [io.appmetrica.analytics, com.yandex.metrica]
    components: [io.appmetrica.analytics.internal.AppMetricaService]
    maven: [io.appmetrica.analytics:analytics, com.yandex.android:mobmetricalib]
    npm: ["@appmetrica/react-native-analytics"]
    pub: [appmetrica_plugin]
    unity: [io.appmetrica.analytics]
    domains: [appmetrica.yandex.com, appmetrica.yandex.ru, appmetrica.io]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserProfileID]
    shares: true
    source: https://appmetrica.yandex.ru/docs/en/data-security/google-data-safety
    artifact: io.appmetrica.analytics:analytics:7.6.0
    checked: [artifact]
    exodus: [140]
    example: io.appmetrica.analytics.AppMetrica

  segment:
    name: Twilio Segment
    company: twilio_company
    names: [Segment.io]
    common_names: [Segment]
    roles: [analytics_provider]
    packages: [com.segment.analytics]
    strings: [api.segment.io/v1]
    maven: [com.segment.analytics.kotlin:android, com.segment.analytics.android:analytics]
    npm: ["@segment/analytics-react-native", "@segment/analytics-next"]
    pub: [segment_analytics, flutter_segment]
    domains: [segment.com, segment.io]
    hosts: [api.segment.io]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [identify]
    artifact: com.segment.analytics.kotlin:android:1.27.0
    checked: [artifact]
    exodus: [62]
    example: com.segment.analytics.kotlin.android.AndroidAnalyticsKt

  posthog:
    name: PostHog
    company: posthog_company
    roles: [analytics_provider]
    packages: [com.posthog]
    strings: ["https://us.i.posthog.com"]
    maven: [com.posthog:posthog-android, com.posthog.android:posthog]
    npm: [posthog-react-native, posthog-js]
    pub: [posthog_flutter]
    domains: [posthog.com]
    hosts: ["*.i.posthog.com"]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [identify]
    artifact: com.posthog:posthog-android:3.27.2
    checked: [artifact]
    example: com.posthog.android.PostHogAndroid

  countly:
    name: Countly
    company: countly_company
    roles: [analytics_provider]
    packages: [ly.count.android]
    strings: [COUNTLY_STORE]
    maven: [ly.count.android:sdk]
    npm: [countly-sdk-react-native-bridge]
    pub: [countly_flutter]
    domains: [count.ly, countly.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    artifact: ly.count.android:sdk:24.7.4
    checked: [artifact]
    exodus: [122]
    example: ly.count.android.sdk.Countly

  matomo:
    name: Matomo
    company: matomo_company
    names: [Piwik]
    roles: [analytics_provider]
    packages: [org.matomo.sdk, org.piwik.sdk]
    maven: [org.matomo.sdk:tracker, com.github.matomo-org:matomo-sdk-android]
    npm: [matomo-tracker-react-native]
    pub: [matomo_tracker]
    domains: [matomo.org, matomo.cloud]
    hosts: ["*.matomo.cloud"]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [138]
    example: org.matomo.sdk.Matomo

  snowplow:
    name: Snowplow
    company: snowplow_company
    roles: [analytics_provider]
    packages: [com.snowplowanalytics.snowplow]
    strings: [iglu:com.snowplowanalytics.snowplow/payload_data/jsonschema/1-0-4]
    maven: [com.snowplowanalytics:snowplow-android-tracker]
    npm: ["@snowplow/react-native-tracker"]
    pub: [snowplow_tracker]
    domains: [snowplow.io]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    artifact: com.snowplowanalytics:snowplow-android-tracker:1.7.1
    checked: [artifact]
    exodus: [108]
    example: com.snowplowanalytics.snowplow.tracker.Tracker

  mparticle:
    name: mParticle
    company: mparticle_company
    roles: [analytics_provider]
    packages: [com.mparticle]
    strings: [nativesdks.mparticle.com]
    maven: [com.mparticle:android-core]
    npm: [react-native-mparticle]
    pub: [mparticle_flutter_sdk]
    domains: [mparticle.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    artifact: com.mparticle:android-core:5.11.2
    checked: [artifact]
    exodus: [18]
    example: com.mparticle.MParticle

  rudderstack:
    name: RudderStack
    company: rudderstack_company
    roles: [analytics_provider]
    packages: [com.rudderstack.android]
    strings: ["https://api.rudderlabs.com"]
    maven: [com.rudderstack.android.sdk:core]
    npm: ["@rudderstack/rudder-sdk-react-native"]
    pub: [rudder_sdk_flutter]
    domains: [rudderstack.com, rudderlabs.com]
    hosts: ["*.dataplane.rudderstack.com"]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    example: com.rudderstack.android.sdk.core.RudderClient

  adobe_experience:
    name: Adobe Experience Cloud
    company: adobe
    names: [Adobe Analytics, Omniture]
    roles: [analytics_provider]
    packages: [com.adobe.marketing.mobile, com.adobe.mobile]
    maven: [com.adobe.marketing.mobile:*]
    npm: ["@adobe/react-native-aep*"]
    pub: [flutter_aepcore]
    domains: [omtrdc.net, demdex.net, 2o7.net]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [40, 43, 229]
    example: com.adobe.marketing.mobile.MobileCore

  appcenter_analytics:
    name: App Center Analytics
    company: microsoft
    families: [app_center]
    names: [AppCenter Analytics]
    roles: [analytics_provider]
    packages: [com.microsoft.appcenter.analytics]
    strings: [AppCenterAnalytics]
    maven: [com.microsoft.appcenter:appcenter-analytics]
    npm: [appcenter-analytics]
    collects:
      - data: [installation_id, app_interactions, device_properties]
        purposes: [analytics]
    source: https://learn.microsoft.com/appcenter/sdk/data-collected
    artifact: com.microsoft.appcenter:appcenter-analytics:5.0.6
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [243]
    example: com.microsoft.appcenter.analytics.Analytics

  microsoft_clarity:
    name: Microsoft Clarity
    company: microsoft
    roles: [analytics_provider]
    packages: [com.microsoft.clarity]
    maven: [com.microsoft.clarity:clarity*]
    npm: ["@microsoft/react-native-clarity", react-native-clarity]
    pub: [clarity_flutter]
    domains: [clarity.ms, clarity.microsoft.com]
    hosts: [www.clarity.ms/tag]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    example: com.microsoft.clarity.Clarity

  gameanalytics:
    name: GameAnalytics
    company: gameanalytics_company
    roles: [analytics_provider]
    packages: [com.gameanalytics.sdk]
    maven: [com.gameanalytics.sdk:gameanalytics-android]
    unity: [com.gameanalytics.sdk, GameAnalytics*]
    domains: [gameanalytics.com]
    hosts: [api.gameanalytics.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [205]
    example: com.gameanalytics.sdk.GameAnalytics

  unity_analytics:
    name: Unity Analytics
    company: unity
    roles: [analytics_provider]
    unity: [com.unity.services.analytics, Unity.Services.Analytics]
    hosts: [collect.analytics.unity3d.com]
    collects:
      - data: [approximate_location]
        purposes: [app_functionality]
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    source: https://docs.unity.com/analytics/GoogleDataSafety.html
    example: Play sessions are counted by Unity Analytics.

  umeng:
    name: Umeng
    company: alibaba
    names: [Umeng Analytics, Umeng+]
    roles: [analytics_provider]
    packages: [com.umeng]
    strings: ["https://ulogs.umeng.com"]
    maven: [com.umeng.umsdk:*]
    pub: [umeng_common_sdk]
    domains: [umeng.com]
    collects:
      - data: [device_id, app_interactions]
        purposes: [analytics]
    artifact: com.umeng.umsdk:common:9.8.9
    checked: [artifact]
    exodus: [119]
    example: com.umeng.commonsdk.UMConfigure

  huawei_analytics:
    name: Huawei Analytics Kit
    company: huawei
    names: [Huawei Analytics]
    roles: [analytics_provider]
    packages: [com.huawei.hms.analytics]
    maven: [com.huawei.hms:hianalytics]
    pub: [huawei_analytics]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    example: com.huawei.hms.analytics.HiAnalytics
