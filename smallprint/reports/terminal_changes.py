"""A diff, an app's history and a suggestion, for the terminal."""

import re
from collections.abc import Sequence
from itertools import groupby

from smallprint.facts.change import Change, ChangeKind, Diff, HistoryEntry
from smallprint.facts.finding import Finding, Rule, Severity, Status
from smallprint.facts.release import InputKind
from smallprint.facts.report import Report
from smallprint.facts.suggestion import FilledExport, Suggestion
from smallprint.ontology.play import play_purposes, play_types
from smallprint.reasoning.remedies import LABEL_RULES
from smallprint.reports import change_summary
from smallprint.reports.screen import BADGE_STYLES, Screen, styled
from smallprint.reports.summary import count
from smallprint.reports.terminal import draw_limits

CHANGES_PER_RELEASE = 5
_ID_FILLER = re.compile("PSL_|DATA_USAGE_(RESPONSES:|COLLECTION_AND_SHARING |ONLY_)?")


def draw_diff(screen: Screen, diff: Diff, full: bool = False) -> None:
    screen.line(f"{diff.old} -> {diff.new}", "bold")
    screen.line(change_summary.headline(diff))
    draw_limits(screen, (warning.message for warning in diff.warnings))
    for title, changes in change_summary.by_title(diff.changes, full).items():
        screen.title(title)
        for change in changes:
            draw_change(screen, change, quoted=True)
    if not full and any(change.kind is ChangeKind.PASSAGE for change in diff.changes):
        screen.line()
        screen.line("--full lists the edited passages, and -o changes.html shows them as a redline.", "dim")


def draw_history(screen: Screen, entries: Sequence[HistoryEntry], full: bool = False) -> None:
    screen.line(entries[0].app.id, "bold")
    for entry in entries:
        screen.title(change_summary.entry_title(entry))
        screen.line(change_summary.entry_headline(entry))
        draw_limits(screen, (warning.message for warning in entry.warnings))
        read = [change for change in entry.changes if change.kind is not ChangeKind.PASSAGE]
        shown = entry.changes if full else read[:CHANGES_PER_RELEASE]
        for change in shown:
            draw_change(screen, change, quoted=full)
        if left := len(entry.changes) - len(shown):
            screen.line(f"--full lists {left} more, or see: smallprint diff {entry.app}", "dim")


def draw_suggestion(screen: Screen, suggestion: Suggestion, report: Report) -> None:
    screen.line(str(suggestion.app), "bold")
    draw_limits(screen, suggestion.not_checked)
    if InputKind.LABEL not in report.accounts:
        screen.title("No label was read, so no answer is drafted.")
    elif not report.checks_run:
        screen.title("The label was checked against nothing, so no answer is drafted.")
    else:
        screen.title("Data safety label" if suggestion.rows else "No open finding calls for a new label answer.")
    findings = {finding.id: finding for finding in report.findings}
    for row in suggestion.rows:
        purposes = "; ".join(play_purposes()[purpose].label for purpose in row.purposes) or "purposes unknown"
        screen.beside("+", f"{play_types()[row.play].label}, {row.practice}: {purposes}", gutter=2)
        causes = dict.fromkeys(_cause(findings[finding]) for finding in row.findings)
        screen.beside("", styled(f"because of {', '.join(causes)}", "dim"), gutter=2)
    if doubtful := sum(one.rule in LABEL_RULES and one.status is Status.NEEDS_REVIEW for one in report.findings):
        screen.line(f"Not drafted: {count(doubtful, 'finding')} to review, which the report lists.", "dim")
    if suggestion.export:
        _draw_export(screen, suggestion.export)
    if InputKind.POLICY not in report.accounts or InputKind.APK not in report.accounts:
        screen.title("Policy sentences are drafted only from a policy and a build together.")
    else:
        screen.title("Policy sentences to review and add" if suggestion.sentences else "No policy sentence is needed.")
    for sentence in suggestion.sentences:
        screen.beside("+", sentence.text, gutter=2)
        for denial in sentence.replaces:
            screen.beside("-", styled(f"and remove or narrow: {denial}", "dim"), gutter=2)


def _cause(finding: Finding) -> str:
    if finding.rule is Rule.POLICY_NOT_IN_LABEL:
        return "the policy"
    return finding.entity.name if finding.entity and finding.entity.name else "the app's code"


def _draw_export(screen: Screen, export: FilledExport) -> None:
    if export.edits:
        screen.title(f"{count(len(export.edits), 'answer')} changed in the export")
    for (question, old, new), edits in groupby(export.edits, key=lambda edit: (edit.question, edit.old, edit.new)):
        was = "no row" if old is None else old or "blank"
        answers = _ID_FILLER.sub("", f"{question} {', '.join(edit.response for edit in edits)}")
        screen.beside("~", f"{answers.replace(':', ' ').strip()}: {was} -> {new}", gutter=2)
    if export.questions:
        screen.title("For a person to answer")
    for question in export.questions:
        screen.beside("?", question, gutter=2)


def draw_change(screen: Screen, change: Change, quoted: bool = False) -> None:
    style = "bold" if change.importance is Severity.HIGH else ""
    sign = change_summary.SIGNS[change.change]
    screen.beside(sign, styled(change.message, style), BADGE_STYLES[change.importance], gutter=2)
    for side, evidence in (("old", change.old), ("new", change.new)):
        if evidence and quoted and change.kind is not ChangeKind.FINDING:
            screen.beside("", styled(f"{side}: {evidence[0]}", "dim"), gutter=4)
