"""Changes to the build, and the flows that it gained without the policy or label following."""

import re
from collections.abc import Iterable, Iterator

from smallprint.facts.change import Change, ChangeKind, Direction, Edge
from smallprint.facts.claim import Party
from smallprint.facts.finding import EntityRef, Finding, Rule, Severity, Status
from smallprint.facts.flow import Flow, FoundSdk, SdkState
from smallprint.facts.report import Report
from smallprint.kg.recipients import THE_APP
from smallprint.kg.vocabulary import concept_name, listed, sentence_case
from smallprint.reasoning.diff.shared import data_names, data_refs, first_few, group, one_sided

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
    yield from _sdk_changes(old, new)
    for direction, word, having, lacking in (
        (Direction.ADDED, "now", new, old),
        (Direction.REMOVED, "no longer", old, new),
    ):
        for permission in sorted(_permissions(having) - _permissions(lacking)):
            message = f"The app {word} asks for {permission}."
            yield one_sided(ChangeKind.PERMISSION, direction, message, (), [f"uses-permission {permission}"])
        for party, flows in group(_only_in(having, lacking), _party).items():
            message = f"{sentence_case(party.name)} {word} {_doings(flows)}."
            change = one_sided(
                ChangeKind.FLOW, direction, message, (flow.data.concept for flow in flows), _sites(flows)
            )
            names = dict.fromkeys(concept_name(flow.data.concept) for flow in flows)
            source, added = f"{party.name} (in the build)", direction is Direction.ADDED
            edges = tuple(Edge(source=source, relation="COLLECT", target=name, added=added) for name in names)
            yield change.model_copy(update={"entity": party, "edges": edges})
    yield from _evidence_changes(old, new)


def unfollowed_flows(old: Report, new: Report) -> Iterator[Change]:
    """One change for each party whose new flows, or newly sent data, have open findings against them."""
    before = _by_key(old)
    gained = [
        flow for flow in new.flows if _key(flow) not in before or (flow.leaves_device and not _sent(before[_key(flow)]))
    ]
    for party, flows in group(gained, _party).items():
        against = {flow: findings for flow in flows if (findings := _findings_against(flow, new))}
        findings = [finding for found in against.values() for finding in found]
        if not findings:
            continue
        lagging = listed(f"the {account}" for account in ("policy", "label") if account in _accounts(findings))
        yield Change(
            kind=ChangeKind.UNFOLLOWED_FLOW,
            change=Direction.ADDED,
            importance=max((finding.severity for finding in findings), key=lambda severity: severity.rank),
            message=f"{sentence_case(party.name)} now {_doings(list(against))}, and {lagging} did not follow.",
            data=data_refs(flow.data.concept for flow in against),
            entity=party,
            finding=max(findings, key=lambda finding: finding.severity.rank).id,
            new=_sites(against),
        )


def _accounts(findings: Iterable[Finding]) -> set[str]:
    return {_LAGGING[finding.rule] for finding in findings}


def _findings_against(flow: Flow, report: Report) -> list[Finding]:
    return [
        finding
        for finding in report.findings
        if finding.rule in _LAGGING
        and finding.status is Status.OPEN
        and any(step.flow == flow.id for step in finding.proof)
    ]


def _sdk_changes(old: Report, new: Report) -> Iterator[Change]:
    before, after = ({sdk.id: sdk for sdk in report.sdks} for report in (old, new))
    for name, sdk in (before | after).items():
        was, now = before.get(name), after.get(name)
        if _is_live(was) == _is_live(now):
            continue
        if _is_live(now):
            news = "is now live" if was else "was added"
        else:
            news = f"is no longer live: {now.reason}" if now else "was removed"
        yield Change(
            kind=ChangeKind.SDK,
            change=Direction.ADDED if _is_live(now) else Direction.REMOVED,
            importance=Severity.MEDIUM if _is_live(now) else Severity.LOW,
            message=f"{sdk.name} {news}.",
            entity=EntityRef(concept=name, name=sdk.name),
            old=first_few(was.matches) if was else (),
            new=first_few(now.matches) if now else (),
        )


def _evidence_changes(old: Report, new: Report) -> Iterator[Change]:
    """Only leaving the device is a change in meaning; the lesser grades shift with the compiler."""
    before = _by_key(old)
    for key, flows in _by_key(new).items():
        if key in before and _sent(before[key]) != _sent(flows):
            party, sent = _party(flows[0]), _sent(flows)
            word = "now" if sent else "no longer"
            yield Change(
                kind=ChangeKind.FLOW,
                change=Direction.WIDENED if sent else Direction.NARROWED,
                importance=Severity.MEDIUM if sent else Severity.LOW,
                message=f"{sentence_case(party.name)} is {word} seen to send {_data(flows)} off the device.",
                data=data_refs([flows[0].data.concept]),
                entity=party,
                old=_sites(before[key]),
                new=_sites(flows),
            )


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


def _by_key(report: Report) -> dict[tuple[str | None, str | None], list[Flow]]:
    return group(report.flows, _key)


def _only_in(having: Report, lacking: Report) -> list[Flow]:
    theirs = _by_key(lacking)
    return [flow for flow in having.flows if _key(flow) not in theirs]


def _sent(flows: Iterable[Flow]) -> bool:
    return any(flow.leaves_device for flow in flows)


def _doings(flows: list[Flow]) -> str:
    by_verb = group(flows, lambda flow: "collects" if flow.leaves_device else "reads")
    return ", and ".join(f"{verb} {_data(members)}" for verb, members in sorted(by_verb.items()))


def _data(flows: Iterable[Flow]) -> str:
    return data_names(flow.data.concept for flow in flows)


def _sites(flows: Iterable[Flow]) -> tuple[str, ...]:
    calls = [f"{site.caller} uses {_PACKAGE.sub('', site.api)}" for flow in flows for site in flow.sites[:1]]
    return first_few([*calls, *(f"by its maker's account: {flow.basis}" for flow in flows if flow.basis)])
