# Crash reporting and performance monitoring.
# The fields are those of `Sdk` in entries.py.

sdks:
  firebase_crashlytics:
    name: Firebase Crashlytics
    company: google
    families: [firebase]
    names: [Crashlytics, Google Crashlytics, Firebase Crash Reporting]
    common_names: [Fabric]
    roles: [crash_reporter]
    packages: [com.google.firebase.crashlytics, com.google.firebase.crash, com.crashlytics, io.fabric.sdk]
    wrappers: [io.flutter.plugins.firebase.crashlytics, io.invertase.firebase.crashlytics]
    components: [com.google.firebase.crashlytics.CrashlyticsRegistrar, com.crashlytics.android.CrashlyticsInitProvider]
    strings: [com.crashlytics.settings.json]
    maven:
      - com.google.firebase:firebase-crashlytics
      - com.google.firebase:firebase-crashlytics-ktx
      - com.google.firebase:firebase-crashlytics-ndk
      - com.google.firebase:firebase-crash
      - com.crashlytics.sdk.android:crashlytics*
      - dev.gitlive:firebase-crashlytics*
    npm: ["@react-native-firebase/crashlytics", "@capacitor-firebase/crashlytics", cordova-plugin-firebasex]
    pub: [firebase_crashlytics]
    unity: [com.google.firebase.crashlytics, Firebase.Crashlytics]
    domains: [crashlytics.com, fabric.io]
    collects:
      - data: [crash_logs, device_properties, installation_id]
        purposes: [debugging]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserId, setUserIdentifier]
    switches:
      - name: firebase_crashlytics_collection_enabled
        value: false
        undone_by:
          - com.google.firebase.crashlytics.FirebaseCrashlytics.setCrashlyticsCollectionEnabled
          - com.google.firebase.crashlytics.FirebaseCrashlytics.sendUnsentReports
          - io.fabric.sdk.android.Fabric.with
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [27]
    example: com.google.firebase.crashlytics.FirebaseCrashlytics

  firebase_performance:
    name: Firebase Performance Monitoring
    company: google
    families: [firebase]
    names: [Firebase Performance]
    roles: [analytics_provider]
    packages: [com.google.firebase.perf, com.google.android.gms.internal.firebase-perf]
    wrappers: [io.flutter.plugins.firebase.performance, io.invertase.firebase.perf]
    components: [com.google.firebase.perf.FirebasePerfRegistrar, com.google.firebase.perf.provider.FirebasePerfProvider]
    strings: [FirebasePerfSharedPrefs]
    maven: [com.google.firebase:firebase-perf, com.google.firebase:firebase-perf-ktx]
    npm: ["@react-native-firebase/perf", "@capacitor-firebase/performance", firebase/performance]
    pub: [firebase_performance]
    collects:
      - data: [diagnostics, device_properties, ip_address, ip_location, installation_id]
        purposes: [analytics]
    switches:
      - name: firebase_performance_collection_deactivated
        value: true
        permanent: true
      - name: firebase_performance_collection_enabled
        value: false
        undone_by: [com.google.firebase.perf.FirebasePerformance.setPerformanceCollectionEnabled]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs, app]
    checked_on: 2026-12-31
    example: com.google.firebase.perf.FirebasePerformance

  sentry:
    name: Sentry
    company: sentry_company
    names: [Sentry.io, Functional Software]
    common_names: [Sentry]
    roles: [crash_reporter]
    packages: [io.sentry]
    components: [io.sentry.android.core.SentryInitProvider]
    strings: [io.sentry.auto-init, X-Sentry-Auth, application/x-sentry-envelope]
    maven:
      - io.sentry:sentry
      - io.sentry:sentry-android
      - io.sentry:sentry-android-core
      - io.sentry:sentry-compose-android
      - io.sentry:sentry-kotlin-multiplatform
    npm:
      - "@sentry/react-native"
      - "@sentry/capacitor"
      - "@sentry/browser"
      - "@sentry/react"
      - "@sentry/vue"
      - "@sentry/angular"
      - sentry-expo
      - sentry-cordova
    pub: [sentry_flutter, sentry]
    unity: [io.sentry.unity, Sentry.Unity*]
    domains: [sentry.io]
    hosts: ["*.ingest.sentry.io", "*.ingest.*.sentry.io"]
    collects:
      - data: [crash_logs, diagnostics, installation_id]
        purposes: [debugging]
    collects_if:
      - data: [user_id]
        purposes: [debugging]
        calls: [setUser]
        lead: the code does not show which of the user's details are set
    switches:
      - name: io.sentry.enabled
        value: false
        undone_by: [io.sentry.android.core.SentryAndroid.init]
    source: https://docs.sentry.io/security-legal-pii/security/mobile-privacy/
    artifact: io.sentry:sentry-android-core:8.64.0
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [447]
    example: io.sentry.android.core.SentryAndroid

  bugsnag:
    name: Bugsnag
    company: smartbear
    roles: [crash_reporter]
    packages: [com.bugsnag.android]
    strings: ["https://notify.bugsnag.com"]
    maven: [com.bugsnag:bugsnag-android, com.bugsnag:bugsnag-android-core]
    npm: ["@bugsnag/react-native", "@bugsnag/expo", "@bugsnag/js"]
    pub: [bugsnag_flutter]
    unity: [com.bugsnag.unitynotifier]
    domains: [bugsnag.com]
    hosts: [notify.bugsnag.com, sessions.bugsnag.com]
    collects:
      - data: [crash_logs, installation_id, device_properties]
        purposes: [debugging]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUser]
    source: https://docs.bugsnag.com/platforms/android/playstore-privacy/
    artifact: com.bugsnag:bugsnag-android-core:6.27.0
    checked: [artifact]
    exodus: [207]
    example: com.bugsnag.android.Bugsnag

  datadog:
    name: Datadog
    company: datadog_company
    roles: [crash_reporter]
    packages: [com.datadog]
    strings: [browser-intake-datadoghq.com]
    maven: [com.datadoghq:dd-sdk-android*]
    npm: ["@datadog/mobile-react-native", expo-datadog, "@datadog/browser-rum"]
    pub: [datadog_flutter_plugin]
    unity: [com.datadoghq.unity]
    domains: [datadoghq.com, datadoghq.eu]
    collects:
      - data: [crash_logs, diagnostics, app_interactions, device_properties, ip_address, ip_location]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserInfo]
    source: https://docs.datadoghq.com/real_user_monitoring/android/data_collected/
    artifact: com.datadoghq:dd-sdk-android-rum:3.17.0
    checked: [docs, artifact]
    checked_on: 2026-12-31
    example: com.datadog.android.rum.Rum

  new_relic:
    name: New Relic
    company: new_relic_company
    names: [NewRelic]
    roles: [crash_reporter]
    packages: [com.newrelic]
    strings: [mobile-collector.newrelic.com]
    maven: [com.newrelic.agent.android:android-agent]
    npm: [newrelic-react-native-agent]
    pub: [newrelic_mobile]
    domains: [newrelic.com, nr-data.net]
    collects:
      - data: [crash_logs, diagnostics]
        purposes: [debugging]
    artifact: com.newrelic.agent.android:android-agent:7.8.2
    checked: [artifact]
    exodus: [130]
    example: com.newrelic.agent.android.NewRelic

  instabug:
    name: Instabug
    company: instabug_company
    names: [Luciq]
    roles: [crash_reporter]
    packages: [com.instabug, ai.luciq]
    components: [com.instabug.library.internal.contentprovider.InstabugContentProvider]
    maven: [com.instabug.library:instabug*, ai.luciq.library:*]
    npm: [instabug-reactnative]
    pub: [instabug_flutter]
    domains: [instabug.com]
    collects:
      - data: [crash_logs]
        purposes: [debugging]
    artifact: com.instabug.library:instabug-core:15.0.1
    checked: [artifact]
    exodus: [206]
    example: com.instabug.library.Instabug

  embrace:
    name: Embrace
    company: embrace_company
    names: [Embrace.io]
    common_names: [Embrace]
    roles: [crash_reporter]
    packages: [io.embrace.android]
    maven: [io.embrace:embrace-android-sdk]
    npm: ["@embrace-io/react-native"]
    pub: [embrace]
    domains: [embrace.io]
    collects:
      - data: [crash_logs, diagnostics]
        purposes: [debugging]
    example: io.embrace.android.embracesdk.Embrace

  appcenter_crashes:
    name: App Center Crashes
    company: microsoft
    families: [app_center]
    names: [App Center Diagnostics, HockeyApp]
    roles: [crash_reporter]
    packages: [com.microsoft.appcenter.crashes, net.hockeyapp.android]
    strings: [com.microsoft.appcenter.crashes.always.send]
    maven: [com.microsoft.appcenter:appcenter-crashes]
    npm: [appcenter-crashes]
    collects:
      - data: [crash_logs, installation_id, device_properties]
        purposes: [debugging]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [setUserId]
    source: https://learn.microsoft.com/appcenter/sdk/data-collected
    artifact: com.microsoft.appcenter:appcenter-crashes:5.0.6
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [26, 238]
    example: com.microsoft.appcenter.crashes.Crashes

  bugly:
    name: Bugly
    company: tencent
    names: [Tencent Bugly]
    roles: [crash_reporter]
    packages: [com.tencent.bugly]
    strings: ["https://astat.bugly.qcloud.com/rqd/async"]
    maven: [com.tencent.bugly:crashreport*]
    pub: [flutter_bugly]
    domains: [bugly.qq.com]
    collects:
      - data: [crash_logs]
        purposes: [debugging]
    artifact: com.tencent.bugly:crashreport:4.1.9.3
    checked: [artifact]
    exodus: [190]
    example: com.tencent.bugly.crashreport.CrashReport

  rollbar:
    name: Rollbar
    company: rollbar_company
    roles: [crash_reporter]
    packages: [com.rollbar]
    strings: [com.rollbar.android.ACCESS_TOKEN]
    maven: [com.rollbar:rollbar-android]
    npm: [rollbar-react-native]
    pub: [rollbar_flutter]
    domains: [rollbar.com]
    hosts: [api.rollbar.com]
    collects:
      - data: [crash_logs]
        purposes: [debugging]
    artifact: com.rollbar:rollbar-android:1.7.8
    checked: [artifact]
    exodus: [432]
    example: com.rollbar.android.Rollbar

  dynatrace:
    name: Dynatrace
    company: dynatrace_company
    roles: [crash_reporter]
    packages: [com.dynatrace.android]
    maven: [com.dynatrace.agent:agent-android]
    npm: ["@dynatrace/react-native-plugin"]
    pub: [dynatrace_flutter_plugin]
    domains: [dynatrace.com]
    collects:
      - data: [crash_logs, diagnostics]
        purposes: [debugging]
    source: https://docs.dynatrace.com/docs/manage/data-privacy-and-security/data-privacy/user-privacy-for-android
    exodus: [137]
    example: com.dynatrace.android.agent.Dynatrace

  appdynamics:
    name: AppDynamics
    company: cisco
    roles: [crash_reporter]
    packages: [com.appdynamics.eumagent]
    maven: [com.appdynamics:appdynamics-runtime]
    domains: [appdynamics.com]
    collects:
      - data: [crash_logs, diagnostics]
        purposes: [debugging]
    exodus: [194]
    example: com.appdynamics.eumagent.runtime.Instrumentation
