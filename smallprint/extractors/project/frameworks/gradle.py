"""A Gradle build: the app module, and the modules that its release build depends on."""

import re
from collections.abc import Iterator
from itertools import pairwise

from smallprint.extractors.project.declared import DeclaredApp, Dependency, number
from smallprint.extractors.project.files import Files, ancestors, is_within, join, parent, relative
from smallprint.extractors.project.frameworks.flavours import Variant, choose_variant
from smallprint.extractors.project.frameworks.gradle_names import Names, alias_key
from smallprint.extractors.project.frameworks.manifest import read_manifest
from smallprint.extractors.project.frameworks.script import STRING, Script
from smallprint.ontology.dependencies import Ecosystem

SCRIPTS = ("build.gradle", "build.gradle.kts")
_IS_APP = re.compile(r"\bapplicationId\b|android\.?application(?![^\n]*apply\W+false)", re.IGNORECASE)
_DECLARATION = re.compile(
    r"""(?<![\w.])(\w*?)((?i:implementation|api|runtimeOnly|compileOnly|compile))\b(?:["'],?)?"""
    r"""(?:[ \t]*\(\s*|[ \t]+)(?=[\w"'\[])((?:,\s*\n|[^\n;]){1,2000})"""
)
_NO_LIBRARY = re.compile(r"(?:platform|enforcedPlatform|files|fileTree|kotlin|testFixtures)\b|compose\.|name\s*:")
_MODULE = re.compile(r"""project\s*\(\s*(?:path\s*[:=]\s*)?["']([\w:.-]+)|projects\.([\w.]+)""")
_OTHER_TARGET = re.compile(r"(?!android|common)\w+Main\b|\w+Test\b|buildscript|constraints")
_APPLIED = re.compile(r"""apply\W+from\W+?(?:rootProject\.file\()?["'](?:\$\{?[\w.]+\}?/)?([^"'\n]+)""")
_PLACEHOLDER = re.compile(rf"""(\w+)["']?\]?\s*(?:[:=,]|to\b)\s*({STRING}|\w+)""")
_PLAIN_VALUE = rf"(?:{STRING})(?![ \t]*\+)|[\w.]+(?:\(\)[\w.]*)*(?![\w.(]|[ \t]*[+*])"
_BUILD_LOGIC = ("buildSrc", "build-logic")


def is_app(files: Files, path: str) -> bool:
    """The root script names the plugin too, but has no manifest."""
    folder = parent(path)
    has_manifest = files.first(folder, "src/main/AndroidManifest.xml", "src/androidMain/AndroidManifest.xml")
    text = Script(files, path).text
    is_module = has_manifest or files.first(folder, "AndroidManifest.xml") or re.search(r"\bandroid\s*\{", text)
    return bool(is_module and _IS_APP.search(text)) and "com.android.library" not in text


def read(files: Files, app: DeclaredApp, flavour: str | None) -> None:
    _Build(files, app, app.folder, flavour).read()


def read_android_folder(files: Files, app: DeclaredApp, flavour: str | None) -> None:
    """The native half of a framework's app, where the repository holds one."""
    folder = join(app.folder, "android/app")
    if files.first(folder, *SCRIPTS):
        _Build(files, app, folder, flavour).read()
    elif manifest := files.first(folder, "src/main/AndroidManifest.xml"):
        read_manifest(files, app, manifest, {})
        app.has_manifest = True


def read_dependencies(files: Files, path: str) -> Iterator[Dependency]:
    """Of a script that stands alone, such as Unity's template or a plugin's."""
    script = Script(files, path)
    names = Names(files, parent(path), [script])
    for prefix, arguments, offset in _declarations(script):
        for name in names.coordinates(arguments) if Variant().has(prefix) else ():
            yield Dependency(Ecosystem.MAVEN, name, script.place(offset))


def _declarations(script: Script) -> Iterator[tuple[str, str, int]]:
    """Each with its configuration's prefix, such as `debug`."""
    for found in _DECLARATION.finditer(script.text):
        around = script.around(found.start())
        is_declared = any(name.endswith("dependencies") for name in around) or "dependencies." in found[0]
        is_declared |= any(name.endswith("Main") for name in around)
        if is_declared and not any(map(_OTHER_TARGET.match, around)) and not _NO_LIBRARY.match(found[3]):
            prefix = found[2] if found[2].lower() == "compileonly" else found[1]
            yield prefix, re.split(r"\)\s*\{|\bexclude\b", found[3])[0], found.start()


