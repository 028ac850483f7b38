# React Native and Expo modules. The fields are those of `Plugin` in __init__.py.

expo_location:
  npm: [expo-location]
  packages: [expo.modules.location]
  modules: [ExpoLocation]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    fused_location: [getCurrentPositionAsync, watchPositionAsync, getLastKnownPositionAsync, startLocationUpdatesAsync]
    geofences: [startGeofencingAsync]
  example: Location.getCurrentPositionAsync()

rn_geolocation:
  npm: ["@react-native-community/geolocation"]
  packages: [com.reactnativecommunity.geolocation]
  modules: [RNCGeolocation]
  wraps:
    fused_location: [getCurrentPosition, watchPosition]
  example: Geolocation.getCurrentPosition(found)

rn_geolocation_service:
  npm: [react-native-geolocation-service]
  packages: [com.agontuk.RNFusedLocation]
  modules: [RNFusedLocation]
  wraps:
    fused_location: [getCurrentPosition, watchPosition]
  example: Geolocation.watchPosition(found)

rn_get_location:
  npm: [react-native-get-location]
  packages: [com.github.douglasjunior.reactNativeGetLocation]
  modules: [ReactNativeGetLocation]
  wraps:
    fused_location: [getCurrentPosition]
  example: GetLocation.getCurrentPosition()

rn_background_geolocation:
  npm: [react-native-background-geolocation]
  packages: [com.transistorsoft.rnbackgroundgeolocation]
  modules: [RNBackgroundGeolocation]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    fused_location: [BackgroundGeolocation.start, getCurrentPosition, onLocation]
  example: BackgroundGeolocation.start()

expo_image_picker:
  npm: [expo-image-picker]
  packages: [expo.modules.imagepicker]
  modules: [ExponentImagePicker]
  permissions: [CAMERA]
  wraps:
    photo_intents: [launchImageLibraryAsync, launchCameraAsync]
  example: ImagePicker.launchImageLibraryAsync()

rn_image_picker:
  npm: [react-native-image-picker]
  packages: [com.imagepicker]
  modules: [ImagePicker, ImagePickerManager]
  wraps:
    photo_intents: [launchImageLibrary, launchCamera]
  example: launchImageLibrary(options)

rn_image_crop_picker:
  npm: [react-native-image-crop-picker]
  packages: [com.reactnative.ivpusic.imagepicker]
  modules: [ImageCropPicker, RNCImageCropPicker]
  wraps:
    photo_intents: [openPicker, openCamera]
  example: ImagePicker.openPicker(options)

expo_camera:
  npm: [expo-camera]
  packages: [expo.modules.camera]
  modules: [ExpoCamera, ExponentCamera]
  permissions: [CAMERA, RECORD_AUDIO]
  wraps:
    camera_frames: [CameraView, useCameraPermissions]
    camera_photos: [takePictureAsync]
    camera_videos: [recordAsync]
  example: useCameraPermissions()

expo_barcode_scanner:
  npm: [expo-barcode-scanner]
  packages: [expo.modules.barcodescanner]
  modules: [ExpoBarCodeScanner]
  permissions: [CAMERA]
  wraps:
    camera_frames: [BarCodeScanner]
  example: <BarCodeScanner />

rn_vision_camera:
  npm: [react-native-vision-camera]
  packages: [com.mrousavy.camera]
  modules: [CameraDevices]
  wraps:
    camera_frames: [useCameraDevice, useCameraDevices, useCodeScanner]
    camera_photos: [takePhoto, takeSnapshot]
    camera_videos: [startRecording]
  example: useCameraDevice("back")

rn_camera:
  npm: [react-native-camera, react-native-qrcode-scanner]
  packages: [org.reactnative.camera]
  modules: [RNCameraManager]
  wraps:
    camera_frames: [RNCamera, QRCodeScanner]
    camera_photos: [takePictureAsync]
    camera_videos: [recordAsync]
  example: <RNCamera />

rn_camera_kit:
  npm: [react-native-camera-kit]
  packages: [com.rncamerakit]
  modules: [CKCameraManager]
  permissions: [CAMERA]
  wraps:
    camera_frames: [Camera, CameraScreen]
    camera_photos: [capture]
  example: <Camera />

