"""The steps from a project's files to its facts."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice

from smallprint.extractors.project.app_finder import Project
from smallprint.extractors.project.code import reads
from smallprint.extractors.project.code.codebase import Codebase
from smallprint.extractors.project.code.fields import named_values
from smallprint.extractors.project.code.file import CodeFile
from smallprint.extractors.project.code.sends import Sends
from smallprint.extractors.project.code.trace import Leak, Tracer
from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.declared import Framework
from smallprint.extractors.project.files import is_within, printable
from smallprint.extractors.project.flows import FILES, Flows, site_at
from smallprint.extractors.project.sdk_usage import UNUSED, accounts, stopped_data
from smallprint.extractors.project.sdks import find_sdks
from smallprint.facts.base import Notice
from smallprint.facts.flow import Build, SdkState
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.fields import full_permission
from smallprint.ontology.plugins import Plugin, load_plugins
from smallprint.ontology.sdks import Catalogue
from smallprint.ontology.sdks.entries import AD_ID, BILLING
from smallprint.ontology.sources import SourceApi, load_apis

INTERNET = full_permission("INTERNET")
# Where a project leaves them to its framework: what Flutter and Expo run on, and what Play asks a release to target.
DEFAULT_MIN_SDK, DEFAULT_TARGET_SDK = 24, 35
ONLY_A_NAME = "the code sends a value by this name, and does not show whose it is"
ONLY_STORED = "the code uploads something here, and does not show what"
MAX_NAMED = 3  # paths for each data type that rest on a name alone
STEPS_FROM_A_NAME = 50
NAMES_SHOWN = 3
_ECOSYSTEMS = {Framework.UNITY: Ecosystem.UNITY, Framework.FLUTTER: Ecosystem.PUB, Framework.GRADLE: Ecosystem.MAVEN}


def read_project(project: Project, catalogue: Catalogue, permissions: Collection[str] = ()) -> Build:
    """`permissions` are those of the project's build, where one is at hand."""
    return _Analysis(project, catalogue, permissions).build()


