"""One report's findings, marked against the judge's rulings."""

from dataclasses import dataclass

from smallprint.facts.finding import VERDICT_RULES, Finding, Rule, Severity, Status
from smallprint.facts.label import Label, LabelState
from smallprint.facts.report import Report
from smallprint.lab.findings.answer_keys import ANY, AnswerKey
from smallprint.lab.findings.judge import Judge, Point, Ruling

PURPOSE_RULES = (Rule.UNDERSTATED_PURPOSE, Rule.OVERSTATED_PURPOSE, Rule.DILUTED_PURPOSE)


@dataclass(frozen=True, slots=True)
class AppMarks:
    app: str
    upheld: list[tuple[Finding, Point, bool]]  # each type, or other point, of each finding that a reading can judge
    expected: dict[Point, Status | None]  # each with the status of the finding that raised it, if one did


def mark(report: Report, reading: AnswerKey) -> AppMarks:
    label = None
    if report.label and report.label.state is not LabelState.UNAVAILABLE:
        label = Label(summary=report.label, declarations=report.declarations)
    rulings = list(Judge(reading).rulings(label, report.flows))
    judged = [finding for finding in report.findings if _can_be_judged(finding)]
    raised = {
        point: finding.status
        for finding in sorted(judged, key=lambda finding: finding.status is Status.OPEN)
        for stated in _points(finding)
        for point in (stated, *_entailed(stated))
    }
    expected = sorted(ruling.point for ruling in rulings if ruling.expected)
    return AppMarks(
        reading.app,
        [(finding, point, right) for finding in judged for point, right in _verdicts(finding, rulings)],
        {point: raised.get(point) for point in expected},
    )


def _can_be_judged(finding: Finding) -> bool:
    """A reading holds no dates and no data outside Play's form, and no bearing on the label against code or itself."""
    untyped = finding.rule in VERDICT_RULES and not (finding.data and finding.data.play)
    return finding.rule in list(Rule) and not (
        untyped or finding.kind == "dates-apart" or finding.rule in (Rule.UNDECLARED_FLOW, Rule.LABEL_QUALITY)
    )


def _verdicts(finding: Finding, rulings: list[Ruling]) -> list[tuple[Point, bool]]:
    allowed = {ruling.point for ruling in rulings if ruling.may_be_high or finding.severity is not Severity.HIGH}
    verdicts = [(point, point in allowed) for point in _points(finding)]
    if finding.rule is Rule.CONTRADICTION and verdicts:  # a reading files it under the type, or under data at large
        return [max(verdicts, key=lambda verdict: verdict[1])]
    return verdicts


def _entailed(point: Point) -> list[Point]:
    """A diluted purpose is an understated one, and is reported once."""
    return [point._replace(rule=Rule.UNDERSTATED_PURPOSE)] if point.rule is Rule.DILUTED_PURPOSE else []


def _points(finding: Finding) -> list[Point]:
    rule, plays = Rule(finding.rule), finding.data.play if finding.data else ()
    entity = (finding.entity and finding.entity.concept) or ""
    if rule is Rule.CONTRADICTION:
        general = finding.data and finding.data.concept in ("information", "personal_information")
        return [Point(rule, subject) for subject in ((*plays, ANY) if general else plays)]
    if rule is Rule.NAMED_SDK_NOT_IN_LABEL:
        return [Point(rule, entity)]
    if finding.data is None:
        return [Point(rule, finding.kind or "")]
    if rule in PURPOSE_RULES and finding.purpose:
        return [Point(rule, play, finding.purpose.play[0]) for play in (("",) if finding.kind == "global" else plays)]
    if rule is Rule.LABEL_NOT_IN_POLICY:
        return [Point(rule, play, "sharing" if finding.kind == "sharing" else "") for play in plays]
    return [Point(rule, play, entity if rule in VERDICT_RULES else finding.practice or "") for play in plays]
