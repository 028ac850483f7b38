# What gives away code that is not in the dex files. `files` are shell patterns over paths under lib/, assets/ and
# assemblies/; `classes` must be defined in the dex; `example` is a path or class that a test finds the entry by.
# `code` are the files whose strings a reader in frameworks/ takes.

frameworks:
  - name: Flutter
    language: Dart
    files: [lib/*/libflutter.so, lib/*/libapp.so, assets/flutter_assets/*]
    code: [lib/*/libapp.so]
    example: lib/arm64-v8a/libflutter.so
  - name: React Native
    language: JavaScript
    files: [assets/index.android.bundle, lib/*/libreactnative*.so, lib/*/libreact_*.so, lib/*/libhermes*.so]
    classes: [com.facebook.react.bridge.ReactContext]
    code: [assets/index.android.bundle, assets/app.bundle]
    example: assets/index.android.bundle
  - name: Unity
    language: C#
    files: [lib/*/libunity.so, lib/*/libil2cpp.so, assets/bin/Data/*]
    classes: [com.unity3d.player.UnityPlayer]
    code: [assets/bin/Data/Managed/Metadata/global-metadata.dat]
    example: lib/armeabi-v7a/libil2cpp.so
  - name: Xamarin or .NET MAUI
    language: C#
    files: [lib/*/libmonodroid.so, lib/*/libxamarin-app.so, lib/*/libaot-*.so, assemblies/*]
    classes: [mono.MonoRuntimeProvider]
    example: assemblies/Mono.Android.dll
  - name: Cordova
    language: JavaScript
    files: [assets/www/cordova.js]
    code: [assets/www/*.js, assets/www/*.html]
    example: assets/www/cordova.js
  - name: Capacitor
    language: JavaScript
    files: [assets/capacitor.config.json, assets/capacitor.plugins.json]
    classes: [com.getcapacitor.BridgeActivity]
    code: [assets/capacitor.*.json, assets/public/*.js, assets/public/*.mjs, assets/public/*.html]
    example: com.getcapacitor.BridgeActivity
  - name: NativeScript
    language: JavaScript
    files: [lib/*/libNativeScript.so]
    classes: [com.tns.Runtime]
    example: lib/x86/libNativeScript.so
  - name: a Trusted Web Activity
    language: website's
    classes: [com.google.androidbrowserhelper.trusted.LauncherActivity]
    example: com.google.androidbrowserhelper.trusted.LauncherActivity
  - name: Unreal Engine
    language: C++
    files: [lib/*/libUE4.so, lib/*/libUnreal.so]
    example: lib/arm64-v8a/libUE4.so
  - name: Godot
    language: GDScript or C#
    files: [lib/*/libgodot_android.so]
    example: lib/arm64-v8a/libgodot_android.so
  - name: Cocos
    language: C++ or script
    files: [lib/*/libcocos*.so]
    classes: [org.cocos2dx.lib.Cocos2dxActivity]
    example: lib/arm64-v8a/libcocos2djs.so
  - name: Qt
    language: C++ or QML
    files: ["lib/*/libQt[56]*.so"]
    example: lib/arm64-v8a/libQt6Core_arm64-v8a.so
  - name: Adobe AIR
    language: ActionScript
    files: [assets/META-INF/AIR/*]
    example: assets/META-INF/AIR/application.xml
  - name: Python for Android
    language: Python
    files: [lib/*/libpython*.so]
    example: lib/arm64-v8a/libpython3.11.so

packers:
  - {name: Qihoo 360 Jiagu, files: ["*/libjiagu*.so"], classes: [com.stub.StubApp], example: assets/libjiagu_a64.so}
  - name: Bangcle
    files: ["*/libsecexe.so", "*/libsecmain.so", "*/libSecShell*.so", "*/libDexHelper*.so"]
    classes: [com.secneo.apkwrapper.ApplicationWrapper]
    example: lib/armeabi/libsecexe.so
  - name: Tencent Legu
    files: ["*/libshella-*.so", "*/libshell-super*.so", assets/0OO00l111l1l]
    classes: [com.tencent.StubShell.TxAppEntry]
    example: lib/armeabi/libshella-2.10.so
  - {name: Ijiami, files: [assets/ijiami.dat, assets/ijiami.ajm, assets/ijm_lib/*], example: assets/ijiami.dat}
  - {name: Baidu Protect, files: ["*/libbaiduprotect*.so", assets/baiduprotect*.jar], example: lib/x86/libbaiduprotect.so}
  - {name: Alibaba Mobisec, files: ["*/libmobisec.so"], example: lib/armeabi/libmobisec.so}
  - {name: NetEase Yidun, files: ["*/libnesec.so"], example: lib/arm64-v8a/libnesec.so}
  - {name: APKProtect, files: ["*/libAPKProtect.so"], example: lib/armeabi/libAPKProtect.so}
  - {name: DexProtector, files: ["*/libdexprotector*.so", assets/dp.*.so.dat], example: assets/dp.arm-v7.so.dat}
  - {name: AppSealing, files: ["*/libcovault-appsec.so", assets/AppSealing/*], example: assets/AppSealing/sealed1.dex}
  - {name: Google Play's automatic protection, files: [lib/*/libpairipcore.so], example: lib/x86_64/libpairipcore.so}

# Native libraries that most new apps hold, and that touch no personal data.
plumbing:
  - name: AndroidX and the C++ runtime
    files:
      - lib/*/libandroidx.graphics.path.so
      - lib/*/libdatastore_shared_counter.so
      - lib/*/libimage_processing_util_jni.so
      - lib/*/libsurface_util_jni.so
      - lib/*/libc++_shared.so
    example: lib/x86/libandroidx.graphics.path.so
