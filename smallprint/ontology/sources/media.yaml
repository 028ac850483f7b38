# Photos, video, sound and files. Android grants READ_EXTERNAL_STORAGE to an app that asks for the WRITE one.

stored_photos:
  data: photos
  methods: [android.provider.MediaStore$Images$Media.getContentUri]
  fields: [android.provider.MediaStore$Images$Media.EXTERNAL_CONTENT_URI]
  uris: ["content://media/external/images"]
  permissions: [READ_MEDIA_IMAGES, READ_MEDIA_VISUAL_USER_SELECTED, READ_EXTERNAL_STORAGE, WRITE_EXTERNAL_STORAGE]
  source: https://developer.android.com/training/data-storage/shared/media
  example: sget-object v0, Landroid/provider/MediaStore$Images$Media;->EXTERNAL_CONTENT_URI:Landroid/net/Uri;

stored_videos:
  data: videos
  methods: [android.provider.MediaStore$Video$Media.getContentUri]
  fields: [android.provider.MediaStore$Video$Media.EXTERNAL_CONTENT_URI]
  uris: ["content://media/external/video"]
  permissions: [READ_MEDIA_VIDEO, READ_MEDIA_VISUAL_USER_SELECTED, READ_EXTERNAL_STORAGE, WRITE_EXTERNAL_STORAGE]
  source: https://developer.android.com/training/data-storage/shared/media
  example: sget-object v0, Landroid/provider/MediaStore$Video$Media;->EXTERNAL_CONTENT_URI:Landroid/net/Uri;

stored_music:
  data: music_files
  methods: [android.provider.MediaStore$Audio$Media.getContentUri]
  fields:
    - android.provider.MediaStore$Audio$Media.EXTERNAL_CONTENT_URI
    - android.provider.MediaStore$Audio$Albums.EXTERNAL_CONTENT_URI
    - android.provider.MediaStore$Audio$Artists.EXTERNAL_CONTENT_URI
    - android.provider.MediaStore$Audio$Playlists.EXTERNAL_CONTENT_URI
  uris: ["content://media/external/audio"]
  permissions: [READ_MEDIA_AUDIO, READ_EXTERNAL_STORAGE, WRITE_EXTERNAL_STORAGE]
  source: https://developer.android.com/training/data-storage/shared/media
  example: sget-object v0, Landroid/provider/MediaStore$Audio$Media;->EXTERNAL_CONTENT_URI:Landroid/net/Uri;

stored_files:
  data: files
  methods: [android.provider.MediaStore$Files.getContentUri]
  fields: [android.provider.MediaStore$Downloads.EXTERNAL_CONTENT_URI]
  permissions: [MANAGE_EXTERNAL_STORAGE, READ_EXTERNAL_STORAGE, WRITE_EXTERNAL_STORAGE]
  since: 11
  source: https://developer.android.com/reference/android/provider/MediaStore.Files
  example: invoke-static {v0}, Landroid/provider/MediaStore$Files;->getContentUri(Ljava/lang/String;)Landroid/net/Uri;

photo_intents:
  data: photos
  methods:
    - androidx.activity.result.contract.ActivityResultContracts$TakePicture.<init>
    - androidx.activity.result.contract.ActivityResultContracts$TakePicturePreview.<init>
    - androidx.activity.result.contract.ActivityResultContracts$PickVisualMedia.<init>
    - androidx.activity.result.contract.ActivityResultContracts$PickMultipleVisualMedia.<init>
  strings: [android.media.action.IMAGE_CAPTURE, android.provider.action.PICK_IMAGES]
  yields: nothing
  source: https://developer.android.com/training/data-storage/shared/photopicker
  example: const-string v0, "android.provider.action.PICK_IMAGES"

