"""The entries of the catalogue of sensitive sources and sinks.

A member is written `com.example.Class.name`. A name may end in `*`, and the class `*` is any class of the platform.
A slot is an argument's position, from 0 for the first; THIS is the receiver.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

THIS = -1
COARSE_LOCATION = "android.permission.ACCESS_COARSE_LOCATION"


class Grant(NamedTuple):
    data: str
    permission: str | None


def held_permission(held: Mapping[str, int | None], wanted: tuple[str, ...], level: int) -> str | None:
    """The first wanted permission that an app holds at or above an API level. `held` gives each maxSdkVersion."""
    return next((name for name in wanted if name in held and (held[name] or level) >= level), None)


class Yield(StrEnum):
    """Where a source's call leaves the data."""

    RESULT = "result"
    BUFFER = "buffer"  # its first argument
    NOTHING = "nothing"  # it only starts the access, as opening a camera does


class SinkKind(StrEnum):
    NETWORK = "network"
    SMS = "sms"
    SDK = "sdk"
    LOG = "log"
    FILE = "file"
    INTENT = "intent"

    @property
    def leaves_device(self) -> bool:
        return self in (SinkKind.NETWORK, SinkKind.SMS, SinkKind.SDK)


@dataclass(frozen=True, slots=True, kw_only=True)
class ApiEntry:
    id: str
    methods: tuple[str, ...] = ()
    permissions: tuple[str, ...] = ()  # any one allows it
    source: str  # the page that documents it
    example: str  # smali that must match


@dataclass(frozen=True, slots=True, kw_only=True)
class SourceApi(ApiEntry):
    data: str
    fields: tuple[str, ...] = ()  # static fields that hold a content URI
    uris: tuple[str, ...] = ()  # content URIs, with everything below them
    strings: tuple[str, ...] = ()  # whole string constants, such as an intent's action
    markers: tuple[str, ...] = ()  # strings inside the API's own class, which find it after renaming
    arguments: tuple[str | int, ...] = ()  # a call must pass one of these constants
    beside: tuple[str, ...] = ()  # the same method must load one of these strings
    in_class: tuple[str, ...] = ()  # the same class, or one nested with it, must load one of these strings
    overrides: tuple[str, ...] = ()  # methods that the app implements, and whose first argument is the data
    input_types: tuple[int, ...] = ()  # of the text fields into which a user types it
    native_strings: tuple[str, ...] = ()  # whole strings by which native code reads it without Java
    always_noted: bool = False  # Play has rejected apps for the call alone, so one with no permission gets a warning
    coarse: bool = False  # with only the coarse location permission, it gives approximate location
    permissions_from_target: int = 0  # an app that targets an older API level needs no permission
    since: int = 1  # the API levels at which it gives the data
    until: int | None = None
    through_libraries: bool = False  # a neutral library calls it only to serve its own caller
    # If the build holds one of these strings, it counts in the app's own code where nothing else uses its permission.
    last_resort_with: tuple[str, ...] = ()
    yields: Yield = Yield.RESULT
    callbacks: tuple[str, ...] = ()  # the listener's methods whose arguments hold the data
    lead: str | None = None  # why code cannot settle what the data is, which makes it only a lead for review

    def grant(self, held: Mapping[str, int | None], min_sdk: int | None, target_sdk: int | None) -> Grant | None:
        """What it gives an app, by the app's permissions and the Android versions that it runs on."""
        if self.until is not None and (min_sdk or 1) > self.until:
            return None
        level = max(min_sdk or 1, self.since)
        if permission := held_permission(held, self.permissions, level):
            return Grant(self.data, permission)
        if self.coarse and held_permission(held, (COARSE_LOCATION,), level):
            return Grant("approximate_location", COARSE_LOCATION)
        is_free = not self.permissions or (target_sdk or 1) < self.permissions_from_target
        return Grant(self.data, None) if is_free else None


@dataclass(frozen=True, slots=True, kw_only=True)
class SinkApi(ApiEntry):
    kind: SinkKind
    slots: tuple[int, ...] = ()  # empty means every argument, but not the receiver
    outlets: tuple[str, ...] = ()  # methods that open a stream: what is written to it reaches the sink
    markers: tuple[str, ...] = ()  # strings inside a library's methods, which are the sink after renaming
    annotations: tuple[str, ...] = ()  # on the methods of an interface that a library implements at run time
    renamed_with: tuple[str, ...] = ()  # in a build with one of these strings, a renamed annotation counts too


@dataclass(frozen=True, slots=True)
class Copy:
    methods: tuple[str, ...]
    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class Relay:
    methods: tuple[str, ...]
    callback: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Platform:
    """How code that is not analysed, the platform's and neutral libraries', moves data. See platform.yaml."""

    containers: tuple[str, ...]
    adders: tuple[str, ...]
    views: tuple[str, ...]
    measures: tuple[str, ...]
    serializers: tuple[str, ...]
    copies: tuple[Copy, ...]
    relays: tuple[Relay, ...]
    results: dict[str, str]
    channels: dict[str, tuple[str, ...]]
    uri_writers: tuple[str, ...]
    intent_targets: tuple[str, ...]
    lifecycle: tuple[str, ...]
    on_device_sdks: tuple[str, ...]
    night_mode: tuple[tuple[str, ...], ...]
