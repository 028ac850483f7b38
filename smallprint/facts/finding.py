"""A disagreement, with its proof."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from smallprint.facts.base import ConceptRef, Frozen
from smallprint.facts.label import Practice
from smallprint.facts.review import Decision, Waiver
from smallprint.facts.standard import Standard


class Rule(StrEnum):
    UNDISCLOSED_FLOW = "undisclosed-flow"
    DENIED_FLOW = "denied-flow"
    AMBIGUOUS_FLOW = "ambiguous-flow"
    VAGUE_FLOW = "vague-flow"
    UNDECLARED_FLOW = "undeclared-flow"
    LABEL_NOT_IN_POLICY = "label-not-in-policy"
    POLICY_NOT_IN_LABEL = "policy-not-in-label"
    LABEL_DENIED_BY_POLICY = "label-denied-by-policy"
    NAMED_SDK_NOT_IN_LABEL = "named-sdk-not-in-label"
    UNDERSTATED_PURPOSE = "understated-purpose"
    OVERSTATED_PURPOSE = "overstated-purpose"
    DILUTED_PURPOSE = "diluted-purpose"
    CONTRADICTION = "contradiction"
    DELETION_MISMATCH = "deletion-mismatch"
    ENCRYPTION_MISMATCH = "encryption-mismatch"
    MISSING_POLICY = "missing-policy"
    POLICY_QUALITY = "policy-quality"
    LABEL_QUALITY = "label-quality"


RuleName = Annotated[Rule | str, Field(union_mode="left_to_right")]  # any other text names a user's own rule

# One for each verdict, short of clear, on a flow against the policy.
VERDICT_RULES = (Rule.UNDISCLOSED_FLOW, Rule.DENIED_FLOW, Rule.AMBIGUOUS_FLOW, Rule.VAGUE_FLOW)


class Severity(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    @property
    def rank(self) -> int:
        return list(Severity).index(self)


class OwnRule(Frozen):
    """A user's rule, as its file was when the release was audited."""

    file: str
    text: str


class Status(StrEnum):
    OPEN = "open"
    NEEDS_REVIEW = "needs-review"
    WAIVED = "waived"


class StepKind(StrEnum):
    CODE = "code"
    SDK = "sdk"
    ONTOLOGY = "ontology"
    POLICY = "policy"
    LABEL = "label"
    REASON = "reason"  # what lowers a finding, or why the nearest sentence falls short
    AGREEMENT = "agreement"  # a sentence that counts as a disclosure under some readings only
    PERSON = "person"  # a reviewer's word: a corrected reading, or a flow that no code shows


class Step(Frozen):
    """One node of a proof. The ids point into the report that holds it."""

    kind: StepKind
    text: str
    quote: str | None = None  # the policy's sentence
    headings: tuple[str, ...] = ()
    page: int | None = None  # of the quote, in a PDF
    statement: int | None = None
    claim: int | None = None
    flow: int | None = None
    declaration: int | None = None
    steps: tuple["Step", ...] = ()


class EntityRef(Frozen):
    concept: str | None
    name: str


class Citation(Frozen):
    """A rule or article that a finding bears on. It is no legal conclusion."""

    title: str
    url: str | None = None


class Finding(Frozen):
    id: str
    rule: RuleName
    kind: str | None = None  # the rule's sub-kind
    severity: Severity
    status: Status = Status.OPEN
    data: ConceptRef | None = None
    entity: EntityRef | None = None
    purpose: ConceptRef | None = None
    practice: Practice | None = None
    message: str
    fix: str
    proof: tuple[Step, ...]
    group: str  # a title shared by the findings that have one cause; for display only
    bears_on: tuple[Citation, ...] = ()
    waiver: Waiver | None = None
    decisions: tuple[Decision, ...] = ()  # reviewers' confirmations and notes
    contested: bool = False  # it holds under one reading and not another
    readings: tuple[Standard, ...] = tuple(Standard)  # those under which it holds


class Contest(Frozen):
    """A contested finding, whether or not it holds under the report's own reading."""

    finding: str
    rule: RuleName
    severity: Severity
    message: str
    readings: tuple[Standard, ...]  # those under which it holds
    statements: tuple[int, ...]  # the sentences that it turns on
