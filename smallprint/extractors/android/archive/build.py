"""From the paths that a user gives to the one build that they hold."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path

from smallprint.extractors.android.archive.contents import read_code, read_dependencies, read_native
from smallprint.extractors.android.archive.layouts import read_layouts
from smallprint.extractors.android.archive.module import APK, BASE_MODULE, BUNDLE, DexBlob, Module
from smallprint.extractors.android.archive.zip_reader import MB, DamagedEntryError, UnpackBudget, Zip
from smallprint.extractors.android.manifest import AndroidManifest
from smallprint.facts.base import Notice
from smallprint.plumbing.errors import InputError

BUILD_SUFFIXES = (".apk", ".aab", ".apks", ".xapk", ".apkm")
MAX_MODULES = 500
MAX_TOTAL_DEX_BYTES = 512 * MB
FIRST_REAL_YEAR = 2010  # build tools stamp 1979, 1981, 2008 or 2009 to make their output reproducible


@dataclass(frozen=True, slots=True)
class BuildFiles:
    name: str  # the base APK or bundle, for messages
    manifest: AndroidManifest  # the base's, with what its splits add
    dex: tuple[DexBlob, ...] = ()
    files: tuple[str, ...] = ()  # every path, as an APK has it
    click_handlers: frozenset[str] = frozenset()
    layout_classes: frozenset[str] = frozenset()
    text_fields: frozenset[tuple[int, int]] = frozenset()  # each one's view id and input type
    code: Mapping[str, bytes] = field(default_factory=dict)  # a framework app's own, by path
    native: Mapping[str, bytes] = field(default_factory=dict)  # other native libraries, by path
    dependencies: tuple[str, ...] = ()  # an app bundle's Maven coordinates
    date: datetime.date | None = None
    warnings: tuple[Notice, ...] = ()


def open_build(paths: Sequence[Path]) -> BuildFiles:
    """Reads APKs, bundles, split sets and folders of them, by content and not by suffix. Raises InputError."""
    if not paths:
        raise InputError("build", "no file was given")
    budget = UnpackBudget()
    try:
        with ExitStack() as stack:
            modules: list[Module] = []
            for path in (file for given in paths for file in _build_files(Path(given))):
                archive = Zip(str(path), stack.enter_context(path.open("rb")), 0, path.stat().st_size, budget)
                for module in _modules(archive):
                    modules.append(module)
                    if len(modules) > MAX_MODULES:
                        raise InputError(str(path), f"the build has more than the limit of {MAX_MODULES} splits")
            return _read(_one_build(modules))
    except OSError as error:
        raise InputError(str(error.filename or paths[0]), (error.strerror or "cannot be read").lower()) from error


def _build_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(str(path), "not a regular file" if path.exists() else "no such file")
    for folder in (path, path / "splits"):  # the second is where bundletool writes them
        files = sorted(file for file in folder.glob("*") if _has_suffix(file.name, BUILD_SUFFIXES) and file.is_file())
        if files:
            return files
    raise InputError(str(path), "the folder holds no APK or app bundle")


def _has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    """macOS leaves a `._name` file beside each file that it copies or zips."""
    return name.lower().endswith(suffixes) and not name.rpartition("/")[2].startswith("._")


def _modules(archive: Zip) -> Iterator[Module]:
    if APK.manifest in archive.entries:
        if "classes.jar" in archive.entries and "classes.dex" not in archive.entries:
            raise InputError(archive.name, "this is a library (AAR), not an app")
        yield Module(archive, APK, archive.name)
    elif BASE_MODULE + BUNDLE.manifest in archive.entries:
        for name in sorted(archive.entries):
            folder, _, path = name.partition("/")
            if path == BUNDLE.manifest:
                yield Module(archive, BUNDLE, archive.name, f"{folder}/")
    else:
        for name in _inner_apks(archive):
            inner = archive.open_inner(name)
            if APK.manifest not in inner.entries:
                raise InputError(inner.name, f"not an APK: it holds no {APK.manifest}")
            yield Module(inner, APK, archive.name)


def _inner_apks(archive: Zip) -> list[str]:
    names = sorted(name for name in archive.entries if _has_suffix(name, (".apk",)))
    if not names:
        raise InputError(archive.name, f"not an APK or app bundle: it holds no {APK.manifest} and no APK")
    # Beside the splits, bundletool writes the whole app again for each kind of old device.
    splits = [name for name in names if name.startswith("splits/")]
    standalones = [name for name in names if name.startswith("standalones/")]
    return splits or standalones[:1] or names


def _one_build(modules: list[Module]) -> list[Module]:
    """The base, then each split once."""
    base = next((module for module in modules if not module.manifest.split), None)
    if base is None:
        split = modules[0].manifest.split
        raise InputError(modules[0].archive.name, f"this is only the split {split!r}; give its base APK too")
    chosen: dict[str, Module] = {"": base}
    for module in modules:
        first = chosen.setdefault(module.manifest.split or "", module)
        if conflict := _conflict(module, base, first):
            raise InputError(module.archive.name, f"{conflict}; give one build at a time")
    return [chosen[split] for split in sorted(chosen)]


def _conflict(module: Module, base: Module, first_of_its_split: Module) -> str | None:
    ours, theirs = module.manifest, base.manifest
    if ours.package != theirs.package:
        return f"it is {ours.package}, but {base.archive.name} is {theirs.package}"
    if ours.version_code is not None and ours.version_code != theirs.version_code:
        return f"its version code is {ours.version_code}, but that of {base.archive.name} is {theirs.version_code}"
    # One .apks file holds a variant of each split for several Android versions; separate files must be copies.
    if module.origin != first_of_its_split.origin and module.dex_checksums() != first_of_its_split.dex_checksums():
        return f"its code differs from that of {first_of_its_split.archive.name}"
    return None


def _read(modules: list[Module]) -> BuildFiles:
    base = modules[0]
    dex, unreadable = _read_dex(modules)
    layouts = read_layouts(modules)
    date = base.archive.entries[base.folder + base.packaging.manifest].date
    return BuildFiles(
        name=base.archive.name,
        manifest=reduce(AndroidManifest.with_split, (module.manifest for module in modules)),
        dex=tuple(dex),
        files=tuple(sorted({path for module in modules for path in module.installed_paths()})),
        click_handlers=layouts.click_handlers,
        layout_classes=layouts.classes,
        text_fields=layouts.text_fields,
        code=read_code(modules),
        native=read_native(modules),
        dependencies=read_dependencies(base),
        date=date if date and date.year >= FIRST_REAL_YEAR else None,
        warnings=(*unreadable, *_warnings(modules)),
    )


def _read_dex(modules: list[Module]) -> tuple[list[DexBlob], list[Notice]]:
    paths = [(module, path) for module in modules for path in module.dex_paths]
    if (total := sum(module.size(path) for module, path in paths)) > MAX_TOTAL_DEX_BYTES:
        cause = f"its code unpacks to more than the limit of {MAX_TOTAL_DEX_BYTES // MB} MB"
        raise InputError(modules[0].archive.name, cause)
    blobs, errors = [], []
    for module, path in paths:
        try:
            blobs.append(module.read_dex(path, total))
        except DamagedEntryError as error:
            errors.append(error)
    if errors and not blobs:
        raise errors[0]
    return blobs, [Notice(code="bad-dex", message=f"{error.cause}, so its code was not read.") for error in errors]


def _warnings(modules: list[Module]) -> Iterator[Notice]:
    base = modules[0]
    if base.packaging is APK and base.manifest.needs_splits and len(modules) == 1:
        message = "This APK is the base of a split set; code and native libraries in its other splits were not seen."
        yield Notice(code="missing-splits", message=message)
    if any(module.unreadable_resources for module in modules):
        message = "The resource table is corrupt or too large, so manifest values that refer to it were not read."
        yield Notice(code="bad-resources", message=message)
    if damaged := sorted({name for module in modules for name in module.archive.bad_checksums}):
        others = f" and {len(damaged) - 1} more" if len(damaged) > 1 else ""
        message = f"The archive's checksum is wrong for {damaged[0]}{others}; the build may be damaged."
        yield Notice(code="bad-checksum", message=message)
