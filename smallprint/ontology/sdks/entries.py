"""The entries of the SDK catalogue. Ids are permanent, and no id is also a concept's."""

import datetime
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator

from smallprint.ontology.dependencies import Distributed, call_key
from smallprint.ontology.fields import Host, Id, Packages, Permission, Several, Text, Texts, listed

BILLING = "com.android.vending.BILLING"
AD_ID = "com.google.android.gms.permission.AD_ID"
_NATIVE_IDS = ("advertising_id", "app_set_id")  # only an SDK's own Android code takes these
_ONLY_HOST = "the code holds its host and not its Android SDK, so what is sent may differ"


class Check(StrEnum):
    """What an entry was compared with."""

    DOCS = "docs"  # the data collected, with the maker's page at `source`
    ARTIFACT = "artifact"  # the signatures, with the Maven artifact
    APP = "app"  # the signatures, with a released app that holds the SDK
    USER = "user"  # it comes from the user's own file, and so stands on their word


@dataclass(frozen=True, slots=True, kw_only=True)
class SdkUsage:
    """What a build or a project shows of how it uses one SDK."""

    calls: Collection[str] = ()  # the `call_key` of each method that the app's own code calls
    urls: Collection[str] = ()  # its hosts' addresses, and paths, in the app's own code
    permissions: Collection[str] = ()
    settings: Mapping[str, object] = field(default_factory=dict)  # the manifest's meta-data


@dataclass(frozen=True, slots=True)
class Collected:
    """One type of data that an SDK sends off the device, and what that depends on."""

    data: Text
    purposes: Texts = ()
    only_with: Texts = ()  # where old versions do not collect it: strings, one of which a newer build holds
    shared: bool | None = None  # where it differs from the SDK's `shares`
    filed_as: Texts = ()  # data concepts whose Play types the maker tells developers to declare for it
    calls: Texts = ()  # the app must call one of these methods, or request one of the endpoints
    endpoints: Texts = ()  # parts of an address
    permissions: Several[Permission] = ()  # the app must hold one
    billing: bool = False  # the app must sell through Google Play
    setting: str | None = None  # manifest meta-data that must be true
    lead: str | None = None  # why code cannot settle it, which makes it only a lead for review

    @property
    def is_conditional(self) -> bool:
        return bool(self.calls or self.endpoints or self.permissions or self.billing or self.setting or self.lead)

    def triggers(self, usage: SdkUsage) -> Iterator[str]:
        """The calls and endpoints of this row that the app uses."""
        yield from (name for name in self.calls if call_key(name) in usage.calls)
        yield from (part for part in self.endpoints if any(part in url for url in usage.urls))

    def applies(self, usage: SdkUsage) -> bool:
        return (
            (not (self.calls or self.endpoints) or any(self.triggers(usage)))
            and (not self.permissions or any(name in usage.permissions for name in self.permissions))
            and (not self.billing or BILLING in usage.permissions)
            and (self.setting is None or usage.settings.get(self.setting) is True)
        )


ANY_REQUEST = Collected("ip_address", lead="the code holds its host, and does not show what else is sent there")


def _row_for_each_type(rows: Any) -> Any:
    """A file groups the data types that have the same purposes."""
    return [
        row if data is None else row | {"data": data}
        for row in listed(rows)
        for data in listed(row.get("data") if isinstance(row, dict) else None)
    ]


Rows = Annotated[tuple[Collected, ...], BeforeValidator(_row_for_each_type)]


@dataclass(frozen=True, slots=True)
class Switch:
    """A manifest `<meta-data>` setting that turns collection off."""

    name: Text
    value: bool
    stops: Texts = ()  # data concepts; empty means all
    permanent: bool = False  # otherwise the app can turn collection on again when it runs
    undone_by: Texts = ()  # the methods that do so, as `com.example.Class.method`


@dataclass(frozen=True, kw_only=True)
class Named:
    id: Id
    name: Text
    names: Texts = ()  # further names that a policy may use
    common_names: Texts = ()  # names that are also ordinary words, such as Adjust; may repeat `name`
    domains: Texts = ()  # with their subdomains


