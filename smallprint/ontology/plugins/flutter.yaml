# Flutter plugins. The fields are those of `Plugin` in __init__.py.

flutter_engine:
  built_into: pub
  wraps:
    clipboard: [Clipboard.getData]
  example: Clipboard.getData(Clipboard.kTextPlain)

geolocator:
  pub: [geolocator, geolocator_android]
  packages: [com.baseflow.geolocator]
  wraps:
    fused_location: [getCurrentPosition, getPositionStream, getLastKnownPosition]
  example: Geolocator.getCurrentPosition()

flutter_location:
  pub: [location]
  packages: [com.lyokone.location]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    fused_location: [getLocation, onLocationChanged]
  example: Location().getLocation()

background_location:
  pub: [background_location]
  packages: [com.almoullim.background_location]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    fused_location: [startLocationService, getLocationUpdates]
  example: BackgroundLocation.startLocationService()

background_locator:
  pub: [background_locator, background_locator_2]
  packages: [yukams.app.background_locator_2]
  wraps:
    fused_location: [registerLocationUpdate]
  example: BackgroundLocator.registerLocationUpdate(callback)

flutter_background_geolocation:
  pub: [flutter_background_geolocation]
  packages: [com.transistorsoft.flutter.backgroundgeolocation]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    fused_location: [BackgroundGeolocation.start, getCurrentPosition, onLocation]
  example: BackgroundGeolocation.start()

fl_location:
  pub: [fl_location]
  packages: [com.pravera.fl_location]
  wraps:
    fused_location: [getLocation, getLocationStream]
  example: FlLocation.getLocation()

flutter_map_location_marker:
  pub: [flutter_map_location_marker]
  wraps:
    fused_location: [CurrentLocationLayer]
  example: CurrentLocationLayer()

native_geofence:
  pub: [native_geofence, geofence_service]
  packages: [com.chunkytofustudios.native_geofence]
  wraps:
    geofences: [createGeofence, GeofenceService.instance]
  example: manager.createGeofence(zone, callback)

flutter_beacon:
  pub: [flutter_beacon, dchs_flutter_beacon]
  packages: [com.flutterbeacon]
  wraps:
    beacons: [ranging, monitoring]
  example: flutterBeacon.ranging(regions)

wifi_scan:
  pub: [wifi_scan]
  packages: [dev.flutternetwork.wifi.wifi_scan]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    wifi_scan: [getScannedResults, onScannedResultsAvailable]
  example: WiFiScan.instance.getScannedResults()

network_info_plus:
  pub: [network_info_plus, network_info]
  packages: [dev.fluttercommunity.plus.network_info]
  permissions: [ACCESS_WIFI_STATE]
  wraps:
    wifi_network: [getWifiName, getWifiBSSID]
  example: NetworkInfo().getWifiName()

image_picker:
  pub: [image_picker, image_picker_android]
  packages: [io.flutter.plugins.imagepicker]
  wraps:
    photo_intents: [pickImage, pickMultiImage, pickMedia, pickMultipleMedia, getImage]
    video_intents: [pickVideo, getVideo]
  example: "ImagePicker().pickImage(source: source)"

flutter_camera:
  pub: [camera, camera_android, camera_android_camerax]
  packages: [io.flutter.plugins.camera, io.flutter.plugins.camerax]
  permissions: [CAMERA, RECORD_AUDIO]
  wraps:
    camera_frames: [CameraController, startImageStream]
    camera_photos: [takePicture]
    camera_videos: [startVideoRecording]
  example: CameraController(camera, preset)

camerawesome:
  pub: [camerawesome]
  packages: [com.apparence.camerawesome]
  permissions: [CAMERA]
  wraps:
    camera_photos: [CameraAwesomeBuilder.awesome, takePhoto]
    camera_videos: [startRecording]
  example: state.takePhoto()

mobile_scanner:
  pub: [mobile_scanner]
  packages: [dev.steenbakker.mobile_scanner]
  permissions: [CAMERA]
  wraps:
    camera_frames: [MobileScanner, MobileScannerController]
  example: "MobileScanner(onDetect: found)"

qr_code_scanner:
  pub: [qr_code_scanner, qr_code_scanner_plus]
  packages: [net.touchcapture.qr.flutterqr]
  permissions: [CAMERA]
  wraps:
    camera_frames: [QRView]
  example: "QRView(key: key, onQRViewCreated: made)"

flutter_barcode_scanner:
  pub: [flutter_barcode_scanner, simple_barcode_scanner]
  packages: [com.amolg.flutterbarcodescanner]
  permissions: [CAMERA]
  wraps:
    camera_frames: [scanBarcode]
  example: FlutterBarcodeScanner.scanBarcode(colour, text, true, mode)

