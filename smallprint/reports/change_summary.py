"""How the renderers of a diff group and name its changes."""

from collections.abc import Sequence

from smallprint.facts.change import Change, ChangeKind, Diff, Direction
from smallprint.reports.summary import count

TITLES = {
    ChangeKind.UNFOLLOWED_FLOW: "The build changed and its disclosures did not",
    ChangeKind.CLAIM: "What the policy says is done",
    ChangeKind.RECIPIENT: "Recipients in the policy",
    ChangeKind.PURPOSE: "Purposes in the policy",
    ChangeKind.DEFINITION: "Definitions in the policy",
    ChangeKind.SDK: "SDKs",
    ChangeKind.PERMISSION: "Permissions",
    ChangeKind.FLOW: "Flows in the code",
    ChangeKind.LABEL: "Data safety label",
    ChangeKind.FINDING: "Findings",
}
SIGNS = {
    Direction.FLIPPED: "!",
    Direction.ADDED: "+",
    Direction.WIDENED: "+",
    Direction.CHANGED: "~",
    Direction.NARROWED: "-",
    Direction.REMOVED: "-",
}


def by_title(changes: Sequence[Change]) -> dict[str, list[Change]]:
    groups = {title: [change for change in changes if change.kind is kind] for kind, title in TITLES.items()}
    return {title: members for title, members in groups.items() if members}


def headline(diff: Diff) -> str:
    if not diff.compared:
        return "Nothing was compared: no policy, build or label could be read in both releases."
    findings = diff.findings
    changes = sum(change.kind is not ChangeKind.FINDING for change in diff.changes)
    rest = f", {len(findings.not_compared)} not compared" if findings.not_compared else ""
    return (
        f"Compared: {', '.join(diff.compared)}. {count(changes, 'change') if changes else 'No change'} in meaning. "
        f"Findings: {len(findings.new)} new, {len(findings.fixed)} fixed, {len(findings.unchanged)} unchanged{rest}."
    )
