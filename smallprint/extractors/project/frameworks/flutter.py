"""A Flutter app: its pubspec, the packages beside it that it depends on, and the Dart that `main` imports."""

import re
from collections.abc import Iterator

from smallprint.extractors.project.declared import DeclaredApp, Dependency, FileLine, Framework, number
from smallprint.extractors.project.files import Files, join, mapping, parent
from smallprint.extractors.project.frameworks.gradle import read_android_folder
from smallprint.ontology.dependencies import Ecosystem

_DIRECTIVE = re.compile(r"^[ \t]*(?:import|export|part)\s+(['\"][^;]{1,1000});", re.MULTILINE)
_MAIN = re.compile(r"^(?:void |Future<void> |Future )?main\(", re.MULTILINE)
_WEB_ONLY = re.compile(r"if\s*\(dart\.library\.(?:html|js\w*)\)\s*\S+")


def find(files: Files) -> Iterator[tuple[Framework, str]]:
    for path in files.named("pubspec.yaml"):
        folder, text = parent(path), files.text(path)
        has_main = "flutter" in text and any("main" in one for one in files.below(join(folder, "lib")))
        is_app = has_main or files.below(join(folder, "android/app"))
        if is_app and not re.search(r"^\s+plugin:", text, re.MULTILINE):
            yield Framework.FLUTTER, folder


def read(files: Files, app: DeclaredApp, flavour: str | None) -> None:
    pubspec = files.yaml(join(app.folder, "pubspec.yaml"))
    version, _, code = str(pubspec.get("version") or "").partition("+")
    app.version_name, app.version_code = version or None, number(code)
    packages: dict[str, str] = {}
    _read_package(files, app, app.folder, packages)
    _read_lock(files, app)
    texts = files.texts(path for folder in packages.values() for path in files.below(join(folder, "lib"), ".dart"))
    app.code |= _imported(texts, packages, join(app.folder, "lib"))
    read_android_folder(files, app, flavour)
    app.package = app.package or str(pubspec.get("name") or "")


def _read_package(files: Files, app: DeclaredApp, folder: str, packages: dict[str, str]) -> None:
    path = join(folder, "pubspec.yaml")
    if path not in files or folder in packages.values():
        return
    pubspec, text = files.yaml(path), files.text(path)
    packages[str(pubspec.get("name"))] = folder
    for section, listed in (("dependencies", app.dependencies), ("dev_dependencies", app.left_out)):
        for name in mapping(pubspec, section):
            found = re.search(rf"^[ \t]+{re.escape(name)}\s*:", text, re.MULTILINE)
            listed.append(Dependency(Ecosystem.PUB, name, FileLine.at(path, text, found.start() if found else 0)))
    # In a workspace, a package of the same repository is named with no path.
    beside = {parent(one).rpartition("/")[2]: parent(one) for one in files.named("pubspec.yaml")}
    for name, entry in mapping(pubspec, "dependencies").items():
        if "path" in mapping(entry):
            _read_package(files, app, join(folder, str(entry["path"])), packages)
        elif name in beside and "resolution" in pubspec:
            _read_package(files, app, beside[name], packages)


def _read_lock(files: Files, app: DeclaredApp) -> None:
    """The lock does not say who needs a package, so it is passed over where a test's double or a past need may."""
    if not (path := files.first(app.folder, "pubspec.lock")):
        return
    text = files.text(path)
    entries = list(re.finditer(r'^  (\w+):\n    dependency: "?([\w ]+)', text, re.MULTILINE))
    declared = {one.name for one in app.dependencies}
    is_stale = any(one[2] == "direct main" and one[1] not in declared for one in entries)
    if not is_stale and not any(re.search(r"fake_|_mocks|firebase|sentry", one.name) for one in app.left_out):
        for one in (one for one in entries if one[2] == "transitive"):
            place = FileLine.at(path, text, one.start())
            app.dependencies.append(Dependency(Ecosystem.PUB, one[1], place, is_idle=True))


def _imported(texts: dict[str, str], packages: dict[str, str], lib: str) -> dict[str, str]:
    """The compiler leaves out a file that no entry point imports. With a generated file missing, any may be."""
    pending = [path for path, text in texts.items() if path.startswith(lib) and _MAIN.search(text)]
    pending = [path for path in pending if path.rpartition("/")[2].startswith("main")]
    reached = set(pending)
    while pending:
        path = pending.pop()
        for directive in _DIRECTIVE.findall(texts[path]):
            for name in re.findall(r"['\"]([^'\"]+\.dart)['\"]", _WEB_ONLY.sub("", directive)):
                package, _, rest = name.removeprefix("package:").partition("/")
                target = join(parent(path), name)
                if name.startswith("package:"):
                    target = join(packages.get(package, "?"), "lib", rest)
                if target in texts and target not in reached:
                    reached.add(target)
                    pending.append(target)
                elif target not in texts and name.endswith((".config.dart", ".gr.dart", ".router.dart")):
                    return texts
    # A lone entry point is a stub, or is all that there is.
    return {path: text for path, text in texts.items() if path in reached} if len(reached) > 1 else texts
