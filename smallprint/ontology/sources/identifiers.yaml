# Identifiers of the device, the installation and the network. The fields are those of `SourceApi` in entries.py.

advertising_id:
  data: advertising_id
  methods:
    - com.google.android.gms.ads.identifier.AdvertisingIdClient.getAdvertisingIdInfo
    - androidx.ads.identifier.AdvertisingIdClient.getAdvertisingIdInfo
  markers: [com.google.android.gms.ads.identifier.service.START]
  permissions: [com.google.android.gms.permission.AD_ID]
  permissions_from_target: 33
  source: https://developer.android.com/identity/ad-id
  example: invoke-static {v0}, Lcom/google/android/gms/ads/identifier/AdvertisingIdClient;->getAdvertisingIdInfo(Landroid/content/Context;)Lcom/google/android/gms/ads/identifier/AdvertisingIdClient$Info;

ad_services_id:
  data: advertising_id
  methods:
    - android.adservices.adid.AdIdManager.getAdId
    - androidx.privacysandbox.ads.adservices.adid.AdIdManager.getAdId
    - androidx.privacysandbox.ads.adservices.java.adid.AdIdManagerFutures.getAdIdAsync
  permissions: [ACCESS_ADSERVICES_AD_ID]
  since: 30
  callbacks: [onResult]
  source: https://developer.android.com/reference/android/adservices/adid/AdIdManager
  example: invoke-virtual {v0, v1, v2}, Landroid/adservices/adid/AdIdManager;->getAdId(Ljava/util/concurrent/Executor;Landroid/os/OutcomeReceiver;)V

fire_os_advertising_id:
  data: advertising_id
  methods: [android.provider.Settings$Secure.getString]
  arguments: [advertising_id]
  source: https://developer.amazon.com/docs/policy-center/advertising-id.html
  example: |
    const-string v1, "advertising_id"
    invoke-static {v0, v1}, Landroid/provider/Settings$Secure;->getString(Landroid/content/ContentResolver;Ljava/lang/String;)Ljava/lang/String;

android_id:
  data: android_id
  methods: [android.provider.Settings$Secure.getString, android.provider.Settings$System.getString]
  arguments: [android_id]
  since: 3
  source: https://developer.android.com/reference/android/provider/Settings.Secure#ANDROID_ID
  example: |
    const-string v1, "android_id"
    invoke-static {v0, v1}, Landroid/provider/Settings$Secure;->getString(Landroid/content/ContentResolver;Ljava/lang/String;)Ljava/lang/String;

app_set_id:
  data: app_set_id
  methods:
    - com.google.android.gms.appset.AppSetIdClient.getAppSetIdInfo
    - android.adservices.appsetid.AppSetIdManager.getAppSetId
    - androidx.privacysandbox.ads.adservices.appsetid.AppSetIdManager.getAppSetId
  callbacks: [onResult]
  source: https://developer.android.com/identity/app-set-id
  example: invoke-interface {v0}, Lcom/google/android/gms/appset/AppSetIdClient;->getAppSetIdInfo()Lcom/google/android/gms/tasks/Task;

imei:
  data: imei
  methods:
    - android.telephony.TelephonyManager.getDeviceId
    - android.telephony.TelephonyManager.getImei
    - android.telephony.TelephonyManager.getMeid
    - androidx.core.telephony.TelephonyManagerCompat.getImei
  permissions: [READ_PHONE_STATE]
  until: 28
  source: https://developer.android.com/about/versions/10/privacy/changes#non-resettable-device-ids
  example: invoke-virtual {v0}, Landroid/telephony/TelephonyManager;->getDeviceId()Ljava/lang/String;

privileged_imei:
  data: imei
  methods:
    - android.telephony.TelephonyManager.getDeviceId
    - android.telephony.TelephonyManager.getImei
    - android.telephony.TelephonyManager.getMeid
    - android.telephony.TelephonyManager.getPrimaryImei
  permissions: [READ_PRIVILEGED_PHONE_STATE]
  since: 29
  source: https://developer.android.com/reference/android/telephony/TelephonyManager#getImei(int)
  example: invoke-virtual {v0}, Landroid/telephony/TelephonyManager;->getPrimaryImei()Ljava/lang/String;

imsi:
  data: imsi
  methods: [android.telephony.TelephonyManager.getSubscriberId]
  permissions: [READ_PHONE_STATE]
  until: 28
  source: https://developer.android.com/reference/android/telephony/TelephonyManager#getSubscriberId()
  example: invoke-virtual {v0}, Landroid/telephony/TelephonyManager;->getSubscriberId()Ljava/lang/String;

sim_serial:
  data: sim_serial
  methods: [android.telephony.TelephonyManager.getSimSerialNumber, android.telephony.SubscriptionInfo.getIccId]
  permissions: [READ_PHONE_STATE]
  until: 29
  source: https://developer.android.com/reference/android/telephony/SubscriptionInfo#getIccId()
  example: invoke-virtual {v0}, Landroid/telephony/TelephonyManager;->getSimSerialNumber()Ljava/lang/String;

hardware_serial:
  data: hardware_serial
  methods: [android.os.Build.getSerial]
  permissions: [READ_PHONE_STATE]
  since: 26
  until: 28
  source: https://developer.android.com/reference/android/os/Build#getSerial()
  example: invoke-static {}, Landroid/os/Build;->getSerial()Ljava/lang/String;

