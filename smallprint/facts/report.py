"""The one result of an audit. Every renderer, and the graph, is made from it alone."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from smallprint.facts.base import Frozen, Notice
from smallprint.facts.checklist import ChecklistItem
from smallprint.facts.claim import Claim, ClaimPurpose, Mention, Remark, Scope, Subsumption, Term
from smallprint.facts.document import Document, Section
from smallprint.facts.finding import Contest, Finding, OwnRule, RuleName
from smallprint.facts.flow import Flow, FoundSdk, Verdict
from smallprint.facts.label import Declaration, LabelState, LabelSummary, Practice
from smallprint.facts.release import AppRef, Input, InputKind, Versions
from smallprint.facts.review import AppliedCorrection
from smallprint.facts.standard import DEFAULT_STANDARD, Standard


class Relation(StrEnum):
    DISCLOSED_BY = "DISCLOSED_BY"
    DENIED_BY = "DENIED_BY"
    DECLARED_BY = "DECLARED_BY"


class Inference(Frozen):
    """An inferred edge. Two ids are set: a flow or a declaration with a claim, or a flow with a declaration."""

    relation: Relation
    flow: int | None = None
    declaration: int | None = None
    claim: int | None = None
    verdict: Verdict | None = None


class Exemption(StrEnum):
    """The four transfers that Play does not count as sharing."""

    SERVICE_PROVIDER = "service-provider"
    LEGAL = "legal"
    USER_ACTION = "user-action"
    ANONYMISED = "anonymised"


class Exempted(Frozen):
    claim: int
    exemption: Exemption


class PurposeComparison(Frozen):
    """PrivSTRUCT 3.5 for one of its data items that both policy and label give. Values are its purpose classes."""

    item: str
    practice: Practice
    scope: Scope  # the widest scope counted: global includes local, and floating both
    well_disclosed: tuple[str, ...]
    overstated: tuple[str, ...]
    understated: tuple[str, ...]


class Dilution(Frozen):
    """PrivSTRUCT 3.6: 8 rows of policy purposes by 7 columns of label purposes, summing to one."""

    item: str
    practice: Practice
    matrix: tuple[tuple[float, ...], ...]


class Coverage(Frozen):
    """One Play data type as each of the three accounts gives it."""

    play: str
    policy: Literal["named", "implied", "on-device", "denied", "absent"] | None  # None without a policy
    claims: tuple[int, ...] = ()
    declarations: tuple[int, ...] = ()
    flows: tuple[int, ...] = ()
    reasons: tuple[str, ...] = ()  # where the accounts differ and no finding says so, why not


class SkippedCheck(Frozen):
    rule: RuleName
    reason: str


class Report(Frozen):
    schema_: Literal["smallprint.report/1"] = Field("smallprint.report/1", alias="schema")
    app: AppRef
    checks_run: tuple[RuleName, ...] = ()
    unread: tuple[str, ...] = ()  # why an input that was given could not be read
    checks_not_run: tuple[SkippedCheck, ...] = ()
    warnings: tuple[Notice, ...] = ()
    not_seen: tuple[str, ...] = ()  # what no audit of such inputs can see
    package: str | None = None  # the app id that the build, or else the label, carries
    inputs: tuple[Input, ...] = ()
    versions: Versions
    reading: Standard = DEFAULT_STANDARD
    findings: tuple[Finding, ...] = ()
    contests: tuple[Contest, ...] = ()
    corrections: tuple[AppliedCorrection, ...] = ()
    # Open findings of the default reading that another closes or lowers, without their proofs.
    cleared_by_corrections: tuple[Finding, ...] = ()
    cleared_by_llm: tuple[Finding, ...] = ()  # these still fail the gate
    checklist: tuple[ChecklistItem, ...] = ()
    sections: tuple[Section, ...] = ()
    terms: tuple[Term, ...] = ()
    subsumptions: tuple[Subsumption, ...] = ()
    claims: tuple[Claim, ...] = ()
    set_aside: tuple[int, ...] = ()  # the claims that have too little agreement to count under this reading
    mentions: tuple[Mention, ...] = ()
    remarks: tuple[Remark, ...] = ()
    general_purposes: tuple[ClaimPurpose, ...] = ()
    has_no_policy: bool = False
    own_rules: tuple[OwnRule, ...] = ()
    permissions: tuple[str, ...] = ()
    sdks: tuple[FoundSdk, ...] = ()
    unknown_packages: tuple[str, ...] = ()
    flows: tuple[Flow, ...] = ()
    label: LabelSummary | None = None
    declarations: tuple[Declaration, ...] = ()
    inferences: tuple[Inference, ...] = ()
    exemptions: tuple[Exempted, ...] = ()
    coverage: tuple[Coverage, ...] = ()
    purpose_comparisons: tuple[PurposeComparison, ...] = ()
    dilutions: tuple[Dilution, ...] = ()
    document: Document | None = None

    @property
    def could_not_check(self) -> tuple[str, ...]:
        """Why a lack of findings would prove nothing. Empty where every input was read and some rule ran."""
        if self.unread or self.checks_run or not self.checks_not_run:
            return self.unread
        return (f"no rule could run, as {self.checks_not_run[0].reason}",)

    @property
    def counted_claims(self) -> tuple[Claim, ...]:
        doubted = set(self.set_aside)
        return tuple(claim for claim in self.claims if claim.id not in doubted)

    @property
    def accounts(self) -> frozenset[InputKind]:
        """The kinds of input that were given and said something."""
        present = {
            InputKind.POLICY: self.document is not None,
            InputKind.APK: any(source.kind is InputKind.APK for source in self.inputs),
            InputKind.LABEL: self.label is not None and self.label.state is not LabelState.UNAVAILABLE,
        }
        return frozenset(kind for kind, has in present.items() if has)
