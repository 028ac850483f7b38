"""A folder of apps in place of a manifest: a subfolder for each app, or files that share their names."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from smallprint.api.sources import display_name, naming_faults
from smallprint.corpus.manifest import INPUTS, Entry
from smallprint.plumbing.errors import InputError

_SUFFIXES = {
    "policy": (".html", ".htm", ".mhtml", ".mht", ".md", ".txt", ".pdf", ".docx"),
    "apk": (".apk", ".aab", ".apks", ".xapk", ".apkm"),
    "label": (".csv", ".json", ".yaml", ".yml", ".xlsx"),
}
_KIND_FOLDERS = {
    **dict.fromkeys(("policy", "policies"), "policy"),
    **dict.fromkeys(("apk", "apks", "build", "builds"), "apk"),
    **dict.fromkeys(("label", "labels"), "label"),
}
_TELLING_NAMES = {
    "policy": re.compile("privacy|policy", re.IGNORECASE),
    "label": re.compile(r"data[-_ ]?safety|(?:^|[-_. ])label$", re.IGNORECASE),
}
# As in com.example.app.label.html or com.example.app_privacy.md.
_KIND_ENDING = re.compile(r"(?<=.)(?:\.label|[-_](?:label|data[-_]?safety|(?:privacy[-_])?policy|privacy))$", re.I)
_NO_INPUT = re.compile(r"\.|__MACOSX$|~\$|(?:readme|licen[sc]e|changelog)(?:\.\w+)?$|.*\.db\.index$", re.I)


class Folder:
    """Entries are numbered in the order of their names, where a manifest's have lines."""

    def __init__(self, path: Path) -> None:
        self.path = path
        name = display_name(str(path))
        apps: dict[tuple[str, str | None], dict[str, list[PurePosixPath]]] = defaultdict(lambda: defaultdict(list))
        with naming_faults(name):
            for file in _files(path):
                if kind := _kind(file):
                    apps[_owner(file)][kind].append(file)
        if not apps:
            raise InputError(name, "holds no policy, build or label")
        in_order = sorted(apps, key=lambda owner: (owner[0], _natural(owner[1] or "")))
        self._entries = [_entry(number, *owner, apps[owner]) for number, owner in enumerate(in_order, 1)]
        self.length = len(self._entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)


def _files(root: Path) -> Iterator[PurePosixPath]:
    def fail(error: OSError) -> None:
        raise InputError(display_name(str(error.filename)), f"cannot be read ({error.strerror})")

    for folder, subfolders, names in os.walk(root, onerror=fail):
        subfolders[:] = (name for name in subfolders if not _NO_INPUT.match(name))
        within = PurePosixPath(Path(folder).relative_to(root).as_posix())
        yield from (within / name for name in sorted(names) if not _NO_INPUT.match(name))


def _kind(file: PurePosixPath) -> str | None:
    kind = next((kind for kind, suffixes in _SUFFIXES.items() if file.suffix.lower() in suffixes), None)
    # A saved or pasted Play page has a policy's ending.
    is_in_labels = any(_KIND_FOLDERS.get(part.lower()) == "label" for part in file.parent.parts)
    return "label" if kind == "policy" and (is_in_labels or _TELLING_NAMES["label"].search(file.stem)) else kind


def _owner(file: PurePosixPath) -> tuple[str, str | None]:
    """The app's name, and the release's where the file lies two folders down."""
    folders = [part for part in file.parent.parts if part.lower() not in _KIND_FOLDERS]
    if not folders:
        return _KIND_ENDING.sub("", file.stem), None
    return folders[0], "/".join(folders[1:]) or None


def _entry(number: int, app: str, release: str | None, files: dict[str, list[PurePosixPath]]) -> Entry:
    inputs, fault = {}, None
    for kind in (kind for kind in INPUTS if kind in files):
        chosen = _chosen(kind, files[kind])
        inputs[kind] = str(chosen[0])
        if len(chosen) > 1:
            fault = f"there are several files that could be the {kind}; keep one, or list the apps in a manifest"
    if "@" in app or not (app + (release or "")).isprintable():
        fault = "the name of an app or release must be printable text, and an app's cannot hold '@'"
    # A build knows its own package.
    return Entry(
        number, None if "apk" in inputs and not fault else display_name(app), release, inputs, False, {}, fault
    )


def _chosen(kind: str, files: Sequence[PurePosixPath]) -> Sequence[PurePosixPath]:
    if len(files) == 1:
        return files
    if kind == "apk":
        folder = files[0].parent
        are_splits = all(one.suffix.lower() == ".apk" and one.parent == folder for one in files)
        is_its_own = any(part.lower() not in _KIND_FOLDERS for part in folder.parts)
        return [folder] if are_splits and is_its_own else files
    return [one for one in files if _TELLING_NAMES[kind].search(one.stem)] or files


def _natural(name: str) -> list[str]:
    """So that 1.10 comes after 1.9."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
