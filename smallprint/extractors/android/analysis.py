"""The steps from a build's files to its facts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from smallprint.extractors.android.accesses import Access, find_accesses, indexed_accesses, unpermitted_calls
from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.archive import BuildFiles, open_build
from smallprint.extractors.android.attribution import attribute
from smallprint.extractors.android.blind_spots import find_blind_spots
from smallprint.extractors.android.dex import load_program
from smallprint.extractors.android.dex.body import StepLimitError
from smallprint.extractors.android.flows import BuildFlows
from smallprint.extractors.android.frameworks import read_scripts
from smallprint.extractors.android.hosts import HeldAddress, RequestTargets
from smallprint.extractors.android.native import native_libraries
from smallprint.extractors.android.owners import Owner, OwnerKind, Owners
from smallprint.extractors.android.plugins import PluginCode
from smallprint.extractors.android.sdk_usage import accounts
from smallprint.extractors.android.sdks import find_sdks
from smallprint.extractors.android.taint import DexLeak, DexTracer, TaintBudget
from smallprint.facts.base import Notice
from smallprint.facts.flow import Build, Evidence, SdkState, Site
from smallprint.ontology.sdks import Catalogue, load_catalogue

DEFAULT_BUDGET = TaintBudget()


def read_build(paths: Sequence[Path], catalogue: Catalogue | None = None) -> Build:
    """The SDKs and flows in one build: an APK, an app bundle, or a set of splits. Raises InputError."""
    return Analysis(open_build(paths), catalogue).build()


class Analysis:
    def __init__(
        self, files: BuildFiles, catalogue: Catalogue | None = None, budget: TaintBudget = DEFAULT_BUDGET
    ) -> None:
        self._catalogue = catalogue = catalogue or load_catalogue()
        program = load_program(files.name, [(blob.name, blob.data) for blob in files.dex])
        owners = Owners(files.manifest, program, catalogue)
        self.app = DexApp(files, program, owners)
        self._scripts = list(read_scripts(files, program))
        self._plugins = PluginCode(self.app, self._scripts)
        self._native = list(native_libraries(files, program, owners))
        own_native = (one for one in self._native if one.owner.kind is not OwnerKind.SDK)
        addresses = [HeldAddress(url, one.name) for one in own_native for url in one.addresses()]
        self._detections = find_sdks(files, program, owners, catalogue, self._scripts, addresses)
        self._live = {found.sdk.id: found for found in self._detections if found.found.state is SdkState.LIVE}
        self._targets = RequestTargets(program, {name: found.addresses for name, found in self._live.items()})
        self._tracer = DexTracer(self.app, self._live, budget)

    @cached_property
    def accesses(self) -> list[Access]:
        """The app's own go first, in case the budget runs out."""
        accesses = attribute(self.app, self._catalogue, find_accesses(self.app))
        possible = (one for one in accesses if self._can_happen(self.app.owner(one.method), one.data))
        return sorted(possible, key=lambda access: self.app.owner(access.method).kind is not OwnerKind.FIRST)

    def leaks(self, access: Access) -> list[DexLeak]:
        """An SDK's own API is not handed what it has just returned, nor an SDK what the manifest keeps from it."""
        maker = self.app.owners.of(access.api.rpartition(".")[0]).name
        return [
            leak if leak.sdk else self._targets.addressed(leak)
            for leak in self._tracer.leaks(access)
            if leak.sdk is None or (leak.sdk != maker and access.data not in self._live[leak.sdk].stopped)
        ]

    def build(self) -> Build:
        app, manifest = self.app, self.app.manifest
        flows, shortfalls = self._dex_flows()
        for name, detection in self._live.items():
            for account in accounts(app, detection, self._scripts):
                flows.add_account(name, account)
        self._add_other_code(flows)
        return Build(
            package=manifest.package,
            version_name=manifest.version_name,
            version_code=manifest.version_code,
            min_sdk=manifest.min_sdk,
            target_sdk=manifest.target_sdk,
            date=app.files.date,
            permissions=tuple(manifest.permissions),
            sdks=tuple(detection.found for detection in self._detections),
            unknown_packages=app.owners.unknown_packages(but=self._plugins.plugin_of),
            flows=flows.gathered(),
            warnings=(
                *app.files.warnings,
                *app.program.warnings,
                *find_blind_spots(app.files, app.program, app.owners, self._scripts),
                *shortfalls,
                *self._unpermitted(),
            ),
        )

    def _dex_flows(self) -> tuple[BuildFlows, list[Notice]]:
        accesses: list[Access] | None = None
        try:
            accesses = self.accesses
            return self._flows([(access, self.leaks(access)) for access in accesses]), list(self._shortfalls())
        except StepLimitError as error:
            if accesses is None:
                accesses = attribute(self.app, self._catalogue, indexed_accesses(self.app))
            possible = (one for one in accesses if self._can_happen(self.app.owner(one.method), one.data))
            message = (
                f"The code takes more than the limit of {error.limit:,} steps to follow, so it was analysed without "
                "taint analysis: its SDKs and sensitive calls are reported, but not whether their data is transmitted."
            )
            flows = self._flows([(replace(access, at=None), []) for access in possible])
            return flows, [Notice(code="no-taint", message=message)]

    def _flows(self, traced: Sequence[tuple[Access, Sequence[DexLeak]]]) -> BuildFlows:
        flows = BuildFlows(self.app, self._catalogue)
        for access, leaks in traced:
            is_sent = any(leak.kind.leaves_device for leak in leaks)
            if owner := self._plugins.owner(access) or (self.app.owner(access.method) if is_sent else None):
                flows.add_access(owner, access, leaks)
        return flows

    def _add_other_code(self, flows: BuildFlows) -> None:
        first = Owner(OwnerKind.FIRST, self.app.manifest.package)
        found = [
            (first, source, script.file, f"{plugin.name}: {call}" if call else plugin.name, call is not None)
            for script in self._scripts
            for plugin, source, call in script.uses
        ]
        found += [(one.owner, source, one.name, api, True) for one in self._native for source, api in one.reads()]
        for owner, source, where, api, is_called in found:
            if (grant := self.app.grant(source)) and self._can_happen(owner, grant.data):
                site = Site(caller=where, api=api, permission=grant.permission)
                flows.add_site(owner, grant.data, Evidence.CALLED if is_called else Evidence.BUNDLED, site, source.lead)

    def _can_happen(self, owner: Owner, data: str) -> bool:
        if owner.kind is not OwnerKind.SDK:
            return True
        return owner.name in self._live and data not in self._live[owner.name].stopped

    def _unpermitted(self) -> Iterator[Notice]:
        app = self.app
        callers: dict[tuple[Owner, str], int] = {}
        for method, api in unpermitted_calls(app):
            if app.owner(method).kind is not OwnerKind.LIBRARY:
                callers.setdefault((app.owner(method), api), method)
        for (owner, api), method in callers.items():
            yield Notice(
                code="call-without-permission",
                message=f"Code of {app.owners.label(owner)} calls {api} in {app.program.method_label(method)}. The "
                "app lacks the permission, so the call gives nothing, but Play has rejected apps for the call alone.",
            )

    def _shortfalls(self) -> Iterator[Notice]:
        if damaged := self.app.bodies.damaged:
            first = self.app.program.method_label(damaged[0])
            yield Notice(code="bad-dex", message=f"Damaged methods were not read ({len(damaged)}), such as {first}.")
        if unfinished := self._tracer.unfinished:
            concepts = ", ".join(sorted({access.data for access in unfinished}))
            yield Notice(
                code="taint-budget",
                message=f"The data-flow analysis hit its budget at {len(unfinished)} of {len(self.accesses)} sites "
                f"({concepts}), so that data may be transmitted by a path that was not found.",
            )
