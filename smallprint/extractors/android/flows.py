"""All that a build shows, gathered into one flow for each data type and recipient."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from smallprint.extractors.android.accesses import Access, can_run
from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.owners import Owner, OwnerKind
from smallprint.extractors.android.sdk_usage import Account
from smallprint.extractors.android.taint import DexLeak
from smallprint.facts.claim import Party
from smallprint.facts.flow import Evidence, Flow, Sink, Site, data_ref
from smallprint.ontology.hierarchy import load_ontology
from smallprint.ontology.sdks import Catalogue, Collected
from smallprint.ontology.sources import SinkKind

MAX_SITES = 10
MAX_SINKS = 5
MAX_PATH = 12
GAP = "..."

_PARTIES = {OwnerKind.FIRST: Party.FIRST, OwnerKind.SDK: Party.THIRD, OwnerKind.UNKNOWN: Party.UNKNOWN}


class _SeenSite(NamedTuple):
    evidence: Evidence
    site: Site
    lead: str | None = None
    reached: int | None = None  # the method, where a path from an entry point leads to it


@dataclass(slots=True)
class _FlowDraft:
    row: Collected | None = None
    sightings: list[_SeenSite] = field(default_factory=list)


class BuildFlows:
    def __init__(self, app: DexApp, catalogue: Catalogue) -> None:
        self._app = app
        self._catalogue = catalogue
        self._drafts: dict[tuple[Owner, str], _FlowDraft] = defaultdict(_FlowDraft)

    def add_account(self, sdk: str, account: Account) -> None:
        """A lead adds nothing where data of its kind was traced to the same recipient."""
        for (owner, data), draft in self._drafts.items() if account.row.lead else ():
            is_traced = any(one.evidence is Evidence.TRANSMITTED for one in draft.sightings)
            if owner.name == sdk and is_traced and load_ontology().subsumes(account.row.data, data):
                return
        draft = self._drafts[Owner(OwnerKind.SDK, sdk), account.row.data]
        draft.row = account.row
        draft.sightings += (_SeenSite(Evidence.CALLED, site) for site in account.sites)

    def add_site(self, owner: Owner, data: str, evidence: Evidence, site: Site, lead: str | None) -> None:
        self._drafts[owner, data].sightings.append(_SeenSite(evidence, site, lead))

    def add_access(self, owner: Owner, access: Access, leaks: Sequence[DexLeak]) -> None:
        """What a user types counts only where it is seen to leave the device."""
        for sdk in {None, *(leak.sdk for leak in leaks)}:
            sighting = self._sighting(access, [leak for leak in leaks if leak.sdk == sdk])
            if sighting.evidence is Evidence.TRANSMITTED or not access.source.input_types:
                self._drafts[Owner(OwnerKind.SDK, sdk) if sdk else owner, access.data].sightings.append(sighting)

    def gathered(self) -> tuple[Flow, ...]:
        ordered = sorted(self._drafts, key=lambda key: (list(_PARTIES).index(key[0].kind), key[0].name, key[1]))
        return tuple(self._flow(number, *key) for number, key in enumerate(ordered))

    def _flow(self, number: int, owner: Owner, data: str) -> Flow:
        draft = self._drafts[owner, data]
        ranked = sorted(
            draft.sightings, key=lambda one: (-one.evidence.rank, -len(one.site.sinks), *_identity(one.site))
        )
        distinct: dict[tuple[str, ...], _SeenSite] = {}
        for sighting in ranked:
            distinct.setdefault(_identity(sighting.site), sighting)
        sites = tuple(map(self._with_path, list(distinct.values())[:MAX_SITES]))
        evidence = ranked[0].evidence if ranked else Evidence.BUNDLED
        sdk = self._catalogue.sdks[owner.name] if owner.kind is OwnerKind.SDK else None
        if sdk and draft.row:
            return Flow.by_makers_account(number, sdk, draft.row, evidence, sites)
        leads = [one.lead for one in ranked if one.evidence is evidence]
        return Flow(
            id=number,
            data=data_ref(data),
            party=_PARTIES[owner.kind],
            sdk=sdk.id if sdk else None,
            sdk_name=sdk.name if sdk else None,
            package=owner.name if owner.kind is OwnerKind.UNKNOWN else None,
            evidence=evidence,
            leaves_device=True if evidence is Evidence.TRANSMITTED else None,
            lead=leads[0] if all(leads) else None,
            sites=sites,
        )

    def _with_path(self, sighting: _SeenSite) -> Site:
        if sighting.reached is None:
            return sighting.site
        path = [self._app.program.method_label(method) for method in self._app.reach.path(sighting.reached)]
        return sighting.site.model_copy(update={"path": _shortened(path)})

    def _sighting(self, access: Access, leaks: Sequence[DexLeak]) -> _SeenSite:
        label = self._app.program.method_label
        ranked = sorted(
            leaks, key=lambda leak: (list(SinkKind).index(leak.kind), len(leak.trail), leak.trail, leak.api)
        )
        sinks = dict.fromkeys(
            Sink(kind=leak.kind.value, caller=label(leak.method), api=leak.api, path=_shortened(leak.trail))
            for leak in ranked
        )
        site = Site(
            caller=label(access.method),
            api=access.api,
            argument=access.argument,
            permission=access.permission,
            sinks=tuple(sinks)[:MAX_SINKS],
        )
        reached = access.method if can_run(self._app, access) else None
        evidence = Evidence.CALLED if reached is None else Evidence.REACHABLE
        if any(leak.kind.leaves_device for leak in leaks):
            evidence = Evidence.TRANSMITTED
        return _SeenSite(evidence, site, access.source.lead, reached)


def _identity(site: Site) -> tuple[str, ...]:
    return site.caller, site.api, site.argument or ""


def _shortened(path: Sequence[str]) -> tuple[str, ...]:
    half = MAX_PATH // 2
    return tuple(path) if len(path) <= MAX_PATH else (*path[:half], GAP, *path[-half + 1 :])
