# Ad exchanges and smaller networks, usually reached through a mediator.
# The fields are those of `Sdk` in entries.py.

sdks:
  amazon_ads:
    name: Amazon Publisher Services
    company: amazon
    names: [Amazon Ads, Amazon Mobile Ads]
    roles: [advertiser]
    packages: [com.amazon.device.ads, com.amazon.aps]
    components: [com.amazon.device.ads.DTBInterstitialActivity]
    maven: [com.amazon.android:aps-sdk, com.amazon.android:mobile-ads, com.applovin.mediation:amazon-tam-adapter]
    domains: [amazon-adsystem.com, aps.amazon.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [92]
    example: com.amazon.device.ads.AdRegistration

  yandex_ads:
    name: Yandex Mobile Ads
    company: yandex
    names: [Yandex Ads, Yandex Advertising Network]
    roles: [advertiser]
    packages: [com.yandex.mobile.ads, com.monetization.ads]
    components: [com.yandex.mobile.ads.common.AdActivity]
    maven: [com.yandex.android:mobileads*, com.applovin.mediation:yandex-adapter]
    npm: [yandex-mobile-ads]
    pub: [yandex_mobileads]
    unity: [YandexMobileAds]
    domains: [yandexadexchange.net, ads.yandex.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    source: https://ads.yandex.com/helpcenter/en/dev/android/app-privacy-android
    exodus: [124]
    example: com.yandex.mobile.ads.common.MobileAds

  mytarget:
    name: myTarget
    company: mytarget_company
    names: [VK Ads]
    roles: [advertiser]
    packages: [com.my.target]
    components: [com.my.target.common.MyTargetActivity]
    maven: [com.my.target:mytarget-sdk, com.google.ads.mediation:mytarget, com.applovin.mediation:mytarget-adapter]
    domains: [target.my.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [198]
    example: com.my.target.ads.MyTargetView

  moloco:
    name: Moloco
    company: moloco_company
    roles: [advertiser]
    packages: [com.moloco.sdk]
    maven: [com.moloco.sdk:moloco-sdk, com.google.ads.mediation:moloco, com.applovin.mediation:moloco-adapter]
    domains: [moloco.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    example: com.moloco.sdk.publisher.Moloco

  bigo_ads:
    name: BIGO Ads
    company: bigo_ads_company
    roles: [advertiser]
    packages: [sg.bigo.ads]
    components: [sg.bigo.ads.api.AdActivity]
    maven: [com.bigossp:bigo-ads, com.applovin.mediation:bigoads-adapter]
    domains: [bigossp.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    example: sg.bigo.ads.BigoAdSdk

  tapjoy:
    name: Tapjoy
    company: unity
    roles: [advertiser]
    packages: [com.tapjoy]
    components: [com.tapjoy.TJAdUnitActivity]
    maven: [com.tapjoy:tapjoy-android-sdk, com.google.ads.mediation:tapjoy]
    domains: [tapjoy.com, tapjoyads.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [199]
    example: com.tapjoy.Tapjoy

  appodeal:
    name: Appodeal
    company: appodeal_company
    roles: [advertiser]
    packages: [com.appodeal]
    maven: [com.appodeal.ads:*]
    npm: [react-native-appodeal]
    pub: [stack_appodeal_flutter]
    unity: [com.appodeal.*]
    domains: [appodeal.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [162]
    example: com.appodeal.ads.Appodeal

  bidmachine:
    name: BidMachine
    company: bidmachine_company
    roles: [advertiser]
    packages: [io.bidmachine]
    maven: [io.bidmachine:ads*, com.applovin.mediation:bidmachine-adapter]
    domains: [bidmachine.io]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [370]
    example: io.bidmachine.BidMachine

  smaato:
    name: Smaato
    company: verve_group
    roles: [advertiser]
    packages: [com.smaato]
    components: [com.smaato.sdk.core.browser.SmaatoSdkBrowserActivity]
    maven: [com.smaato.android.sdk:*, com.applovin.mediation:smaato-adapter]
    domains: [smaato.com, smaato.net]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [83]
    example: com.smaato.sdk.core.SmaatoSdk

  pubnative:
    name: Verve HyBid
    company: verve_group
    names: [PubNative, HyBid]
    roles: [advertiser]
    packages: [net.pubnative]
    components: [net.pubnative.lite.sdk.consent.UserConsentActivity]
    maven: [net.pubnative:hybid.sdk, com.applovin.mediation:verve-adapter]
    domains: [pubnative.net]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [183]
    example: net.pubnative.lite.sdk.HyBid

  ogury:
    name: Ogury
    company: ogury_company
    roles: [advertiser]
    packages: [com.ogury, io.presage]
    components: [io.presage.interstitial.ui.InterstitialActivity]
    maven: [co.ogury:ogury-sdk, com.applovin.mediation:ogury-presage-adapter]
    domains: [ogury.com, presage.io]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [34]
    example: com.ogury.sdk.Ogury

  criteo:
    name: Criteo
    company: criteo_company
    roles: [advertiser]
    packages: [com.criteo.publisher]
    components: [com.criteo.publisher.CriteoInterstitialActivity]
    maven: [com.criteo.publisher:criteo-publisher-sdk]
    domains: [criteo.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [170]
    example: com.criteo.publisher.Criteo

  pubmatic:
    name: PubMatic
    company: pubmatic_company
    roles: [advertiser]
    packages: [com.pubmatic.sdk]
    components: [com.pubmatic.sdk.webrendering.ui.POBFullScreenActivity]
    maven: [com.pubmatic.sdk:openwrap, com.applovin.mediation:pubmatic-adapter]
    domains: [pubmatic.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [236]
    example: com.pubmatic.sdk.common.OpenWrapSDK

  mopub:
    name: MoPub
    company: applovin_company
    roles: [advertiser]
    packages: [com.mopub]
    components: [com.mopub.common.MoPubBrowser]
    maven: [com.mopub:mopub-sdk*]
    domains: [mopub.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [35]
    example: com.mopub.common.MoPub

  taboola:
    name: Taboola
    company: taboola_company
    roles: [advertiser]
    packages: [com.taboola.android]
    maven: [com.taboola:android-sdk]
    npm: ["@taboola/react-native-plugin-3x"]
    pub: [taboola_sdk]
    domains: [taboola.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [173]
    example: com.taboola.android.Taboola

  outbrain:
    name: Outbrain
    company: outbrain_company
    roles: [advertiser]
    packages: [com.outbrain]
    maven: [com.outbrain.obsdk:obsdk]
    domains: [outbrain.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [11]
    example: com.outbrain.OBSDK.Outbrain

  teads:
    name: Teads
    company: teads_company
    roles: [advertiser]
    packages: [tv.teads]
    maven: [tv.teads.sdk.android:sdk]
    domains: [teads.tv, teads.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [230]
    example: tv.teads.sdk.TeadsSDK

  hyprmx:
    name: HyprMX
    company: hyprmx_company
    roles: [advertiser]
    packages: [com.hyprmx.android]
    maven: [com.hyprmx.android:HyprMX-SDK]
    domains: [hyprmx.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [189]
    example: com.hyprmx.android.sdk.core.HyprMX

  appnext:
    name: Appnext
    company: appnext_company
    roles: [advertiser]
    packages: [com.appnext]
    maven: [com.appnext.sdk:*]
    domains: [appnext.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [184]
    example: com.appnext.base.Appnext

  topon:
    name: TopOn
    company: topon_company
    roles: [advertiser]
    packages: [com.anythink]
    components: [com.anythink.core.activity.AnyThinkGdprAuthActivity]
    maven: [com.anythink.sdk:*]
    pub: [anythink_sdk]
    domains: [toponad.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    example: com.anythink.core.api.ATSDK

  huawei_ads:
    name: Huawei Petal Ads
    company: huawei
    names: [Huawei Ads, Petal Ads]
    roles: [advertiser]
    packages: [com.huawei.hms.ads, com.huawei.openalliance.ad]
    stubs: [com.huawei.hms.ads.identifier, com.huawei.hms.ads.installreferrer]
    components: [com.huawei.openalliance.ad.activity.PPSActivity]
    maven: [com.huawei.hms:ads, com.huawei.hms:ads-lite, com.huawei.hms:ads-prime]
    pub: [huawei_ads]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    example: com.huawei.hms.ads.HwAds

  kidoz:
    name: Kidoz
    company: kidoz_company
    roles: [advertiser]
    packages: [com.kidoz.sdk, net.kidoz]
    maven: [net.kidoz.sdk:*]
    domains: [kidoz.net]
    collects:
      - data: [ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [235]
    example: com.kidoz.sdk.api.KidozSDK

  appbrain:
    name: AppBrain
    company: appbrain_company
    roles: [advertiser]
    packages: [com.appbrain]
    components: [com.appbrain.AppBrainActivity]
    maven: [com.appbrain:appbrain-sdk]
    domains: [appbrain.com]
    collects:
      - data: [advertising_id, ad_interactions]
        purposes: [advertising]
    shares: true
    exodus: [136]
    example: com.appbrain.AppBrain
