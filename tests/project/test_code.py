"""Calls in the app's own code, and where their data goes."""

# ruff: noqa: E501  # a sample of code is clearest on one line

import pytest

from smallprint.extractors.project.code_tables import code_tables
from smallprint.ontology.files import read_yaml
from smallprint.ontology.plugins import load_plugins
from smallprint.ontology.sdks import load_catalogue
from smallprint.ontology.sources import PROJECT_FILE, load_apis
from tests.project import projects as make
from tests.project.projects import flows, lines, live, read

KNOWLEDGE = code_tables()
GEOLOCATOR = "import 'package:geolocator/geolocator.dart';\n"
MAIN = "app/src/main/java/"


def in_project(name, code, *packages, permissions=make.ONLINE):
    ending = name.rpartition(".")[2]
    code += {"dart": "\nvar used = f;", "kt": "\nval used = ::f"}.get(ending, "")
    if ending == "dart":
        return make.flutter(*packages, permissions=permissions) | {f"lib/{name}": code}
    if ending == "cs":
        return make.unity(*packages) | {f"Assets/{name}": code}
    if ending in ("kt", "java"):
        needed = "\n".join(f'implementation("{one}")' for one in packages)
        return make.gradle(needed, permissions=permissions) | {MAIN + name: code}
    return make.capacitor(*packages) | {f"src/{name}": code}


