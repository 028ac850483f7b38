"""Finds the one app in a folder, and reads what it declares."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from smallprint.extractors.project.declared import DeclaredApp, Framework
from smallprint.extractors.project.files import Files, is_within, join, parent, relative
from smallprint.extractors.project.frameworks import flutter, gradle, javascript, unity
from smallprint.plumbing.errors import InputError

_ASIDE = re.compile(r"(?:^|[/_-])(?:examples?|samples?|demos?|tests?|fixtures|benchmarks?|templates?)(?:$|[/_-])", re.I)
_SETTINGS = ("settings.gradle", "settings.gradle.kts")
_MODULE_DEPTH = 3
_READERS = {Framework.GRADLE: gradle.read, Framework.FLUTTER: flutter.read, Framework.UNITY: unity.read}


@dataclass(frozen=True)
class Project:
    files: Files
    app: DeclaredApp
    sha256: str


def open_project(path: Path, name: str, flavour: str | None = None) -> Project:
    """Raises InputError where the folder holds no app, or several."""
    root = _build_root(path)
    files = Files(root, name if root == path else join(name, *[".."] * len(path.resolve().relative_to(root).parts)))
    start = join("", path.resolve().relative_to(files.root).as_posix())
    found = [(kind, folder) for kind, folder in _apps(files) if is_within(folder, start)]
    found = [one for one in found if not _ASIDE.search(relative(one[1], start))] or found
    found = [one for one in found if one[1] == start] or found
    if not found:
        raise InputError(
            name, f"holds no Android app: no {', '.join(list(Framework)[:-1])} or {Framework.UNITY} project was found"
        )
    if len(found) > 1:
        choices = ", ".join(f"{files.shown(folder)} ({kind})" for kind, folder in found)
        raise InputError(name, f"holds several apps; name one with --source: {choices}")
    app = DeclaredApp(*found[0])
    _READERS.get(app.kind, javascript.read)(files, app, flavour)
    if flavour and not app.flavours:
        raise InputError(name, f"has no flavours, so none is named '{flavour}'")
    declared = ascii((files.fingerprint, app.folder, app.flavours, app.dependencies))
    return Project(files, app, hashlib.sha256(declared.encode()).hexdigest())


def _build_root(path: Path) -> Path:
    """A Gradle module takes its version catalog and its sibling modules from the build that it belongs to."""

    def has(folder: Path, names: tuple[str, ...]) -> bool:
        return any((folder / name).is_file() for name in names)

    if not has(path, gradle.SCRIPTS) or has(path, _SETTINGS):
        return path
    return next((folder for folder in path.resolve().parents[:_MODULE_DEPTH] if has(folder, _SETTINGS)), path)


def _apps(files: Files) -> Iterator[tuple[Framework, str]]:
    """A framework's android/ folder is part of its app, and no second one."""
    frameworks = {folder: kind for find in (unity.find, javascript.find, flutter.find) for kind, folder in find(files)}
    inner = [join(folder, name) for folder in frameworks for name in ("android", "Assets", "plugins")]
    for folder, kind in sorted(frameworks.items()):
        if not any(is_within(folder, other) for other in inner):
            yield kind, folder
    for script in files.named(*gradle.SCRIPTS):
        if not any(is_within(script, other) for other in inner) and gradle.is_app(files, script):
            yield Framework.GRADLE, parent(script)
