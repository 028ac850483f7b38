# Capacitor and Cordova plugins, and the web view's own APIs. The fields are those of `Plugin` in __init__.py.

browser:
  built_into: npm
  wraps:
    any_provider: [geolocation.getCurrentPosition, geolocation.watchPosition]
    sound_recorder: [mediaDevices.getUserMedia]
    camera_frames: [mediaDevices.getUserMedia]
    speech: [webkitSpeechRecognition]
    clipboard: [clipboard.readText]
  example: navigator.geolocation.getCurrentPosition(found)

capacitor_geolocation:
  npm: ["@capacitor/geolocation"]
  packages: [com.capacitorjs.plugins.geolocation]
  wraps:
    fused_location: [getCurrentPosition, watchPosition]
  example: Geolocation.getCurrentPosition()

capacitor_background_geolocation:
  npm: ["@capacitor-community/background-geolocation"]
  packages: [com.equimaps.capacitor_background_geolocation]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    fused_location: [addWatcher]
  example: BackgroundGeolocation.addWatcher(options, found)

capacitor_camera:
  npm: ["@capacitor/camera"]
  packages: [com.capacitorjs.plugins.camera]
  wraps:
    photo_intents: [getPhoto, pickImages, takePhoto, chooseFromGallery]
  example: Camera.getPhoto(options)

capacitor_camera_preview:
  npm: ["@capacitor-community/camera-preview"]
  packages: [com.ahm.capacitor.camera.preview]
  permissions: [CAMERA]
  wraps:
    camera_frames: [CameraPreview.start]
    camera_photos: [CameraPreview.capture]
  example: CameraPreview.start(options)

capacitor_barcode_scanner:
  npm: ["@capacitor/barcode-scanner", "@capacitor-mlkit/barcode-scanning", "@capacitor-community/barcode-scanner"]
  packages: [com.capacitorjs.barcodescanner, io.capawesome.capacitorjs.plugins.mlkit.barcodescanning]
  wraps:
    camera_frames: [scanBarcode, startScan]
  example: BarcodeScanner.startScan()

capacitor_media:
  npm: ["@capacitor-community/media"]
  packages: [com.getcapacitor.community.media]
  wraps:
    stored_photos: [getMedias]
  example: Media.getMedias()

capacitor_file_picker:
  npm: ["@capawesome/capacitor-file-picker"]
  packages: [io.capawesome.capacitorjs.plugins.filepicker]
  wraps:
    document_chooser: [pickFiles]
    photo_intents: [pickImages, pickMedia]
    video_intents: [pickVideos]
  example: FilePicker.pickFiles()

capacitor_voice_recorder:
  npm: [capacitor-voice-recorder]
  packages: [com.tchvu3.capacitorvoicerecorder]
  permissions: [RECORD_AUDIO]
  wraps:
    sound_recorder: [startRecording]
  example: VoiceRecorder.startRecording()

capacitor_speech:
  npm: ["@capacitor-community/speech-recognition"]
  packages: [com.getcapacitor.community.speechrecognition]
  permissions: [RECORD_AUDIO]
  wraps:
    speech: [SpeechRecognition.start]
  example: SpeechRecognition.start(options)

capacitor_contacts:
  npm: ["@capacitor-community/contacts"]
  packages: [getcapacitor.community.contacts]
  wraps:
    contacts: [getContacts, getContact]
    contact_picker: [pickContact]
  example: Contacts.getContacts(options)

capacitor_health:
  npm: [capacitor-health-connect, capacitor-health, "@capgo/capacitor-health"]
  wraps:
    health_records: [readRecords, readSamples, queryAggregated]
    fitness_records: [readRecords, readSamples, queryAggregated, queryWorkouts]
  example: HealthConnect.readRecords(options)

capacitor_device:
  npm: ["@capacitor/device"]
  packages: [com.capacitorjs.plugins.device]
  wraps:
    android_id: [Device.getId]
  example: Device.getId()

capacitor_advertising_id:
  npm: ["@capacitor-community/advertising-id"]
  packages: [com.thomasvidas.advertising]
  wraps:
    advertising_id: [getAdvertisingId]
  example: AdvertisingId.getAdvertisingId()

capacitor_clipboard:
  npm: ["@capacitor/clipboard"]
  packages: [com.capacitorjs.plugins.clipboard]
  wraps:
    clipboard: [Clipboard.read]
  example: Clipboard.read()

capacitor_push_token:
  npm: ["@capacitor/push-notifications"]
  wraps:
    push_token: [PushNotifications.register]
  example: PushNotifications.register()

cordova_geolocation:
  npm: [cordova-plugin-geolocation]
  packages: [org.apache.cordova.geolocation]
  permissions: [ACCESS_FINE_LOCATION, ACCESS_COARSE_LOCATION]
  wraps:
    any_provider: [getCurrentPosition, watchPosition]
  example: navigator.geolocation.watchPosition(found)

cordova_camera:
  npm: [cordova-plugin-camera]
  packages: [org.apache.cordova.camera]
  wraps:
    photo_intents: [getPicture]
  example: navigator.camera.getPicture(found, failed)

cordova_media_capture:
  npm: [cordova-plugin-media-capture]
  packages: [org.apache.cordova.mediacapture]
  permissions: [RECORD_AUDIO]
  wraps:
    photo_intents: [captureImage]
    video_intents: [captureVideo]
    sound_recorder: [captureAudio]
  example: navigator.device.capture.captureImage(found, failed)

cordova_media:
  npm: [cordova-plugin-media]
  packages: [org.apache.cordova.media]
  permissions: [RECORD_AUDIO]
  wraps:
    sound_recorder: [startRecord]
  example: media.startRecord()

cordova_barcode_scanner:
  npm: [phonegap-plugin-barcodescanner]
  packages: [com.phonegap.plugins.barcodescanner]
  permissions: [CAMERA]
  wraps:
    camera_frames: [barcodeScanner.scan]
  example: cordova.plugins.barcodeScanner.scan(found)

cordova_contacts:
  npm: [cordova-plugin-contacts]
  packages: [org.apache.cordova.contacts]
  permissions: [READ_CONTACTS]
  wraps:
    contacts: [contacts.find]
    contact_picker: [pickContact]
  example: navigator.contacts.find(fields, found)

cordova_calendar:
  npm: [cordova-plugin-calendar]
  packages: [nl.xservices.plugins.accessor]
  permissions: [READ_CALENDAR]
  wraps:
    calendar: [listEventsInRange, findEvent]
  example: plugins.calendar.listEventsInRange(start, end, found)

cordova_device:
  npm: [cordova-plugin-device]
  packages: [org.apache.cordova.device]
  wraps:
    android_id: [device.uuid]
  example: device.uuid

capacitor_plumbing:
  npm:
    - "@capacitor/app"
    - "@capacitor/filesystem"
    - "@capacitor/preferences"
    - "@capacitor/network"
    - "@capacitor/share"
    - "@capacitor/browser"
    - "@capacitor/local-notifications"
  packages: [com.capacitorjs.plugins]
