"""Flutter, React Native, Unity and web builds, app bundles' dependencies, native libraries and hosts."""

import json
import random
import struct

import pytest

from smallprint.extractors.android import read_build
from smallprint.extractors.android.archive import contents
from smallprint.extractors.android.frameworks.react_native import hermes_strings
from smallprint.extractors.android.frameworks.unity import metadata_strings
from tests.android.build_parts import INTERNET, MAIN, Class, apk, build_of, dex, field, manifest, protobuf_xml, zipped
from tests.android.fixture_apps import FIXTURES

SNAPSHOT = "lib/arm64-v8a/libapp.so"
BUNDLE = "assets/index.android.bundle"
METADATA = "assets/bin/Data/Managed/Metadata/global-metadata.dat"
HERMES = (FIXTURES / "hermes-99.bundle").read_bytes()  # `hermesc -O -emit-binary` of hermes-99.js
LOCATE = "android.location.LocationManager.getLastKnownLocation"


def holding(*names, **more):
    full = (name if "." in name else f"android.permission.{name}" for name in names)
    return manifest(permissions=(INTERNET, *full), **more)


def flows(build):
    """Each flow's evidence, or "lead", by its data and recipient."""
    return {
        (flow.data.concept, flow.sdk or flow.package or "first"): "lead" if flow.lead else flow.evidence.value
        for flow in build.flows
    }


def states(build):
    return {sdk.id: sdk.state.value for sdk in build.sdks}


def flutter(strings, *classes, plugins=(), declared=None):
    registrant = Class("io.flutter.plugins.Registrant", [f"Error registering plugin {name}, a.B" for name in plugins])
    snapshot = b"".join(bytes([0x80 + 2 * len(text)]) + text.encode() + b"X\x81" for text in strings)
    return build_of(MAIN, registrant, *classes, code={SNAPSHOT: snapshot}, declared=declared)


def metadata(literals, names, version=29):
    starts = [sum(map(len, literals[:at])) for at in range(len(literals))]
    rows = [(len(text), start) if version < 35 else (start,) for text, start in zip(literals, starts, strict=True)]
    table = b"".join(struct.pack(f"<{len(row)}I", *row) for row in rows)
    header, body = struct.pack("<2I", 0xFAB11BAF, version), b""
    for section in (table, "".join(literals).encode(), "\0".join(names).encode()):
        header += struct.pack("<2I", 64 + len(body), len(section)) + bytes(4 * (version >= 38))
        body += section
    return header.ljust(64, b"\0") + body


def capacitor(script, plugins=(), config=None, declared=None):
    code = {
        "assets/capacitor.config.json": json.dumps(config or {}),
        "assets/capacitor.plugins.json": json.dumps([{"pkg": name} for name in plugins]),
        "assets/public/assets/index.js": script,
        "assets/public/cordova.js": "",
    }
    return build_of(MAIN, code={path: text.encode() for path, text in code.items()}, declared=declared)


def test_a_dart_call_is_the_apps_own_and_needs_its_permission():
    strings = ["package:geolocator/geolocator.dart", "getCurrentPosition"]
    assert flows(flutter(strings, declared=holding("ACCESS_FINE_LOCATION"))) == {
        ("precise_location", "first"): "called"
    }
    assert flows(flutter(strings, declared=holding("ACCESS_COARSE_LOCATION"))) == {
        ("approximate_location", "first"): "called"
    }
    assert flows(flutter(strings)) == {}


def test_only_the_sources_that_dart_calls_count():
    assert flows(flutter(["package:image_picker/a.dart", "pickVideo", "pickImageLater"])) == {
        ("videos", "first"): "called"
    }


@pytest.mark.parametrize("holder", ["com.baseflow.geolocator.Client", "a.b"])
def test_a_plugins_android_half_is_not_unknown_code(holder):
    def build(*strings):
        return flutter(
            ["package:flutter/a.dart", "package:geolocator_android/a.dart", *strings],
            Class(holder, calls=(LOCATE,)),
            plugins=["geolocator_android"],
            declared=holding("ACCESS_FINE_LOCATION"),
        )

    used = build("getPositionStream")
    assert (flows(used), used.unknown_packages) == ({("precise_location", "first"): "called"}, ())
    assert len(used.flows[0].sites) == 2
    assert flows(build()) == {}


def test_an_obfuscated_snapshot_leaves_the_plugin_list():
    build = flutter(["aB"], plugins=["image_picker_android", "firebase_crashlytics"])
    assert flows(build)["photos", "first"] == "bundled"
    assert states(build) == {"firebase_crashlytics": "live"}


