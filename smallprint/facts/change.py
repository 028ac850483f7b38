"""What changed in meaning between two releases."""

import datetime
from enum import StrEnum
from typing import Literal

from pydantic import Field

from smallprint.facts.base import ConceptRef, Frozen, Notice
from smallprint.facts.finding import EntityRef, Finding, RuleName, Severity
from smallprint.facts.release import AppRef, Input, InputKind
from smallprint.facts.standard import DEFAULT_STANDARD, Standard


class ChangeKind(StrEnum):
    """What changed, in the order that a diff shows it."""

    UNFOLLOWED_FLOW = "unfollowed-flow"  # the build gained a flow, and the policy or label did not follow
    CLAIM = "claim"
    RECIPIENT = "recipient"
    PURPOSE = "purpose"
    DEFINITION = "definition"
    SDK = "sdk"
    PERMISSION = "permission"
    FLOW = "flow"
    LABEL = "label"
    FINDING = "finding"


class Direction(StrEnum):
    FLIPPED = "flipped"
    ADDED = "added"
    WIDENED = "widened"
    CHANGED = "changed"
    NARROWED = "narrowed"
    REMOVED = "removed"


class Change(Frozen):
    kind: ChangeKind
    change: Direction
    importance: Severity
    message: str
    data: tuple[ConceptRef, ...] = ()
    entity: EntityRef | None = None
    finding: str | None = None
    old: tuple[str, ...] = ()  # the sentences, call sites or rows on each side
    new: tuple[str, ...] = ()


class FindingChanges(Frozen):
    new: tuple[Finding, ...] = ()
    fixed: tuple[Finding, ...] = ()
    replaced: tuple[Finding, ...] = ()  # the same flow now has a new finding under another verdict
    unchanged: tuple[Finding, ...] = ()
    not_compared: tuple[Finding, ...] = ()  # they rest on an input that only one of the releases has


class Diff(Frozen):
    schema_: Literal["smallprint.diff/1"] = Field("smallprint.diff/1", alias="schema")
    old: AppRef
    new: AppRef
    compared: tuple[InputKind, ...] = ()  # what could be read in both releases
    warnings: tuple[Notice, ...] = ()
    reading: Standard = DEFAULT_STANDARD
    changes: tuple[Change, ...]
    findings: FindingChanges


class HistoryEntry(Frozen):
    app: AppRef
    stored: datetime.datetime
    inputs: tuple[Input, ...]
    checks_run: tuple[RuleName, ...] = ()
    unread: tuple[str, ...] = ()
    open_findings: dict[Severity, int]
    changes: tuple[Change, ...] = ()  # since the release before
    warnings: tuple[Notice, ...] = ()
