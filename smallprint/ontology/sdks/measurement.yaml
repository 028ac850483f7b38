# Audience measurement, session replay and experiments.
# The fields are those of `Sdk` in entries.py.

sdks:
  comscore:
    name: Comscore
    company: comscore_company
    roles: [analytics_provider]
    packages: [com.comscore]
    maven: [com.comscore:android-analytics]
    domains: [comscore.com, scorecardresearch.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    shares: true
    exodus: [56]
    example: com.comscore.Analytics

  nielsen:
    name: Nielsen
    company: nielsen_company
    roles: [analytics_provider]
    packages: [com.nielsen.app]
    maven: [com.nielsenappsdk*]
    domains: [nielsen.com, imrworldwide.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    shares: true
    exodus: [244]
    example: com.nielsen.app.sdk.AppSdk

  heap:
    name: Heap
    company: contentsquare
    names: [Heap Analytics]
    common_names: [Heap]
    roles: [analytics_provider]
    packages: [io.heap, com.heapanalytics]
    maven: [io.heap.core:heap-android-core, com.heapanalytics.android:*]
    npm: ["@heap/react-native-heap"]
    domains: [heap.io, heapanalytics.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [300]
    example: io.heap.core.Heap

  uxcam:
    name: UXCam
    company: uxcam_company
    roles: [analytics_provider]
    packages: [com.uxcam]
    components: [com.uxcam.UXCamContentProvider]
    maven: [com.uxcam:uxcam]
    npm: [react-native-ux-cam]
    pub: [flutter_uxcam]
    domains: [uxcam.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [253]
    example: com.uxcam.UXCam

  smartlook:
    name: Smartlook
    company: smartlook_company
    roles: [analytics_provider]
    packages: [com.smartlook]
    maven: [com.smartlook.android:smartlook-analytics]
    npm: [react-native-smartlook-analytics]
    pub: [flutter_smartlook]
    domains: [smartlook.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [291]
    example: com.smartlook.android.core.api.Smartlook

  fullstory:
    name: Fullstory
    company: fullstory_company
    roles: [analytics_provider]
    packages: [com.fullstory]
    stubs: [com.fullstory.FS]
    maven: [com.fullstory:instrumentation-full]
    npm: ["@fullstory/react-native"]
    domains: [fullstory.com]
    collects:
      - data: [app_interactions]
        purposes: [analytics]
    exodus: [415]
    example: com.fullstory.instrumentation.Bootstrap

  pendo:
    name: Pendo
    company: pendo_company
    roles: [analytics_provider]
    packages: [sdk.pendo.io]
    maven: [sdk.pendo.io:pendoIO]
    npm: [rn-pendo-sdk]
    pub: [pendo_sdk]
    domains: [pendo.io]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [416]
    example: sdk.pendo.io.Pendo

  tealium:
    name: Tealium
    company: tealium_company
    roles: [analytics_provider]
    packages: [com.tealium]
    maven: [com.tealium:*]
    npm: [tealium-react-native]
    pub: [tealium]
    domains: [tealium.com, tealiumiq.com]
    collects:
      - data: [installation_id, app_interactions]
        purposes: [analytics]
    exodus: [32]
    example: com.tealium.core.Tealium

  optimizely:
    name: Optimizely
    company: optimizely_company
    roles: [analytics_provider]
    packages: [com.optimizely.ab]
    strings: ["https://logx.optimizely.com/v1/events"]
    maven: [com.optimizely.ab:android-sdk]
    npm: ["@optimizely/react-sdk"]
    pub: [optimizely_flutter_sdk]
    domains: [optimizely.com]
    hosts: [logx.optimizely.com]
    artifact: com.optimizely.ab:android-sdk:3.13.2
    checked: [artifact]
    exodus: [172]
    example: com.optimizely.ab.android.sdk.OptimizelyManager

  launchdarkly:
    name: LaunchDarkly
    company: launchdarkly_company
    roles: [service_provider]
    packages: [com.launchdarkly.sdk]
    strings: ["https://mobile.launchdarkly.com"]
    maven: [com.launchdarkly:launchdarkly-android-client-sdk]
    npm: ["@launchdarkly/react-native-client-sdk"]
    pub: [launchdarkly_flutter_client_sdk]
    domains: [launchdarkly.com]
    hosts: [mobile.launchdarkly.com, clientsdk.launchdarkly.com]
    example: com.launchdarkly.sdk.android.LDClient

  statsig:
    name: Statsig
    company: statsig_company
    roles: [analytics_provider]
    packages: [com.statsig.androidsdk]
    maven: [com.statsig:android-sdk]
    npm: ["@statsig/react-native-bindings", "@statsig/expo-bindings", statsig-react-native]
    pub: [statsig]
    domains: [statsig.com]
    hosts: [api.statsig.com]
    collects:
      - data: [installation_id]
        purposes: [analytics]
    artifact: com.statsig:android-sdk:4.44.1
    checked: [artifact]
    example: com.statsig.androidsdk.Statsig