def test_an_sdks_rows_follow_the_dart_calls():
    build = flutter(["package:firebase_auth/a.dart", "verifyPhoneNumber"], plugins=["firebase_auth"])
    assert flows(build) == {
        ("ip_address", "firebase_auth"): "bundled",
        ("phone_number", "firebase_auth"): "called",
        ("user_id", "firebase_auth"): "bundled",
    }
    assert states(flutter(["package:flutter/a.dart"], plugins=["firebase_auth"])) == {"firebase_auth": "stub"}


def test_a_dart_address_ends_where_its_length_says():
    assert states(flutter(["https://api.openai.com", "api.groq.com"])) == {"openai": "live", "groq": "live"}


def test_a_hermes_bundle_gives_modules_and_hosts():
    assert {b"https://api.openai.com/v1/audio/transcriptions", b"x" * 300} <= set(hermes_strings(HERMES))
    build = build_of(MAIN, code={BUNDLE: HERMES}, declared=holding("RECORD_AUDIO", "ACCESS_FINE_LOCATION"))
    assert flows(build) == {("precise_location", "first"): "bundled", ("voice_recordings", "openai"): "called"}


def test_a_name_in_a_bundle_is_only_a_lead():
    script = b"n('RNFBAuthModule');class A{signInWithEmailAndPassword(){} verifyPhoneNumber(){}}"
    found = flows(build_of(MAIN, code={BUNDLE: script}))
    assert (found["user_id", "firebase_auth"], found["email_address", "firebase_auth"]) == ("bundled", "lead")
    assert ("phone_number", "firebase_auth") not in found


@pytest.mark.parametrize("version", [24, 31, 35, 39])
def test_unitys_metadata_gives_assemblies_engine_calls_and_hosts(version):
    names = ["GoogleMobileAds.dll", "Microphone", "Start", "location", "SystemInfo"]
    code = {METADATA: metadata(["https://api.groq.com", "https://docs.unity.com"], names, version)}
    build = build_of(MAIN, code=code, declared=holding("RECORD_AUDIO", "ACCESS_FINE_LOCATION"))
    assert states(build) == {"google_admob": "live", "groq": "live"}
    assert [data for data, who in flows(build) if who == "first"] == ["voice_recordings"]


@pytest.mark.parametrize(("path", "content"), [(METADATA, b"encrypted"), (BUNDLE, HERMES[:140])])
def test_code_that_cannot_be_read_is_said_to_be_unread(path, content):
    (notice,) = build_of(MAIN, code={path: content}).warnings
    assert "was not read" in notice.message


def test_mutated_tables_never_raise():
    rng, read = random.Random(17), 0
    for reader, sound in ((hermes_strings, HERMES), (lambda data: metadata_strings(data)[0], metadata(["a"], ["b"]))):
        for _ in range(500):
            data = bytearray(sound[: rng.choice([len(sound), rng.randrange(1, len(sound))])])
            data[rng.randrange(min(len(data), 300))] = rng.choice([0, 1, 255])
            read += bool(reader(bytes(data)))
    assert 0 < read < 1000


def test_a_capacitor_plugin_counts_where_a_script_calls_it():
    assert flows(capacitor("e.getPhoto({})", ["@capacitor/camera"])) == {("photos", "first"): "called"}
    assert flows(capacitor("class W{getPhoto(){}}", ["@capacitor/camera"])) == {}
    remote = capacitor("1", ["@capacitor/camera"], {"server": {"url": "https://acme.example"}})
    assert flows(remote) == {("photos", "first"): "bundled"}
    assert len(remote.warnings) == 1  # an empty cordova.js ships too


def test_recordings_sent_to_a_host_with_no_sdk():
    script = "navigator.mediaDevices.getUserMedia({audio:!0});fetch(`https://api.openai.com/v1/audio/transcriptions`)"
    build = capacitor(script, declared=holding("RECORD_AUDIO"))
    assert flows(build) == {("voice_recordings", "first"): "called", ("voice_recordings", "openai"): "called"}
    assert build.sdks[0].matches == ("host api.openai.com",)


@pytest.mark.parametrize(
    "script",
    [
        'see("https://platform.openai.com/docs", "https://supabase.com/docs")',
        '  // fetch("https://api.openai.com/v1/chat/completions")',
        'warn("Send this to https://api.openai.com")',
        'block(["api.openai.com","api.groq.com","api.mixpanel.com","api.segment.io","api.stripe.com"])',
    ],
)
def test_links_comments_prose_and_lists_name_nobody(script):
    assert capacitor(script).sdks == ()


