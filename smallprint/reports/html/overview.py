"""The page's summary, its table of data types and its heat maps."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from smallprint.facts.finding import Finding, Severity, Status
from smallprint.facts.flow import Flow
from smallprint.facts.label import Practice
from smallprint.facts.release import InputKind
from smallprint.facts.report import Coverage, Dilution, Report
from smallprint.kg.vocabulary import DONE, listed
from smallprint.ontology import privstruct
from smallprint.ontology.play import play_types
from smallprint.reports.summary import count, flow_party, in_code

ACCOUNTS = {
    InputKind.POLICY: "the privacy policy",
    InputKind.LABEL: "the Data safety label shown on Google Play",
    InputKind.APK: "the app's code",
}
POLICY_WORDS = {
    "named": "Named",
    "implied": "Only implied",
    "on-device": "Read on the device",
    "denied": "Denied",
    "absent": "Not mentioned",
}
SHADES = 5


@dataclass(frozen=True)
class DataRow:
    name: str
    cells: dict[str, str]  # by column; an account that was not read has none
    statement: int | None
    findings: Sequence[Finding]
    reasons: Sequence[str]


@dataclass(frozen=True)
class HeatMap:
    title: str
    is_total: bool
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[tuple[float, int]]]]  # each cell's share and shade


def verdict(report: Report) -> str:
    read = listed(words for kind, words in ACCOUNTS.items() if kind in report.accounts) or "nothing usable"
    severities = [finding.severity for finding in report.findings if finding.status is Status.OPEN]
    if not report.checks_run:
        result = "That is not enough for any check, so it says nothing of whether the app's disclosures are right."
    elif serious := severities.count(Severity.HIGH):
        result = f"It found {count(serious, 'serious gap')}, which should be looked into first."
    elif report.unread:
        result = "It could not read all that it was given, so it may have missed serious gaps."
    elif Severity.MEDIUM in severities:
        result = "It found no serious gap, but some that are worth correcting."
    elif any(finding.status is not Status.WAIVED for finding in report.findings):
        result = "It found only minor points, or ones that a person should confirm."
    else:
        result = "It found nothing open in the checks that could be run."
    return f"This audit read {read}. {result}"


def data_rows(report: Report) -> list[DataRow]:
    rows = [_data_row(coverage, report) for coverage in report.coverage]
    return sorted(rows, key=lambda row: -row.findings[0].severity.rank if row.findings else 1)


def _data_row(coverage: Coverage, report: Report) -> DataRow:
    practices = listed(DONE[report.declarations[index].practice] for index in coverage.declarations)
    flows = [report.flows[index] for index in coverage.flows]
    cells = {"Policy": POLICY_WORDS[coverage.policy]} if coverage.policy else {}
    if InputKind.LABEL in report.accounts:
        cells["Play label"] = practices.capitalize() or "Not declared"
    if InputKind.APK in report.accounts:
        cells["Code"] = _flow_words(in_code(flows)) or "Not seen"
    if len(in_code(report.flows)) < len(report.flows):
        cells["Reviewers"] = _flow_words([flow for flow in flows if not in_code([flow])]) or "Not stated"
    return DataRow(
        name=play_types()[coverage.play].label,
        cells=cells,
        statement=report.claims[coverage.claims[0]].statement if coverage.claims else None,
        findings=[
            finding
            for finding in sorted(report.findings, key=lambda finding: finding.status is not Status.OPEN)
            if finding.data and coverage.play in finding.data.play
        ],
        reasons=coverage.reasons,
    )


def _flow_words(flows: Sequence[Flow]) -> str:
    senders = [flow_party(flow) for flow in flows if flow.leaves_device]
    readers = [party for party in map(flow_party, flows) if party not in senders]
    return ". ".join(f"{verb} by {listed(who)}" for verb, who in (("Sent", senders), ("Read", readers)) if who)


def heat_maps(report: Report) -> list[HeatMap]:
    maps = []
    for practice in Practice:
        if dilutions := [dilution for dilution in report.dilutions if dilution.practice is practice]:
            maps.append(_heat_map(f"All data {DONE[practice]}", dilutions, is_total=True))
            maps += [
                _heat_map(f"{one.item.replace('_', ' ').capitalize()}, {DONE[practice]}", [one], is_total=False)
                for one in dilutions
            ]
    return maps


def _heat_map(title: str, dilutions: Sequence[Dilution], *, is_total: bool) -> HeatMap:
    names = [name.capitalize() for name in privstruct.PURPOSES]
    rows = zip(*(dilution.matrix for dilution in dilutions), strict=True)
    mean = [[sum(cells) / len(dilutions) for cells in zip(*row, strict=True)] for row in rows]
    peak = max(map(max, mean)) or 1
    shaded = [[(share, math.ceil(SHADES * share / peak)) for share in row] for row in mean]
    return HeatMap(title, is_total, names[:-1], list(zip(names, shaded, strict=True)))