rn_document_scanner:
  npm: [react-native-document-scanner-plugin]
  packages: [com.documentscanner]
  wraps:
    photo_intents: [scanDocument]
  example: DocumentScanner.scanDocument()

expo_media_library:
  npm: [expo-media-library]
  packages: [expo.modules.medialibrary]
  modules: [ExpoMediaLibrary]
  permissions: [READ_EXTERNAL_STORAGE, READ_MEDIA_IMAGES, READ_MEDIA_VIDEO]
  wraps:
    stored_photos: [getAssetsAsync, getAssetInfoAsync]
  example: MediaLibrary.getAssetsAsync()

rn_camera_roll:
  npm: ["@react-native-camera-roll/camera-roll", "@react-native-community/cameraroll"]
  packages: [com.reactnativecommunity.cameraroll]
  modules: [RNCCameraRoll]
  wraps:
    stored_photos: [getPhotos]
  example: CameraRoll.getPhotos(options)

expo_document_picker:
  npm: [expo-document-picker]
  packages: [expo.modules.documentpicker]
  modules: [ExpoDocumentPicker]
  wraps:
    document_chooser: [getDocumentAsync]
  example: DocumentPicker.getDocumentAsync()

rn_document_picker:
  npm: [react-native-document-picker, "@react-native-documents/picker"]
  packages: [com.reactnativedocumentpicker]
  modules: [RNDocumentPicker]
  wraps:
    document_chooser: [pick, pickSingle, pickMultiple]
  example: DocumentPicker.pick()

expo_av:
  npm: [expo-av]
  packages: [expo.modules.av]
  modules: [ExponentAV]
  permissions: [RECORD_AUDIO]
  wraps:
    sound_recorder: [Recording.createAsync, prepareToRecordAsync]
  example: Audio.Recording.createAsync(options)

expo_audio:
  npm: [expo-audio]
  packages: [expo.modules.audio]
  modules: [ExpoAudio]
  permissions: [RECORD_AUDIO]
  wraps:
    sound_recorder: [useAudioRecorder, prepareToRecordAsync]
  example: useAudioRecorder(preset)

rn_audio_recorder:
  npm: [react-native-audio-recorder-player, react-native-nitro-sound]
  packages: [com.dooboolab.audiorecorderplayer]
  modules: [RNAudioRecorderPlayer]
  wraps:
    sound_recorder: [startRecorder]
  example: recorder.startRecorder()

rn_voice:
  npm: ["@react-native-voice/voice"]
  packages: [com.wenkesj.voice]
  modules: [RCTVoice]
  permissions: [RECORD_AUDIO]
  wraps:
    speech: [Voice.start]
  example: Voice.start("en-US")

expo_speech_recognition:
  npm: [expo-speech-recognition]
  packages: [expo.modules.speechrecognition]
  modules: [ExpoSpeechRecognition]
  permissions: [RECORD_AUDIO]
  wraps:
    speech: [ExpoSpeechRecognitionModule.start]
  example: ExpoSpeechRecognitionModule.start(options)

rn_webrtc:
  npm: [react-native-webrtc, "@livekit/react-native-webrtc", "@stream-io/react-native-webrtc"]
  packages: [com.oney.WebRTCModule]
  modules: [WebRTCModule]
  wraps:
    sound_recorder: [getUserMedia]
    camera_frames: [getUserMedia]
    screen_capture: [getDisplayMedia]
  example: mediaDevices.getUserMedia(wanted)

expo_contacts:
  npm: [expo-contacts]
  packages: [expo.modules.contacts]
  modules: [ExpoContacts]
  permissions: [READ_CONTACTS]
  wraps:
    contacts: [getContactsAsync, getContactByIdAsync]
    contact_picker: [presentContactPickerAsync]
  example: Contacts.getContactsAsync()

rn_contacts:
  npm: [react-native-contacts]
  packages: [com.rt2zz.reactnativecontacts]
  modules: [RCTContacts]
  wraps:
    contacts: [getAll, getAllWithoutPhotos, getContactsMatchingString, getContactsByPhoneNumber]
  example: Contacts.getAll()