def test_cordovas_plugins_are_listed_and_their_own_scripts_are_no_calls():
    code = {
        "assets/www/cordova.js": b"",
        "assets/www/cordova_plugins.js": b'{"pluginId":"cordova-plugin-camera"},{"pluginId":"cordova-plugin-device"}',
        "assets/www/plugins/cordova-plugin-device/www/device.js": b"me.uuid = info.uuid",
        "assets/www/js/app.js": b"navigator.camera.getPicture(ok)",
    }
    assert flows(build_of(MAIN, code=code)) == {("photos", "first"): "called"}


def test_a_host_in_the_dex_counts_in_the_apps_code_and_with_internet():
    url = ("https://api.mixpanel.com/track",)
    build = build_of(Class(MAIN, url))
    assert states(build) == {"mixpanel": "live"}
    assert set(flows(build).values()) == {"lead"}
    assert states(build_of(MAIN, Class("okhttp3.Sample", url))) == {}
    assert states(build_of(Class(MAIN, url), declared=manifest(permissions=()))) == {"mixpanel": "switched_off"}


def test_a_maps_address_is_not_the_maps_sdk():
    build = build_of(Class(MAIN, ("https://maps.googleapis.com/maps/api/staticmap",)))
    assert flows(build) == {("ip_address", "google_maps"): "lead"}


def test_rows_that_depend_on_billing_or_a_call():
    analytics = "com.google.firebase.analytics.FirebaseAnalytics"
    plain = flows(build_of(MAIN, analytics))
    more = flows(
        build_of(
            Class(MAIN, calls=(f"{analytics}.setUserId",)), analytics, declared=holding("com.android.vending.BILLING")
        )
    )
    assert {key[0]: more[key] for key in more.keys() - plain.keys()} == {
        "purchase_history": "bundled",
        "user_id": "called",
    }


def native(*strings, loader=MAIN):
    loading = Class(loader, ("id",), calls=("java.lang.System.loadLibrary",))
    content = b"\0".join(text.encode() for text in ("ELF", *strings, ""))
    return build_of(*{MAIN: MAIN, loader: loading}.values(), native={"lib/x86/libid.so": content})


def test_native_code_that_looks_up_an_identifier():
    lookup = ("android/provider/Settings$Secure", "getString")
    assert flows(native(*lookup, "android_id")) == {("android_id", "first"): "called"}
    assert flows(native(*lookup, "android_id", loader="io.other.Ids")) == {("android_id", "libid.so"): "called"}
    assert flows(native(*lookup, "android_id", loader="org.opencv.Loader")) == {}
    assert flows(native(*lookup, "default_input_method")) == {}
    assert flows(native("ro.serialno")) == {("hardware_serial", "first"): "called"}
    assert states(native("https://api.deepl.com/v2")) == {"deepl": "live"}


def test_one_copy_of_a_library_is_read_within_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MAX_NATIVE_BYTES", 25)
    files = {"lib/x86/liba.so": bytes(10), "lib/arm64-v8a/liba.so": bytes(11), "lib/x86/libb.so": bytes(12)}
    (path := tmp_path / "app.apk").write_bytes(
        apk({"classes.dex": dex(Class(MAIN)), "lib/x86/libc.so": bytes(20), **files})
    )
    assert [notice.message for notice in read_build([path]).warnings] == [
        "Native code was not read: libc.so.",
        "Only the strings of native code were read: liba.so, libb.so.",
    ]


@pytest.mark.parametrize(("other", "state"), [("a.b", "live"), ("io.other.Plain", "stub")])
def test_a_bundles_dependency_stands_for_code_that_renaming_hid(tmp_path, other, state):
    library = field(1, "io.github.jan-tennert.supabase") + field(2, "auth-kt") + field(5, "3.0.0")
    internet = ("uses-permission", {"name": INTERNET})
    files = {
        "base/manifest/AndroidManifest.xml": protobuf_xml("manifest", {"package": "com.acme.notes"}, internet),
        "base/dex/classes.dex": dex(Class(MAIN), Class(other)),
        contents.DEPENDENCIES: field(1, field(1, library)),
    }
    (path := tmp_path / "app.aab").write_bytes(zipped(files))
    (sdk,) = read_build([path]).sdks
    assert (sdk.state, sdk.matches) == (state, ("dependency io.github.jan-tennert.supabase:auth-kt:3.0.0",))
