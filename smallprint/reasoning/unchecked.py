"""What an audit leaves unchecked, and why: rules that cannot run, inputs not read, and things never seen."""

from smallprint.facts.finding import Rule
from smallprint.facts.label import LabelState
from smallprint.facts.release import InputKind, Release
from smallprint.facts.report import SkippedCheck
from smallprint.queries.rulebook import rulebook

_POLICY, _BUILD, _LABEL = InputKind.POLICY, InputKind.APK, InputKind.LABEL

_UNREAD = {"label-unavailable", "packed", "no-code", "missing-code", "bad-dex", "cut-short"}


def checks_not_run(release: Release, *, on_stated_flows: bool = False) -> tuple[SkippedCheck, ...]:
    """Flows that a person states are judged without a build, though that is no check of the code."""
    lacks = {kind: why for kind, why in _lacks(release).items() if not (on_stated_flows and kind is _BUILD)}
    skipped = []
    for name, rule in rulebook(release.own_rules).items():
        unmet = [kinds[0] for kinds in rule.needs if all(kind in lacks for kind in kinds)]
        if release.has_no_policy and name in (Rule.MISSING_POLICY, Rule.UNDISCLOSED_FLOW):
            unmet.remove(_POLICY)
        if reasons := [lacks[kind] for kind in unmet] or _unanswered(name, release):
            skipped.append(SkippedCheck(rule=name, reason=" and ".join(reasons)))
    return tuple(skipped)


def unread_inputs(release: Release) -> tuple[str, ...]:
    """One of several pooled policies counts, as do a PDF cut short and a build whose own code is hidden or damaged."""
    policies = tuple(f"{source.name}: " for source in release.inputs if source.kind is _POLICY)
    causes = [release.policy_fault, *(one.message for one in release.warnings if one.message.startswith(policies))]
    for part in (release.policy.document if release.policy else None, release.build, release.label):
        causes += [one.message for one in part.warnings if one.code in _UNREAD] if part else []
    return tuple(dict.fromkeys(filter(None, causes)))


def not_seen(release: Release) -> tuple[str, ...]:
    never_run = "The app was not run, so what its servers do and what people type into it were not seen."
    return (never_run,) if release.build else ()


def _lacks(release: Release) -> dict[InputKind, str]:
    lacks = {}
    if release.policy is None:
        unread = f"the policy could not be read ({release.policy_fault})" if release.policy_fault else None
        lacks[_POLICY] = "the app has no policy" if release.has_no_policy else unread or "no policy was given"
    if release.build is None:
        lacks[_BUILD] = "no APK was given"
    if release.label is None:
        lacks[_LABEL] = "no label was given"
    elif release.label.summary.state is LabelState.UNAVAILABLE:
        lacks[_LABEL] = "the label is unavailable"
    return lacks


def _unanswered(rule: str, release: Release) -> list[str]:
    summary = release.label.summary if release.label else None
    if summary and rule == Rule.DELETION_MISMATCH and summary.deletable is None:
        return ["the label does not say whether data can be deleted"]
    if summary and rule == Rule.ENCRYPTION_MISMATCH and summary.encrypted is None:
        return ["the label does not say whether data is encrypted"]
    return []