cunning_document_scanner:
  pub: [cunning_document_scanner]
  packages: [biz.cunning.cunning_document_scanner]
  wraps:
    photo_intents: [getPictures]
  example: CunningDocumentScanner.getPictures()

photo_manager:
  pub: [photo_manager]
  packages: [com.fluttercandies.photo_manager]
  permissions: [READ_EXTERNAL_STORAGE]
  wraps:
    stored_photos: [getAssetPathList, getAssetListPaged, getAssetListRange]
  example: PhotoManager.getAssetPathList()

wechat_assets_picker:
  pub: [wechat_assets_picker]
  wraps:
    stored_photos: [pickAssets]
  example: AssetPicker.pickAssets(context)

file_picker:
  pub: [file_picker]
  packages: [com.mr.flutter.plugin.filepicker]
  wraps:
    document_chooser: [pickFiles]
  example: FilePicker.platform.pickFiles()

file_selector:
  pub: [file_selector, file_selector_android]
  packages: [dev.flutter.packages.file_selector_android]
  wraps:
    document_chooser: [openFile, openFiles]
  example: openFile()

on_audio_query:
  pub: [on_audio_query, on_audio_query_android]
  packages: [com.lucasjosino.on_audio_query]
  wraps:
    stored_music: [querySongs, queryAlbums, queryArtists]
  example: OnAudioQuery().querySongs()

flutter_record:
  pub: [record, record_android]
  packages: [com.llfbandit.record]
  permissions: [RECORD_AUDIO]
  wraps:
    sound_recorder: [AudioRecorder, Record, startStream]
  example: AudioRecorder()

flutter_sound:
  pub: [flutter_sound]
  packages: [xyz.canardoux]
  wraps:
    sound_recorder: [startRecorder]
  example: "recorder.startRecorder(toFile: path)"

audio_waveforms:
  pub: [audio_waveforms]
  packages: [com.simform.audio_waveforms]
  wraps:
    sound_recorder: [RecorderController]
  example: RecorderController()

mic_stream:
  pub: [mic_stream]
  packages: [com.code.aaron.micstream]
  wraps:
    sound_samples: [MicStream.microphone]
  example: MicStream.microphone()

speech_to_text:
  pub: [speech_to_text]
  packages: [com.csdcorp.speech_to_text]
  wraps:
    speech: [SpeechToText]
  example: SpeechToText()

flutter_webrtc:
  pub: [flutter_webrtc]
  packages: [com.cloudwebrtc.webrtc]
  wraps:
    sound_recorder: [getUserMedia]
    camera_frames: [getUserMedia]
    screen_capture: [getDisplayMedia]
  example: navigator.mediaDevices.getUserMedia(wanted)

flutter_contacts:
  pub: [flutter_contacts]
  packages: [co.quis.flutter_contacts]
  wraps:
    contacts: [getContacts, getContact, FlutterContacts.getAll]
    contact_picker: [openExternalPick]
  example: FlutterContacts.getContacts()

contacts_service:
  pub: [contacts_service]
  packages: [flutter.plugins.contactsservice]
  wraps:
    contacts: [getContacts, getContactsForPhone]
  example: ContactsService.getContacts()

fast_contacts:
  pub: [fast_contacts]
  packages: [com.github.s0nerik.fast_contacts]
  wraps:
    contacts: [getAllContacts]
  example: FastContacts.getAllContacts()

flutter_native_contact_picker:
  pub: [flutter_native_contact_picker, fluttercontactpicker]
  packages: [com.jayesh.flutter_contact_picker]
  wraps:
    contact_picker: [selectContact, selectPhoneNumber, pickPhoneContact]
  example: picker.selectContact()

device_calendar:
  pub: [device_calendar]
  packages: [com.builttoroam.devicecalendar]
  wraps:
    calendar: [retrieveEvents, retrieveCalendars]
  example: plugin.retrieveEvents(id, range)

flutter_call_log:
  pub: [call_log]
  packages: [sk.fourq.calllog]
  wraps:
    call_log: [CallLog.get, CallLog.query]
  example: CallLog.get()

flutter_telephony:
  pub: [telephony, another_telephony]
  packages: [com.shounakmulay.telephony]
  wraps:
    stored_sms: [getInboxSms, getSentSms, getConversations]
    incoming_sms: [listenIncomingSms]
  example: telephony.getInboxSms()

flutter_sms_inbox:
  pub: [flutter_sms_inbox]
  packages: [com.juliusgithaiga.flutter_sms_inbox]
  wraps:
    stored_sms: [querySms, getAllSms]
  example: SmsQuery().querySms()

