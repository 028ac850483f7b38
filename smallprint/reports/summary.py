"""The groupings and phrases that the renderers share."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PureWindowsPath

from smallprint.facts.checklist import ChecklistItem, Presence
from smallprint.facts.claim import Party
from smallprint.facts.document import Document
from smallprint.facts.finding import Contest, Finding, Rule, Severity, Status, Step
from smallprint.facts.flow import Evidence, Flow
from smallprint.facts.release import AppRef, Input, InputKind
from smallprint.facts.report import Report
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.kg.vocabulary import concept_name

CAVEAT = "Findings are leads from static analysis and automatic reading, not legal conclusions."
PRESENCE_ONLY = "This list tells what is present, and is no judgement of legal compliance."
IF_WRONG = "If a finding is wrong:"
_RULES_NAMED, _LONGEST_QUOTE = 3, 300
_DATED = re.compile(r"\d{4}-\d\d-\d\d(-[0-9a-f]{8})?")


@dataclass(frozen=True)
class Cause:
    """Findings of one cause and one status, most serious first."""

    title: str
    findings: tuple[Finding, ...]

    @property
    def lead(self) -> Finding:
        return self.findings[0]


def group_findings(findings: Iterable[Finding]) -> list[Cause]:
    groups: dict[tuple[Status, str], list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: (list(Status).index(finding.status), -finding.severity.rank)):
        groups.setdefault((finding.status, finding.group), []).append(finding)
    return [Cause(title, tuple(members)) for (_, title), members in groups.items()]


def badge(finding: Finding) -> str:
    """One word for how a finding stands."""
    return {Status.OPEN: finding.severity.value, Status.NEEDS_REVIEW: "review", Status.WAIVED: "waived"}[finding.status]


def badges(findings: Iterable[Finding]) -> Counter[str]:
    return Counter(map(badge, findings))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def tally(findings: Iterable[Finding]) -> str:
    """Such as "3 open findings (1 high, 2 low), 1 to review, 2 waived"."""
    counts = badges(findings)
    severities = [f"{counts[severity]} {severity}" for severity in reversed(Severity) if counts[severity]]
    total = sum(counts[severity] for severity in Severity)
    parts = [f"{count(total, 'open finding')} ({', '.join(severities)})" if total else "No open findings"]
    parts += [f"{counts[key]} {words}" for key, words in (("review", "to review"), ("waived", "waived")) if counts[key]]
    return ", ".join(parts)


def headline(report: Report) -> str:
    cleared = len(report.cleared_by_corrections)
    found = tally(report.findings) + f", {cleared} closed or lowered by a reviewer's corrections" * bool(cleared)
    return verdict(len(report.checks_run), report.unread, found, len(report.own_rules))


def verdict(checks_run: int, unread: Sequence[str], found: str, own_rules: int = 0) -> str:
    """How much was checked comes first, and findings are counted only for that."""
    checks = max(len(Rule) + own_rules, checks_run)
    if not checks_run:
        return f"Nothing was checked: none of the {checks} checks could run."
    extent = f"{checks_run} of {checks} checks ran"
    if unread:
        return f"Incomplete: an input was not read. {extent} on the rest, with {found[0].lower()}{found[1:]}."
    return f"{extent}. {found}."


def limits(report: Report, *, full: bool = True) -> list[str]:
    """All that was not read, checked or seen, gravest first. Short of `full`, a long list of rules is counted."""
    lines = [f"Not read: {cause}" for cause in report.unread]
    lines += [warning.message for warning in report.warnings if warning.message not in report.unread]
    for reason, rules in skipped_checks(report).items():
        named = ", ".join(rules) if full or len(rules) <= _RULES_NAMED else count(len(rules), "rule")
        lines.append(f"Not checked, as {reason}: {named}.")
    return [*lines, *report.not_seen]


def release_title(app: AppRef) -> str:
    """With no build to name it, a release goes by the day of its audit."""
    return f"{'audit of' if _DATED.fullmatch(app.release) else 'release'} {app.release}"


def holds_under(readings: Sequence[Standard]) -> str:
    return f"under the {' and '.join(readings)} reading{'s' * (len(readings) > 1)} only"


def contested_text(finding: Finding) -> str:
    return f"Contested: it holds {holds_under(finding.readings)}."


def unreported(report: Report) -> list[Contest]:
    """The findings that only another reading gives."""
    return [contest for contest in report.contests if report.reading not in contest.readings]


def doubted_sentence(document: Document, statement: int) -> str:
    sentence = quoted(document, statement, document.sentence(statement))
    return f"{sentence} (agreement {document.statements[statement].agreement or 0:.0%})"


def quoted(document: Document | None, statement: int | None, words: str) -> str:
    """With their page, in a PDF."""
    page = document.statements[statement].page if document and statement is not None else None
    return f"“{words}”" + f" (page {page})" * bool(page)


def reading_note(report: Report) -> str:
    """Empty where the report is under the default reading, and no other would change its findings."""
    if not report.contests and report.reading is DEFAULT_STANDARD:
        return ""
    contested, more = sum(finding.contested for finding in report.findings), len(unreported(report))
    others = f"; other readings give {more:,} more" if more else ""
    return f"{report.reading.capitalize()} reading: {count(contested, 'contested finding')}{others}."


def describe_inputs(report: Report) -> Iterator[tuple[InputKind, list[Input], str]]:
    """Each kind of input given, with its files and what was read from them."""
    label = report.label
    contents = {
        InputKind.POLICY: f"{count(len(report.claims), 'claim')}, {report.versions.engine} engine"
        if report.document
        else "not readable",
        InputKind.APK: f"{count(len(report.sdks), 'SDK')}, {count(len(in_code(report.flows)), 'flow')}",
        InputKind.LABEL: count(len(report.declarations), "row") if report.declarations or not label else label.state,
    }
    for kind in InputKind:
        if sources := [source for source in report.inputs if source.kind is kind]:
            yield kind, sources, contents[kind]


def input_title(kind: InputKind, sources: Sequence[Input]) -> str:
    return "source" if all(source.is_source for source in sources) else kind


def without_folders(report: Report) -> Report:
    """For a reader elsewhere, who has no use for the places of the inputs on the author's disk."""
    local = (source.name for source in report.inputs if "://" not in source.name)
    names = {name: PureWindowsPath(name).name or name for name in local}

    def shortened(text: str) -> str:
        for path in sorted(names, key=len, reverse=True):
            text = text.replace(path, names[path])
        return text

    inputs = tuple(source.model_copy(update={"name": names.get(source.name, source.name)}) for source in report.inputs)
    warnings = tuple(one.model_copy(update={"message": shortened(one.message)}) for one in report.warnings)
    skipped = tuple(one.model_copy(update={"reason": shortened(one.reason)}) for one in report.checks_not_run)
    unread = tuple(map(shortened, report.unread))
    return report.model_copy(
        update={"inputs": inputs, "warnings": warnings, "checks_not_run": skipped, "unread": unread}
    )


