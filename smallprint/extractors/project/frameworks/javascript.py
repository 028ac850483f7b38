"""React Native, Expo, Capacitor and Cordova apps: package.json, and each framework's own configuration."""

import re
from collections.abc import Iterator

from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.declared import DeclaredApp, Dependency, FileLine, Framework, number
from smallprint.extractors.project.files import Files, ancestors, join, mapping, parent
from smallprint.extractors.project.frameworks import gradle
from smallprint.extractors.project.frameworks.client_code import client_code
from smallprint.extractors.project.frameworks.manifest import add_elements, as_switch, local_name
from smallprint.extractors.project.frameworks.script import Script
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.fields import full_permission

_CAPACITOR = ("capacitor.config.json", "capacitor.config.ts", "capacitor.config.js")
_EXPO = ("app.json", "app.config.json", "app.config.js", "app.config.ts")
_NATIVE = re.compile(r"react-native|\bexpo\b|capacitor|capawesome|capgo|cordova|phonegap")
_FRAMEWORK_FILES = ("package.json", "config.xml", *_CAPACITOR)


def find(files: Files) -> Iterator[tuple[Framework, str]]:
    for folder in dict.fromkeys(map(parent, files.named(*_FRAMEWORK_FILES))):
        package = files.first(folder, "package.json")
        # A server's file is neither parsed nor part of the app's fingerprint.
        text = files.content(package).replace(b"\0", b"") if package else b""
        config = files.first(folder, "config.xml")
        has_android = bool(files.below(join(folder, "android/app")))
        if files.first(folder, *_CAPACITOR) or (b'"@capacitor/android"' in text and has_android):
            yield Framework.CAPACITOR, folder
        elif re.search(rb'"expo"\s*:', text) and (files.first(folder, *_EXPO) or has_android):
            yield Framework.EXPO, folder
        elif re.search(rb'"react-native"\s*:', text) and (files.first(folder, "app.json") or has_android):
            yield Framework.REACT_NATIVE, folder
        elif config and "/res/xml" not in folder and b"<widget" in files.content(config).replace(b"\0", b""):
            yield Framework.CORDOVA, folder


def read(files: Files, app: DeclaredApp, flavour: str | None) -> None:
    packages: dict[str, str] = {}
    _read_package(files, app, app.folder, packages)
    configs = [Script(files, path) for name in (*_EXPO, *_CAPACITOR) if (path := files.first(app.folder, name))]
    for config in configs:
        _read_config(app, config)
    if path := files.first(app.folder, "firebase.json"):
        _read_switches(app, Script(files, path).text)
    if app.kind is Framework.CORDOVA:
        _read_widget(files, app, join(app.folder, "config.xml"))
    gradle.read_android_folder(files, app, flavour)
    app.package = app.package or next(iter(packages), None)
    app.code |= client_code(files, app, list(packages.values()) or [app.folder])
    for one in [one for one in app.dependencies if one.ecosystem is Ecosystem.NPM]:
        app.dependencies += _native_half(files, app, one)


def _read_package(files: Files, app: DeclaredApp, folder: str, packages: dict[str, str]) -> None:
    """With the packages of the same repository that it depends on."""
    path = join(folder, "package.json")
    if path not in files or folder in packages.values():
        return
    package, text = files.json(path), files.text(path)
    packages[str(package.get("name") or folder)] = folder
    if folder == app.folder and isinstance(package.get("version"), str):
        app.version_name = package["version"]
    needed = mapping(package, "dependencies") | mapping(package, "optionalDependencies")
    plugins = mapping(package, "cordova", "plugins")
    for name in {**needed, **plugins, **mapping(package, "devDependencies")}:
        place = FileLine.at(path, text, text.find(f'"{name}"'))
        is_native = name in plugins or bool(_NATIVE.search(name))
        listed = app.dependencies if name in needed or name in plugins else app.left_out
        listed.append(Dependency(Ecosystem.NPM, name, place, needs_import=not is_native))
    _read_switches(app, str(plugins))
    for name, version in needed.items():
        if str(version).startswith(("workspace:", "file:", "link:", "*")):
            declared = re.compile(rb'"name"\s*:\s*"%b"' % re.escape(name.encode(errors="replace")))
            for other in (one for one in files.named("package.json") if declared.search(files.content(one))):
                _read_package(files, app, parent(other), packages)


def _read_config(app: DeclaredApp, config: Script) -> None:
    """JSON and JavaScript alike, by the literals in them."""
    text = re.sub(r"""["'](\w+)["']\s*:""", r"\1:", config.text)

    def literal(key: str) -> str | None:
        found = re.search(rf"""\b{key}:(?:[^,"'`\n]*(?:\|\||\?\?))?\s*["'`]?([\w.+-]+)["'`]?\s*[,}}\n]""", text)
        return found[1] if found and (found[1].isdecimal() or found[0].rstrip(" \n,}")[-1] in "\"'`") else None

    def permissions(key: str) -> list[str]:
        lists = " ".join(re.findall(rf"\b{key}:\s*\[([^\]]*)", text))
        return [name if "." in name else full_permission(name) for name in re.findall(r"[\w.]*[A-Z_]{3,}\b", lists)]

    app.package = literal("package") or literal("appId") or app.package
    app.version_name = literal("version") or app.version_name
    app.version_code = number(literal("versionCode")) or app.version_code
    app.min_sdk = number(literal("minSdkVersion")) or app.min_sdk
    app.target_sdk = number(literal("targetSdkVersion")) or app.target_sdk
    app.removed.update(permissions("blockedPermissions"))
    app.permissions |= dict.fromkeys(permissions("permissions"))
    _read_switches(app, text)


def _read_switches(app: DeclaredApp, text: str) -> None:
    for key, name in code_tables().settings.items():
        if found := re.search(rf"\b{key}\W+(true|false)\b", text):
            app.settings[name] = as_switch(found[1])


def _read_widget(files: Files, app: DeclaredApp, path: str) -> None:
    widget, text = files.xml(path), files.text(path)
    app.package = widget.get("android-packageName") or widget.get("id")
    app.version_name = widget.get("version") or app.version_name
    app.version_code = number(widget.get("android-versionCode"))
    for platform in [one for one in widget if local_name(one.tag) == "platform" and one.get("name") != "android"]:
        widget.remove(platform)
    add_elements(app, widget, {})
    values = {one.get("name", ""): one.get("value") for one in widget.iter()}
    app.min_sdk = number(values.get("android-minSdkVersion"))
    app.target_sdk = number(values.get("android-targetSdkVersion"))
    _read_switches(app, str(values))
    for name in (one.get("name", "") for one in widget.iter() if local_name(one.tag) == "plugin"):
        app.dependencies.append(Dependency(Ecosystem.NPM, name, FileLine.at(path, text, text.find(f'"{name}"'))))


def _native_half(files: Files, app: DeclaredApp, plugin: Dependency) -> list[Dependency]:
    """An installed plugin's own script names the SDKs that it wraps."""
    scripts = (join(one, "node_modules", plugin.name, "android/build.gradle") for one in ancestors(app.folder))
    path = next(filter(files.holds, scripts), None)
    found = gradle.read_dependencies(files, path) if path else ()
    return [one._replace(place=plugin.place, through=plugin.name) for one in found]
