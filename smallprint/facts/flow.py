"""What an app's code shows."""

import datetime
from enum import StrEnum
from typing import Self

from smallprint.facts.base import ConceptRef, Frozen, Notice
from smallprint.facts.claim import Party
from smallprint.ontology.hierarchy import load_ontology
from smallprint.ontology.sdks import Collected, Sdk


class Evidence(StrEnum):
    """How much the code shows, weakest first."""

    STATED = "stated"  # nothing: it is a reviewer's word
    BUNDLED = "bundled"
    CALLED = "called"
    REACHABLE = "reachable"
    TRANSMITTED = "transmitted"

    @property
    def rank(self) -> int:
        return list(Evidence).index(self)


class Verdict(StrEnum):
    """PoliCheck's judgement of a flow against a policy."""

    CLEAR = "clear"
    VAGUE = "vague"
    OMITTED = "omitted"
    INCORRECT = "incorrect"
    AMBIGUOUS = "ambiguous"


class Sink(Frozen):
    kind: str  # network, sms and sdk leave the device; log, file and intent are lesser
    caller: str
    api: str
    path: tuple[str, ...] = ()  # the methods and fields that carry the data, from the source on


class Site(Frozen):
    """One use of a sensitive source. Methods are written `com.example.Class.method`."""

    caller: str
    api: str
    argument: str | None = None
    permission: str | None = None  # the permission, held by the app, that allows it
    path: tuple[str, ...] = ()  # calls from an entry point to the caller
    sinks: tuple[Sink, ...] = ()
    file: str | None = None  # in a source project, from its folder; the caller is then `file:line`
    line: int | None = None


class Flow(Frozen):
    """One data type going to one party: the app itself, an SDK, or a package of unknown code."""

    id: int
    data: ConceptRef
    party: Party
    sdk: str | None = None
    sdk_name: str | None = None
    package: str | None = None  # names unknown code
    evidence: Evidence
    leaves_device: bool | None = None
    purposes: tuple[str, ...] = ()  # purpose concepts, by the SDK maker's account
    basis: str | None = None  # where the maker says that the SDK collects this; for a stated flow, who says so
    unchecked: bool = False  # only a catalogue entry that was not checked against its maker says that it is sent
    shared: bool | None = None  # whether the maker calls it shared; null where the maker's word is not known
    lead: str | None = None  # why it is only a lead for review
    sites: tuple[Site, ...] = ()
    verdict: Verdict | None = None  # set by the reasoner, where there is a policy

    @classmethod
    def by_makers_account(
        cls, number: int, sdk: Sdk, row: Collected, evidence: Evidence = Evidence.BUNDLED, sites: tuple[Site, ...] = ()
    ) -> Self:
        """What an SDK collects according to the catalogue. A traced path needs nobody's word."""
        is_traced = evidence is Evidence.TRANSMITTED
        return cls(
            id=number,
            data=data_ref(row.data, row.filed_as),
            party=Party.THIRD,
            sdk=sdk.id,
            sdk_name=sdk.name,
            evidence=evidence,
            leaves_device=True,
            purposes=row.purposes,
            basis=sdk.basis,
            unchecked=not (sdk.is_checked or is_traced),
            shared=sdk.is_shared(row) if sdk.is_checked else None,
            lead=None if is_traced else row.lead,
            sites=sites,
        )


def data_ref(concept: str, filed_as: tuple[str, ...] = ()) -> ConceptRef:
    """A label may declare any one of its Play types. Those that the maker names come first."""
    ontology = load_ontology()
    plays = (play for name in (*filed_as, concept) if name in ontology for play in ontology[name].play)
    return ConceptRef(concept=concept, play=tuple(dict.fromkeys(plays)))


class SdkState(StrEnum):
    LIVE = "live"
    SWITCHED_OFF = "switched_off"
    STUB = "stub"


class FoundSdk(Frozen):
    """An SDK in a build. It carries its catalogue facts, since a user's catalogue may be gone when it is read."""

    id: str
    name: str
    company: str | None = None  # an entity concept
    roles: tuple[str, ...] = ()  # entity concepts
    state: SdkState
    reason: str | None = None  # why it is not live
    matches: tuple[str, ...] = ()  # the classes, components and strings that gave it away
    file: str | None = None  # where a source project first names it
    line: int | None = None

    @classmethod
    def of(
        cls,
        sdk: Sdk,
        state: SdkState,
        reason: str | None,
        matches: tuple[str, ...],
        file: str | None = None,
        line: int | None = None,
    ) -> Self:
        return cls(
            id=sdk.id,
            name=sdk.name,
            company=sdk.company,
            roles=sdk.roles,
            state=state,
            reason=reason,
            matches=matches,
            file=file,
            line=line,
        )


class Build(Frozen):
    package: str
    version_name: str | None = None
    version_code: int | None = None
    min_sdk: int | None = None
    target_sdk: int | None = None
    date: datetime.date | None = None
    permissions: tuple[str, ...] = ()
    sdks: tuple[FoundSdk, ...] = ()
    unknown_packages: tuple[str, ...] = ()
    flows: tuple[Flow, ...] = ()
    warnings: tuple[Notice, ...] = ()