class _Analysis:
    def __init__(self, project: Project, catalogue: Catalogue, built_with: Collection[str]) -> None:
        self._project, self._catalogue = project, catalogue
        self._app = app = project.app
        self._code = Codebase(app.code, catalogue, app.package or "")
        self._sdks = find_sdks(app, self._code, catalogue)
        self._plugins = self._find_plugins()
        self._permissions = dict.fromkeys(built_with or self._merged_permissions()) | app.permissions
        for name in app.removed:
            self._permissions.pop(name, None)
        self._reads = list(self._find_reads())
        self._found = [one.found(app, INTERNET in self._permissions) for one in self._sdks.values()]
        self._live = {one.id: self._sdks[one.id] for one in self._found if one.state is SdkState.LIVE}
        self._sends = Sends(self._code, catalogue, {name: one.users for name, one in self._live.items()})
        self._flows = Flows(catalogue)
        self._unfinished: set[str] = set()

    def build(self) -> Build:
        app = self._app
        for name, presence in self._live.items():
            for row, sites in accounts(app, self._code, presence, self._permissions):
                self._flows.add_account(name, row, sites)
        self._add_reads()
        if INTERNET in self._permissions:
            self._add_named_values()
            self._add_uploads()
        return Build(
            package=app.package or printable((self._project.files.root / app.folder).name) or "app",
            version_name=app.version_name,
            version_code=app.version_code,
            min_sdk=app.min_sdk,
            target_sdk=app.target_sdk,
            permissions=tuple(sorted(self._permissions)),
            sdks=tuple(self._found),
            flows=self._flows.gathered(),
            warnings=tuple(self._notices()),
        )

    def _find_plugins(self) -> dict[Plugin, set[CodeFile]]:
        """Each with the files that import it."""
        table, kind = load_plugins(), self._app.kind
        built_in = table.built_into(_ECOSYSTEMS.get(kind, Ecosystem.NPM))
        needed = (table.by_dependency(one.ecosystem, one.name) for one in self._app.dependencies)
        found: dict[Plugin, set[CodeFile]] = {plugin: set() for plugin in (*built_in, *filter(None, needed))}
        return found | reads.plugins_imported(self._code)

    def _merged_permissions(self) -> Iterator[str]:
        """Those that the build would take from the manifests of libraries."""
        for name, libraries in code_tables().merged.items():
            if any(one.name.startswith(tuple(libraries)) for one in self._app.dependencies):
                yield name
        for plugin in self._plugins:
            yield from plugin.permissions
        sdks = [one.sdk for one in self._sdks.values() if one.has_code]
        if not self._app.has_manifest or any(not sdk.sends_through_app for sdk in sdks):
            yield INTERNET
        if any(sdk.id == "google_play_billing" for sdk in sdks):
            yield BILLING
        if any(row.data == "advertising_id" for sdk in sdks for row in sdk.collects):
            yield AD_ID

    def _find_reads(self) -> Iterator[reads.Read]:
        for plugin, importers in self._plugins.items():
            for read in reads.plugin_reads(self._code, plugin, importers):
                if not self._app.has_manifest and not self._grant(read.source):
                    # Expo, Cordova and Unity ask for what the code needs.
                    self._permissions |= dict.fromkeys(set(read.source.permissions[:1]) - self._app.removed)
                yield read
        if self._app.kind.is_web:
            yield from reads.file_fields(self._code)
        yield from reads.android_reads(self._code, filter(self._grant, load_apis().sources))

    def _grant(self, source: SourceApi) -> tuple[str, str | None] | None:
        app = self._app
        return source.grant(self._permissions, app.min_sdk or DEFAULT_MIN_SDK, app.target_sdk or DEFAULT_TARGET_SDK)

    def _add_reads(self) -> None:
        tracers: dict[str, Tracer] = defaultdict(lambda: Tracer(self._code, self._sends))
        for read in self._reads:
            if grant := self._grant(read.source):
                data, permission = grant
                site = site_at(read.spot.place, read.api, read.argument, permission)
                flavour = self._app.of_one_flavour.get(read.spot.file.path)
                lead = read.source.lead or (flavour and f"only the flavour {flavour} has this code")
                lead = lead or (UNUSED if self._code.is_unused(read.spot) else None)
                self._flows.add(data, site, lead)
                if INTERNET in self._permissions:
                    leaks = tracers[data].leaks(read.spot, read.source.callbacks)
                    self._flows.add_leaks(data, site, self._received(data, leaks), lead)
        self._unfinished = {
            data for data, tracer in tracers.items() if tracer.was_cut and not self._flows.is_sent(data)
        }

    def _received(self, data: str, leaks: list[Leak]) -> list[Leak]:
        """An SDK is not sent what the project keeps from it."""
        stopped = {name for name, held in self._live.items() if data in stopped_data(self._app, held)}
        return [one for one in leaks if one.sent.sdk not in stopped]

    def _add_named_values(self) -> None:
        for field in code_tables().fields:
            data = field.data
            if data == "precise_location":  # any other coordinates are a shop's or a pin's
                data = next(filter(self._flows.is_read, (data, "gps_location", "approximate_location")), "")
            tracer = Tracer(self._code, self._sends)
            values = named_values(self._code, field) if data else iter(())
            traced = (
                (word, spot, tracer.leaks(spot, steps=STEPS_FROM_A_NAME))
                for word, spot in values
                if not tracer.is_spent
            )
            for word, spot, leaks in islice((one for one in traced if one[2]), MAX_NAMED):
                self._flows.add_leaks(data, site_at(spot.place, word), self._received(data, leaks), ONLY_A_NAME)

    def _add_uploads(self) -> None:
        flows = self._flows
        media = [data for data in FILES if flows.is_read(data)]
        uploads = list(self._sends.uploads())
        known = {one.sdk for one in uploads if any(flows.is_sent(data, one.sdk) for data in media)}
        for sent in uploads:
            stored = [sent.stores] if sent.stores != "files" else [] if sent.sdk in known else media[:1] or ["files"]
            for data in filter(None, stored):
                flows.add(data, site_at(sent.spot.place, sent.api), ONLY_STORED, sent.sdk or "", is_sent=True)

    def _notices(self) -> Iterator[Notice]:
        app, files = self._app, self._project.files
        flavours = f", as {' and '.join(app.flavours)}" if app.flavours else ""
        yield Notice(
            code="source-project",
            message=f"The {app.kind} app in {printable(app.folder) or 'the top folder'} was read from source{flavours} "
            f"(files of its own code: {len(self._code.files):,}). It was not built, so what its dependencies bring "
            "with them was seen only as far as the catalogue knows.",
        )
        if unread := [f"{printable(path)} {cause}" for path, cause in files.unread.items() if self._matters(path)]:
            yield Notice(code="unread-source", message=f"Not all of the project was read: {_some(unread)}.")
        if app.unresolved:
            message = f"Only running the build would name the dependencies at {_some(list(map(str, app.unresolved)))}."
            yield Notice(code="unresolved-dependency", message=printable(message))
        if self._unfinished:
            concepts = ", ".join(sorted(self._unfinished))
            message = f"The data-flow analysis hit its budget ({concepts}), so that data may be sent by an unseen path."
            yield Notice(code="taint-budget", message=message)

    def _matters(self, path: str) -> bool:
        return is_within(path, self._app.folder) or path.endswith((".kt", ".java", ".dart"))


def _some(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return "; ".join(names[:NAMES_SHOWN]) + (f"; and {more:,} more" if more > 0 else "")