class _Build:
    def __init__(self, files: Files, app: DeclaredApp, module: str, flavour: str | None) -> None:
        self._files, self._app, self._module, self._flavour = files, app, module, flavour
        settings = (files.first(one, "settings.gradle", "settings.gradle.kts") for one in ancestors(module))
        self._settings = next(filter(None, settings), None)
        self._root = parent(self._settings or module)
        logic = (files.below(join(self._root, name), ".kt", ".kts", ".gradle") for name in _BUILD_LOGIC)
        self._logic = [Script(self._files, path) for paths in logic for path in paths]
        shared = [path for path in files.below(self._root, ".gradle", ".gradle.kts") if self._is_shared(path)]
        self._names = Names(files, self._root, [*self._logic, *(Script(files, path) for path in shared)])
        self._seen: set[str] = set()

    def read(self) -> None:
        script = Script(self._files, self._files.first(self._module, *SCRIPTS) or "")
        variant = choose_variant(script, self._flavour, self._files.shown(script.path))
        self._app.flavours = list(variant.flavours)
        self._read_module(self._module, variant)
        self._names.add_constants(script)
        self._read_identity(script, variant)

    def _is_shared(self, path: str) -> bool:
        return parent(path) == self._root or not path.endswith(SCRIPTS)

    def _read_module(self, folder: str, variant: Variant) -> None:
        path = self._files.first(folder, *SCRIPTS)
        if path is None or folder in self._seen:
            return
        self._seen.add(folder)
        script = Script(self._files, path)
        if folder != self._module:  # a library may have flavours that the app lacks
            own = [block.name for block in script.inside("productFlavors")]
            if not any(name in variant.flavours for name in own):
                variant = Variant((*variant.flavours, *choose_variant(script, None, path).flavours), variant.rivals)
        for one in self._with_applied(script, set()):
            self._names.add_constants(one)
            for module in list(self._add_dependencies(one, variant)):
                self._read_module(module, variant)
        for feature in re.findall(r"dynamicFeatures[^\n]*", script.text):
            for name in re.findall(r":[\w:-]+", feature):
                self._read_module(self._folder_of(name), variant)
        self._read_source_sets(folder, script, variant)

    def _with_applied(self, script: Script, seen: set[str]) -> Iterator[Script]:
        """A script, with those that it applies and the build's own convention plugins."""
        if script.path in seen:
            return
        seen.add(script.path)
        yield script
        for name in _APPLIED.findall(script.text):
            if path := self._files.first(parent(script.path), name) or self._files.first(self._root, name):
                yield from self._with_applied(Script(self._files, path), seen)
        aliases = re.findall(r"\.plugins\.([\w.]+)", script.text)
        ids = re.findall(r"""\b(?:id|apply|plugin)\W{1,4}["']([\w.-]+)""", script.text)
        for plugin in (*ids, *(self._names.plugins.get(alias_key(alias), "?") for alias in aliases)):
            for convention in self._conventions(plugin):
                yield from self._with_applied(convention, seen)

    def _conventions(self, plugin: str) -> Iterator[Script]:
        registered = re.compile(r"""\bid\s*=\s*(\S+)\s+implementationClass\s*=\s*["'](?:[\w.]*\.)?(\w+)""")
        names = {f"{plugin}.gradle", f"{plugin}.gradle.kts"}
        for name, holder in (pair for one in self._logic for pair in registered.findall(one.text)):
            alias = re.sub(r"^\w+\.plugins\.|(?:\.asProvider\(\))?\.get\(\).*", "", name)
            if plugin in (name.strip("\"'"), self._names.plugins.get(alias_key(alias))):
                names.add(f"{holder}.kt")
        return (one for one in self._logic if one.path.rpartition("/")[2] in names)

    def _add_dependencies(self, script: Script, variant: Variant) -> Iterator[str]:
        """Yields the modules among them."""
        for prefix, arguments, offset in _declarations(script):
            is_shipped, place = variant.has(prefix), script.place(offset)
            if module := _MODULE.match(arguments):
                yield from [self._folder_of(module[1] or module[2])] * is_shipped
                continue
            names = self._names.coordinates(arguments)
            listed = self._app.dependencies if is_shipped else self._app.left_out
            listed += (Dependency(Ecosystem.MAVEN, name, place) for name in names)
            if rival := variant.rival_in(prefix):
                self._app.of_one_flavour[place] = rival
            if is_shipped and not names and not re.match(r"jscFlavor|project", arguments):
                self._app.unresolved.append(place)

    def _folder_of(self, module: str) -> str:
        """`:core:data-sync` and `projects.core.dataSync` are the same module."""
        settings = Script(self._files, self._settings).text if self._settings else ""
        moved = rf"""project\(["']{re.escape(module)}["']\)\.projectDir\s*=[^"'\n]*["']([^"'\n]+)"""
        if found := re.search(moved, settings):
            return join(self._root, found[1])

        def plain(name: str) -> str:
            return re.sub(r"[\W_]", "", name).lower()

        folders = (parent(path) for path in self._files.named(*SCRIPTS) if is_within(path, self._root))
        return next((one for one in folders if plain(relative(one, self._root)) == plain(module)), "?")

    def _read_source_sets(self, folder: str, script: Script, variant: Variant) -> None:
        files, app, source = self._files, self._app, join(folder, "src")
        names = {relative(parent(path), source).partition("/")[0] for path in files.below(source)}
        taken = sorted(filter(variant.has, names), key=lambda name: (name != "main", "release" in name.lower(), name))
        folders = [join(source, name) for name in taken if name] + list(self._extra_folders(folder, script, variant))
        if files.first(folder, "AndroidManifest.xml"):  # the layout from before Gradle
            folders = [folder]
        values = self._placeholders(script, variant)
        for path in (path for one in folders for path in files.below(join(one, "res/values"), ".xml")):
            if b"<bool" in files.content(path):
                values |= {f"@bool/{one.get('name')}": (one.text or "").strip() for one in files.xml(path).iter("bool")}
        for one in folders:
            if manifest := files.first(one, "AndroidManifest.xml"):
                read_manifest(files, app, manifest, values)
                app.has_manifest = True
            paths = files.below(one, ".kt", ".java")
            code = files.texts(path for path in paths if not relative(path, one).startswith(("res/", "assets/")))
            app.code |= code
            if rival := variant.rival_in(relative(one, source)):
                app.of_one_flavour |= dict.fromkeys(code, rival)
        for found in re.finditer(r"""(?:buildConfigField|resValue)[^\n]*?(https?://[^\s"'\\]+)""", script.text):
            if self._is_released(script, found.start(), variant):
                app.addresses.append((found[1], script.place(found.start())))

    def _extra_folders(self, folder: str, script: Script, variant: Variant) -> Iterator[str]:
        for found in re.finditer(r"([\w.]*)\bsrcDirs?\b([^\n]*)", script.text):
            around = script.around(found.start())
            inner = around[around.index("sourceSets") + 1 :] if "sourceSets" in around else ["?"]
            if variant.has([*inner, *found[1].split(".")][0]):
                yield from (join(folder, text[1:-1]) for text in re.findall(STRING, found[2]) if len(text) > 3)

    def _is_released(self, script: Script, offset: int, variant: Variant) -> bool:
        around = script.around(offset)
        inner = [name for outer, name in pairwise(around) if outer in ("buildTypes", "productFlavors")]
        return all(map(variant.has, inner))

    def _placeholders(self, script: Script, variant: Variant) -> dict[str, str]:
        values: dict[str, str] = {}
        pattern = r"manifestPlaceholders(\s*\+?=\s*(?:\[[^\]]*|\w+\([^)]*)|[^\n]*)"
        found = [one for one in re.finditer(pattern, script.text) if self._is_released(script, one.start(), variant)]
        for one in sorted(found, key=lambda one: "defaultConfig" not in script.around(one.start())):
            values |= {name: self._names.value(value) or "" for name, value in _PLACEHOLDER.findall(one[1])}
        return values

    def _read_identity(self, script: Script, variant: Variant) -> None:
        def setting(name: str) -> str | None:
            pattern = rf"(?<![\w.]){name}\b[ \t]*[=(]?[ \t]*({_PLAIN_VALUE})"
            only = Variant(variant.flavours if not variant.rivals else ())
            found = [one for one in re.finditer(pattern, script.text) if self._is_released(script, one.start(), only)]
            found.sort(key=lambda one: "productFlavors" not in script.around(one.start()))
            return next(filter(None, (self._names.value(one[1]) for one in found)), None)

        app = self._app
        if package := setting("applicationId") or setting("namespace"):
            app.package = package + (setting("applicationIdSuffix") or "")
        # Flutter's script has only a fallback for the pubspec's version.
        if not re.search(r"versionName\W+flutter", script.text):
            app.version_name = setting("versionName") or app.version_name
            app.version_code = number(setting("versionCode")) or app.version_code
        app.min_sdk = number(setting("minSdk(?:Version)?"))
        app.target_sdk = number(setting("targetSdk(?:Version)?"))