@pytest.mark.parametrize(
    ("name", "code", "data"),
    [
        ("A.kt", "import com.google.android.gms.location.*\nfun f() { client.lastLocation }", "precise_location"),
        ("A.kt", "fun f() {\n locationManager.getLastKnownLocation(LocationManager.GPS_PROVIDER) }", "gps_location"),
        ("A.kt", "fun f() {\n query(ContactsContract.CommonDataKinds.Phone.CONTENT_URI) }", "contacts"),
        ("A.kt", "val recorder = MediaRecorder().apply {\n setAudioSource(1) }", "voice_recordings"),
        ("A.kt", "fun f() {\n context.packageManager.getInstalledApplications(0) }", "installed_apps"),
        (
            "A.kt",
            'import androidx.activity.result.contract.*\nval a = ActivityResultContracts.GetContent()\nval b = "image/*"',
            "photos",
        ),
        (
            "A.java",
            "class A { void f() {\n Settings.Secure.getString(r, Settings.Secure.ANDROID_ID); } }",
            "android_id",
        ),
        ("A.java", "class A { void f() {\n new Intent(MediaStore.ACTION_VIDEO_CAPTURE); } }", "videos"),
        ("A.java", "class A { void f(AudioRecord it) {\n it.read(buffer, 0, 9); } }", "voice_recordings"),
        ("a.dart", GEOLOCATOR + "void f() { Geolocator.getPositionStream(); }", "precise_location"),
        ("a.ts", "import { getContactsAsync as all } from 'expo-contacts';\nall();", "contacts"),
        (
            "a.vue",
            "<template><p>a</p></template><script>\nnavigator.geolocation.watchPosition(f)</script>",
            "precise_location",
        ),
        ("A.cs", "class A { void F() {\n Microphone.Start(null, false, 9, 8000); } }", "voice_recordings"),
    ],
)
def test_a_call_gives_a_flow_with_its_line(tmp_path, name, code, data):
    build = read(tmp_path, in_project(name, code))
    assert flows(build) == {(data, "first"): "called"}
    assert [(file.rpartition("/")[2], line) for file, line in lines(build, data)] == [(name, 2)]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("A.kt", 'import com.google.android.gms.location.*\n// client.lastLocation\nval a = "client.lastLocation"'),
        ("A.kt", "fun f() { if (BuildConfig.DEBUG) { packageManager.getInstalledApplications(0) } }"),
        ("A.kt", "import android.content.ClipboardManager\nfun f() { title.getText(); view.text }"),
        ("A.kt", "fun f() { resolver.insert(ContactsContract.RawContacts.CONTENT_URI, values) }"),
        ("A.kt", "fun f() { query(CalendarContract.Events.CONTENT_URI) }"),  # the app lacks the permission
        ("A.java", "class A { void f() { Settings.Secure.getString(r, Settings.Secure.ADB_ENABLED); } }"),
        ("a.dart", "class Player { int getCurrentPosition() => 1; }\nvoid f() { player.getCurrentPosition(); }"),
        (
            "a.dart",
            GEOLOCATOR + "/* Geolocator.getCurrentPosition(); */ void f() { Geolocator.distanceBetween(a, b); }",
        ),
        ("a.test.ts", "navigator.geolocation.getCurrentPosition(f)"),
        (
            "a.ts",
            "open('https://api.openai.com/v1'); const help = 'https://platform.openai.com/docs';\n// fetch('https://api.groq.com/x')",
        ),
        ("A.cs", "class A { void F() {\n#if UNITY_EDITOR || (UNITY_IOS && X)\n Microphone.Start();\n#endif\n} }"),
        ("A.cs", "class A { void F() {\n#if UNITY_ANDROID\n#else\n Microphone.Start();\n#endif\n} }"),
    ],
)
def test_what_a_release_does_not_read_gives_none(tmp_path, name, code):
    assert flows(read(tmp_path, in_project(name, code))) == {}


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "a.dart",
            GEOLOCATOR
            + "f() async { final p = await Geolocator.getCurrentPosition(); http.get(Uri.parse('$u?a=${p.latitude}')); }",
        ),
        (
            "a.dart",
            GEOLOCATOR
            + "f() { Geolocator.getPositionStream().listen((p) { save(at: p); }); }\nsave({at}) { dio.post(u, data: {'y': at}); }",
        ),
        (
            "a.dart",
            GEOLOCATOR
            + "here() => Geolocator.getCurrentPosition();\nf() async { final m = {}; m['y'] = await here(); http.post(u, body: m); }",
        ),
        (
            "a.tsx",
            "function A() { navigator.geolocation.getCurrentPosition(({coords}) => setHere(coords)); const go = () => fetch(u, {body: JSON.stringify({here})}); }",
        ),
        (
            "A.kt",
            'import com.google.android.gms.location.*\nfun f() { fused.lastLocation.addOnSuccessListener { client.newCall(get("$u/${it.latitude}")) } }',
        ),
        (
            "A.java",
            'class A { void f(LocationManager m) { m.requestLocationUpdates(p, 0, 0, this); }\n public void onLocationChanged(Location l) { JSONObject j = new JSONObject(); j.put("y", l.getLatitude()); client.newCall(post(j)); } }',
        ),
        (
            "A.cs",
            'class A { void F() { var form = new WWWForm(); form.AddField("y", Input.location.lastData.latitude); UnityWebRequest.Post(u, form); } }',
        ),
    ],
)
def test_a_traced_path_is_transmitted(tmp_path, name, code):
    assert flows(read(tmp_path, in_project(name, code))) == {("precise_location", "first"): "transmitted"}


@pytest.mark.parametrize(
    "body",
    [
        "show(p); http.post(u, body: other);",
        "if (p != null) { http.get(u); }",
        "http.post(u, body: {'near': p.latitude > 50});",
        "final m = {'at': p, 'id': 1}; http.post(u, body: m['id']);",
        "final place = Place(at: p, title: t); http.post(u, body: place.title);",
        "final place = Place(t, p); http.post(u, body: place.title);",
        "cache.put('at', p);",
        "show(packed(p)); http.post(u, body: packed(other));",
    ],
)
def test_a_request_beside_a_read_is_no_path(tmp_path, body):
    code = (
        GEOLOCATOR
        + f"class Place {{}}\npacked(x) => [x];\nf() async {{ final p = await Geolocator.getCurrentPosition(); {body} }}"
    )
    assert flows(read(tmp_path, in_project("a.dart", code))) == {("precise_location", "first"): "called"}


