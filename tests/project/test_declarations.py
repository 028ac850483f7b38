"""What each kind of project declares."""

# ruff: noqa: E501  # a sample of code is clearest on one line

import json
import os
import random

import pytest

from smallprint.extractors.project.app_finder import open_project
from smallprint.plumbing.errors import InputError
from tests.project import projects as make
from tests.project.projects import ADMOB, CRASHLYTICS, SENTRY, flows, live, read, write

CATALOG = """
[versions]
min = "28"
[libraries]
crash-lytics = { group = "com.google.firebase", name = "firebase-crashlytics" }
sentry = { module = "io.sentry:sentry-android", version = "8" }
unused = "com.appsflyer:af-android-sdk:6"
[bundles]
watch = ["sentry"]
[plugins]
own = { id = "walk.crashes" }
"""
FLAVOURS = 'productFlavors { create("play") { dimension = "store" }\n fdroid { dimension "store" } }'


def test_a_gradle_app_has_its_identity_and_its_dependency_its_line(tmp_path):
    build = read(tmp_path, make.gradle(f'implementation("{ADMOB}")'))
    assert (build.package, build.version_name, build.version_code, build.min_sdk) == ("org.example.walk", "1.2", 7, 26)
    assert [(sdk.id, sdk.file, sdk.line) for sdk in build.sdks] == [("google_admob", "app/build.gradle.kts", 7)]
    assert flows(build)["advertising_id", "google_admob"] == "bundled"


@pytest.mark.parametrize(
    "line",
    [
        f"implementation '{SENTRY}'",
        f'api("{SENTRY}") {{ exclude(group = "com.google.firebase") }}',
        'def v = "8"\nreleaseImplementation "io.sentry:sentry-android:$v"',
        "implementation group: 'io.sentry', name: 'sentry-android', version: '8'",
        f'implementation(\n    "{SENTRY}"\n)',
        f"implementation 'a.b:c:1',\n    '{SENTRY}'",
        f'add("implementation", "{SENTRY}")',
        "implementation(libs.sentry)",
        "implementation libs.bundles.watch",
        "implementation(Libs.watcher)",
        'implementation(project(":core:watch-dog"))',
        "implementation(projects.core.watchDog)",
    ],
)
def test_each_way_to_declare_a_dependency(tmp_path, line):
    others = {
        "gradle/libs.versions.toml": CATALOG,
        "buildSrc/src/main/kotlin/Libs.kt": 'object Libs { const val watcher = "io.sentry:sentry-android:${V.x}" }',
        "core/watch-dog/build.gradle": f"dependencies {{ api '{SENTRY}' }}",
        "core/unused/build.gradle": f"dependencies {{ api '{ADMOB}' }}",
    }
    assert live(read(tmp_path, make.gradle(line) | others)) == {"sentry"}


@pytest.mark.parametrize(
    "line",
    [
        f'// implementation("{SENTRY}")',
        f'/* old\nimplementation("{SENTRY}") */',
        f'debugImplementation("{SENTRY}")',
        f'testImplementation("{SENTRY}")',
        f'androidTestImplementation("{SENTRY}")',
        f'compileOnly("{SENTRY}")',
        f'fdroidImplementation("{SENTRY}")',
        f'implementation(platform("{SENTRY}"))',
        f'constraints {{ implementation("{SENTRY}") }}',
    ],
)
def test_what_is_not_shipped_gives_nothing(tmp_path, line):
    assert read(tmp_path, make.gradle(line, FLAVOURS)).sdks == ()


def test_a_convention_plugin_adds_its_dependencies(tmp_path):
    files = make.gradle() | {
        "gradle/libs.versions.toml": CATALOG,
        "build-logic/build.gradle.kts": 'register("c") { id = "walk.crashes"\n implementationClass = "Crashes" }',
        "build-logic/src/Crashes.kt": 'dependencies { "implementation"(libs.findLibrary("crash-lytics").get()) }',
        "build-logic/src/Unused.kt": 'dependencies { "implementation"(libs.findLibrary("unused").get()) }',
    }
    files["app/build.gradle.kts"] += "plugins { alias(libs.plugins.own) }"
    assert live(read(tmp_path, files)) == {"firebase_crashlytics"}


