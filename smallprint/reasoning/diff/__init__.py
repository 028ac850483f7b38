"""Compares two reports: the policies passage by passage and then by concept, and the builds, labels and findings."""

from collections import Counter
from collections.abc import Iterable, Iterator

from smallprint.extractors.versions.alignment import align
from smallprint.extractors.versions.embedding import embed
from smallprint.facts.base import Notice
from smallprint.facts.change import Change, ChangeKind, Diff, Direction, Edit, HistoryEntry
from smallprint.facts.claim import Party
from smallprint.facts.finding import Severity, Status
from smallprint.facts.release import InputKind, StoredRelease
from smallprint.facts.report import Report
from smallprint.facts.review import CLEARED, LAPSED
from smallprint.reasoning.diff.build import build_changes
from smallprint.reasoning.diff.claims import Claims, case_changes, claim_changes
from smallprint.reasoning.diff.edited_version import name_changes, passage_changes, versions
from smallprint.reasoning.diff.findings import finding_changes, sort_findings
from smallprint.reasoning.diff.label import label_changes
from smallprint.reasoning.diff.purposes import purpose_changes
from smallprint.reasoning.diff.recipients_and_terms import definition_changes, recipient_changes
from smallprint.reasoning.diff.reworded_claims import shift_changes
from smallprint.reasoning.diff.topics import topic_changes

_NOUNS = {InputKind.POLICY: "readable policy", InputKind.APK: "build", InputKind.LABEL: "label"}
_NO_GAPS = ("waiver-", "llm-", "review-")  # warnings that leave nothing unread


def compare(old: Report, new: Report) -> Diff:
    """An account that only one side has is left out, with a warning: its absence is no change in the app."""
    shared = old.accounts & new.accounts
    changes, edits = _policy_changes(old, new) if InputKind.POLICY in shared else ([], ())
    if InputKind.APK in shared:
        changes += build_changes(old, new)
    if InputKind.LABEL in shared:
        changes += label_changes(old, new)
    findings = sort_findings(old, new, is_same=not edits and _is_otherwise_the_same(old, new))
    changes += finding_changes(findings)
    return Diff(
        old=old.app,
        new=new.app,
        compared=tuple(kind for kind in InputKind if kind in shared),
        reading=new.reading,
        changes=tuple(sorted(changes, key=_reading_order)),
        findings=findings,
        edits=edits,
        warnings=tuple(_warnings(old, new)),
    )


def _policy_changes(old: Report, new: Report) -> tuple[list[Change], tuple[Edit, ...]]:
    assert old.document
    assert new.document
    named = {(claim.statement, claim.entity.text) for claim in old.claims if claim.party is Party.THIRD}
    alignment = align(old.document, new.document, embed, [text for _, text in named])
    changes = list(name_changes(alignment))
    if alignment.edits:
        before, after = versions(old, new, alignment)
        said, says = Claims(before), Claims(after)
        changes += [*shift_changes(said, says), *claim_changes(says, said), *claim_changes(said, says)]
        changes += topic_changes(before, after)
        for version in (after, before):
            changes += [*recipient_changes(version), *purpose_changes(version), *definition_changes(version)]
        changes += [*case_changes(after, changes), *case_changes(before, changes)]
    return [*changes, *passage_changes(alignment.edits, changes)], tuple(alignment.edits)


def _is_otherwise_the_same(old: Report, new: Report) -> bool:
    """Whether both have a policy, and nothing else that findings rest on differs."""
    facts = [(one.flows, one.sdks, one.permissions, one.label, one.declarations, one.versions) for one in (old, new)]
    return InputKind.POLICY in old.accounts & new.accounts and facts[0] == facts[1]


def timeline(releases: Iterable[tuple[StoredRelease, Report]]) -> list[HistoryEntry]:
    entries = []
    previous: Report | None = None
    for stored, report in releases:
        step = compare(previous, report) if previous else None
        counts = Counter(finding.severity for finding in report.findings if finding.status is Status.OPEN)
        entries.append(
            HistoryEntry(
                app=report.app,
                stored=stored.stored,
                inputs=report.inputs,
                checks_run=report.checks_run,
                unread=report.unread,
                open_findings={severity: counts[severity] for severity in reversed(Severity)},
                changes=step.changes if step else (),
                compared=step.compared if step else (),
                edits=step.edits if step else (),
                warnings=step.warnings if step else report.warnings,
            )
        )
        if previous is None or not stored.is_partial:
            previous = report
    return entries


def _reading_order(change: Change) -> tuple[object, ...]:
    """Worse for users first, between the flows that went undisclosed and the findings and passages."""
    tier = {ChangeKind.UNFOLLOWED_FLOW: -1, ChangeKind.FINDING: 1, ChangeKind.PASSAGE: 2}.get(change.kind, 0)
    kind, direction = list(ChangeKind).index(change.kind), list(Direction).index(change.change)
    if change.kind is ChangeKind.PASSAGE:
        return tier, change.edits
    return tier, -change.importance.rank, kind, direction, change.edits, change.message


def _warnings(old: Report, new: Report) -> Iterator[Notice]:
    for having, lacking in ((old, new), (new, old)):
        for kind in sorted(having.accounts - lacking.accounts):
            message = f"{lacking.app} has no {_NOUNS[kind]}, so that of {having.app} was not compared"
            yield Notice(code="not-compared", message=message)
    yield from dict.fromkeys(one for one in (*old.warnings, *new.warnings) if not one.code.startswith(_NO_GAPS))
    yield from (one for one in new.warnings if one.code in (LAPSED, CLEARED))  # or a finding would seem fixed, or new
    shared = old.accounts & new.accounts
    readers = _reader(old), _reader(new)
    if InputKind.POLICY in shared and readers[0] != readers[1]:
        message = (
            f"the policies were read differently ({readers[0]}, against {readers[1]}), so some changes may be the "
            "engine's; `smallprint reanalyze` reads them again alike"
        )
        yield Notice(code="different-engines", message=message)
    if InputKind.APK in shared and old.versions.catalogue != new.versions.catalogue:
        message = "the builds were read with different catalogues; audit them again to compare like with like"
        yield Notice(code="different-catalogues", message=message)


def _reader(report: Report) -> str:
    versions = report.versions
    engine = " ".join(filter(None, (f"{versions.engine} engine", versions.model)))
    return f"{engine} of Smallprint {versions.smallprint} with ontology {versions.ontology}"