def in_code(flows: Iterable[Flow]) -> list[Flow]:
    return [flow for flow in flows if flow.evidence is not Evidence.STATED]


def flow_party(flow: Flow) -> str:
    if flow.party is Party.FIRST:
        return "the app"
    return flow.sdk_name or f"unknown code in {flow.package}"


def skipped_checks(report: Report) -> dict[str, list[str]]:
    """The rules that did not run, under each reason."""
    reasons: dict[str, list[str]] = {}
    for check in report.checks_not_run:
        # The cause of an unread policy is told once, not in each reason.
        reason = check.reason.replace(f" ({report.unread[0]})", "") if report.unread else check.reason
        reasons.setdefault(reason, []).append(check.rule)
    return reasons


def walk(steps: Iterable[Step], depth: int = 0) -> Iterator[tuple[int, Step]]:
    for step in steps:
        yield depth, step
        yield from walk(step.steps, depth + 1)


def place(step: Step) -> str:
    """Where its quote stands, such as "page 3, under Sharing > Advertisers"."""
    parts = (step.page and f"page {step.page}", step.headings and f"under {' > '.join(step.headings)}")
    return ", ".join(part for part in parts if part)


def step_text(step: Step) -> str:
    return step.text + f" “{step.quote}”" * bool(step.quote) + f" ({place(step)})" * bool(place(step))


def citations(finding: Finding) -> str:
    return "; ".join(citation.title for citation in finding.bears_on)


def if_wrong(report: Report) -> str:
    return f"smallprint review {shlex.quote(str(report.app))}"


def decisions(finding: Finding) -> Iterator[str]:
    """What people have said of a finding."""
    if waiver := finding.waiver:
        signed = f" by {waiver.author}" * bool(waiver.by or waiver.date)
        yield f"Waived{signed}{f' until {waiver.expires}' * bool(waiver.expires)}: {waiver.reason}"
    for one in finding.decisions:
        yield f"{'Confirmed' if one.confirmed else 'Note'} by {one.author}{f': {one.note}' if one.note else '.'}"


def reviewers_facts(report: Report) -> Iterator[str]:
    """The readings that people corrected, the flows that they stated, and the findings that this closed."""
    for one in report.corrections:
        sentence = quoted(report.document, min(one.statements, default=None), one.correction.sentence)
        yield f"{'Lapsed: ' * (not one.statements)}{sentence} {one.text}"
    for flow in report.flows:
        if flow.evidence is Evidence.STATED:
            who = "the developer" if flow.party is Party.FIRST else flow_party(flow)
            yield f"Sent to {who}: {concept_name(flow.data.concept)}. {flow.basis}"
    for cleared in report.cleared_by_corrections:
        yield " ".join((f"Closed or lowered by a correction: {cleared.message} [{cleared.id}]", *decisions(cleared)))


def regimes(report: Report) -> dict[str, list[ChecklistItem]]:
    """The checklist under each regime's name, which also tells how many of its items were found."""
    groups = (list(items) for _, items in groupby(report.checklist, lambda item: item.regime))
    return {
        f"{items[0].regime_name}: {sum(item.presence is Presence.FOUND for item in items)} of {len(items)} found": items
        for items in groups
    }


def item_title(item: ChecklistItem) -> str:
    return item.title + f" ({item.applies})" * bool(item.applies)


def item_evidence(report: Report, item: ChecklistItem) -> str:
    if not item.quote:
        return item.reason or ""
    words = item.quote[:_LONGEST_QUOTE] + "…" * (len(item.quote) > _LONGEST_QUOTE)
    return quoted(report.document, item.statement, words)


def lacking(items: Sequence[ChecklistItem]) -> Iterator[tuple[str, str]]:
    """The titles of those that were not found, and of those that are unchecked."""
    for presence in (Presence.NOT_FOUND, Presence.UNCHECKED):
        if titles := [item_title(item) for item in items if item.presence is presence]:
            yield presence.replace("-", " "), "; ".join(titles)