rn_select_contact:
  npm: [react-native-select-contact]
  packages: [com.streem.selectcontact]
  modules: [SelectContact]
  wraps:
    contact_picker: [selectContact, selectContactPhone]
  example: selectContactPhone()

expo_calendar:
  npm: [expo-calendar]
  packages: [expo.modules.calendar]
  modules: [ExpoCalendar]
  permissions: [READ_CALENDAR]
  wraps:
    calendar: [getEventsAsync, getCalendarsAsync]
  example: Calendar.getEventsAsync(ids, start, end)

rn_calendar_events:
  npm: [react-native-calendar-events]
  packages: [com.calendarevents]
  modules: [RNCalendarEvents]
  wraps:
    calendar: [fetchAllEvents, findCalendars]
  example: RNCalendarEvents.fetchAllEvents(start, end)

rn_sms:
  npm: [react-native-get-sms-android]
  wraps:
    stored_sms: [SmsAndroid.list]
  example: SmsAndroid.list(filter, failed, found)

rn_call_log:
  npm: [react-native-call-log]
  packages: [com.wscodelabs.callLogs]
  modules: [CallLogs]
  wraps:
    call_log: [CallLogs.load, loadAll]
  example: CallLogs.loadAll()

rn_otp_verify:
  npm: [react-native-otp-verify]
  packages: [com.faizal.OtpVerify]
  wraps:
    signed_in_phone_number: [requestHint]
  example: requestHint()

rn_health_connect:
  npm: [react-native-health-connect]
  packages: [dev.matinzd.healthconnect]
  modules: [HealthConnect]
  wraps:
    health_records: [readRecords, aggregateRecord]
    fitness_records: [readRecords, aggregateRecord]
  example: readRecords("Weight", options)

rn_google_fit:
  npm: [react-native-google-fit]
  packages: [com.reactnative.googlefit]
  modules: [RNGoogleFit]
  wraps:
    activity_recognition: [getDailyStepCountSamples, getActivitySamples, getDailySteps]
  example: GoogleFit.getDailySteps()

expo_sensors:
  npm: [expo-sensors]
  packages: [expo.modules.sensors]
  permissions: [ACTIVITY_RECOGNITION]
  wraps:
    step_sensors: [watchStepCount, getStepCountAsync]
  example: Pedometer.watchStepCount(counted)

rn_device_info:
  npm: [react-native-device-info]
  packages: [com.learnium.RNDeviceInfo]
  modules: [RNDeviceInfo]
  wraps:
    android_id: [getUniqueId, getUniqueIdSync, getAndroidId, syncUniqueId]
    phone_number: [getPhoneNumber]
    mobile_carrier: [getCarrier]
    interface_mac_address: [getMacAddress]
  example: DeviceInfo.getUniqueId()

expo_application:
  npm: [expo-application]
  packages: [expo.modules.application]
  wraps:
    android_id: [getAndroidId, Application.androidId]
  example: Application.getAndroidId()

expo_cellular:
  npm: [expo-cellular]
  packages: [expo.modules.cellular]
  modules: [ExpoCellular]
  wraps:
    mobile_carrier: [getCarrierNameAsync]
  example: Cellular.getCarrierNameAsync()

expo_advertising_id:
  npm: [expo-tracking-transparency]
  packages: [expo.modules.trackingtransparency]
  permissions: [com.google.android.gms.permission.AD_ID]
  wraps:
    advertising_id: [getAdvertisingId]
  example: getAdvertisingId()

rn_advertising_id:
  npm: ["@sparkfabrik/react-native-idfa-aaid"]
  packages: [com.sparkfabrikreactnativeidfaaaid]
  modules: [ReactNativeIdfaAaid]
  wraps:
    advertising_id: [getAdvertisingInfo]
  example: ReactNativeIdfaAaid.getAdvertisingInfo()

rn_wifi:
  npm: [react-native-wifi-reborn, react-native-network-info]
  packages: [com.reactlibrary.rnwifi, com.pusherman.networkinfo]
  modules: [RNNetworkInfo]
  permissions: [ACCESS_WIFI_STATE]
  wraps:
    wifi_network: [getCurrentWifiSSID, getSSID, getBSSID]
    wifi_scan: [loadWifiList]
  example: WifiManager.getCurrentWifiSSID()

