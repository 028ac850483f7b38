# Push notifications, customer engagement and support.
# The fields are those of `Sdk` in entries.py.

sdks:
  firebase_messaging:
    name: Firebase Cloud Messaging
    company: google
    families: [firebase]
    names: [Firebase Messaging, Google Cloud Messaging, FCM]
    roles: [messaging_provider]
    packages: [com.google.firebase.messaging]
    wrappers:
      - io.flutter.plugins.firebase.messaging
      - io.invertase.firebase.messaging
      - com.capacitorjs.plugins.pushnotifications
    components:
      - com.google.firebase.messaging.FirebaseMessagingRegistrar
      - com.google.firebase.messaging.FirebaseMessagingService
    maven: [com.google.firebase:firebase-messaging*]
    npm:
      - "@react-native-firebase/messaging"
      - "@capacitor/push-notifications"
      - "@capacitor-firebase/messaging"
      - "@capacitor-community/fcm"
      - react-native-push-notification
      - cordova-plugin-firebasex
      - firebase/messaging
    pub: [firebase_messaging]
    unity: [com.google.firebase.messaging, Firebase.Messaging]
    domains: [fcm.googleapis.com]
    hosts: [fcmregistrations.googleapis.com]
    collects:
      - data: [installation_id]
        purposes: [app_functionality]
    collects_if:
      - data: [diagnostics]
        purposes: [analytics]
        calls: [setDeliveryMetricsExportToBigQuery]
      - data: [diagnostics]
        purposes: [analytics]
        setting: delivery_metrics_exported_to_big_query_enabled
    switches:
      - name: firebase_messaging_auto_init_enabled
        value: false
        undone_by:
          - com.google.firebase.messaging.FirebaseMessaging.setAutoInitEnabled
          - com.google.firebase.messaging.FirebaseMessaging.getToken
          - com.google.firebase.messaging.FirebaseMessaging.subscribeToTopic
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs, app]
    checked_on: 2026-12-31
    example: com.google.firebase.messaging.FirebaseMessaging

  firebase_in_app_messaging:
    name: Firebase In-App Messaging
    company: google
    families: [firebase]
    roles: [messaging_provider]
    packages: [com.google.firebase.inappmessaging]
    components: [com.google.firebase.inappmessaging.FirebaseInAppMessagingRegistrar]
    maven: [com.google.firebase:firebase-inappmessaging*]
    npm: ["@react-native-firebase/in-app-messaging"]
    pub: [firebase_in_app_messaging]
    collects:
      - data: [installation_id]
        purposes: [app_functionality]
      - data: [app_interactions]
        purposes: [analytics]
    switches:
      - name: firebase_inapp_messaging_auto_data_collection_enabled
        value: false
        undone_by: [com.google.firebase.inappmessaging.FirebaseInAppMessaging.setAutomaticDataCollectionEnabled]
    source: https://firebase.google.com/docs/android/play-data-disclosure
    checked: [docs]
    checked_on: 2026-12-31
    example: com.google.firebase.inappmessaging.FirebaseInAppMessaging

  onesignal:
    name: OneSignal
    company: onesignal_company
    names: [One Signal]
    roles: [messaging_provider]
    packages: [com.onesignal]
    components: [com.onesignal.core.services.SyncJobService, com.onesignal.SyncJobService]
    strings: ["https://api.onesignal.com/", "https://onesignal.com/api/v1/"]
    maven: [com.onesignal:OneSignal, com.onesignal:core]
    npm: [react-native-onesignal, onesignal-cordova-plugin, onesignal-expo-plugin]
    pub: [onesignal_flutter]
    unity: [com.onesignal.unity*, OneSignal*]
    domains: [onesignal.com]
    hosts: [api.onesignal.com, onesignal.com/api/]
    collects:
      - data: [app_interactions, device_properties]
        purposes: [analytics]
    collects_if:
      - data: [purchase_history]
        purposes: [analytics]
        billing: true
      - data: [email_address]
        purposes: [developer_communications]
        calls: [addEmail, setEmail]
      - data: [phone_number]
        purposes: [developer_communications]
        calls: [addSms, setSMSNumber]
      - data: [push_token]
        purposes: [developer_communications]
        lead: the maker does not list it among what a label must declare by default
    source: https://documentation.onesignal.com/docs/google-play-data-safety-requirements
    artifact: com.onesignal:core:5.1.20
    checked: [docs, artifact, app]
    checked_on: 2026-12-31
    exodus: [193]
    example: com.onesignal.core.services.SyncJobService

  braze:
    name: Braze
    company: braze_company
    names: [Appboy]
    roles: [messaging_provider]
    packages: [com.braze, com.appboy, bo.app]
    strings: ["https://sdk.iad-01.braze.com/api/v3/"]
    maven: [com.braze:android-sdk*, com.appboy:android-sdk*]
    npm: ["@braze/react-native-sdk", "@braze/expo-plugin"]
    pub: [braze_plugin]
    domains: [braze.com, braze.eu, appboy.com]
    collects:
      - data: [installation_id]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
      - data: [crash_logs]
        purposes: [debugging]
    collects_if:
      - data: [user_id]
        purposes: [developer_communications]
        calls: [changeUser]
      - data: [email_address]
        purposes: [developer_communications]
        calls: [setEmail]
      - data: [purchase_history]
        purposes: [analytics]
        calls: [logPurchase]
    source: https://www.braze.com/docs/developer_guide/platform_integration_guides/android/google_play_privacy/
    artifact: com.braze:android-sdk-base:41.1.1
    checked: [docs, artifact]
    checked_on: 2026-12-31
    exodus: [17]
    example: com.braze.Braze

  airship:
    name: Airship
    company: airship_company
    names: [Urban Airship]
    common_names: [Airship]
    roles: [messaging_provider]
    packages: [com.urbanairship]
    strings: ["https://device-api.urbanairship.com/"]
    maven: [com.urbanairship.android:*]
    npm: ["@ua/react-native-airship", "@ua/capacitor-airship"]
    pub: [airship_flutter]
    domains: [airship.com, urbanairship.com]
    collects:
      - data: [installation_id, push_token]
        purposes: [app_functionality]
      - data: [app_interactions, device_properties]
        purposes: [analytics]
    source: https://docs.airship.com/platform/mobile/data-collection/google-play/
    checked: [docs]
    checked_on: 2026-12-31
    exodus: [123]
    example: com.urbanairship.UAirship

  clevertap:
    name: CleverTap
    company: clevertap_company
    roles: [messaging_provider]
    packages: [com.clevertap.android]
    components: [com.clevertap.android.sdk.InAppNotificationActivity]
    strings: [clevertap-prod.com]
    maven: [com.clevertap.android:clevertap-android-sdk]
    npm: [clevertap-react-native, clevertap-cordova]
    pub: [clevertap_plugin]
    domains: [clevertap.com, clevertap-prod.com, wzrkt.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    collects_if:
      - data: [user_id]
        purposes: [analytics]
        calls: [onUserLogin]
    source: https://developer.clevertap.com/docs/google-playstore-data-safety
    artifact: com.clevertap.android:clevertap-android-sdk:7.5.0
    checked: [artifact]
    exodus: [174]
    example: com.clevertap.android.sdk.CleverTapAPI

  moengage:
    name: MoEngage
    company: moengage_company
    roles: [messaging_provider]
    packages: [com.moengage, com.moe.pushlibrary]
    components: [com.moengage.pushbase.activities.PushTracker]
    maven: [com.moengage:moe-android-sdk]
    npm: [react-native-moengage]
    pub: [moengage_flutter]
    domains: [moengage.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    exodus: [268]
    example: com.moengage.core.MoEngage

  webengage:
    name: WebEngage
    company: webengage_company
    roles: [messaging_provider]
    packages: [com.webengage.sdk]
    components: [com.webengage.sdk.android.ExecutorService]
    maven: [com.webengage:android-sdk]
    npm: [react-native-webengage]
    pub: [webengage_flutter]
    domains: [webengage.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    example: com.webengage.sdk.android.WebEngage

  leanplum:
    name: Leanplum
    company: clevertap_company
    roles: [messaging_provider]
    packages: [com.leanplum]
    components: [com.leanplum.LeanplumPushReceiver]
    maven: [com.leanplum:leanplum-*]
    domains: [leanplum.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    exodus: [28]
    example: com.leanplum.Leanplum

  iterable:
    name: Iterable
    company: iterable_company
    common_names: [Iterable]
    roles: [messaging_provider]
    packages: [com.iterable.iterableapi]
    components: [com.iterable.iterableapi.IterableTrampolineActivity]
    maven: [com.iterable:iterableapi]
    npm: ["@iterable/react-native-sdk"]
    domains: [iterable.com]
    hosts: [api.iterable.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
    example: com.iterable.iterableapi.IterableApi

  pushwoosh:
    name: Pushwoosh
    company: pushwoosh_company
    roles: [messaging_provider]
    packages: [com.pushwoosh]
    components: [com.pushwoosh.PushwooshInitProvider]
    maven: [com.pushwoosh:pushwoosh*]
    npm: [pushwoosh-react-native-plugin]
    pub: [pushwoosh_flutter]
    domains: [pushwoosh.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    artifact: com.pushwoosh:pushwoosh:4.12.2
    checked: [artifact]
    exodus: [39]
    example: com.pushwoosh.PushManager

  batch:
    name: Batch.com
    company: batch_company
    names: [Batch SDK]
    roles: [messaging_provider]
    packages: [com.batch.android]
    components: [com.batch.android.BatchActionActivity]
    maven: [com.batch.android:batch-sdk]
    npm: ["@batch.com/react-native-plugin"]
    pub: [batch_flutter]
    domains: [batch.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    exodus: [23]
    example: com.batch.android.Batch

  customer_io:
    name: Customer.io
    company: customer_io_company
    roles: [messaging_provider]
    packages: [io.customer]
    maven: [io.customer.android:*]
    npm: [customerio-reactnative]
    pub: [customer_io]
    domains: [customer.io]
    hosts: [track.customer.io]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
    example: io.customer.sdk.CustomerIO

  salesforce_marketing_cloud:
    name: Salesforce Marketing Cloud
    company: salesforce
    names: [ExactTarget]
    roles: [messaging_provider]
    packages: [com.salesforce.marketingcloud]
    components: [com.salesforce.marketingcloud.MCInitContentProvider]
    maven: [com.salesforce.marketingcloud:marketingcloudsdk]
    npm: [react-native-marketingcloudsdk]
    pub: [sfmc]
    domains: [exacttarget.com, marketingcloudapis.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    exodus: [42, 220]
    example: com.salesforce.marketingcloud.MarketingCloudSdk

  localytics:
    name: Localytics
    company: localytics_company
    roles: [messaging_provider, analytics_provider]
    packages: [com.localytics]
    maven: [com.localytics.androidx:library]
    domains: [localytics.com]
    collects:
      - data: [push_token]
        purposes: [developer_communications]
      - data: [app_interactions]
        purposes: [analytics]
    exodus: [16]
    example: com.localytics.androidx.Localytics

  jpush:
    name: JPush
    company: aurora_mobile
    names: [JiGuang]
    roles: [messaging_provider]
    packages: [cn.jpush, cn.jiguang]
    components: [cn.jpush.android.service.PushService]
    maven: [cn.jiguang.sdk:jpush]
    npm: [jpush-react-native]
    pub: [jpush_flutter]
    domains: [jiguang.cn, jpush.cn]
    collects:
      - data: [device_id]
        purposes: [developer_communications]
    exodus: [343]
    example: cn.jpush.android.api.JPushInterface

  huawei_push:
    name: Huawei Push Kit
    company: huawei
    roles: [messaging_provider]
    packages: [com.huawei.hms.push]
    components: [com.huawei.hms.support.api.push.PushMsgReceiver]
    maven: [com.huawei.hms:push]
    pub: [huawei_push]
    collects:
      - data: [push_token]
        purposes: [app_functionality]
    sends_through_app: true
    example: com.huawei.hms.push.HmsMessaging

  xiaomi_push:
    name: Mi Push
    company: xiaomi
    names: [Xiaomi Push]
    roles: [messaging_provider]
    packages: [com.xiaomi.mipush, com.xiaomi.push]
    components: [com.xiaomi.push.service.XMPushService]
    collects:
      - data: [push_token]
        purposes: [app_functionality]
    example: com.xiaomi.mipush.sdk.MiPushClient

  intercom:
    name: Intercom
    company: intercom_company
    common_names: [Intercom]
    roles: [support_provider]
    packages: [io.intercom.android]
    components: [io.intercom.android.sdk.IntercomInitializeContentProvider]
    maven: [io.intercom.android:intercom-sdk*]
    npm: ["@intercom/intercom-react-native"]
    pub: [intercom_flutter]
    domains: [intercom.com, intercom.io]
    hosts: [api.intercom.io, widget.intercom.io]
    artifact: io.intercom.android:intercom-sdk-base:17.4.7
    checked: [artifact]
    example: io.intercom.android.sdk.Intercom

  zendesk:
    name: Zendesk
    company: zendesk_company
    roles: [support_provider]
    packages: [zendesk, com.zendesk]
    components: [zendesk.support.request.RequestActivity]
    maven: [com.zendesk:*, zendesk.messaging:*]
    npm: [react-native-zendesk-messaging]
    pub: [zendesk_messaging]
    domains: [zendesk.com]
    example: zendesk.core.Zendesk

  helpshift:
    name: Helpshift
    company: helpshift_company
    roles: [support_provider]
    packages: [com.helpshift]
    components: [com.helpshift.activities.HSMainActivity]
    maven: [com.helpshift:*]
    domains: [helpshift.com]
    exodus: [58]
    example: com.helpshift.Helpshift

  freshchat:
    name: Freshchat
    company: freshworks
    names: [Freshdesk]
    roles: [support_provider]
    packages: [com.freshchat.consumer]
    components: [com.freshchat.consumer.sdk.activity.ConversationDetailActivity]
    maven: [com.github.freshworks:freshchat-android]
    npm: [react-native-freshchat-sdk]
    pub: [freshchat_sdk]
    domains: [freshchat.com, freshdesk.com]
    example: com.freshchat.consumer.sdk.Freshchat

  sendbird:
    name: Sendbird
    company: sendbird_company
    roles: [messaging_provider]
    packages: [com.sendbird]
    maven: [com.sendbird.sdk:*]
    npm: ["@sendbird/chat"]
    pub: [sendbird_chat_sdk]
    domains: [sendbird.com]
    example: com.sendbird.android.SendbirdChat

  agora:
    name: Agora
    company: agora_company
    names: [Agora.io]
    common_names: [Agora]
    roles: [messaging_provider]
    packages: [io.agora]
    maven: [io.agora.rtc:*]
    npm: [react-native-agora]
    pub: [agora_rtc_engine]
    domains: [agora.io]
    example: io.agora.rtc2.RtcEngine

  twilio:
    name: Twilio
    company: twilio_company
    roles: [messaging_provider]
    packages: [com.twilio]
    maven: [com.twilio:voice-android, com.twilio:video-android, com.twilio:conversations-android]
    npm: ["@twilio/voice-react-native-sdk"]
    pub: [twilio_voice]
    domains: [twilio.com]
    hosts: [api.twilio.com, verify.twilio.com]
    example: com.twilio.voice.Voice