photo_chooser:
  data: photos
  strings: &choosers [android.intent.action.GET_CONTENT, android.intent.action.PICK, android.intent.action.OPEN_DOCUMENT]
  beside: [image/*, image/jpeg, image/png]
  yields: nothing
  source: https://developer.android.com/guide/components/intents-common#GetFile
  example: |
    const-string v0, "android.intent.action.GET_CONTENT"
    const-string v1, "image/*"

video_intents:
  data: videos
  methods:
    - androidx.activity.result.contract.ActivityResultContracts$CaptureVideo.<init>
    - androidx.activity.result.contract.ActivityResultContracts$TakeVideo.<init>
  strings: [android.media.action.VIDEO_CAPTURE]
  yields: nothing
  source: https://developer.android.com/guide/components/intents-common#ImageCapture
  example: const-string v0, "android.media.action.VIDEO_CAPTURE"

video_chooser:
  data: videos
  strings: *choosers
  beside: [video/*, video/mp4]
  yields: nothing
  source: https://developer.android.com/guide/components/intents-common#GetFile
  example: |
    const-string v0, "android.intent.action.PICK"
    const-string v1, "video/*"

audio_chooser:
  data: other_audio
  strings: *choosers
  beside: [audio/*]
  yields: nothing
  source: https://developer.android.com/guide/components/intents-common#GetFile
  example: |
    const-string v0, "android.intent.action.GET_CONTENT"
    const-string v1, "audio/*"

document_chooser:
  data: files
  strings: [android.intent.action.GET_CONTENT, android.intent.action.OPEN_DOCUMENT]
  beside: ["*/*", application/*, application/pdf, text/*, text/plain]
  yields: nothing
  source: https://developer.android.com/training/data-storage/shared/documents-files
  example: |
    const-string v0, "android.intent.action.OPEN_DOCUMENT"
    const-string v1, "application/pdf"

# These contracts are told the kind of content only when they are launched, which is mostly in the same class.
photo_contract:
  data: photos
  methods: &content_contracts
    - androidx.activity.result.contract.ActivityResultContracts$GetContent.<init>
    - androidx.activity.result.contract.ActivityResultContracts$GetMultipleContents.<init>
    - androidx.activity.result.contract.ActivityResultContracts$OpenDocument.<init>
    - androidx.activity.result.contract.ActivityResultContracts$OpenMultipleDocuments.<init>
  in_class: [image/*, image/jpeg, image/png]
  yields: nothing
  source: https://developer.android.com/reference/androidx/activity/result/contract/ActivityResultContracts.GetContent
  example: |
    const-string v1, "image/*"
    invoke-direct {v0}, Landroidx/activity/result/contract/ActivityResultContracts$GetContent;-><init>()V

video_contract:
  data: videos
  methods: *content_contracts
  in_class: [video/*, video/mp4]
  yields: nothing
  source: https://developer.android.com/reference/androidx/activity/result/contract/ActivityResultContracts.GetContent
  example: |
    const-string v1, "video/*"
    invoke-direct {v0}, Landroidx/activity/result/contract/ActivityResultContracts$GetContent;-><init>()V

audio_contract:
  data: other_audio
  methods: *content_contracts
  in_class: [audio/*]
  yields: nothing
  source: https://developer.android.com/reference/androidx/activity/result/contract/ActivityResultContracts.GetContent
  example: |
    const-string v1, "audio/*"
    invoke-direct {v0}, Landroidx/activity/result/contract/ActivityResultContracts$GetContent;-><init>()V

document_contract:
  data: files
  methods: *content_contracts
  in_class: ["*/*", application/*, application/pdf, application/zip, text/*, text/csv]
  yields: nothing
  source: https://developer.android.com/reference/androidx/activity/result/contract/ActivityResultContracts.GetContent
  example: |
    const-string v1, "application/pdf"
    invoke-direct {v0}, Landroidx/activity/result/contract/ActivityResultContracts$GetContent;-><init>()V

folder_chooser:
  data: files
  methods: [androidx.activity.result.contract.ActivityResultContracts$OpenDocumentTree.<init>]
  strings: [android.intent.action.OPEN_DOCUMENT_TREE]
  lead: the folder that the user picks may only be a place to save in
  yields: nothing
  source: https://developer.android.com/training/data-storage/shared/documents-files#grant-access-directory
  example: const-string v0, "android.intent.action.OPEN_DOCUMENT_TREE"

# Opening the camera is not among these, since a torch does that too.
camera_frames:
  data: camera
  methods:
    - android.hardware.Camera.setPreviewCallback*
    - android.hardware.Camera.setOneShotPreviewCallback
    - android.hardware.camera2.CameraDevice.createCaptureSession*
    - androidx.camera.lifecycle.ProcessCameraProvider.bindToLifecycle
    - androidx.camera.view.LifecycleCameraController.bindToLifecycle
  permissions: [CAMERA]
  yields: nothing
  through_libraries: true
  callbacks: [onPreviewFrame]
  source: https://developer.android.com/media/camera/choose-camera-library
  example: invoke-virtual {v0, v1}, Landroid/hardware/camera2/CameraDevice;->createCaptureSession(Landroid/hardware/camera2/params/SessionConfiguration;)V

camera_photos:
  data: photos
  methods:
    - android.hardware.Camera.takePicture
    - androidx.camera.core.ImageCapture.takePicture
    - androidx.camera.view.CameraController.takePicture
  permissions: [CAMERA]
  callbacks: [onPictureTaken, onCaptureSuccess, onImageSaved]
  source: https://developer.android.com/media/camera/camerax/take-photo
  example: invoke-virtual {v0, v1, v2, v3}, Landroid/hardware/Camera;->takePicture(Landroid/hardware/Camera$ShutterCallback;Landroid/hardware/Camera$PictureCallback;Landroid/hardware/Camera$PictureCallback;)V

camera_videos:
  data: videos
  methods:
    - android.media.MediaRecorder.setVideoSource
    - androidx.camera.video.Recorder.prepareRecording
    - androidx.camera.view.CameraController.startRecording
  permissions: [CAMERA]
  yields: nothing
  source: https://developer.android.com/media/camera/camerax/video-capture
  example: invoke-virtual {v0, v1}, Landroid/media/MediaRecorder;->setVideoSource(I)V

screen_capture:
  data: videos
  methods: [android.media.projection.MediaProjection.createVirtualDisplay]
  since: 21
  yields: nothing
  source: https://developer.android.com/media/grow/media-projection
  example: invoke-virtual/range {v0 .. v8}, Landroid/media/projection/MediaProjection;->createVirtualDisplay(Ljava/lang/String;IIIILandroid/view/Surface;Landroid/hardware/display/VirtualDisplay$Callback;Landroid/os/Handler;)Landroid/hardware/display/VirtualDisplay;

sound_recorder:
  data: voice_recordings
  methods:
    - android.media.MediaRecorder.setAudioSource
    - android.media.AudioRecord.startRecording
    - androidx.camera.video.PendingRecording.withAudioEnabled
  permissions: [RECORD_AUDIO]
  yields: nothing
  source: https://developer.android.com/media/platform/mediarecorder
  example: invoke-virtual {v0, v1}, Landroid/media/MediaRecorder;->setAudioSource(I)V

sound_samples:
  data: voice_recordings
  methods: [android.media.AudioRecord.read]
  permissions: [RECORD_AUDIO]
  since: 3
  yields: buffer
  source: https://developer.android.com/reference/android/media/AudioRecord
  example: invoke-virtual {v0, v1, v2, v3}, Landroid/media/AudioRecord;->read([BII)I

speech:
  data: voice_recordings
  methods: [android.speech.SpeechRecognizer.startListening]
  permissions: [RECORD_AUDIO]
  since: 8
  yields: nothing
  source: https://developer.android.com/reference/android/speech/SpeechRecognizer
  example: invoke-virtual {v0, v1}, Landroid/speech/SpeechRecognizer;->startListening(Landroid/content/Intent;)V