def test_a_dependency_that_must_be_computed_is_named(tmp_path):
    build = read(tmp_path, make.gradle("implementation(pick())"))
    assert any(
        one.code == "unresolved-dependency" and "app/build.gradle.kts:7" in one.message for one in build.warnings
    )


def test_the_flavour_for_play_is_taken_unless_another_is_named(tmp_path):
    files = make.gradle(f'"playImplementation"("{ADMOB}")\nfdroidImplementation("{SENTRY}")', FLAVOURS)
    files["app/src/fdroid/AndroidManifest.xml"] = make.manifest(["READ_SMS"])
    files["app/src/debug/AndroidManifest.xml"] = make.manifest(["READ_CALENDAR"])
    build = read(tmp_path, files)
    assert live(build) == {"google_admob"}
    assert not any(name.endswith(("SMS", "CALENDAR")) for name in build.permissions)
    assert live(read(tmp_path, files, "fdroid")) == {"sentry"}
    with pytest.raises(InputError, match="no flavour 'paid'; it has play, fdroid"):
        read(tmp_path, files, "paid")


def test_one_of_two_apps_on_play_does_not_accuse_the_other(tmp_path):
    flavours = 'productFlavors { free { }\n paid { applicationIdSuffix ".paid" } }'
    files = make.gradle(f'freeImplementation("{ADMOB}")', flavours)
    assert set(flows(read(tmp_path, files)).values()) == {"lead"}
    assert flows(read(tmp_path, files, "free"))["advertising_id", "google_admob"] == "bundled"
    assert read(tmp_path, files, "paid").package == "org.example.walk.paid"


@pytest.mark.parametrize("value", ["false", "${crashes}", "@bool/crashes"])
def test_a_switch_holds_until_code_undoes_it(tmp_path, value):
    switch = f'<meta-data android:name="firebase_crashlytics_collection_enabled" android:value="{value}"/>'
    types = 'buildTypes { release { manifestPlaceholders["crashes"] = false }\n debug { manifestPlaceholders["crashes"] = true } }'
    files = make.gradle(f'implementation("{CRASHLYTICS}")', types, inside=switch)
    files["app/src/main/res/values/b.xml"] = '<resources><bool name="crashes">false</bool></resources>'
    assert [sdk.state for sdk in read(tmp_path, files).sdks] == ["switched_off"]
    files["app/src/main/java/A.kt"] = "fun agree() { crashlytics.setCrashlyticsCollectionEnabled(true) }"
    assert live(read(tmp_path, files)) == {"firebase_crashlytics"}


def test_a_removed_permission_stays_removed(tmp_path):
    files = make.gradle(f'implementation("{ADMOB}")')
    removal = (
        '<uses-permission android:name="com.google.android.gms.permission.AD_ID" tools:node="remove"/><application>'
    )
    files["app/src/main/AndroidManifest.xml"] = make.manifest().replace("<application>", removal)
    found = flows(read(tmp_path, files))
    assert ("advertising_id", "google_admob") not in found
    assert ("app_set_id", "google_admob") in found


def test_an_sdk_that_waits_for_a_call_is_a_lead_without_one(tmp_path):
    files = make.gradle('implementation("com.google.firebase:firebase-auth")')
    assert flows(read(tmp_path, files))["user_id", "firebase_auth"] == "lead"
    files["app/src/main/java/A.kt"] = "import com.google.firebase.auth.FirebaseAuth"
    assert flows(read(tmp_path, files))["user_id", "firebase_auth"] == "bundled"


def test_flutter(tmp_path):
    files = make.flutter("google_mobile_ads", dev=["sentry_flutter"])
    files["pubspec.yaml"] = files["pubspec.yaml"].replace(
        "dev_", "  # firebase_analytics: any\n  own:\n    path: own\ndev_"
    )
    files["own/pubspec.yaml"] = "name: own\ndependencies:\n  firebase_crashlytics: any"
    files["own/example/pubspec.yaml"] = "name: example\ndependencies:\n  flutter: any\n  onesignal_flutter: any"
    files["own/example/lib/main.dart"] = "void main() {}"
    assert live(read(tmp_path, files)) == {"google_admob", "firebase_crashlytics"}


def test_an_emptied_pubspec_does_not_hide_the_dart(tmp_path):
    code = "import 'package:geolocator/geolocator.dart';\nmain() => Geolocator.getCurrentPosition();"
    assert flows(read(tmp_path, make.flutter() | {"pubspec.yaml": "", "lib/main.dart": code}))


