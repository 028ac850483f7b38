"""What a manifest declares."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from smallprint.extractors.android.manifest.tree import Element, FormatError, Reference, Scalar, Value

MAX_REFERENCE_HOPS = 8
MAX_REFERENCES = 2000
PERMISSION_TAGS = ("uses-permission", "uses-permission-sdk-23", "uses-permission-sdk-m")
LAUNCHER_CATEGORIES = {"android.intent.category.LAUNCHER", "android.intent.category.LEANBACK_LAUNCHER"}

Resources = Callable[[Reference], list[Value]]  # a resource's value in each configuration, the default first


class ComponentKind(StrEnum):
    APPLICATION = "application"
    ACTIVITY = "activity"
    SERVICE = "service"
    RECEIVER = "receiver"
    PROVIDER = "provider"


@dataclass(frozen=True, slots=True)
class Component:
    """A class that Android may start. An activity alias is one more entry for the activity that it targets."""

    kind: ComponentKind
    name: str
    enabled: bool = True
    launcher: bool = False
    actions: tuple[str, ...] = ()
    permission: str | None = None
    meta_data: tuple[str, ...] = ()  # names: Firebase and AndroidX Startup list the classes that they start here


@dataclass(frozen=True, slots=True)
class AndroidManifest:
    package: str
    version_name: str | None = None
    version_code: int | None = None
    min_sdk: int | None = None
    target_sdk: int | None = None
    permissions: Mapping[str, int | None] = field(default_factory=dict)  # each with its maxSdkVersion
    components: tuple[Component, ...] = ()
    meta_data: Mapping[str, Scalar] = field(default_factory=dict)  # the application's own
    split: str | None = None
    has_code: bool = True
    needs_splits: bool = False

    def with_split(self, split: "AndroidManifest") -> "AndroidManifest":
        """Bundles repeat a feature's components in the base manifest, so each is kept once."""
        return dataclasses.replace(
            self,
            permissions=_widest([*self.permissions.items(), *split.permissions.items()]),
            components=tuple(dict.fromkeys(self.components + split.components)),
            meta_data={**split.meta_data, **self.meta_data},
        )


def _widest(permissions: Iterable[tuple[str, int | None]]) -> dict[str, int | None]:
    held: dict[str, int | None] = {}
    for name, max_sdk in permissions:
        other = held.get(name, max_sdk)
        held[name] = None if max_sdk is None or other is None else max(max_sdk, other)
    return dict(sorted(held.items()))


class _Attributes:
    """Typed attribute values, with resource references followed."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._resolved: dict[Reference, Scalar] = {}

    def scalar(self, element: Element, name: str) -> Scalar:
        return self._resolve(element.attributes.get(name), MAX_REFERENCE_HOPS)

    def text(self, element: Element, name: str) -> str | None:
        value = self.scalar(element, name)
        return None if value is None or value == "" else str(value)

    def number(self, element: Element, name: str) -> int | None:
        value = self.scalar(element, name)
        if isinstance(value, str):  # a preview release's code name is no number
            return int(value) if value.isdecimal() and len(value) <= 10 else None
        return value

    def names(self, elements: Iterable[Element]) -> tuple[str, ...]:
        return tuple(name for element in elements if (name := self.text(element, "name")))

    def _resolve(self, value: Value, hops: int) -> Scalar:
        if not isinstance(value, Reference):
            return value
        if value not in self._resolved and hops and len(self._resolved) < MAX_REFERENCES:
            self._resolved[value] = None  # ends a cycle
            options = [self._resolve(option, hops - 1) for option in self._resources(value)]
            # A switch that is off only on some devices or in some countries is not off.
            if options and not (isinstance(options[0], bool) and len(set(options)) > 1):
                self._resolved[value] = options[0]
        return self._resolved.get(value)


def read_manifest(root: Element, resources: Resources) -> AndroidManifest:
    read = _Attributes(resources)
    package = read.text(root, "package")
    if root.tag != "manifest" or not package:
        raise FormatError("it names no package")
    application = next(iter(root.find("application")), Element("application"))
    levels = next(iter(root.find("uses-sdk")), Element("uses-sdk"))
    min_sdk = read.number(levels, "minSdkVersion")
    version_code = read.number(root, "versionCode")
    if major := read.number(root, "versionCodeMajor"):
        version_code = major << 32 | (version_code or 0)
    return AndroidManifest(
        package=package,
        version_name=read.text(root, "versionName"),
        version_code=version_code,
        min_sdk=min_sdk,
        target_sdk=read.number(levels, "targetSdkVersion") if "targetSdkVersion" in levels.attributes else min_sdk,
        permissions=_widest(
            (name, read.number(element, "maxSdkVersion") or None)
            for element in root.find(*PERMISSION_TAGS)
            if (name := read.text(element, "name"))
        ),
        components=tuple(_components(application, package, read)),
        meta_data={
            name: read.scalar(element, "value")
            for element in application.find("meta-data")
            if (name := read.text(element, "name"))
        },
        split=read.text(root, "split"),
        has_code=read.scalar(application, "hasCode") is not False,
        needs_splits=bool(read.scalar(application, "isSplitRequired") or read.text(root, "requiredSplitTypes")),
    )


def _components(application: Element, package: str, read: _Attributes) -> Iterator[Component]:
    if name := read.text(application, "name"):
        yield Component(ComponentKind.APPLICATION, _class_name(name, package))
    for element in application.find("activity", "activity-alias", "service", "receiver", "provider"):
        alias = element.tag == "activity-alias"
        if name := read.text(element, "targetActivity" if alias else "name"):
            filters = element.find("intent-filter")
            categories = read.names(child for found in filters for child in found.find("category"))
            yield Component(
                kind=ComponentKind.ACTIVITY if alias else ComponentKind(element.tag),
                name=_class_name(name, package),
                enabled=read.scalar(element, "enabled") is not False,
                launcher=not LAUNCHER_CATEGORIES.isdisjoint(categories),
                actions=read.names(child for found in filters for child in found.find("action")),
                permission=read.text(element, "permission"),
                meta_data=read.names(element.find("meta-data")),
            )


def _class_name(name: str, package: str) -> str:
    if name.startswith("."):
        return package + name
    return name if "." in name else f"{package}.{name}"
