"""Changes to the build, and the flows that it gained without the policy or label following."""

import re
from collections.abc import Iterable, Iterator

from smallprint.facts.change import Change, ChangedEdge, ChangeKind, Direction
from smallprint.facts.claim import Party
from smallprint.facts.finding import EntityRef, Rule, Status
from smallprint.facts.flow import Flow, FoundSdk, SdkState
from smallprint.facts.report import Report
from smallprint.kg.recipients import THE_APP
from smallprint.kg.vocabulary import concept_name, listed, sentence_case
from smallprint.reasoning.diff.changes import change, data_names, data_refs, one_sided
from smallprint.reasoning.grouping import group

_LAGGING: dict[str, str] = {
    Rule.UNDISCLOSED_FLOW: "policy",
    Rule.DENIED_FLOW: "policy",
    Rule.AMBIGUOUS_FLOW: "policy",
    Rule.UNDECLARED_FLOW: "label",
}
# A shrinker names packages anew in each build, so all unknown code counts as one party.
_UNKNOWN = EntityRef(concept=None, name="unknown code")
_PACKAGE = re.compile(r"^[a-z0-9_.]+(?=[A-Z][a-z].*\.)")
# AndroidX gives every app this permission of its own, which opens nothing.
_OWN_PERMISSION = ".DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION"


def build_changes(old: Report, new: Report) -> Iterator[Change]:
    yield from _unfollowed_flows(old, new)
    yield from _sdk_changes(old, new)
    for is_new, word, having, lacking in ((True, "now", new, old), (False, "no longer", old, new)):
        for name in sorted(_permissions(having) - _permissions(lacking)):
            yield one_sided(
                ChangeKind.PERMISSION, is_new, f"The app {word} asks for {name}.", [f"uses-permission {name}"]
            )
        theirs = set(map(_key, lacking.flows))
        for party, flows in group((flow for flow in having.flows if _key(flow) not in theirs), _party).items():
            names, source = dict.fromkeys(map(concept_name, _concepts(flows))), f"{party.name} (in the build)"
            edges = [ChangedEdge(source=source, relation="COLLECT", target=name, added=is_new) for name in names]
            message, data = f"{sentence_case(party.name)} {word} {_doings(flows)}.", data_refs(_concepts(flows))
            yield one_sided(ChangeKind.FLOW, is_new, message, _sites(flows), data=data, entity=party, edges=edges)
    yield from _evidence_changes(old, new)


def _unfollowed_flows(old: Report, new: Report) -> Iterator[Change]:
    """One change for each party whose new flows, or newly sent data, have open findings against them."""
    before = group(old.flows, _key)
    gained = (
        one for one in new.flows if _key(one) not in before or (one.leaves_device and not _sent(before[_key(one)]))
    )
    faults = [one for one in new.findings if one.rule in _LAGGING and one.status is Status.OPEN]
    against = {flow: [one for one in faults if any(step.flow == flow.id for step in one.proof)] for flow in gained}
    for party, flows in group(filter(against.get, against), _party).items():
        findings = [finding for flow in flows for finding in against[flow]]
        worst = max(findings, key=lambda finding: finding.severity.rank)
        lagging = listed(sorted({f"the {_LAGGING[finding.rule]}" for finding in findings}, reverse=True))
        message = f"{sentence_case(party.name)} now {_doings(flows)}, and {lagging} did not follow."
        details = {"importance": worst.severity, "finding": worst.id, "data": data_refs(_concepts(flows))}
        yield one_sided(ChangeKind.UNFOLLOWED_FLOW, True, message, _sites(flows), entity=party, **details)


def _sdk_changes(old: Report, new: Report) -> Iterator[Change]:
    before, after = ({sdk.id: sdk for sdk in report.sdks} for report in (old, new))
    for name, sdk in (before | after).items():
        was, now = before.get(name), after.get(name)
        if _is_live(was) == _is_live(now):
            continue
        if _is_live(now):
            direction, news = Direction.ADDED, "is now live" if was else "was added"
        else:
            direction, news = Direction.REMOVED, f"is no longer live: {now.reason}" if now else "was removed"
        matches, entity = (one.matches if one else () for one in (was, now)), EntityRef(concept=name, name=sdk.name)
        yield change(ChangeKind.SDK, direction, f"{sdk.name} {news}.", *matches, entity=entity)


def _evidence_changes(old: Report, new: Report) -> Iterator[Change]:
    """Only leaving the device is a change in meaning; the lesser grades shift with the compiler."""
    before = group(old.flows, _key)
    for key, flows in group(new.flows, _key).items():
        if key in before and _sent(before[key]) != _sent(flows):
            direction, word = (Direction.WIDENED, "now") if _sent(flows) else (Direction.NARROWED, "no longer")
            party, data = _party(flows[0]), _concepts(flows)
            message = f"{sentence_case(party.name)} is {word} seen to send {data_names(data)} off the device."
            sites = _sites(before[key]), _sites(flows)
            yield change(ChangeKind.FLOW, direction, message, *sites, data=data_refs(data), entity=party)


def _permissions(report: Report) -> set[str]:
    return {permission for permission in report.permissions if not permission.endswith(_OWN_PERMISSION)}


def _is_live(sdk: FoundSdk | None) -> bool:
    return sdk is not None and sdk.state is SdkState.LIVE


def _party(flow: Flow) -> EntityRef:
    if flow.party is Party.FIRST:
        return THE_APP.ref
    return EntityRef(concept=flow.sdk, name=flow.sdk_name or flow.sdk) if flow.sdk else _UNKNOWN


def _key(flow: Flow) -> tuple[str | None, str | None]:
    return flow.data.concept, _party(flow).concept


def _sent(flows: Iterable[Flow]) -> bool:
    return any(flow.leaves_device for flow in flows)


def _doings(flows: list[Flow]) -> str:
    by_verb = group(flows, lambda flow: "collects" if flow.leaves_device else "reads")
    return ", and ".join(f"{verb} {data_names(_concepts(members))}" for verb, members in sorted(by_verb.items()))


def _concepts(flows: Iterable[Flow]) -> list[str | None]:
    return [flow.data.concept for flow in flows]


def _sites(flows: list[Flow]) -> list[str]:
    calls = [f"{site.caller} uses {_PACKAGE.sub('', site.api)}" for flow in flows for site in flow.sites[:1]]
    return [*calls, *(f"by its maker's account: {flow.basis}" for flow in flows if flow.basis)]