serial_field:
  data: hardware_serial
  fields: [android.os.Build.SERIAL]
  since: 9
  until: 27
  source: https://developer.android.com/reference/android/os/Build#SERIAL
  example: sget-object v0, Landroid/os/Build;->SERIAL:Ljava/lang/String;

serial_property:
  data: hardware_serial
  methods: [android.os.SystemProperties.get]
  arguments: [ro.serialno, ro.boot.serialno]
  native_strings: [ro.serialno, ro.boot.serialno]
  until: 25
  source: https://android-developers.googleblog.com/2017/04/changes-to-device-identifiers-in.html
  example: |
    const-string v0, "ro.serialno"
    invoke-static {v0}, Landroid/os/SystemProperties;->get(Ljava/lang/String;)Ljava/lang/String;

drm_id:
  data: device_id
  methods: [android.media.MediaDrm.getPropertyByteArray]
  arguments: [deviceUniqueId]
  since: 18
  source: https://developer.android.com/reference/android/media/MediaDrm#PROPERTY_DEVICE_UNIQUE_ID
  example: |
    const-string v1, "deviceUniqueId"
    invoke-virtual {v0, v1}, Landroid/media/MediaDrm;->getPropertyByteArray(Ljava/lang/String;)[B

wifi_mac_address:
  data: mac_address
  methods: [android.net.wifi.WifiInfo.getMacAddress]
  permissions: [ACCESS_WIFI_STATE]
  until: 22
  source: https://developer.android.com/about/versions/marshmallow/android-6.0-changes#behavior-hardware-id
  example: invoke-virtual {v0}, Landroid/net/wifi/WifiInfo;->getMacAddress()Ljava/lang/String;

bluetooth_mac_address:
  data: mac_address
  methods: [android.bluetooth.BluetoothAdapter.getAddress]
  permissions: [BLUETOOTH]
  since: 5
  until: 22
  source: https://developer.android.com/about/versions/marshmallow/android-6.0-changes#behavior-hardware-id
  example: invoke-virtual {v0}, Landroid/bluetooth/BluetoothAdapter;->getAddress()Ljava/lang/String;

interface_mac_address:
  data: mac_address
  methods: [java.net.NetworkInterface.getHardwareAddress]
  native_strings: [/sys/class/net/wlan0/address]
  permissions: [INTERNET]
  since: 9
  until: 29
  source: https://developer.android.com/identity/user-data-ids#mac-11-plus
  example: invoke-virtual {v0}, Ljava/net/NetworkInterface;->getHardwareAddress()[B

wifi_network:
  data: wifi_network_id
  methods: [android.net.wifi.WifiInfo.getSSID, android.net.wifi.WifiInfo.getBSSID]
  permissions: [ACCESS_WIFI_STATE]
  source: https://developer.android.com/reference/android/net/wifi/WifiInfo
  example: invoke-virtual {v0}, Landroid/net/wifi/WifiInfo;->getBSSID()Ljava/lang/String;

mobile_carrier:
  data: mobile_carrier
  methods:
    - android.telephony.TelephonyManager.getNetworkOperator
    - android.telephony.TelephonyManager.getNetworkOperatorName
    - android.telephony.TelephonyManager.getSimOperator
    - android.telephony.TelephonyManager.getSimOperatorName
    - android.telephony.TelephonyManager.getSimCarrierIdName
    - android.telephony.SubscriptionInfo.getCarrierName
  source: https://developer.android.com/reference/android/telephony/TelephonyManager#getNetworkOperatorName()
  example: invoke-virtual {v0}, Landroid/telephony/TelephonyManager;->getNetworkOperatorName()Ljava/lang/String;

cookies:
  data: cookies
  methods: [android.webkit.CookieManager.getCookie, java.net.CookieStore.getCookies]
  source: https://developer.android.com/reference/android/webkit/CookieManager#getCookie(java.lang.String)
  example: invoke-virtual {v0, v1}, Landroid/webkit/CookieManager;->getCookie(Ljava/lang/String;)Ljava/lang/String;

installation_id:
  data: installation_id
  methods:
    - com.google.firebase.installations.FirebaseInstallations.getId
    - com.google.firebase.iid.FirebaseInstanceId.getId
    - com.google.firebase.analytics.FirebaseAnalytics.getAppInstanceId
  source: https://firebase.google.com/docs/projects/manage-installations
  example: invoke-virtual {v0}, Lcom/google/firebase/installations/FirebaseInstallations;->getId()Lcom/google/android/gms/tasks/Task;

push_token:
  data: push_token
  methods:
    - com.google.firebase.messaging.FirebaseMessaging.getToken
    - com.google.firebase.iid.FirebaseInstanceId.getToken
    - com.google.firebase.iid.InstanceIdResult.getToken
    - com.google.android.gms.gcm.GoogleCloudMessaging.register
    - com.huawei.hms.aaid.HmsInstanceId.getToken
  source: https://firebase.google.com/docs/cloud-messaging/android/client
  example: invoke-virtual {v0}, Lcom/google/firebase/messaging/FirebaseMessaging;->getToken()Lcom/google/android/gms/tasks/Task;

new_push_token:
  data: push_token
  overrides:
    - com.google.firebase.messaging.FirebaseMessagingService.onNewToken
    - com.huawei.hms.push.HmsMessageService.onNewToken
  source: https://firebase.google.com/docs/cloud-messaging/android/client
  example: invoke-static {v0, p1}, Landroid/util/Log;->i(Ljava/lang/String;Ljava/lang/String;)I
