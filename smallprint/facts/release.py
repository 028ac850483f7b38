"""Everything extracted from one release's inputs: what the store keeps and the reasoner reads."""

import datetime
import hashlib
from enum import StrEnum

from smallprint.facts.base import Frozen, Notice
from smallprint.facts.claim import Policy
from smallprint.facts.finding import OwnRule
from smallprint.facts.flow import Build
from smallprint.facts.label import Label


class InputKind(StrEnum):
    POLICY = "policy"
    APK = "apk"
    LABEL = "label"


class Input(Frozen):
    kind: InputKind
    name: str
    sha256: str
    date: datetime.date | None = None  # as the content states it; a file's own time says only when it was copied
    is_source: bool = False  # of the kind `apk`: the code is a source project, and the name is its folder


class AppRef(Frozen):
    id: str
    release: str  # empty for a file that is only compared

    def __str__(self) -> str:
        return f"{self.id}@{self.release}" if self.release else self.id


class Versions(Frozen):
    """What read the inputs."""

    smallprint: str
    ontology: str
    catalogue: str
    engine: str | None = None
    model: str | None = None
    rules: str | None = None  # a hash of the user's own


class Release(Frozen):
    app: AppRef
    inputs: tuple[Input, ...] = ()
    versions: Versions
    policy: Policy | None = None
    has_no_policy: bool = False  # the user says that none exists, which is a finding; a policy not given is not
    policy_fault: str | None = None  # why the policy given could not be read
    build: Build | None = None
    label: Label | None = None
    own_rules: tuple[OwnRule, ...] = ()
    warnings: tuple[Notice, ...] = ()  # beyond those of the policy, its document, the build and the label

    @property
    def fingerprint(self) -> str:
        """The same for the same inputs, whatever their names and order."""
        parts = sorted(f"{source.kind}:{source.sha256}" for source in self.inputs)
        return hashlib.sha256(" ".join([*parts, str(self.has_no_policy)]).encode()).hexdigest()

    def is_part_of(self, other: "Release") -> bool:
        """It was given fewer kinds of input, and has the other's build, or no build and only the other's files."""
        ours, theirs = self._hashes(), other._hashes()
        telling = [InputKind.APK] if InputKind.APK in ours else ours
        return ours.keys() < theirs.keys() and all(ours[kind] == theirs[kind] for kind in telling)

    def _hashes(self) -> dict[InputKind, set[str]]:
        hashes: dict[InputKind, set[str]] = {InputKind.POLICY: set()} if self.has_no_policy else {}
        for source in self.inputs:
            hashes.setdefault(source.kind, set()).add(source.sha256)
        return hashes


class StoredRelease(Frozen):
    """A line of the store's table of contents."""

    app: AppRef
    stored: datetime.datetime
    inputs: tuple[InputKind, ...]
    is_partial: bool = False  # a fuller audit of the same build is stored, and stands for it


class StoredApp(Frozen):
    id: str
    releases: tuple[str, ...]
    latest: str
    stored: datetime.datetime  # of the latest release, as are the inputs
    inputs: tuple[InputKind, ...]
