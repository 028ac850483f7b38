"""A diff and an app's history, for the terminal."""

from collections.abc import Sequence

from smallprint.facts.change import Change, ChangeKind, Diff, HistoryEntry
from smallprint.facts.finding import Severity
from smallprint.reports import change_summary
from smallprint.reports.screen import BADGE_STYLES, Screen, styled
from smallprint.reports.terminal import draw_limits

CHANGES_PER_RELEASE = 5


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


def draw_change(screen: Screen, change: Change, quoted: bool = False) -> None:
    style = "bold" if change.importance is Severity.HIGH else ""
    sign = change_summary.SIGNS[change.change]
    screen.beside(sign, styled(change.message, style), BADGE_STYLES[change.importance], gutter=2)
    for side, evidence in (("old", change.old), ("new", change.new)):
        if evidence and quoted and change.kind is not ChangeKind.FINDING:
            screen.beside("", styled(f"{side}: {evidence[0]}", "dim"), gutter=4)