@dataclass(frozen=True, slots=True, kw_only=True)
class Company(Named):
    """Naming a company covers all its products."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Family(Named):
    """One name for several of a company's products, such as Firebase."""

    company: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sdk(Named, Distributed):
    """A product that receives data. One with no signatures, such as a mailing service, is known only to policies."""

    company: str | None = None
    families: Texts = ()
    roles: Texts = ()  # entity concepts
    packages: Packages = ()  # packages or classes; the longest match in the catalogue wins
    stubs: Packages = ()  # its packages or classes that other libraries ship, and so prove nothing
    wrappers: Packages = ()  # the packages of the plugins through which Dart, JavaScript or C# code calls it
    hosts: Several[Host] = ()  # where its API is served: a shell pattern for the host, and perhaps a path's start
    components: Texts = ()  # manifest components and meta-data names, which R8 never renames
    strings: Texts = ()  # whole string constants that no other code holds
    needs_call: bool = False  # it does nothing until the app calls it, so merely being in the build is no use of it
    started_by: Texts = ()  # manifest entries, or folders in the build, that start it all the same
    collects: Rows = ()  # as soon as it runs
    collects_if: Rows = ()  # each row with its condition
    shares: bool = False  # the maker uses the data for its own ends, which Play calls sharing
    sends_through_app: bool = False  # another app, such as the Play Store, sends for it, so it needs no INTERNET
    switches: Several[Switch] = ()
    source: str | None = None
    artifact: str | None = None  # Maven coordinates
    checked: Several[Check] = ()
    checked_on: datetime.date | None = None  # when `source` was read
    exodus: Several[int] = ()  # the Exodus Privacy trackers that it stands for
    example: str | None = None  # a class that must be attributed to it; without signatures, a sentence that names it

    def __post_init__(self) -> None:
        for row in self.collects:
            if row.is_conditional:
                raise ValueError(f"{row.data} has a condition, so it belongs under collects_if")
            if sum(other.data == row.data for other in self.collects) > 1:
                raise ValueError(f"{row.data} is listed twice")
        for row in self.collects_if:
            if not row.is_conditional:
                raise ValueError(f"{row.data} has no condition, so it belongs under collects")

    @property
    def has_signatures(self) -> bool:
        return bool(self.packages or self.components or self.strings)

    @property
    def is_checked(self) -> bool:
        """Whether what it is said to collect can carry an open finding."""
        return Check.DOCS in self.checked or Check.USER in self.checked

    def collected(self, usage: SdkUsage) -> tuple[Collected, ...]:
        """What it collects in one app: one row for each type, and a lead only where no other row has that type."""
        rows: dict[str, Collected] = {}
        for row in sorted((*self.collects, *self.collects_if), key=lambda row: row.lead is not None):
            if row.applies(usage):
                rows.setdefault(row.data, row)
        return tuple(rows.values())

    def by_host_alone(self, row: Collected) -> Collected | None:
        """What is left of a row in an app that holds the maker's host, and none of its code."""
        if row.data in _NATIVE_IDS or "map_provider" in self.roles:
            return None
        return replace(row, lead=_ONLY_HOST) if self.has_signatures else row

    def is_shared(self, row: Collected) -> bool:
        return self.shares if row.shared is None else row.shared

    @property
    def basis(self) -> str:
        """Where `collects` comes from, to be shown beside any finding that rests on it."""
        if Check.DOCS in self.checked and self.source:
            return self.source
        if Check.USER in self.checked:
            return self.source or "your own catalogue"
        unchecked = "Smallprint's catalogue, not checked against the maker's documentation"
        return f"{unchecked}; see {self.source}" if self.source else unchecked


@dataclass(frozen=True, slots=True, kw_only=True)
class Library:
    """Code that sends nothing to its maker, such as AndroidX or OkHttp."""

    id: Id
    name: Text
    company: str | None = None  # set where its calls into that company's SDKs are the SDKs' own plumbing
    packages: Packages = ()
    strings: Texts = ()  # whole string constants that mark one of its classes after renaming
    calls_by_name: bool = False  # an engine whose scripts call Java, leaving no call in the dex
    example: str | None = None


class PolicyName(NamedTuple):
    text: str
    id: str  # of an SDK, family or company
    common: bool  # also an ordinary word, so it needs its capital and a fitting context
