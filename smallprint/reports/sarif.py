"""SARIF 2.1.0, in the subset that GitHub code scanning takes."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from smallprint.facts.finding import Finding, Severity, Status
from smallprint.facts.release import InputKind
from smallprint.facts.report import Report
from smallprint.queries.rulebook import RuleFile, rulebook
from smallprint.reports import summary
from smallprint.reports.escaping import plain

LEVELS = {Severity.HIGH: "error", Severity.MEDIUM: "warning", Severity.LOW: "note"}


def render_report(report: Report) -> str:
    notices = [("error", f"Could not check: {cause}") for cause in report.could_not_check]
    notices += [("warning", warning.message) for warning in report.warnings if warning.message not in report.unread]
    notices += [("warning", f"{check.rule} was not checked: {check.reason}") for check in report.checks_not_run]
    waived = (f"{one.message} {' '.join(summary.decisions(one))}" for one in report.findings if one.waiver)
    checklist = (
        ". ".join(
            (title, *(f"{how.capitalize()}: {what}" for how, what in summary.lacking(items)), summary.PRESENCE_ONLY)
        )
        for title, items in summary.regimes(report).items()
    )
    notes = (*report.not_seen, *waived, *summary.reviewers_facts(report), *checklist, summary.headline(report))
    notices += [("note", text) for text in notes]
    rules = rulebook(report.own_rules)
    run = {
        "tool": {
            "driver": {
                "name": "Smallprint",
                "semanticVersion": report.versions.smallprint,
                "rules": [_rule(rule, report) for rule in rules.values()],
            }
        },
        "automationDetails": {"id": f"smallprint/{quote(report.app.id, safe='')}/"},
        "invocations": [
            {
                "executionSuccessful": not report.could_not_check,
                "toolExecutionNotifications": [{"level": level, "message": _message(text)} for level, text in notices],
            }
        ],
        "properties": {"reading": report.reading.value},
        # GitHub ignores `suppressions`, so a waived finding would stay an open alert.
        "results": [
            _result(report, finding, rules) for finding in report.findings if finding.status is not Status.WAIVED
        ],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


def _rule(rule: RuleFile, report: Report) -> dict[str, Any]:
    title, cited = _message(rule.title)["text"], rule.bears_on()
    bears_on = f" Bears on: {'; '.join(one.title for one in cited)}." * bool(cited)
    advice = f"`smallprint explain` prints a result's proof. {summary.IF_WRONG} `{summary.if_wrong(report)}`"
    return {
        "id": rule.name,
        "name": rule.name.title().replace("-", ""),
        "shortDescription": {"text": title},
        "fullDescription": {"text": f"{title}. {summary.CAVEAT}"},
        "help": _message(f"{rule.title}.{bears_on} {advice}"),
        **next(({"helpUri": quote(one.url, safe=":/?#=&%+")} for one in cited if one.url), {}),
        "properties": {"tags": ["privacy"]},
    }


def _result(report: Report, finding: Finding, rules: Mapping[str, RuleFile]) -> dict[str, Any]:
    prefix = "Needs review: " if finding.status is Status.NEEDS_REVIEW else ""
    said = (finding.message, *[summary.contested_text(finding)] * finding.contested, *summary.decisions(finding))
    return {
        "ruleId": str(finding.rule),
        "ruleIndex": list(rules).index(finding.rule),
        "level": LEVELS[finding.severity] if finding.status is Status.OPEN else "note",
        "message": _message(f"{prefix}{' '.join(said)} Fix: {finding.fix}"),
        "locations": [_location(report, finding, rules[finding.rule].at_fault)],
        # GitHub tells alerts apart by this key alone; left to itself it would hash the line, which many share.
        "partialFingerprints": {"primaryLocationLineHash": f"{finding.id}:1", "smallprintFinding/v1": finding.id},
        "properties": {
            "severity": finding.severity.value,
            "status": finding.status.value,
            "contested": finding.contested,
            "readings": list(finding.readings),
            "bearsOn": [one.model_dump() for one in finding.bears_on],
            "proof": [summary.step_text(step) for _, step in summary.walk(finding.proof)],
        },
        **_related(report, finding),
    }


def _location(report: Report, finding: Finding, kind: InputKind) -> dict[str, Any]:
    """The sentence at fault where the proof has one; else the top of the file that needs the fix."""
    name = min(report.inputs, key=lambda source: source.kind is not kind).name
    line = None
    statements = [step.statement for _, step in summary.walk(finding.proof) if step.statement is not None]
    if report.document and statements:
        statement = report.document.statements[statements[0]]
        name = next(part.name for part in reversed(report.document.parts) if part.start <= statement.start)
        line = statement.line
    return next(iter(_in_source(report, finding)), _line(name, line))  # a line of source comes before either


def _in_source(report: Report, finding: Finding) -> list[dict[str, Any]]:
    """The lines of a source project that a finding rests on: its calls, then the dependency."""
    folder = next((source.name for source in report.inputs if source.is_source), "")
    numbers = [step.flow for _, step in summary.walk(finding.proof) if step.flow is not None]
    flows = [report.flows[number] for number in dict.fromkeys(numbers)] if folder else []
    places = [(site.file, site.line) for flow in flows for site in flow.sites]
    places += [(sdk.file, sdk.line) for flow in flows for sdk in report.sdks if sdk.id == flow.sdk]
    return [_line(str(Path(folder, file)), line) for file, line in dict.fromkeys(places) if file]


def _related(report: Report, finding: Finding) -> dict[str, Any]:
    others = [{"id": number, **place} for number, place in enumerate(_in_source(report, finding)) if number]
    return {"relatedLocations": others} if others else {}


def _line(name: str, line: int | None) -> dict[str, Any]:
    return {"physicalLocation": {"artifactLocation": {"uri": _uri(name)}, "region": {"startLine": line or 1}}}


def _uri(name: str) -> str:
    # GitHub refuses a whole upload over one address that is not a file's, so a URL loses its scheme.
    path = Path(re.sub(r"^https?://", "", name, flags=re.IGNORECASE))
    if path.is_relative_to(Path.cwd()):  # GitHub places an alert by its path in the repository
        path = path.relative_to(Path.cwd())
    return path.as_uri() if path.is_absolute() else quote(path.as_posix())


def _message(text: str) -> dict[str, str]:
    """In SARIF's plain text, square brackets make links and braces make placeholders."""
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", plain(text)).replace("{", "{{").replace("}", "}}")}