def test_expo_needs_no_android_folder_and_a_server_gives_nothing(tmp_path):
    files = make.expo(
        "@sentry/react-native", "openai", "firebase", dev=["react-native-onesignal"], permissions=["READ_CONTACTS"]
    )
    files |= {
        "app/index.tsx": "import { getAuth } from 'firebase/auth';\n// import 'firebase/analytics';",
        "app/ask+api.ts": "import OpenAI from 'openai';",
        "scripts/seed.ts": "import { getFirestore } from 'firebase/firestore';",
        "server/package.json": make.package_json("mixpanel-react-native", "@supabase/supabase-js"),
        "server/index.js": "require('@supabase/supabase-js'); fetch('https://api.anthropic.com/v1/messages')",
        "node_modules/x/index.js": "import 'firebase/storage';",
    }
    build = read(tmp_path, files)
    assert (build.package, build.version_name, live(build)) == (
        "org.example.walk",
        "3.0.0",
        {"sentry", "firebase_auth"},
    )
    assert "android.permission.READ_CONTACTS" in build.permissions


def test_a_folder_named_api_counts_once_the_app_imports_it(tmp_path):
    files = make.expo() | {"api/ask.ts": "fetch('https://api.openai.com/v1/responses')", "App.tsx": ""}
    assert live(read(tmp_path, files)) == set()
    assert live(read(tmp_path, files | {"App.tsx": "import { ask } from '@/api/ask';"})) == {"openai"}


def test_types_from_a_server_bring_none_of_its_code(tmp_path):
    server = "export interface Reply {}\nfetch('https://api.openai.com/v1/responses')"
    files = make.expo() | {"server/ask.ts": server, "App.tsx": "import { Reply } from './server/ask';"}
    assert live(read(tmp_path, files)) == set()


def test_a_vendors_file_that_was_not_pulled_is_named(tmp_path):
    pointer = "version https://git-lfs.github.com/spec/v1"
    build = read(
        tmp_path,
        make.unity("com.unity.ads") | dict.fromkeys(("Assets/AdsDependencies.xml", "Assets/A.asmdef"), pointer),
    )
    assert any("AdsDependencies.xml is a Git LFS pointer" in one.message for one in build.warnings)


def test_react_native_takes_switches_and_an_installed_plugins_sdk(tmp_path):
    files = make.gradle(at="android/") | {
        "package.json": make.package_json("react-native", "@react-native-firebase/crashlytics", "react-native-own-ads"),
        "firebase.json": json.dumps({"react-native": {"crashlytics_auto_collection_enabled": False}}),
        "node_modules/react-native-own-ads/android/build.gradle": f"dependencies {{ api '{ADMOB}' }}",
    }
    states = {sdk.id: sdk.state for sdk in read(tmp_path, files).sdks}
    assert states == {"firebase_crashlytics": "switched_off", "google_admob": "live"}


def test_cordova(tmp_path):
    widget = """<widget xmlns="http://www.w3.org/ns/widgets" id="org.example.walk" version="1.1">
      <plugin name="cordova-plugin-camera"/><!-- <plugin name="cordova-plugin-admobpro"/> -->
      <platform name="ios"><plugin name="sentry-cordova"/></platform></widget>"""
    package = {"devDependencies": {"admob-plus-cordova": "1"}, "cordova": {"plugins": {"admob-plus-cordova": {}}}}
    page = "<html>\n<!-- <script>navigator.contacts.find()</script> -->\n<script>\nnavigator.camera.getPicture(show);\n</script>"
    build = read(tmp_path, {"config.xml": widget, "package.json": json.dumps(package), "www/index.html": page})
    assert (build.package, live(build)) == ("org.example.walk", {"google_admob"})
    assert make.lines(build, "photos") == [("www/index.html", 4)]


def test_unity(tmp_path):
    files = make.unity("com.unity.ads", "com.unity.services.analytics") | {
        "Assets/Plugins/Android/mainTemplate.gradle": f"dependencies {{\n implementation '{CRASHLYTICS}:19' // Assets/x\n**DEPS**}}",
        "Assets/GoogleMobileAds/Api/Ads.cs": "class Ads { string id = SystemInfo.deviceUniqueIdentifier; }",
        "Assets/Scripts/Stats.cs": "using Unity.Services.Analytics;",
    }
    build = read(tmp_path, files)
    assert (build.package, build.version_name) == ("org.example.walk", "0.4")
    assert live(build) == {"unity_ads", "unity_analytics", "firebase_crashlytics", "google_admob"}
    found = flows(build)
    assert (found["advertising_id", "unity_ads"], found["app_interactions", "unity_analytics"]) == ("lead", "bundled")
    assert ("android_id", "first") not in found