def test_a_path_crosses_files_to_a_retrofit_interface(tmp_path):
    files = in_project(
        "Walk.kt",
        "fun f(api: WalkApi) {\n val id = Secure.getString(r, Secure.ANDROID_ID)\n api.sendVisit(id) }\nval s: Settings",
    )
    files[MAIN + "WalkApi.kt"] = (
        'import retrofit2.http.POST\ninterface WalkApi {\n @POST("v")\n fun sendVisit(@Body id: String)\n}'
    )
    (flow,) = read(tmp_path, files).flows
    assert (flow.evidence, flow.sites[0].sinks[0].caller) == ("transmitted", MAIN + "Walk.kt:3")


def test_a_dart_file_that_nothing_imports_is_not_in_the_app(tmp_path):
    files = in_project("old.dart", GEOLOCATOR + "f() => Geolocator.getCurrentPosition();") | {"lib/home.dart": ""}
    assert flows(read(tmp_path, files | {"lib/main.dart": "import 'home.dart';\nvoid main() {}"})) == {}
    assert flows(read(tmp_path, files | {"lib/main.dart": "import 'package:walk/old.dart';\nvoid main() {}"}))


def test_sign_up_and_uploads_name_their_sdk(tmp_path):
    code = """import { createUserWithEmailAndPassword, signInWithPhoneNumber } from 'firebase/auth';
import { uploadBytes } from 'firebase/storage'; import * as Picker from 'expo-image-picker';
createUserWithEmailAndPassword(auth, typed, secret);
async function f() { const { assets } = await Picker.launchCameraAsync(); uploadBytes(ref, assets[0].uri); }"""
    build = read(tmp_path, make.expo("firebase") | {"App.tsx": code})
    found = flows(build)
    assert (found["email_address", "firebase_auth"], found["photos", "firebase_storage"]) == ("called", "transmitted")
    assert ("phone_number", "firebase_auth") not in found
    assert lines(build, "email_address", "firebase_auth") == [("App.tsx", 3)]


def test_an_upload_of_something_unknown_is_a_lead(tmp_path):
    code = "import 'package:cloud_firestore/cloud_firestore.dart';\nf() { db.collection('a').add(x); seen.add(x); }"
    build = read(tmp_path, in_project("a.dart", code, "cloud_firestore"))
    assert (flows(build), lines(build, "user_content", "firebase_firestore")) == (
        {("user_content", "firebase_firestore"): "lead"},
        [("lib/a.dart", 2)],
    )


def test_a_call_that_nothing_reaches_is_a_lead(tmp_path):
    code = "import 'package:firebase_auth/firebase_auth.dart';\njoin(a) { auth.createUserWithEmailAndPassword(a); }\n"
    for main, expected in (("main() {}", "lead"), ("main() { Button(onTap: join); }", "called")):
        found = flows(read(tmp_path, in_project("a.dart", code + main, "firebase_auth")))
        assert found["email_address", "firebase_auth"] == expected


@pytest.mark.parametrize(
    ("data", "sdk", "package"),
    [
        ("app_interactions", "firebase_analytics", "firebase/analytics"),
        ("crash_logs", "sentry", "@sentry/react"),
        ("purchase_history", "revenuecat", "react-native-purchases"),
    ],
)
def test_a_report_to_an_sdk_gives_its_flow_a_line(tmp_path, data, sdk, package):
    code = f"import * as Sdk from '{package}';\nSdk.{KNOWLEDGE.reports[data][0]}(it)"
    assert lines(read(tmp_path, in_project("a.ts", code)), data, sdk) == [("src/a.ts", 2)]


