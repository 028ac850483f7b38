# Ad networks and mediators.
# The fields are those of `Sdk` in entries.py.

sdks:
  google_admob:
    name: Google AdMob
    company: google
    families: [google_play_services]
    names: [AdMob, Ad Mob, Google Mobile Ads, Google Ad Manager]
    roles: [advertiser]
    packages:
      - com.google.android.gms.ads
      - com.google.android.gms.internal.ads
      - com.google.android.libraries.ads.mobile.sdk
      - com.google.ads.AdView
    stubs: [com.google.ads, com.google.android.gms.gass, com.google.unity.ads]
    wrappers: [io.flutter.plugins.googlemobileads, io.invertase.googlemobileads, com.getcapacitor.community.admob]
    components: [com.google.android.gms.ads.AdActivity, com.google.android.gms.ads.MobileAdsInitProvider]
    strings: [com.google.android.gms.ads.internal.client.IAdManager, com.google.android.gms.ads.AdManagerCreatorImpl]
    needs_call: true
    started_by:
      - com.google.android.gms.ads.MobileAdsInitProvider
      - com.google.android.gms.ads.APPLICATION_ID
      - com.google.android.gms.ads.AD_MANAGER_APP
    maven:
      - com.google.android.gms:play-services-ads
      - com.google.android.gms:play-services-ads-lite
      - com.google.android.gms:play-services-ads-api
      - com.google.firebase:firebase-ads
      - com.google.android.libraries.ads.mobile.sdk:ads-mobile-sdk
      - com.google.ads.mediation:*
      - com.applovin.mediation:google-*
      - com.unity3d.ads-mediation:admob-adapter
      - com.ironsource.adapters:admobadapter
    npm:
      - react-native-google-mobile-ads
      - expo-ads-admob
      - react-native-admob
      - "@react-native-firebase/admob"
      - "@capacitor-community/admob"
      - admob-plus-cordova
      - cordova-plugin-admob-free
      - cordova-plugin-admobpro
    pub: [google_mobile_ads, firebase_admob, admob_flutter, gma_mediation_*]
    unity: [com.google.ads.mobile*, GoogleMobileAds*]
    domains: [admob.com, admob.google.com, doubleclick.net, googlesyndication.com, googleadservices.com]
    collects:
      - data: [ip_address, ip_location, app_interactions, diagnostics, advertising_id]
        purposes: [advertising, analytics, fraud_prevention]
      - data: [app_set_id]
        purposes: [advertising, analytics, fraud_prevention]
        only_with: [com.google.android.gms.appset.service.START, com.google.android.gms.appset.internal.IAppSetService]
    shares: true
    source: https://developers.google.com/admob/android/privacy/play-data-disclosure
    checked: [docs, app]
    checked_on: 2026-12-31
    exodus: [5, 71, 312]
    example: com.google.android.gms.ads.AdView

  google_ima:
    name: Google Interactive Media Ads
    company: google
    names: [Google IMA, IMA SDK]
    roles: [advertiser]
    packages: [com.google.ads.interactivemedia]
    strings: ["https://imasdk.googleapis.com/native/sdkloader/native_sdk_v3.html"]
    maven:
      - com.google.ads.interactivemedia.v3:interactivemedia
      - androidx.media3:media3-exoplayer-ima
      - com.google.android.exoplayer:extension-ima
    pub: [interactive_media_ads]
    domains: [imasdk.googleapis.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    example: com.google.ads.interactivemedia.v3.api.ImaSdkFactory

  facebook_ads:
    name: Meta Audience Network
    company: meta
    names: [Facebook Audience Network, Facebook Ads, Meta Ads, Audience Network]
    roles: [advertiser]
    packages: [com.facebook.ads]
    components: [com.facebook.ads.AudienceNetworkActivity, com.facebook.ads.AudienceNetworkContentProvider]
    maven:
      - com.facebook.android:audience-network-sdk
      - com.google.ads.mediation:facebook
      - com.applovin.mediation:facebook-adapter
      - com.unity3d.ads-mediation:facebook-adapter
      - com.ironsource.adapters:facebookadapter
    npm: [react-native-fbads, expo-ads-facebook]
    pub: [facebook_audience_network, easy_audience_network, gma_mediation_meta]
    unity: [AudienceNetwork, com.google.ads.mobile.mediation.metaaudiencenetwork]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    source: https://developers.facebook.com/blog/post/2022/07/18/resources-for-completing-app-store-data-practice-questionnaires-apps-facebook-or-audience-network-sdk
    artifact: com.facebook.android:audience-network-sdk:5.8.0
    checked: [artifact]
    exodus: [47, 65]
    example: com.facebook.ads.AdView

  unity_ads:
    name: Unity Ads
    company: unity
    names: [UnityAds, Unity3D Ads]
    roles: [advertiser]
    packages: [com.unity3d.ads, com.unity3d.services]
    components: [com.unity3d.services.ads.adunit.AdUnitActivity]
    strings: ["https://configv2.unityads.unity3d.com/webview/"]
    maven:
      - com.unity3d.ads:unity-ads
      - com.google.ads.mediation:unity
      - com.applovin.mediation:unityads-adapter
      - com.unity3d.ads-mediation:unityads-adapter
      - com.ironsource.adapters:unityadsadapter
    pub: [unity_ads_plugin, gma_mediation_unity]
    unity: [com.unity.ads, UnityEngine.Advertisements, com.google.ads.mobile.mediation.unity]
    domains: [unityads.unity3d.com]
    collects:
      - data: [approximate_location]
        purposes: [advertising, analytics, app_functionality, fraud_prevention]
      - data: [user_id]
        purposes: [app_functionality]
      - data: [advertising_id]
        purposes: [advertising]
    collects_if:
      - data: [purchase_history]
        purposes: [advertising, analytics]
        billing: true
      - data: [ad_interactions]
        purposes: [advertising]
        filed_as: [app_interactions, other_app_activity]
        lead: the part of the maker's page that was read does not cover it
    shares: true
    source: https://docs.unity.com/en-us/monetization/privacy/developer-consent/google-data-safety
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [121]
    example: com.unity3d.ads.UnityAds

  ironsource:
    name: ironSource
    company: unity
    names: [Iron Source, LevelPlay, Unity LevelPlay]
    roles: [advertiser]
    packages: [com.ironsource, com.unity3d.mediation, com.unity3d.ironsourceads, com.iab.omid.library.ironsrc]
    stubs: [com.ironsource.aura]
    components: [com.ironsource.sdk.controller.ControllerActivity]
    maven:
      - com.ironsource.sdk:mediationsdk
      - com.unity3d.ads-mediation:*
      - com.ironsource.adapters:*
      - com.google.ads.mediation:ironsource
      - com.applovin.mediation:ironsource-adapter
    npm: [ironsource-mediation, unity-levelplay-mediation]
    pub: [ironsource_mediation, unity_levelplay_mediation, gma_mediation_ironsource]
    unity:
      - com.unity.services.levelplay
      - Unity.LevelPlay
      - IronSource
      - LevelPlay
      - com.google.ads.mobile.mediation.ironsource
    domains: [ironsrc.com, is.com, supersonicads.com]
    collects:
      - data: [approximate_location, advertising_id]
        purposes: [advertising, analytics, fraud_prevention]
      - data: [ad_interactions]
        purposes: [advertising, analytics, fraud_prevention]
        filed_as: [other_app_activity]
      - data: [diagnostics]
        purposes: [advertising, analytics, fraud_prevention]
        shared: false
    shares: true
    source: https://developers.is.com/ironsource-mobile/general/googles-data-safety-questionnaire-full
    artifact: com.unity3d.ads-mediation:mediation-sdk:9.0.0
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [110, 146]
    example: com.ironsource.mediationsdk.IronSource

  applovin:
    name: AppLovin
    company: applovin_company
    names: [AppLovin MAX, App Lovin]
    roles: [advertiser]
    packages: [com.applovin, com.iab.omid.library.applovin]
    stubs: [com.applovin.array]
    components: [com.applovin.sdk.AppLovinInitProvider, com.applovin.adview.AppLovinFullscreenActivity]
    maven:
      - com.applovin:applovin-sdk
      - com.applovin.mediation:*
      - com.google.ads.mediation:applovin
      - com.unity3d.ads-mediation:applovin-adapter
      - com.ironsource.adapters:applovinadapter
    npm: [react-native-applovin-max, cordova-plugin-applovin-max]
    pub: [applovin_max, gma_mediation_applovin]
    unity: [com.applovin.mediation*, MaxSdk*, com.google.ads.mobile.mediation.applovin]
    domains: [applovin.com, applvn.com]
    collects:
      - data: [advertising_id, ip_address]
        purposes: [advertising]
      - data: [app_set_id]
        purposes: [advertising]
        only_with: [com.google.android.gms.appset.service.START, com.google.android.gms.appset.internal.IAppSetService]
      - data: [ad_interactions]
        purposes: [advertising]
        filed_as: [app_interactions, other_app_activity]
    shares: true
    source: https://dash.applovin.com/p/how-applovin-shows-you-ads
    artifact: com.applovin:applovin-sdk:13.1.0
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [72]
    example: com.applovin.sdk.AppLovinSdk

  vungle:
    name: Liftoff Monetize
    company: liftoff
    names: [Vungle]
    roles: [advertiser]
    packages: [com.vungle]
    components: [com.vungle.ads.internal.ui.VungleActivity, com.vungle.warren.ui.VungleActivity]
    maven:
      - com.vungle:vungle-ads
      - com.vungle:publisher-sdk-android
      - com.google.ads.mediation:vungle
      - com.applovin.mediation:vungle-adapter
      - com.unity3d.ads-mediation:vungle-adapter
      - com.ironsource.adapters:vungleadapter
    pub: [gma_mediation_liftoffmonetize]
    unity: [com.google.ads.mobile.mediation.liftoffmonetize]
    domains: [vungle.com]
    collects:
      - data: [advertising_id, diagnostics]
        purposes: [advertising]
      - data: [ad_interactions]
        purposes: [ad_measurement]
        filed_as: [app_interactions, other_app_activity]
      - data: [crash_logs]
        purposes: [debugging]
        shared: false
    shares: true
    source: https://support.vungle.com/hc/en-us/articles/18092176310043
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [169]
    example: com.vungle.ads.VungleAds

  inmobi:
    name: InMobi
    company: inmobi_company
    roles: [advertiser]
    packages: [com.inmobi]
    stubs: [com.inmobi.cmp]
    components: [com.inmobi.ads.rendering.InMobiAdActivity]
    maven:
      - com.inmobi.monetization:inmobi-ads*
      - com.google.ads.mediation:inmobi
      - com.applovin.mediation:inmobi-adapter
      - com.unity3d.ads-mediation:inmobi-adapter
      - com.ironsource.adapters:inmobiadapter
    pub: [gma_mediation_inmobi]
    domains: [inmobi.com]
    collects:
      - data: [advertising_id, ip_address, device_properties]
        purposes: [advertising]
    collects_if:
      - data: [ad_interactions]
        purposes: [advertising]
        filed_as: [app_interactions, other_app_activity]
        lead: the part of the maker's page that was read does not cover it
    shares: true
    source: https://advertising.inmobi.com/ad-opt-out
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [106]
    example: com.inmobi.sdk.InMobiSdk

  chartboost:
    name: Chartboost
    company: chartboost_company
    roles: [advertiser]
    packages: [com.chartboost]
    components: [com.chartboost.sdk.view.CBImpressionActivity]
    maven:
      - com.chartboost:chartboost-sdk
      - com.chartboost:chartboost-mediation-sdk
      - com.google.ads.mediation:chartboost
      - com.applovin.mediation:chartboost-adapter
      - com.unity3d.ads-mediation:chartboost-adapter
    pub: [gma_mediation_chartboost]
    unity: [com.chartboost.mediation]
    domains: [chartboost.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    source: https://developers.chartboost.com/docs/mediation-android-data-safety-details
    exodus: [53]
    example: com.chartboost.sdk.Chartboost

  mintegral:
    name: Mintegral
    company: mobvista
    roles: [advertiser]
    packages: [com.mbridge.msdk, com.mintegral.msdk]
    components: [com.mbridge.msdk.activity.MBCommonActivity]
    maven:
      - com.mbridge.msdk.oversea:*
      - com.google.ads.mediation:mintegral
      - com.applovin.mediation:mintegral-adapter
      - com.unity3d.ads-mediation:mintegral-adapter
    pub: [gma_mediation_mintegral]
    domains: [mintegral.com, rayjump.com]
    collects:
      - data: [advertising_id, ip_address, device_properties]
        purposes: [advertising]
    collects_if:
      - data: [ad_interactions]
        purposes: [advertising]
        filed_as: [app_interactions, other_app_activity]
        lead: the part of the maker's page that was read does not cover it
    shares: true
    source: https://www.mintegral.com/kr/about_mintegral_ads/
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [200]
    example: com.mbridge.msdk.out.MBridgeSDKFactory

  pangle:
    name: Pangle
    company: bytedance
    roles: [advertiser]
    packages: [com.bytedance.sdk.openadsdk, com.bytedance.sdk.component, com.bykv.vk, com.pgl.ssdk]
    components: [com.bytedance.sdk.openadsdk.activity.TTLandingPageActivity]
    maven:
      - com.pangle.global:*
      - com.google.ads.mediation:pangle
      - com.applovin.mediation:bytedance-adapter
      - com.unity3d.ads-mediation:pangle-adapter
    pub: [gma_mediation_pangle]
    domains: [pangleglobal.com, pangle.io]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [363]
    example: com.bytedance.sdk.openadsdk.api.init.PAGSdk

  startapp:
    name: Start.io
    company: startapp_company
    names: [StartApp]
    roles: [advertiser]
    packages: [com.startapp]
    components: [com.startapp.sdk.adsbase.StartAppInitProvider]
    maven: [com.startapp:inapp-sdk]
    pub: [startapp_sdk]
    domains: [start.io, startapp.com, startappservice.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [195]
    example: com.startapp.sdk.adsbase.StartAppSDK

  dt_exchange:
    name: DT Exchange
    company: digital_turbine
    names: [Fyber, Inneractive, DT FairBid]
    roles: [advertiser]
    packages: [com.fyber, com.digitalturbine.ignite]
    components: [com.fyber.inneractive.sdk.activities.InneractiveFullscreenAdActivity]
    maven:
      - com.fyber:*
      - com.google.ads.mediation:fyber
      - com.applovin.mediation:fyber-adapter
      - com.unity3d.ads-mediation:fyber-adapter
    pub: [gma_mediation_dtexchange]
    domains: [fyber.com, inner-active.mobi]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    source: https://developer.digitalturbine.com/hc/en-us/articles/6837837795741
    artifact: com.fyber:marketplace-sdk:8.3.6
    checked: [artifact]
    exodus: [104, 301]
    example: com.fyber.inneractive.sdk.external.InneractiveAdManager

  adcolony:
    name: AdColony
    company: digital_turbine
    names: [Ad Colony]
    roles: [advertiser]
    packages: [com.adcolony]
    components: [com.adcolony.sdk.AdColonyInterstitialActivity]
    maven: [com.adcolony:sdk, com.google.ads.mediation:adcolony, com.applovin.mediation:adcolony-adapter]
    domains: [adcolony.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    source: https://support.adcolony.com/helpdesk/google-data-safety-form-information/
    exodus: [90]
    example: com.adcolony.sdk.AdColony

  facebook_app_events:
    name: Facebook SDK
    company: meta
    names: [Facebook Analytics, Facebook App Events, Meta App Events, Meta SDK]
    roles: [analytics_provider, advertiser]
    packages: [com.facebook.appevents, com.facebook.marketing, com.facebook.FacebookSdk]
    stubs: [com.facebook]
    wrappers: [id.oddbit.flutter.facebook_app_events]
    components: [com.facebook.internal.FacebookInitProvider]
    strings: [fb_mobile_deactivate_app, com.facebook.sdk.attributionTracking, com.facebook.sdk.appEventPreferences]
    maven:
      - com.facebook.android:facebook-core
      - com.facebook.android:facebook-android-sdk
      - com.facebook.android:facebook-marketing
      - com.facebook.android:facebook-login
      - com.facebook.android:facebook-share
    npm:
      - react-native-fbsdk-next
      - react-native-fbsdk
      - expo-facebook
      - "@capacitor-community/facebook-login"
      - cordova-plugin-facebook-connect
    pub: [facebook_app_events, flutter_facebook_auth, flutter_login_facebook]
    unity: [Facebook.Unity*, FacebookSDK]
    domains: [graph.facebook.com]
    collects:
      - data: [app_interactions, advertising_id]
        purposes: [analytics, advertising]
    collects_if:
      - data: [purchase_history]
        purposes: [analytics, advertising]
        billing: true
    shares: true
    switches:
      - name: com.facebook.sdk.AutoLogAppEventsEnabled
        value: false
        undone_by:
          - com.facebook.FacebookSdk.setAutoLogAppEventsEnabled
          - com.facebook.appevents.AppEventsLogger.logEvent
          - com.facebook.appevents.AppEventsLogger.activateApp
      - name: com.facebook.sdk.AdvertiserIDCollectionEnabled
        value: false
        stops: [advertising_id]
        undone_by: [com.facebook.FacebookSdk.setAdvertiserIDCollectionEnabled]
    source: https://developers.facebook.com/blog/post/2022/07/18/resources-for-completing-app-store-data-practice-questionnaires-apps-facebook-or-audience-network-sdk
    artifact: com.facebook.android:facebook-core:17.0.0
    checked: [docs, artifact, app]
    checked_on: 2026-12-31
    exodus: [66]
    example: com.facebook.appevents.AppEventsLogger

  tiktok_events:
    name: TikTok App Events
    company: bytedance
    names: [TikTok Business SDK, TikTok Ads]
    roles: [advertiser]
    packages: [com.tiktok.TikTokBusinessSdk, com.tiktok.appevents]
    maven: [com.github.tiktok:tiktok-business-android-sdk]
    npm: [react-native-tiktok-business-sdk]
    domains: [ads.tiktok.com]
    hosts: [business-api.tiktok.com, analytics.tiktok.com]
    collects:
      - data: [advertising_id, app_interactions]
        purposes: [advertising]
    shares: true
    example: com.tiktok.TikTokBusinessSdk
