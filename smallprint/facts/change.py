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
    """What changed. Changes of equal importance are shown in this order."""

    UNFOLLOWED_FLOW = "unfollowed-flow"  # the build gained a flow, and the policy or label did not follow
    CLAIM = "claim"
    TOPIC = "topic"
    RECIPIENT = "recipient"
    PURPOSE = "purpose"
    DEFINITION = "definition"
    SDK = "sdk"
    PERMISSION = "permission"
    FLOW = "flow"
    LABEL = "label"
    NAME = "name"
    FINDING = "finding"
    PASSAGE = "passage"  # an edit in which no other change was read


class Direction(StrEnum):
    FLIPPED = "flipped"
    ADDED = "added"
    WIDENED = "widened"
    CHANGED = "changed"
    NARROWED = "narrowed"
    REMOVED = "removed"


class ChangeTopic(StrEnum):
    SALE = "sale"
    AI_TRAINING = "ai_training"
    RETENTION = "retention"
    RIGHTS = "rights"
    CHILDREN = "children"
    ABROAD = "abroad"
    LEGAL_BASIS = "legal_basis"


class Run(Frozen):
    text: str
    changed: bool = False


class Edit(Frozen):
    """A row of the redline: a passage's two wordings, of which one may be empty."""

    old: tuple[Run, ...] = ()
    new: tuple[Run, ...] = ()
    old_place: str = ""  # the heading, and any lead-in or column title
    new_place: str = ""


class ChangedEdge(Frozen):
    """An edge that the graph gained or lost: from a party to data, from data to a purpose, or from a term to data."""

    source: str
    relation: Literal["COLLECT", "NOT_COLLECT", "PURPOSE", "SUBSUME"]
    target: str
    added: bool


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
    topic: ChangeTopic | None = None
    old_values: tuple[str, ...] = ()  # of a topic or a name: periods, ages, rights, countries...
    new_values: tuple[str, ...] = ()
    edits: tuple[int, ...] = ()  # indexes into the diff's `edits`
    edges: tuple[ChangedEdge, ...] = ()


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
    edits: tuple[Edit, ...] = ()


class HistoryEntry(Frozen):
    app: AppRef
    stored: datetime.datetime
    inputs: tuple[Input, ...]
    checks_run: tuple[RuleName, ...] = ()
    unread: tuple[str, ...] = ()
    open_findings: dict[Severity, int]
    changes: tuple[Change, ...] = ()  # since the release before
    compared: tuple[InputKind, ...] = ()
    edits: tuple[Edit, ...] = ()
    warnings: tuple[Notice, ...] = ()
