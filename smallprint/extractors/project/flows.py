"""All that a project shows, gathered into one flow for each data type and recipient."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from smallprint.extractors.project.code.trace import Leak
from smallprint.extractors.project.declared import FileLine
from smallprint.facts.claim import Party
from smallprint.facts.flow import Evidence, Flow, Sink, Site, data_ref
from smallprint.ontology.sdks import Catalogue, Collected
from smallprint.ontology.sources import SinkKind

MAX_SITES = 10
MAX_SINKS = 5
FILES = ("photos", "videos", "voice_recordings", "other_audio", "files")
ONLY_ITS_NAME = "a database mostly gets a file's name or address, and not the file"


class _Sighting(NamedTuple):
    evidence: Evidence
    site: Site
    lead: str | None
    is_sent: bool


@dataclass
class _Draft:
    row: Collected | None = None
    sightings: list[_Sighting] = field(default_factory=list)


def site_at(place: FileLine, api: str, argument: str | None = None, permission: str | None = None) -> Site:
    return Site(caller=str(place), api=api, argument=argument, permission=permission, file=place.file, line=place.line)


class Flows:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._drafts: dict[tuple[str, str], _Draft] = defaultdict(_Draft)  # by SDK, or "" for the app, and data

    def is_sent(self, data: str, sdk: str | None = None) -> bool:
        """To one recipient, or to any."""
        drafts = (draft for key, draft in self._drafts.items() if key[1] == data and sdk in (None, key[0]))
        return any(one.is_sent for draft in drafts for one in draft.sightings)

    def is_read(self, data: str) -> bool:
        return any(key[1] == data for key in self._drafts)

    def add_account(self, sdk: str, row: Collected, sites: Sequence[Site]) -> None:
        """What an SDK collects by its maker's word, with the calls or addresses that bring that about."""
        draft = self._drafts[sdk, row.data]
        draft.row = row
        draft.sightings += (_Sighting(Evidence.CALLED, site, row.lead, is_sent=True) for site in sites)

    def add(self, data: str, site: Site, lead: str | None, sdk: str = "", *, is_sent: bool = False) -> None:
        self._drafts[sdk, data].sightings.append(_Sighting(Evidence.CALLED, site, lead, is_sent))

    def add_leaks(self, data: str, site: Site, leaks: Sequence[Leak], lead: str | None) -> None:
        for sdk in {leak.sent.sdk for leak in leaks}:
            own = [leak for leak in leaks if leak.sent.sdk == sdk]
            traced = site.model_copy(update={"sinks": tuple(dict.fromkeys(map(_sink, own)))[:MAX_SINKS]})
            is_file = data in FILES and all(leak.sent.stores == "user_content" for leak in own)
            doubt = lead or (ONLY_ITS_NAME if is_file else None)
            self._drafts[sdk or "", data].sightings.append(_Sighting(Evidence.TRANSMITTED, traced, doubt, is_sent=True))

    def gathered(self) -> tuple[Flow, ...]:
        return tuple(self._flow(number, *key) for number, key in enumerate(sorted(self._drafts)))

    def _flow(self, number: int, name: str, data: str) -> Flow:
        draft = self._drafts[name, data]
        is_sent = draft.row is not None or any(one.is_sent for one in draft.sightings)
        ranked = sorted(draft.sightings, key=lambda one: (not one.is_sent, one.lead is not None, -one.evidence.rank))
        best = {one.site.caller: one.site for one in reversed(ranked)}
        sites = tuple(dict.fromkeys(best[one.site.caller] for one in ranked))[:MAX_SITES]
        evidence, lead = (ranked[0].evidence, ranked[0].lead) if ranked else (Evidence.BUNDLED, None)
        sdk = self._catalogue.sdks.get(name)
        if sdk and draft.row:
            # A path from a mere name proves no more than the maker's word does.
            evidence = Evidence.CALLED if lead and evidence is Evidence.TRANSMITTED else evidence
            return Flow.by_makers_account(number, sdk, draft.row, evidence, sites)
        return Flow(
            id=number,
            data=data_ref(data),
            party=Party.THIRD if sdk else Party.FIRST,
            sdk=sdk.id if sdk else None,
            sdk_name=sdk.name if sdk else None,
            evidence=evidence,
            leaves_device=True if is_sent else None,
            lead=lead,
            sites=sites,
        )


def _sink(leak: Leak) -> Sink:
    kind = SinkKind.NETWORK if leak.sent.is_request else SinkKind.SDK
    path = dict.fromkeys(str(spot.place) for spot in leak.trail)
    return Sink(kind=kind.value, caller=str(leak.sent.spot.place), api=leak.sent.api, path=tuple(path))
