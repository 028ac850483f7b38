# Unity's own APIs, and its packages. The fields are those of `Plugin` in __init__.py.

unity_engine:
  built_into: unity
  wraps:
    any_provider: [LocationService.Start, location.Start, location.lastData]
    sound_recorder: [Microphone.Start]
    camera_frames: [WebCamTexture]
    android_id: [SystemInfo.deviceUniqueIdentifier]
  example: Input.location.Start()

native_gallery:
  unity: [com.yasirkula.nativegallery, NativeGallery*]
  wraps:
    photo_intents: [GetImageFromGallery, GetImagesFromGallery]
    video_intents: [GetVideoFromGallery]
  example: NativeGallery.GetImageFromGallery(picked)

native_camera:
  unity: [com.yasirkula.nativecamera, NativeCamera*]
  wraps:
    photo_intents: [TakePicture]
    video_intents: [RecordVideo]
  example: NativeCamera.TakePicture(taken)

native_file_picker:
  unity: [com.yasirkula.nativefilepicker, NativeFilePicker*]
  wraps:
    document_chooser: [PickFile, PickMultipleFiles]
  example: NativeFilePicker.PickFile(picked)

ar_foundation:
  unity: [com.unity.xr.arfoundation, Unity.XR.ARFoundation]
  permissions: [CAMERA]
  wraps:
    camera_frames: [ARCameraManager, TryAcquireLatestCpuImage]
  example: manager.TryAcquireLatestCpuImage(out image)
