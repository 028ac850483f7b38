"""Small projects of each kind, written to disk and read."""

import json

from smallprint.extractors.project.analysis import read_project
from smallprint.extractors.project.app_finder import open_project
from smallprint.ontology.fields import full_permission
from smallprint.ontology.sdks import load_catalogue

ADMOB = "com.google.android.gms:play-services-ads:24.0.0"
CRASHLYTICS = "com.google.firebase:firebase-crashlytics"
SENTRY = "io.sentry:sentry-android:8.0.0"
ONLINE = ("INTERNET", "ACCESS_FINE_LOCATION", "CAMERA", "RECORD_AUDIO", "READ_CONTACTS")


def manifest(permissions=ONLINE, inside=""):
    uses = "".join(f'<uses-permission android:name="{full_permission(name)}"/>\n' for name in permissions)
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n<manifest xmlns:android="http://schemas.android.com/apk/res/android"'
        f' xmlns:tools="http://schemas.android.com/tools">\n{uses}<application>{inside}</application></manifest>\n'
    )


def gradle(dependencies="", android="", permissions=ONLINE, inside="", at=""):
    script = (
        'plugins { id("com.android.application") }\n'
        'android { defaultConfig { applicationId = "org.example.walk"; minSdk = 26; targetSdk = 35\n'
        f'versionCode = 7\nversionName = "1.2" }}\n{android} }}\ndependencies {{\n{dependencies}\n}}\n'
    )
    return {
        f"{at}settings.gradle.kts": 'include(":app")',
        f"{at}app/build.gradle.kts": script,
        f"{at}app/src/main/AndroidManifest.xml": manifest(permissions, inside),
    }


def flutter(*packages, dev=(), permissions=ONLINE):
    needed, testing = ("".join(f"  {name}: ^1.0.0\n" for name in names) for names in (packages, dev))
    pubspec = "name: walk\nversion: 2.0.1+9\n"
    pubspec += f"dependencies:\n  flutter:\n    sdk: flutter\n{needed}dev_dependencies:\n{testing}"
    return {"pubspec.yaml": pubspec, **gradle(permissions=permissions, at="android/")}


def package_json(*packages, dev=()):
    needed = {"dependencies": dict.fromkeys(packages, "1"), "devDependencies": dict.fromkeys(dev, "1")}
    return json.dumps({"name": "walk", **needed}, indent=2)


def expo(*packages, dev=(), **android):
    config = {"expo": {"version": "3.0.0", "android": {"package": "org.example.walk", **android}}}
    return {"package.json": package_json("expo", *packages, dev=dev), "app.json": json.dumps(config, indent=2)}


def capacitor(*packages):
    config = "export default { appId: 'org.example.walk', webDir: 'dist' };"
    return {"package.json": package_json("@capacitor/core", *packages), "capacitor.config.ts": config}


def unity(*packages):
    settings = "PlayerSettings:\n  bundleVersion: 0.4\n"
    settings += "  applicationIdentifier:\n    Standalone: a.b\n    Android: org.example.walk\n"
    return {
        "ProjectSettings/ProjectSettings.asset": settings,
        "Packages/manifest.json": json.dumps({"dependencies": dict.fromkeys(packages, "1")}, indent=2),
    }


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read(folder, files, flavour=None):
    return read_project(open_project(write(folder, files), "walk", flavour), load_catalogue())


def live(build):
    return {sdk.id for sdk in build.sdks if sdk.state == "live"}


def flows(build):
    """Each flow's evidence, or "lead", by its data and recipient."""
    return {(one.data.concept, one.sdk or "first"): "lead" if one.lead else one.evidence.value for one in build.flows}


def lines(build, data, sdk=None):
    return [
        (site.file, site.line)
        for one in build.flows
        if (one.data.concept, one.sdk) == (data, sdk)
        for site in one.sites
    ]
