"""A diff and an app's history, for the terminal."""

from collections.abc import Sequence

from smallprint.facts.change import Change, ChangeKind, Diff, HistoryEntry
from smallprint.facts.finding import Severity
from smallprint.reports import change_summary
from smallprint.reports.screen import BADGE_STYLES, Screen, styled
from smallprint.reports.summary import verdict
from smallprint.reports.terminal import draw_limits

CHANGES_PER_RELEASE = 5


def draw_diff(screen: Screen, diff: Diff) -> None:
    screen.line(f"{diff.old} -> {diff.new}", "bold")
    screen.line(change_summary.headline(diff))
    draw_limits(screen, (warning.message for warning in diff.warnings))
    for title, changes in change_summary.by_title(diff.changes).items():
        screen.title(title)
        for change in changes:
            draw_change(screen, change)
            if change.kind is ChangeKind.FINDING:
                continue
            for side, evidence in (("old", change.old), ("new", change.new)):
                if evidence:
                    screen.beside("", styled(f"{side}: {evidence[0]}", "dim"), gutter=4)


def draw_history(screen: Screen, entries: Sequence[HistoryEntry]) -> None:
    screen.line(entries[0].app.id, "bold")
    for entry in entries:
        tally = ", ".join(f"{number} {severity}" for severity, number in entry.open_findings.items() if number)
        screen.title(f"{entry.app.release} (stored {entry.stored:%Y-%m-%d})")
        screen.line(verdict(len(entry.checks_run), entry.unread, f"Open findings: {tally or 'none'}"))
        draw_limits(screen, (warning.message for warning in entry.warnings))
        changes = sorted(entry.changes, key=lambda change: (change.kind is ChangeKind.FINDING, -change.importance.rank))
        for change in changes[:CHANGES_PER_RELEASE]:
            draw_change(screen, change)
        if len(changes) > CHANGES_PER_RELEASE:
            screen.line(f"and {len(changes) - CHANGES_PER_RELEASE} more: smallprint diff {entry.app}", "dim")
        elif entry is not entries[0] and not (changes or entry.warnings):
            screen.line("No change in meaning.", "dim")


def draw_change(screen: Screen, change: Change) -> None:
    style = "bold" if change.importance is Severity.HIGH else ""
    sign = change_summary.SIGNS[change.change]
    screen.beside(sign, styled(change.message, style), BADGE_STYLES[change.importance], gutter=2)
