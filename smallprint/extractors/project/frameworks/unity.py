"""A Unity game: its packages, the SDKs imported into Assets, and the scripts that an Android player compiles."""

import re
from collections.abc import Iterator

from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.declared import DeclaredApp, Dependency, FileLine, Framework, number
from smallprint.extractors.project.files import Files, is_within, join, mapping, parent, relative
from smallprint.extractors.project.frameworks.gradle import read_dependencies
from smallprint.extractors.project.frameworks.manifest import read_manifest
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.fields import full_permission

_DIRECTIVE = re.compile(r"[ \t]*#[ \t]*(if|elif|else|endif)\b([^/]*)")
_ARCHIVE = re.compile(r"((?:\w+\.)+\w+)\.([a-z][\w-]*?)-\d[\w.-]*\.(?:aar|jar|srcaar)")


def find(files: Files) -> Iterator[tuple[Framework, str]]:
    marks = ("ProjectSettings/ProjectSettings.asset", "ProjectSettings/ProjectVersion.txt", "Packages/manifest.json")
    for path in files.below("", *marks):
        yield Framework.UNITY, parent(parent(path))


def read(files: Files, app: DeclaredApp, flavour: str | None) -> None:
    assets = join(app.folder, "Assets")
    symbols = _read_settings(files, app)
    if path := files.first(app.folder, "Packages/manifest.json"):
        text = files.text(path)
        for name in mapping(files.json(path), "dependencies"):
            place = FileLine.at(path, text, text.find(f'"{name}"'))
            # Unity's templates come with its own services.
            app.dependencies.append(Dependency(Ecosystem.UNITY, name, place, is_idle=name.startswith("com.unity.")))
    for path in files.below(assets, "Template.gradle"):
        app.dependencies += read_dependencies(files, path)
    for path in files.below(assets, "Dependencies.xml"):
        with files.sparing(path):
            app.dependencies += _resolved(files, path)
    app.dependencies += _imported(files, assets)
    package = app.package
    for path in sorted(files.below(assets, "/AndroidManifest.xml"), key=len, reverse=True):
        with files.sparing(path):
            read_manifest(files, app, path, {})
    app.package = package
    assemblies = files.texts(files.below(assets, ".asmdef"))
    editors = [parent(path) for path, text in assemblies.items() if _is_for_the_editor(text)]
    others = code_tables().patterns["not_the_games"]
    own = (path for path in files.below(assets, ".cs") if not others.search(relative(path, assets)))
    texts = files.texts(path for path in own if not any(is_within(path, folder) for folder in editors))
    app.code |= {path: _compiled(text, symbols) if "#if" in text else text for path, text in texts.items()}


def _read_settings(files: Files, app: DeclaredApp) -> set[str]:
    """Returns the symbols that are defined for Android. The file is Unity's own dialect of YAML, or binary."""
    path = files.first(app.folder, "ProjectSettings/ProjectSettings.asset")
    text = files.texts([path]).get(path, "") if path else ""

    def setting(key: str) -> str | None:
        found = re.search(rf"^ +{key}: *(\S.*)", text, re.MULTILINE)
        return found[1].strip() if found else None

    def for_android(key: str) -> str | None:
        return setting(rf"{key}:(?:\n {{4}}.*)*?\n {{4}}(?:Android|7)")

    default = re.sub(r"[^\w.]", "", f"com.{setting('companyName')}.{setting('productName')}") if text else None
    app.package = for_android("applicationIdentifier") or setting("bundleIdentifier") or default
    app.version_name, app.version_code = setting("bundleVersion"), number(setting("AndroidBundleVersionCode"))
    app.min_sdk = number(setting("AndroidMinSdkVersion"))
    app.target_sdk = number(setting("AndroidTargetSdkVersion")) or None  # 0 is the newest installed
    if setting("ForceInternetPermission") == "1":
        app.permissions[full_permission("INTERNET")] = None
    return {"UNITY_ANDROID", *(for_android("scriptingDefineSymbols") or "").split(";")}


def _resolved(files: Files, path: str) -> Iterator[Dependency]:
    """What an SDK asks Google's dependency resolver for."""
    text = files.text(path)
    for spec in (one.get("spec", "") for one in files.xml(path).iter("androidPackage")):
        place = FileLine.at(path, text, text.find(spec))
        yield Dependency(Ecosystem.MAVEN, ":".join(spec.split(":")[:2]), place)


def _imported(files: Files, assets: str) -> Iterator[Dependency]:
    """An SDK from a .unitypackage leaves its folder, its assemblies, and the archives that the resolver fetched."""
    folders: dict[str, str] = {}
    for path in files.below(assets, ".dll", ".cs", ".aar", ".jar", ".srcaar"):
        *above, name = relative(path, assets).split("/")
        if above and "Editor" not in above:
            folders.setdefault(above[1] if above[0] == "Plugins" and len(above) > 1 else above[0], path)
            if name.endswith(".dll"):
                yield Dependency(Ecosystem.UNITY, name.removesuffix(".dll"), FileLine(path, 1))
            elif archive := _ARCHIVE.fullmatch(name):
                yield Dependency(Ecosystem.MAVEN, f"{archive[1]}:{archive[2]}", FileLine(path, 1), is_idle=True)
    yield from (Dependency(Ecosystem.UNITY, name, FileLine(path, 1)) for name, path in folders.items())


def _is_for_the_editor(assembly: str) -> bool:
    platforms = re.search(r'"includePlatforms"\s*:\s*\[\s*("[^\]]*)', assembly)
    return (platforms is not None and "Android" not in platforms[1]) or "UNITY_INCLUDE_TESTS" in assembly


def _compiled(text: str, symbols: set[str]) -> str:
    """Blanks the directives, and the lines that an Android player is known to leave out."""
    lines: list[str] = []
    branches: list[tuple[bool, bool]] = []  # whether this one may be compiled, and whether one so far surely is
    for line in text.split("\n"):
        directive = _DIRECTIVE.match(line)
        if directive and (branches or directive[1] == "if"):
            is_settled = directive[1] != "if" and branches.pop()[1]
            holds = True if directive[1] == "else" else _holds(directive[2], symbols)
            if directive[1] != "endif":
                branches.append((holds is not False and not is_settled, is_settled or holds is True))
        lines.append(line if not directive and all(may for may, _ in branches) else "")
    return "\n".join(lines)


def _holds(condition: str, symbols: set[str]) -> bool | None:
    """None where a symbol may be defined elsewhere, such as by a package."""

    def term(text: str) -> bool | None:
        name = text.strip(" \t!")
        is_off = code_tables().patterns["undefined_on_android"].fullmatch(name)
        value = True if name in symbols or name == "true" else False if is_off else None
        return value if value is None else value != ("!" in text)

    for _ in range(condition.count("(")):
        condition = re.sub(r"\(([^()]*)\)", lambda inner: str(_holds(inner[1], symbols)).lower(), condition)
    options = [[term(text) for text in option.split("&&")] for option in condition.split("||")]
    if any(all(option) for option in options):
        return True
    return False if all(False in option for option in options) else None
