"""The SDKs in a build: live, switched off, or present only as stubs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.dex.program import NATIVE
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.frameworks import FrameworkCode
from smallprint.extractors.android.hosts import HeldAddress, by_recipient, dex_addresses
from smallprint.extractors.android.manifest import AndroidManifest
from smallprint.extractors.android.owners import RENAMED, Owner, OwnerKind, Owners
from smallprint.extractors.android.owners.names import has_short_name, has_short_package, is_generated, is_within
from smallprint.facts.flow import FoundSdk, SdkState
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.sdks import Catalogue, Library, Sdk, Switch
from smallprint.ontology.sdks.entries import AD_ID

MATCHES_SHOWN = 3  # of each kind
EMPTY_METHOD_SIZE = 4  # in 16-bit units: a call to the parent's constructor and a return
NO_OP_METHOD_SIZE = 40
IDLE_CLASSES = ("java.lang.Object", "kotlin.jvm.internal.Intrinsics")
INTERNET = "android.permission.INTERNET"
AD_ID_SINCE = 33  # an app that targets this level gets zeros for the advertising id without the permission


@dataclass(frozen=True, slots=True)
class Detection:
    sdk: Sdk
    found: FoundSdk
    stopped: frozenset[str] = frozenset()  # the data concepts that the manifest keeps from it
    addresses: tuple[HeldAddress, ...] = ()  # of its API, in the app's own code
    scripts: tuple[str, ...] = ()  # the files of Dart, JavaScript or C# that hold its package or its host
    is_only_host: bool = False  # the app speaks to it without its SDK


@dataclass(slots=True)
class _Traces:
    """What a build holds of one SDK."""

    components: list[str] = field(default_factory=list)
    classes: list[str] = field(default_factory=list)
    strings: list[str] = field(default_factory=list)
    stubs: list[str] = field(default_factory=list)
    packages: dict[str, FrameworkCode] = field(default_factory=dict)
    dependencies: list[str] = field(default_factory=list)
    addresses: list[HeldAddress] = field(default_factory=list)

    def matches(self) -> tuple[str, ...]:
        # A class that kept its name tells the reader more than a renamed or an inner one.
        classes = sorted(self.classes or self.stubs, key=lambda name: (has_short_name(name), "$" in name, name))
        kinds = {"manifest": sorted(self.components), "class": classes, "string": self.strings}
        kinds |= {"package": sorted(self.packages), "dependency": self.dependencies}
        kinds["host"] = sorted({address.shown for address in self.addresses})
        return tuple(f"{kind} {name}" for kind, names in kinds.items() for name in names[:MATCHES_SHOWN])


def find_sdks(
    build: BuildFiles,
    program: Program,
    owners: Owners,
    catalogue: Catalogue,
    scripts: Sequence[FrameworkCode] = (),
    addresses: Iterable[HeldAddress] = (),
) -> list[Detection]:
    finder = _SdkFinder(build.manifest, build.files, program, owners, catalogue)
    traces = finder.traces()
    for script in scripts:
        for package in script.packages:
            for sdk in catalogue.by_dependency(script.ecosystem, package):
                traces[sdk.id].packages[package] = script
    for coordinates in build.dependencies:
        for sdk in catalogue.by_dependency(Ecosystem.MAVEN, coordinates):
            traces[sdk.id].dependencies.append(coordinates)
    in_scripts = (HeldAddress(url, script.file) for script in scripts for url in script.addresses)
    held = [*dex_addresses(program, owners, catalogue), *in_scripts, *addresses]
    for name, found in by_recipient(held, catalogue).items():
        traces[name].addresses = found
    return [finder.judge(catalogue.sdks[name], found) for name, found in sorted(traces.items())]


@dataclass
class _SdkFinder:
    manifest: AndroidManifest
    files: tuple[str, ...]
    program: Program
    owners: Owners
    catalogue: Catalogue

    def traces(self) -> dict[str, _Traces]:
        traces: dict[str, _Traces] = defaultdict(_Traces)
        for name, owner in self.owners.by_name.items():
            if owner.kind is OwnerKind.SDK:
                is_stub = self._is_stub(name, self.catalogue.sdks[owner.name])
                (traces[owner.name].stubs if is_stub else traces[owner.name].classes).append(name)
        for sdk in self.catalogue.sdks.values():
            for name in self._declared.intersection(sdk.components):
                traces[sdk.id].components.append(name)
            for text in filter(self.program.string_ids.__contains__, sdk.strings):
                if any(self._may_belong_to(name, sdk) for name in self.program.classes_using_string(text)):
                    traces[sdk.id].strings.append(text)
        return traces

    def _is_stub(self, class_name: str, sdk: Sdk) -> bool:
        listed = self.catalogue.by_class(class_name) if sdk.stubs else None
        # A renamed subpackage may be the very one that other libraries ship: `ads.identifier` becomes `ads.a`.
        shipped = listed is not None and (listed[0] in sdk.stubs or has_short_package(class_name))
        return shipped or is_generated(class_name)

    def _may_belong_to(self, class_name: str, sdk: Sdk) -> bool:
        """A string in code that is plainly someone else's, such as a tracker blocker's list, shows nothing."""
        owner = self.owners.by_name[class_name]
        renamed = owner.kind in (OwnerKind.UNKNOWN, OwnerKind.LIBRARY) and has_short_name(class_name)
        return renamed or owner in (RENAMED, Owner(OwnerKind.SDK, sdk.id))

    @cached_property
    def _declared(self) -> set[str]:
        """The manifest's components, and the classes that Firebase and AndroidX Startup start through them."""
        components = self.manifest.components
        return {name.rpartition(":")[2] for found in components for name in (found.name, *found.meta_data)}

    def judge(self, sdk: Sdk, traces: _Traces) -> Detection:
        switches = [switch for switch in sdk.switches if self._is_set(switch)]
        state, reason = SdkState.LIVE, None
        why_stub = self._why_stub(sdk, traces)
        if why_stub and not traces.addresses:
            state, reason = SdkState.STUB, why_stub
        elif reason := next(self._why_off(sdk, switches), None):
            state = SdkState.SWITCHED_OFF
        stopped = {data for switch in switches for data in switch.stops}
        if (self.manifest.target_sdk or 0) >= AD_ID_SINCE and AD_ID not in self.manifest.permissions:
            stopped.add("advertising_id")
        found = FoundSdk.of(sdk, state, reason, traces.matches())
        files = {*(script.file for script in traces.packages.values()), *(one.where for one in traces.addresses)}
        return Detection(sdk, found, frozenset(stopped), tuple(traces.addresses), tuple(files), why_stub is not None)

    def _why_stub(self, sdk: Sdk, traces: _Traces) -> str | None:
        if traces.packages:
            is_unused = all(name in script.unused for name, script in traces.packages.items())
            waits = sdk.needs_call and not any(map(self._holds, sdk.started_by))
            return "nothing in the app's Dart code calls it" if is_unused and waits else None
        starts = any(name in self.program.class_sizes or self._code_is_hidden for name in traces.components)
        if starts or traces.strings or any(map(self._has_code, traces.classes)):
            return "nothing in the app calls it" if sdk.needs_call and self._is_never_called(sdk, traces) else None
        if traces.classes:
            return "its classes are empty"
        if traces.components:
            return "the manifest names it, but its code is not in the build"
        # Renaming can hide every class of an SDK. One that others bring in, or that would leave a sign, is gone.
        if traces.dependencies and self._is_renamed and not (sdk.needs_call or sdk.components or sdk.strings):
            return None
        if traces.dependencies and not traces.stubs:
            return "it is a dependency, but its code is not seen in the build"
        return "only parts that other libraries ship, or generated classes, are in the build"

    def _why_off(self, sdk: Sdk, switches: list[Switch]) -> Iterator[str]:
        for switch in sorted(switches, key=lambda switch: not switch.permanent):
            if not switch.stops:
                caveat = "" if switch.permanent else "; no call that turns it on again was seen"
                yield f"the manifest sets {switch.name} to {str(switch.value).lower()}{caveat}"
        if INTERNET not in self.manifest.permissions and not sdk.sends_through_app:
            yield "the app has no INTERNET permission"

    def _has_code(self, class_name: str) -> bool:
        program, holder = self.program, self.program.type_ids[class_name]
        if program.types[program.superclass[holder]] == "java.lang.Enum":
            return False
        return any(self._does_work(method, self.owners.by_name[class_name]) for method in program.methods_of(holder))

    def _does_work(self, method: int, owner: Owner) -> bool:
        """A no-op build of an SDK only makes and returns its own objects."""
        program, size = self.program, self.program.method_size.item(method)
        if size <= EMPTY_METHOD_SIZE or size > NO_OP_METHOD_SIZE:
            return size > NO_OP_METHOD_SIZE or bool(program.method_flags[method] & NATIVE)
        callees = {program.class_of(callee) for callee in program.callees(method)}
        has_text = program.uses[Use.STRING][method] and IDLE_CLASSES[1] not in callees
        return bool(has_text) or any(
            self.owners.by_name.get(name) != owner for name in callees.difference(IDLE_CLASSES)
        )

    @cached_property
    def _is_renamed(self) -> bool:
        return RENAMED in self.owners.by_name.values()

    @cached_property
    def _code_is_hidden(self) -> bool:
        """A packer leaves the manifest whole, so there it is the only witness."""
        launchers = [found.name for found in self.manifest.components if found.launcher]
        return bool(launchers) and not any(name in self.program.class_sizes for name in launchers)

    def _is_set(self, switch: Switch) -> bool:
        if self.manifest.meta_data.get(switch.name) is not switch.value:
            return False
        for method in switch.undone_by:
            class_name, _, method_name = method.rpartition(".")
            callers = self.program.classes_calling(class_name, method_name)
            if any(self.owners.of(name) != self.owners.of(class_name) for name in callers):
                return False
        return True

    def _is_never_called(self, sdk: Sdk, traces: _Traces) -> bool:
        # Where none of its known strings is left, an obfuscator may have hidden the calls too.
        if not self._calls_are_plain or (sdk.strings and not traces.strings) or any(map(self._holds, sdk.started_by)):
            return False
        if any(is_within(name, package) for name in traces.classes for package in sdk.wrappers):
            return False
        callers = {self.owners.of(caller) for caller in self._callers(traces.classes)}
        return all(self._company(caller) == sdk.company for caller in callers - {Owner(OwnerKind.SDK, sdk.id)})

    def _holds(self, name: str) -> bool:
        declared = name in self._declared or name in self.manifest.meta_data
        return declared or any(path.startswith(name) for path in self.files)

    def _callers(self, classes: list[str]) -> set[str]:
        program = self.program
        called = np.isin(program.method_class, [program.type_ids[name] for name in classes])
        return program.classes_calling_any(np.flatnonzero(called))

    def _company(self, owner: Owner) -> str:
        entry = self.catalogue.entries.get(owner.name) if owner.kind in (OwnerKind.SDK, OwnerKind.LIBRARY) else None
        return (entry.company or "") if isinstance(entry, Sdk | Library) else ""

    @cached_property
    def _calls_are_plain(self) -> bool:
        """No class was moved out of its package, no code is hidden, and no engine can call Java by name."""
        present = set(self.owners.by_name.values())
        libraries = (self.catalogue.libraries[owner.name] for owner in present if owner.kind is OwnerKind.LIBRARY)
        return not (RENAMED in present or self._code_is_hidden or any(found.calls_by_name for found in libraries))
