"""Accesses, leaks and what SDKs collect by default, gathered into one flow for each data type and recipient."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from smallprint.extractors.android.accesses import Access, can_run
from smallprint.extractors.android.app import App
from smallprint.extractors.android.owners import Owner, OwnerKind
from smallprint.extractors.android.sdks import Detection
from smallprint.extractors.android.taint import Leak
from smallprint.facts.claim import Party
from smallprint.facts.flow import Evidence, Flow, Sink, Site, data_ref
from smallprint.ontology.sdks import Collected
from smallprint.ontology.sources import SinkKind

MAX_SITES = 10
MAX_SINKS = 5
MAX_PATH = 12
GAP = "..."

_PARTIES = {OwnerKind.FIRST: Party.FIRST, OwnerKind.SDK: Party.THIRD, OwnerKind.UNKNOWN: Party.UNKNOWN}


@dataclass(slots=True)
class _Draft:
    bundled: Collected | None = None
    sites: list[tuple[Evidence, Site]] = field(default_factory=list)


def gather_flows(
    app: App, detections: Sequence[Detection], traced: Iterable[tuple[Access, Sequence[Leak]]]
) -> tuple[Flow, ...]:
    sdks = {detection.sdk.id: detection for detection in detections}
    drafts: dict[tuple[Owner, str], _Draft] = defaultdict(_Draft)
    for detection in detections:
        for collected in detection.bundled:
            drafts[Owner(OwnerKind.SDK, detection.sdk.id), collected.data].bundled = collected
    for access, leaks in traced:
        kept = [leak for leak in leaks if leak.sdk is None]
        drafts[app.owner(access.method), access.data].sites.append(_site(app, access, kept))
        for sdk in {leak.sdk for leak in leaks if leak.sdk is not None}:
            handed = [leak for leak in leaks if leak.sdk == sdk]
            drafts[Owner(OwnerKind.SDK, sdk), access.data].sites.append(_site(app, access, handed))
    ordered = sorted(drafts, key=lambda key: (list(_PARTIES).index(key[0].kind), key[0].name, key[1]))
    return tuple(
        _flow(number, owner, data, drafts[owner, data], sdks[owner.name] if owner.kind is OwnerKind.SDK else None)
        for number, (owner, data) in enumerate(ordered)
    )


def _flow(number: int, owner: Owner, data: str, draft: _Draft, detection: Detection | None) -> Flow:
    ranked = sorted(draft.sites, key=lambda pair: (-pair[0].rank, -len(pair[1].sinks), *_identity(pair[1])))
    sites: dict[tuple[str, ...], Site] = {}
    for _, site in ranked:
        sites.setdefault(_identity(site), site)
    evidence = ranked[0][0] if ranked else Evidence.BUNDLED
    shown = tuple(sites.values())[:MAX_SITES]
    if detection and draft.bundled:
        return Flow.by_makers_account(number, detection.sdk, draft.bundled, evidence, shown)
    return Flow(
        id=number,
        data=data_ref(data),
        party=_PARTIES[owner.kind],
        sdk=detection.sdk.id if detection else None,
        sdk_name=detection.sdk.name if detection else None,
        package=owner.name if owner.kind is OwnerKind.UNKNOWN else None,
        evidence=evidence,
        leaves_device=True if evidence is Evidence.TRANSMITTED else None,
        sites=shown,
    )


def _identity(site: Site) -> tuple[str, ...]:
    return site.caller, site.api, site.argument or ""


def _site(app: App, access: Access, leaks: Sequence[Leak]) -> tuple[Evidence, Site]:
    label = app.program.method_label
    path = [label(method) for method in app.reach.path(access.method)] if can_run(app, access) else []
    app.bodies.spend(len(path))
    ranked = sorted(leaks, key=lambda leak: (list(SinkKind).index(leak.kind), len(leak.trail), leak.trail, leak.api))
    sinks = dict.fromkeys(
        Sink(kind=leak.kind.value, caller=label(leak.method), api=leak.api, path=_shortened(leak.trail))
        for leak in ranked
    )
    site = Site(
        caller=label(access.method),
        api=access.api,
        argument=access.argument,
        permission=access.permission,
        path=_shortened(path),
        sinks=tuple(sinks)[:MAX_SINKS],
    )
    if any(leak.kind.leaves_device for leak in leaks):
        return Evidence.TRANSMITTED, site
    return Evidence.REACHABLE if path else Evidence.CALLED, site


def _shortened(path: Sequence[str]) -> tuple[str, ...]:
    half = MAX_PATH // 2
    return tuple(path) if len(path) <= MAX_PATH else (*path[:half], GAP, *path[-half + 1 :])