sms_autofill:
  pub: [sms_autofill]
  packages: [com.jaumard.smsautofill]
  wraps:
    signed_in_phone_number: [PhoneFieldHint]
  example: PhoneFieldHint()

mobile_number:
  pub: [mobile_number]
  packages: [com.amorenew.mobile_number]
  wraps:
    phone_number: [MobileNumber.mobileNumber, getSimCards]
  example: MobileNumber.getSimCards

carrier_info:
  pub: [carrier_info]
  packages: [plugins.chizi.carrier_info]
  wraps:
    mobile_carrier: [getAndroidInfo]
  example: CarrierInfo.getAndroidInfo()

flutter_health:
  pub: [health]
  packages: [cachet.plugins.health]
  wraps:
    health_records: [getHealthDataFromTypes]
    fitness_records: [getHealthDataFromTypes, getTotalStepsInInterval]
  example: "Health().getHealthDataFromTypes(types: types)"

pedometer:
  pub: [pedometer]
  packages: [com.example.pedometer]
  wraps:
    step_sensors: [stepCountStream, pedestrianStatusStream]
  example: Pedometer.stepCountStream

flutter_activity_recognition:
  pub: [flutter_activity_recognition, activity_recognition_flutter]
  packages: [com.pravera.flutter_activity_recognition]
  wraps:
    activity_recognition: [activityStream]
  example: recognition.activityStream

flutter_installed_apps:
  pub: [installed_apps, device_apps]
  packages: [com.sharmadhiraj.installed_apps, fr.g123k.deviceapps]
  wraps:
    installed_apps: [getInstalledApps, getInstalledApplications]
  example: InstalledApps.getInstalledApps()

flutter_app_usage:
  pub: [app_usage, usage_stats]
  packages: [dk.cachet.app_usage, io.github.parassharmaa.usage_stats]
  wraps:
    app_usage: [getAppUsage, queryUsageStats, queryEvents]
  example: AppUsage().getAppUsage(start, end)

flutter_notification_listener:
  pub: [notification_listener_service, flutter_notification_listener]
  packages: [notification.listener.service, im.zoe.labs.flutter_notification_listener]
  wraps:
    notification_listener: [notificationsStream, registerEventHandle]
  example: NotificationListenerService.notificationsStream

flutter_android_id:
  pub: [android_id]
  packages: [dev.fluttercommunity.android_id]
  wraps:
    android_id: [AndroidId]
  example: AndroidId()

flutter_udid:
  pub: [flutter_udid]
  packages: [de.gigadroid.flutter_udid]
  wraps:
    android_id: [udid, consistentUdid]
  example: FlutterUdid.udid

platform_device_id:
  pub: [platform_device_id]
  packages: [com.di1shuai.platform_device_id]
  wraps:
    android_id: [getDeviceId]
  example: PlatformDeviceId.getDeviceId

flutter_advertising_id:
  pub: [advertising_id]
  packages: [com.os.operando.advertisingid]
  wraps:
    advertising_id: [AdvertisingId.id]
  example: AdvertisingId.id(true)

flutter_push_token:
  pub: [firebase_messaging]
  wraps:
    push_token: [getToken, onTokenRefresh]
  example: FirebaseMessaging.instance.getToken()

flutter_google_sign_in:
  pub: [google_sign_in, google_sign_in_android]
  wraps:
    google_sign_on: [signIn, authenticate, signInSilently]
  example: GoogleSignIn().signIn()

flutter_facebook_auth:
  pub: [flutter_facebook_auth]
  wraps:
    facebook_sign_on: [login]
  example: FacebookAuth.instance.login()

in_app_purchase:
  pub: [in_app_purchase, in_app_purchase_android]
  permissions: [com.android.vending.BILLING]
  wraps:
    purchases: [purchaseStream, restorePurchases]
  example: InAppPurchase.instance.purchaseStream

flutter_plumbing:
  pub:
    - device_info_plus
    - package_info_plus
    - connectivity_plus
    - share_plus
    - permission_handler
    - flutter_local_notifications
    - flutter_secure_storage
    - sqflite
    - flutter_inappwebview
    - just_audio
    - audioplayers
    - geocoding
  packages:
    - dev.fluttercommunity.plus
    - com.baseflow.permissionhandler
    - com.baseflow.geocoding
    - com.dexterous.flutterlocalnotifications
    - com.it_nomads.fluttersecurestorage
    - com.tekartik.sqflite
    - com.pichillilorenzo
    - com.ryanheise
    - xyz.luan.audioplayers