expo_clipboard:
  npm: [expo-clipboard]
  packages: [expo.modules.clipboard]
  wraps:
    clipboard: [getStringAsync]
  example: Clipboard.getStringAsync()

rn_clipboard:
  npm: ["@react-native-clipboard/clipboard"]
  packages: [com.reactnativecommunity.clipboard]
  wraps:
    clipboard: [getString]
  example: Clipboard.getString()

expo_notifications:
  npm: [expo-notifications]
  packages: [expo.modules.notifications]
  wraps:
    push_token: [getExpoPushTokenAsync, getDevicePushTokenAsync]
  example: Notifications.getExpoPushTokenAsync()

rn_push_token:
  npm: ["@react-native-firebase/messaging", "@capacitor-firebase/messaging", firebase/messaging]
  modules: [RNFBMessagingModule]
  wraps:
    push_token: [getToken, onTokenRefresh]
  example: messaging().getToken()

rn_google_sign_in:
  npm: ["@react-native-google-signin/google-signin", "@codetrix-studio/capacitor-google-auth"]
  modules: [RNGoogleSignin]
  wraps:
    google_sign_on: [signIn, signInSilently]
  example: GoogleSignin.signIn()

rn_facebook_login:
  npm: [react-native-fbsdk-next, react-native-fbsdk]
  modules: [FBLoginManager]
  wraps:
    facebook_sign_on: [logInWithPermissions, LoginButton]
  example: LoginManager.logInWithPermissions(wanted)

rn_purchases:
  npm: [react-native-iap, expo-iap]
  modules: [RNIapModule, ExpoIap]
  permissions: [com.android.vending.BILLING]
  wraps:
    purchases: [getAvailablePurchases, getPurchaseHistory, purchaseUpdatedListener]
  example: getAvailablePurchases()

# These only bring an SDK, and are here for the names by which a bundle asks for them.
rn_firebase_analytics: {npm: ["@react-native-firebase/analytics"], modules: [RNFBAnalyticsModule]}
rn_firebase_auth: {npm: ["@react-native-firebase/auth"], modules: [RNFBAuthModule]}
rn_firebase_crashlytics: {npm: ["@react-native-firebase/crashlytics"], modules: [RNFBCrashlyticsModule]}
rn_firebase_database: {npm: ["@react-native-firebase/database"], modules: [RNFBDatabaseModule]}
rn_firebase_firestore: {npm: ["@react-native-firebase/firestore"], modules: [RNFBFirestoreModule]}
rn_firebase_functions: {npm: ["@react-native-firebase/functions"], modules: [RNFBFunctionsModule]}
rn_firebase_perf: {npm: ["@react-native-firebase/perf"], modules: [RNFBPerfModule]}
rn_firebase_remote_config: {npm: ["@react-native-firebase/remote-config"], modules: [RNFBConfigModule]}
rn_firebase_storage: {npm: ["@react-native-firebase/storage"], modules: [RNFBStorageModule]}
rn_admob: {npm: ["react-native-google-mobile-ads"], modules: [RNGoogleMobileAdsModule]}
rn_sentry: {npm: ["@sentry/react-native"], modules: [RNSentry]}
rn_revenuecat: {npm: ["react-native-purchases"], modules: [RNPurchases]}
rn_appsflyer: {npm: ["react-native-appsflyer"], modules: [RNAppsFlyer]}
rn_maps: {npm: ["react-native-maps"], modules: [AIRMap, RNMapsAirModule]}

rn_plumbing:
  npm:
    - react-native-webview
    - "@react-native-community/netinfo"
    - "@react-native-async-storage/async-storage"
    - react-native-svg
    - react-native-safe-area-context
    - react-native-permissions
    - react-native-fs
    - react-native-blob-util
    - react-native-share
    - react-native-video
    - "@notifee/react-native"
    - "@react-native-firebase/app"
  packages:
    - com.reactnativecommunity
    - com.horcrux
    - com.th3rdwave
    - com.zoontek
    - com.rnfs
    - com.ReactNativeBlobUtil
    - cl.json
    - com.brentvatne
    - io.invertase.notifee
    - app.notifee
    - io.invertase.firebase
