"""How the renderers of a diff or a history group and name its changes."""

from collections.abc import Sequence

from smallprint.facts.change import Change, ChangeKind, Diff, Direction, HistoryEntry
from smallprint.facts.finding import Severity
from smallprint.reports.summary import count, verdict

SIGNS = {
    Direction.FLIPPED: "!",
    Direction.ADDED: "+",
    Direction.WIDENED: "+",
    Direction.CHANGED: "~",
    Direction.NARROWED: "-",
    Direction.REMOVED: "-",
}
FINDINGS, PASSAGES = "Findings", "Other edited passages"
_TITLES: dict[str, str] = {
    ChangeKind.UNFOLLOWED_FLOW: "The build changed and its disclosures did not",
    Severity.HIGH: "Much worse for users",
    Severity.MEDIUM: "Worse for users",
    Severity.LOW: "Minor, or better for users",
    ChangeKind.FINDING: FINDINGS,
    ChangeKind.PASSAGE: PASSAGES,
}


def by_title(changes: Sequence[Change], passages: bool = True) -> dict[str, list[Change]]:
    groups: dict[str, list[Change]] = {}
    for change in changes:
        if passages or change.kind is not ChangeKind.PASSAGE:
            groups.setdefault(_TITLES.get(change.kind) or _TITLES[change.importance], []).append(change)
    return groups


def tally(changes: Sequence[Change]) -> str:
    """ "No change" is kept for the same words."""
    passages = sum(change.kind is ChangeKind.PASSAGE for change in changes)
    read = sum(change.kind is not ChangeKind.FINDING for change in changes) - passages
    if not passages:
        return f"{count(read, 'change') if read else 'No change'} in meaning."
    if not read:
        return f"{count(passages, 'edited passage')} to read: what the edits mean was not recognised."
    return f"{count(read, 'change')} in meaning, and {count(passages, 'other edited passage')}."


def headline(diff: Diff) -> str:
    if not diff.compared:
        return "Nothing was compared: no policy, build or label could be read in both releases."
    findings = diff.findings
    rest = f", {len(findings.not_compared)} not compared" if findings.not_compared else ""
    return (
        f"Compared: {', '.join(diff.compared)}. {tally(diff.changes)} "
        f"Findings: {len(findings.new)} new, {len(findings.fixed)} fixed, {len(findings.unchanged)} unchanged{rest}."
    )


def entry_title(entry: HistoryEntry) -> str:
    dated = next((f"policy of {one.date}, " for one in entry.inputs if one.date and one.kind == "policy"), "")
    return f"{entry.app.release} ({dated}stored {entry.stored:%Y-%m-%d})"


def entry_headline(entry: HistoryEntry) -> str:
    findings = ", ".join(f"{number} {severity}" for severity, number in entry.open_findings.items() if number)
    checked = verdict(len(entry.checks_run), entry.unread, f"Open findings: {findings or 'none'}")
    return f"{tally(entry.changes)} {checked}" if entry.compared else checked