def test_a_host_is_a_recipient_and_its_key_stays_out(tmp_path):
    code = """async function f() { const sound = await navigator.mediaDevices.getUserMedia({audio: true});
  const form = new FormData(); form.append('file', sound);
  fetch('https://me:pw-4711@api.openai.com/v1/audio/transcriptions?key=sk-4711', {body: form, key: 'sk-4711'}); }"""
    build = read(tmp_path, in_project("a.ts", code))
    assert (live(build), flows(build)["voice_recordings", "openai"]) == ({"openai"}, "transmitted")
    assert ("camera", "first") not in flows(build)
    assert "4711" not in build.model_dump_json()


@pytest.mark.parametrize(("name", "entry"), read_yaml(PROJECT_FILE)["patterns"].items())
def test_each_patterns_example(name, entry):
    assert [bool(KNOWLEDGE.patterns[name].search(text)) for text in entry["example"]] == [True, False]


DATA = {
    "dart": ("Geolocator.getCurrentPosition()", GEOLOCATOR),
    "cs": ("Input.location.lastData", ""),
    "kt": ("locationManager.getLastKnownLocation(p)", ""),
    "java": ("locationManager.getLastKnownLocation(p)", ""),
}


@pytest.mark.parametrize(
    ("send", "name"),
    [(send, name) for send in KNOWLEDGE.sends for name in send.example],
    ids=lambda one: getattr(one, "id", one),
)
def test_each_sends_example(tmp_path, send, name):
    ending = name.rpartition(".")[2]
    source, head = DATA.get(ending, ("navigator.geolocation.getCurrentPosition()", ""))
    if sdk := load_catalogue().sdks.get(send.sdk):
        heads = {"dart": "import 'package:{0.pub[0]}/a.dart';", "kt": "import {0.packages[0]}.A"}
        head += heads.get(ending, "import '{0.npm[0]}';").format(sdk) + "\n"
    code = head + send.example[name].replace("data)", f"{source})").replace("data}", f"{source}}}")
    found = flows(read(tmp_path, in_project(name, code)))
    recipient = "firebase_analytics" if send.to_imported else send.sdk or "first"
    assert found["precise_location", recipient] == "transmitted"


@pytest.mark.parametrize("field", KNOWLEDGE.fields, ids=lambda field: field.keys[0])
def test_each_fields_example(tmp_path, field):
    code = "navigator.geolocation.watchPosition(show);\n{}(url, {{body: JSON.stringify({})}})"
    assert flows(read(tmp_path, in_project("a.ts", code.format("fetch", field.example))))[field.data, "first"] == "lead"
    assert set(flows(read(tmp_path, in_project("a.ts", code.format("show", field.example)))).values()) == {"called"}


@pytest.mark.parametrize("rule", KNOWLEDGE.narrowings, ids=lambda rule: rule.calls[0])
def test_each_narrowings_example(tmp_path, rule):
    ((name, code),) = rule.example.items()
    data = next(source.data for source in load_apis().sources if source.id == next(iter(rule.sources)))
    assert flows(read(tmp_path, in_project(name, code))) == {(data, "first"): "called"}


def test_each_plugins_example_is_found_in_source(tmp_path):
    missed = []
    for plugin in (plugin for plugin in load_plugins().all if plugin.wraps):
        source = plugin.wraps[0].source
        if plugin.pub or plugin.built_into == "pub":
            name, code = "a.dart", f"import 'package:{plugin.name}/a.dart';\nf() {{ {plugin.example}; }}"
        elif plugin.unity or plugin.built_into == "unity":
            name, code = "A.cs", f"class A {{ void F() {{ var a = {plugin.example}; }} }}"
        else:
            name, code = "a.tsx", "".join(f"import '{one}';\n" for one in plugin.npm[:1]) + plugin.example
        packages = (*plugin.pub, *plugin.unity, *plugin.npm)[:1]
        build = read(tmp_path / plugin.id, in_project(name, code, *packages, permissions=source.permissions))
        missed += [plugin.id] * (not lines(build, source.data))
    assert missed == []
