"""The parts of an app that reading its dex files cannot see."""

import re
from collections.abc import Iterable, Iterator, Sequence

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.archive.contents import NATIVE_LIBRARY, file_name
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks import FrameworkCode
from smallprint.extractors.android.owners import OwnerKind, Owners
from smallprint.extractors.android.signs import Sign, load_signs
from smallprint.facts.base import Notice

NAMES_SHOWN = 5
_EXTRA_CODE = re.compile(r"(assets|res/raw)/.*\.(dex|jar|apk)", re.IGNORECASE)
DEX_LOADERS = (
    "dalvik.system.DexClassLoader",
    "dalvik.system.InMemoryDexClassLoader",
    "dalvik.system.PathClassLoader",
    "dalvik.system.DelegateLastClassLoader",
)


def find_blind_spots(
    build: BuildFiles, program: Program, owners: Owners, scripts: Sequence[FrameworkCode] = ()
) -> list[Notice]:
    paths = [path for path in build.files if path.startswith(("lib/", "assets/", "assemblies/"))]
    frameworks = [sign for sign in load_signs()["frameworks"] if sign.is_in(paths, program.class_sizes)]
    packers = [sign for sign in load_signs()["packers"] if sign.is_in(paths, program.class_sizes)]
    explained = {path for signs in load_signs().values() for sign in signs for path in sign.files_among(paths)}
    read = {script.framework for script in scripts if script.text}
    return [
        *(_framework_code(sign, paths, build, sign.name in read) for sign in frameworks),
        *_hidden_code(build, program, packers),
        *_native_code((path for path in paths if path not in explained), build),
        *_loaded_code(build, program, owners),
    ]


def _framework_code(sign: Sign, paths: list[str], build: BuildFiles, was_read: bool) -> Notice:
    if not was_read:
        gap = "code was not read, so its own flows and any SDK written there may be missing"
    else:
        gap = "code was read only for its packages, calls and hosts, so data that it sends may be missing"
        if unread := set(map(file_name, sign.code_among(paths))) - set(map(file_name, build.code)):
            gap += f"; too large or damaged to read: {_some(unread)}"
    return Notice(code="framework-code", message=f"The app is built with {sign.name}: its {sign.language} {gap}.")


def _hidden_code(build: BuildFiles, program: Program, packers: list[Sign]) -> Iterator[Notice]:
    declared = {component.name for component in build.manifest.components if component.enabled}
    missing = declared - program.class_sizes.keys()
    launchers = {component.name for component in build.manifest.components if component.launcher}
    if packers:
        names = _some(sign.name for sign in packers)
        message = f"The app is protected by {names}, which hides code; audit the build from before that step."
        yield Notice(code="packed", message=message)
    elif not program.class_sizes:
        yield Notice(code="no-code", message="The build holds no dex code, so only its manifest was read.")
    elif 2 * len(missing) > len(declared) and launchers <= missing:
        message = (
            f"{len(missing)} of the manifest's {len(declared)} components have no code in the build "
            f"({_some(missing)}): it may be packed, or lack a split."
        )
        yield Notice(code="missing-code", message=message)


def _native_code(paths: Iterable[str], build: BuildFiles) -> Iterator[Notice]:
    libraries, read = set(map(file_name, filter(NATIVE_LIBRARY.fullmatch, paths))), set(map(file_name, build.native))
    if libraries - read:
        yield Notice(code="native-code", message=f"Native code was not read: {_some(libraries - read)}.")
    if read:
        yield Notice(code="native-code", message=f"Only the strings of native code were read: {_some(read)}.")


def _loaded_code(build: BuildFiles, program: Program, owners: Owners) -> Iterator[Notice]:
    """Neutral libraries are left out: MultiDex and Play services load only the app's own dex files, or Google's."""
    callers = {owners.of(name) for loader in DEX_LOADERS for name in program.classes_calling(loader, "<init>")}
    if loaders := {owners.label(owner) for owner in callers if owner.kind is not OwnerKind.LIBRARY}:
        yield Notice(code="dynamic-code", message=f"Code loaded at run time was not read; loaded by {_some(loaders)}.")
    if extra := list(filter(_EXTRA_CODE.fullmatch, build.files)):
        yield Notice(code="embedded-code", message=f"Code among the app's assets was not read: {_some(extra)}.")


def _some(names: Iterable[str]) -> str:
    ordered = sorted(names)
    more = f" and {len(ordered) - NAMES_SHOWN} more" if len(ordered) > NAMES_SHOWN else ""
    return ", ".join(ordered[:NAMES_SHOWN]) + more
