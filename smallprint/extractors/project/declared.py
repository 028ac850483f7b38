"""What a project declares of one app, whatever its kind."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from smallprint.ontology.dependencies import Ecosystem


class Framework(StrEnum):
    GRADLE = "Gradle"
    FLUTTER = "Flutter"
    REACT_NATIVE = "React Native"
    EXPO = "Expo"
    CAPACITOR = "Capacitor"
    CORDOVA = "Cordova"
    UNITY = "Unity"

    @property
    def is_web(self) -> bool:
        return self in (Framework.CAPACITOR, Framework.CORDOVA)


class FileLine(NamedTuple):
    file: str
    line: int

    @classmethod
    def at(cls, file: str, text: str, offset: int) -> "FileLine":
        """The first line, for the offset of what was not found."""
        return cls(file, text.count("\n", 0, max(offset, 0)) + 1)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Dependency(NamedTuple):
    ecosystem: Ecosystem
    name: str
    place: FileLine
    needs_import: bool = False  # plain JavaScript, which a bundler leaves out unless the app imports it
    is_idle: bool = False  # a template or another package may have brought it, so it shows no wish to use it
    through: str | None = None  # the plugin whose own script names it


@dataclass
class DeclaredApp:
    kind: Framework
    folder: str
    package: str | None = None
    version_name: str | None = None
    version_code: int | None = None
    min_sdk: int | None = None
    target_sdk: int | None = None
    flavours: list[str] = field(default_factory=list)
    dependencies: list[Dependency] = field(default_factory=list)
    left_out: list[Dependency] = field(default_factory=list)  # of debug builds, tests and other flavours
    permissions: dict[str, int | None] = field(default_factory=dict)  # each with its maxSdkVersion
    removed: set[str] = field(default_factory=set)  # permissions that no library may add
    has_manifest: bool = False  # otherwise the framework writes one, with the permissions that the code needs
    settings: dict[str, object] = field(default_factory=dict)  # the manifest's meta-data
    addresses: list[tuple[str, FileLine]] = field(default_factory=list)  # that the build script compiles in
    code: dict[str, str] = field(default_factory=dict)  # by path
    # The files and lines that only some flavours have, where each flavour is an app of its own on Play.
    of_one_flavour: dict[str | FileLine, str] = field(default_factory=dict)
    unresolved: list[FileLine] = field(default_factory=list)  # dependencies that only running the build would name


def number(value: object) -> int | None:
    text = str(value)
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= 10 else None