def test_several_apps_are_named_and_one_can_be_chosen(tmp_path):
    files = make.gradle("implementation(libs.sentry)") | {"gradle/libs.versions.toml": CATALOG}
    files |= {name.replace("app/", "wear/"): text for name, text in make.gradle().items()}
    with pytest.raises(InputError, match=r"several apps; name one with --source: walk/app \(Gradle\), walk/wear"):
        read(tmp_path, files)
    project = open_project(tmp_path / "app", "walk/app")
    assert (project.files.name, [one.name for one in project.app.dependencies]) == (
        "walk",
        ["io.sentry:sentry-android"],
    )


def test_a_folder_with_no_app_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no Android app"):
        read(tmp_path, {"package.json": make.package_json("express")})


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_no_link_is_followed_out_of_the_project(tmp_path):
    outside = write(
        tmp_path / "outside",
        {
            "ask.ts": "fetch('https://api.openai.com/v1/responses')",
            "package.json": make.package_json("@sentry/react-native"),
        },
    )
    project = write(tmp_path / "walk", make.expo() | {"src/index.ts": ""})
    for name, target in {
        "ask.ts": outside / "ask.ts",
        "all": outside,
        "up": project,
        "loop": project / "src/loop",
    }.items():
        (project / "src" / name).symlink_to(target)
    os.mkfifo(project / "src/pipe.ts")
    build = read(project, {})
    assert build.sdks == ()
    assert any(one.code == "unread-source" and "src/ask.ts is a link" in one.message for one in build.warnings)


@pytest.mark.parametrize("name", ["package.json", "android/app/src/main/AndroidManifest.xml", "pubspec.yaml"])
def test_a_broken_file_is_named_and_not_quoted(tmp_path, name):
    files = make.flutter() if name == "pubspec.yaml" else make.expo() | make.gradle(at="android/")
    files[name] += "\n: [sk-live-key"
    with pytest.raises(InputError, match=f"walk/{name}: is not valid") as refusal:
        read(tmp_path, files)
    assert "sk-live" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_read_the_same(tmp_path, encoding):
    files = make.flutter("sentry_flutter", "geolocator")
    files["lib/main.dart"] = (
        "import 'package:geolocator/geolocator.dart';\n// é\nvoid main() { Geolocator.getCurrentPosition(); }"
    )
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()}
    assert read(tmp_path / "saved", saved) == read(tmp_path / "clean", files)


def test_damage_to_any_file_gives_a_result_or_a_clear_error(tmp_path):
    code = "import 'package:geolocator/geolocator.dart';\nf() async { final p = await Geolocator.getCurrentPosition(); m['email'] = g(a: [p]); http.post(u, body: {'lat': m}); }"
    kinds = [
        make.flutter("geolocator") | {"lib/main.dart": code},
        make.capacitor("firebase")
        | {"src/a.ts": "navigator.geolocation.getCurrentPosition(({a}) => { b.add('email', a); fetch(u, {b}) })"},
        make.unity("com.unity.ads")
        | {
            "Assets/A.cs": '#if (A || !B)\nclass A { void F() { f.AddField("email", SystemInfo.deviceUniqueIdentifier); } }\n#endif'
        },
        make.gradle("implementation(libs.sentry)", FLAVOURS) | {"gradle/libs.versions.toml": CATALOG},
    ]
    chance, read_whole = random.Random(17), 0
    for turn in range(120):
        files = dict(chance.choice(kinds))
        name = chance.choice([*files, *[list(files)[-1]] * 3])
        start = chance.randrange(len(files[name]))
        files[name] = (
            files[name][:start] + chance.choice(["", "{", "(", '"', "]"]) + files[name][start + chance.randrange(12) :]
        )
        try:
            read_whole += bool(read(tmp_path / str(turn), files).package)
        except InputError as error:
            assert error.name.startswith("walk")
    assert read_whole > 60
