"""The sentences to add to a policy, and those to take out, so that its open findings close."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from smallprint.facts.claim import Party
from smallprint.facts.document import Section, SectionPractice
from smallprint.facts.finding import VERDICT_RULES, Finding, Rule, Status, StepKind
from smallprint.facts.flow import Evidence, Flow
from smallprint.facts.label import Declaration, Practice
from smallprint.facts.report import Relation, Report
from smallprint.facts.suggestion import DraftSentence, OpenQuestion, Removal
from smallprint.kg.claim_readings import readings_of
from smallprint.kg.vocabulary import concept_name, in_form_order, is_umbrella, listed, play_ids, play_ref, plays_of
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.files import read_yaml
from smallprint.ontology.form import Sheet
from smallprint.reasoning.remedies.form import open_question
from smallprint.reasoning.remedies.row_grounds import flows_in

_ROW_RULES = (
    Rule.LABEL_NOT_IN_POLICY,
    Rule.LABEL_DENIED_BY_POLICY,
    Rule.UNDERSTATED_PURPOSE,
    Rule.DILUTED_PURPOSE,
    Rule.MISSING_POLICY,
)
_DENIAL_RULES = (Rule.DENIED_FLOW, Rule.AMBIGUOUS_FLOW, Rule.LABEL_DENIED_BY_POLICY, Rule.CONTRADICTION)
_PROMISES = {Rule.DELETION_MISMATCH: "deletion", Rule.ENCRYPTION_MISMATCH: "encrypted"}
_COLLECTING, _SHARING = SectionPractice.FIRST_PARTY, SectionPractice.THIRD_PARTY
_KEPT = "The denial does not name this data, and may be true of one feature, so it is kept for you to narrow."
_MOST_TERMS = 5  # in one sentence


@dataclass(frozen=True)
class _Frame:
    """Data that fits one frame goes into one sentence."""

    practice: SectionPractice
    before: str
    after: str = ""
    purposes: tuple[str, ...] = ()


class PolicyDraft:
    """`answers` are the form's and the person's. A promise whose answer is `unsettled` is left as it stands.

    `removals` can be deleted. `to_narrow` are denials that do not name the data: each may be a true promise about one
    feature, so only a person may reword it.
    """

    def __init__(self, report: Report, answers: Sheet, unsettled: Iterable[str] = ()) -> None:
        self._report, self._answers = report, answers
        self.questions: list[OpenQuestion] = []
        waiting = set(unsettled)
        undecided = [rule for rule, key in _PROMISES.items() if key in waiting]
        self._findings = [one for one in report.findings if one.status is Status.OPEN and one.rule not in undecided]
        self._told = [flow for finding in self._findings for flow in self._flows(finding)]
        self._readings = readings_of(report)
        wrong = list(self._wrong_sentences())
        self.removals = tuple(one for one, is_plain in wrong if is_plain)
        self.to_narrow = tuple(one for one, is_plain in wrong if not is_plain)
        self.sentences = tuple(self._sentences())

    def _sentences(self) -> Iterator[DraftSentence]:
        framed: dict[_Frame, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for finding in self._findings:
            for frame, data in self._needs(finding):
                framed[frame][data].append(finding.id)
        for bare in [frame for frame in framed if not frame.purposes]:
            for fuller in [frame for frame in framed if frame.purposes and replace(frame, purposes=()) == bare]:
                for data in framed[bare].keys() & framed[fuller].keys():
                    framed[fuller][data] += framed[bare].pop(data)
        for frame in sorted(framed, key=lambda frame: list(_wording()["headings"]).index(frame.practice)):
            terms, section = list(framed[frame]), self._section(frame.practice)
            for start in range(0, len(terms), _MOST_TERMS):
                some = terms[start : start + _MOST_TERMS]
                findings = tuple(dict.fromkeys(finding for term in some for finding in framed[frame][term]))
                reasons = listed((_wording()["purposes"][one] for one in frame.purposes), most=len(frame.purposes))
                yield DraftSentence(
                    text=" ".join(filter(None, (frame.before, listed(some), frame.after, reasons))) + ".",
                    findings=findings,
                    replaces=tuple(one.text for one in self.removals if set(one.findings) & set(findings)),
                    heading=_wording()["headings"][frame.practice] if section is None else self._heading(section),
                    section=section,
                )

    def _needs(self, finding: Finding) -> Iterator[tuple[_Frame, str]]:
        yield from ((self._flow_frame(flow), _term(flow.data.concept)) for flow in self._flows(finding))
        steps = finding.proof if finding.rule in _ROW_RULES else ()
        for row in (self._report.declarations[step.declaration] for step in steps if step.declaration is not None):
            # A sentence that is drafted for some code may say all that the row needs.
            if flow := next((flow for flow in self._told if self._tells_of(flow, row)), None):
                yield self._flow_frame(flow), _term(flow.data.concept)
            else:
                yield _row_frame(row), _term(play_ref(row.play).concept)
        for practice, text in self._terms_of_the_policy(finding):
            yield _Frame(practice, text), ""

    def _flows(self, finding: Finding) -> list[Flow]:
        """Unknown code has no name, so no sentence about it can be less vague than the policy's."""
        flows = flows_in(finding, self._report) if finding.rule in (*VERDICT_RULES, Rule.DILUTED_PURPOSE) else []
        named = (flow for flow in flows if flow.party is not Party.UNKNOWN or finding.rule is not Rule.VAGUE_FLOW)
        return [flow for flow in named if not (flow.lead or flow.unchecked)]

    def _tells_of(self, flow: Flow, row: Declaration) -> bool:
        is_alike = row.play in play_ids(flow.data.concept) and {*row.purposes} <= {*self._flow_frame(flow).purposes}
        return is_alike and bool(flow.leaves_device) and (row.practice is Practice.COLLECT or flow.party is Party.THIRD)

    def _flow_frame(self, flow: Flow) -> _Frame:
        purposes = in_form_order(plays_of(flow.purposes))
        if flow.party is Party.THIRD and flow.evidence is Evidence.STATED:
            return _Frame(_SHARING, "We share your", f"with {flow.sdk_name}", purposes)
        if flow.party is Party.THIRD:
            return _Frame(_SHARING, f"Our app includes {flow.sdk_name}, which collects your", "", purposes)
        if not flow.leaves_device:
            return _Frame(_COLLECTING, "Our app accesses your")
        rows = (row for row in self._report.declarations if row.practice is Practice.COLLECT)
        declared = in_form_order(purpose for row in rows if row.play in flow.data.play for purpose in row.purposes)
        by_others = any(one.party is Party.THIRD and one.data.play == flow.data.play for one in self._report.flows)
        return _Frame(_COLLECTING, "We collect your", "", purposes or (() if by_others else declared))

    def _terms_of_the_policy(self, finding: Finding) -> Iterator[tuple[SectionPractice, str]]:
        """What every policy needs, and its promises. A blank in brackets is for a person to fill."""
        kind = finding.kind if finding.rule is Rule.POLICY_QUALITY else None
        is_new = finding.rule is Rule.MISSING_POLICY
        if kind == "app-not-covered" or is_new:
            yield SectionPractice.INTRODUCTION, "This privacy policy applies to our mobile app for Android"
        if kind == "no-retention" or (is_new and (self._report.declarations or self._report.flows)):
            period = self._persons("policy.retention", "[insert period]")
            yield SectionPractice.RETENTION, f"We keep your data for {period}"
        if kind == "no-contact" or is_new:
            address = self._persons("policy.contact", "[insert email address]")
            yield SectionPractice.CONTACT, f"If you have questions about your privacy, contact us at {address}"
        lacks_deletion = is_new or kind == "no-retention" or finding.rule is Rule.DELETION_MISMATCH
        if lacks_deletion and self._label_has("deletable"):
            url = self._answers.get("deletion_url")
            yield SectionPractice.RETENTION, "You can ask us to delete your data" + (f" at {url}" if url else "")
        if finding.rule is Rule.ENCRYPTION_MISMATCH and self._label_has("encrypted"):
            yield SectionPractice.SECURITY, "All data is encrypted in transit"

    def _label_has(self, promise: str) -> bool:
        return bool(getattr(self._report.label, promise, None))

    def _persons(self, key: str, blank: str) -> str:
        if key not in self._answers:
            self.questions.append(open_question(key))
        return str(self._answers.get(key, blank)).strip().removesuffix(".")

    def _wrong_sentences(self) -> Iterator[tuple[Removal, bool]]:
        """Each with whether it is wrong in so many words."""
        document = self._report.document
        found = [(*wrong, finding) for finding in self._findings for wrong in self._wrong_statements(finding)]
        for number in sorted({statement for statement, _, _ in found}):
            assert document
            findings = [finding for statement, _, finding in found if statement == number]
            is_plain = any(names_it for statement, names_it, _ in found if statement == number)
            removal = Removal(
                text=document.sentence(number),
                statement=number,
                heading=self._heading(document.statements[number].section),
                line=document.statements[number].line,
                reason=findings[0].message if is_plain else f"{findings[0].message} {_KEPT}",
                findings=tuple(dict.fromkeys(finding.id for finding in findings)),
            )
            yield removal, is_plain

    def _wrong_statements(self, finding: Finding) -> Iterator[tuple[int, bool]]:
        """A proof quotes only the first few denials, so the rest are taken from the inferred edges."""
        flows = flows_in(finding, self._report)
        if finding.rule in _PROMISES:
            quoted = (step for step in finding.proof if step.kind is StepKind.POLICY)
            yield from ((step.statement, True) for step in quoted if step.statement is not None)
        elif finding.rule in _DENIAL_RULES and not any(flow.lead or flow.unchecked for flow in flows):
            ids = {flow.id for flow in flows}
            edges = (one for one in self._report.inferences if one.relation is Relation.DENIED_BY and one.flow in ids)
            numbers = (*(step.claim for step in finding.proof), *(edge.claim for edge in edges))
            for reading in (self._readings[number] for number in numbers if number is not None):
                if reading.claim.negated:
                    yield reading.claim.statement, reading.is_worded and not reading.is_general

    def _section(self, practice: SectionPractice) -> int | None:
        """The widest section on the matter. For data it must tell of the app's, and not of a website's or of none."""
        document = self._report.document
        if document is None:
            return None
        headed = [one for one in document.sections if one.heading]
        if headed and practice is not SectionPractice.INTRODUCTION and _is_title(headed[0], headed[1:]):
            headed = headed[1:]
        specific = (one for one in self._report.terms if one.kind is Kind.DATA and one.concept)
        narrow = [one.text.lower() for one in specific if not is_umbrella(one.concept)]
        fitting = [one for one in headed if one.practice is practice and one.heading.lower().strip(" :") not in narrow]
        if practice not in (_COLLECTING, _SHARING):
            return next((one.id for one in fitting), None)
        party = Party.FIRST if practice is _COLLECTING else Party.THIRD
        told = [
            reading.claim.section
            for reading in self._readings
            if reading.is_binding and not (reading.claim.negated or reading.stays_on_device)
            if reading.claim.party is party
        ]
        counts = {one.id: sum(_lies_in(section, one.id, document.sections) for section in told) for one in fitting}
        return max((number for number in counts if counts[number]), key=counts.__getitem__, default=None)

    def _heading(self, section: int) -> str:
        return self._report.sections[section].heading


def _is_title(first: Section, others: Sequence[Section]) -> bool:
    """Flat text may give it no higher level than the headings below it."""
    return first.heading.lower().endswith("policy") or all(one.level > first.level for one in others)


def _lies_in(section: int | None, outer: int, sections: Sequence[Section]) -> bool:
    while section is not None and section != outer:
        section = sections[section].parent
    return section is not None


def _row_frame(row: Declaration) -> _Frame:
    if row.practice is Practice.COLLECT:
        return _Frame(_COLLECTING, "We collect your", "", row.purposes)
    return _Frame(_SHARING, "We share your", "with third parties", row.purposes)


def _term(concept: str | None) -> str:
    """A label such as "city or country" offers a choice, where a policy must commit to a phrase."""
    label = concept_name(concept)
    plain = load_ontology()[concept].phrases[0] if concept and " or " in label else label
    return _wording()["data"].get(concept or "", plain)


@cache
def _wording() -> dict[str, dict[str, str]]:
    wording: dict[str, dict[str, str]] = read_yaml(Path(__file__).with_name("wording.yaml"))
    return wording
