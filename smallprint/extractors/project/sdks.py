"""The SDKs of a project, by its dependencies, its imports and the API hosts in its code."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.codebase import Codebase
from smallprint.extractors.project.code.file import CodeFile
from smallprint.extractors.project.code.reads import package_names
from smallprint.extractors.project.code.sends import Address, find_addresses
from smallprint.extractors.project.declared import DeclaredApp, Dependency, FileLine
from smallprint.extractors.project.files import printable
from smallprint.facts.flow import FoundSdk, SdkState
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import load_plugins
from smallprint.ontology.sdks import Catalogue, Sdk, Switch

MATCHES_SHOWN = 3  # of each kind
NOT_CALLED = "it is a dependency, but the app's code was not seen to use it"


@dataclass
class HeldSdk:
    """What a project holds of one SDK."""

    sdk: Sdk
    dependencies: list[Dependency] = field(default_factory=list)
    imports: dict[CodeFile, tuple[str, FileLine]] = field(default_factory=dict)
    addresses: list[Address] = field(default_factory=list)
    users: set[CodeFile] = field(default_factory=set)  # the files that import it, or name a page's global for it
    copy: FileLine | None = None  # of its own source
    switches: list[Switch] = field(default_factory=list)  # those that are set, and that no call undoes

    @property
    def has_code(self) -> bool:
        return bool(self.imports or self.copy) or any(not one.needs_import for one in self.dependencies)

    @property
    def is_used(self) -> bool:
        return self.has_code or bool(self.addresses)

    @property
    def places(self) -> list[FileLine]:
        direct = sorted(self.dependencies, key=lambda one: one.is_idle)
        listed = [*(one.place for one in direct), *(place for _, place in self.imports.values()), self.copy]
        return [place for place in (*listed, *(one.place for one in self.addresses)) if place]

    def doubt(self, app: DeclaredApp) -> str | None:
        """Why what its maker says of it may not hold in this app."""
        flavours = {app.of_one_flavour.get(place) or app.of_one_flavour.get(place.file) for place in self.places}
        if None not in flavours and not flavours >= set(app.flavours):
            return f"only the flavour {min(map(str, flavours))} has it, and the label may be another flavour's"
        if self.imports or self.addresses or self.copy or any(name in app.settings for name in self.sdk.started_by):
            return None
        is_template = all(one.is_idle and one.ecosystem is Ecosystem.UNITY for one in self.dependencies)
        is_chosen = any(not one.is_idle and not one.through for one in self.dependencies)
        waits = self.sdk.needs_call and not (self.sdk.started_by and is_chosen)
        return NOT_CALLED if waits or is_template else None

    def found(self, app: DeclaredApp, is_online: bool) -> FoundSdk:
        state, reason = SdkState.LIVE, None
        off = next((switch for switch in self.switches if not switch.stops), None)
        if not self.is_used:
            state, reason = SdkState.STUB, "it is a dependency that the app's own code never imports"
        elif self.sdk.needs_call and self.doubt(app) == NOT_CALLED and all(one.is_idle for one in self.dependencies):
            state, reason = SdkState.STUB, "another package brings it, and nothing in the app calls it"
        elif off:
            caveat = "" if off.permanent else "; no call that turns it on again was seen"
            state, reason = SdkState.SWITCHED_OFF, f"the project sets {off.name} to {str(off.value).lower()}{caveat}"
        elif not is_online and not self.sdk.sends_through_app:
            state, reason = SdkState.SWITCHED_OFF, "the app has no INTERNET permission"
        kinds = {
            "dependency": {one.through or one.name: one.place for one in self.dependencies},
            "import": dict(reversed(self.imports.values())),
            "host": {one.host: one.place for one in reversed(self.addresses)},
            "source": {"copied": self.copy} if self.copy else {},
        }
        matches = [
            printable(f"{kind} {name} in {place}")
            for kind, names in kinds.items()
            for name, place in list(names.items())[:MATCHES_SHOWN]
        ]
        first = self.places[0]
        return FoundSdk.of(self.sdk, state, reason, tuple(matches), printable(first.file), first.line)


def find_sdks(app: DeclaredApp, code: Codebase, catalogue: Catalogue) -> dict[str, HeldSdk]:
    found: dict[str, HeldSdk] = {}

    def presence(name: str) -> HeldSdk:
        return found.setdefault(name, HeldSdk(catalogue.sdks[name]))

    for dependency in (one for one in app.dependencies if not _is_described(one, catalogue)):
        for sdk in catalogue.by_dependency(dependency.ecosystem, dependency.name):
            presence(sdk.id).dependencies.append(dependency)
    unshipped = (one for one in app.left_out if one.ecosystem is not Ecosystem.NPM)
    left_out = {sdk.id for one in unshipped for sdk in catalogue.by_dependency(one.ecosystem, one.name)}
    for (ecosystem, name), importers in code.importers.items():
        for sdk in _imported(ecosystem, name, catalogue):
            for file, one in importers if sdk.id in found or sdk.id not in left_out else ():
                if file.is_code(one.offset):
                    shown = name if "://" not in name else Address(name, file.place(0)).host
                    presence(sdk.id).imports.setdefault(file, (shown, file.place(one.offset)))
    for name, place in code.copied.items():
        presence(name).copy = place
    for name, address in find_addresses(code, catalogue):
        presence(name).addresses.append(address)
    for url, place in app.addresses:
        if recipient := catalogue.by_url(url):
            presence(recipient.id).addresses.append(Address(url, place))
    for each in found.values():
        is_global = app.kind.is_web and each.addresses and not each.has_code
        each.users = {*each.imports, *(code.holding(each.sdk.id) if is_global else ())}
        each.switches = [switch for switch in each.sdk.switches if _is_set(switch, app, code)]
    return dict(sorted(found.items()))


def _is_described(dependency: Dependency, catalogue: Catalogue) -> bool:
    """The tables know better than a plugin's own script, which also lists what it can do without."""
    plugin = dependency.through
    return bool(plugin and any(table.by_dependency(Ecosystem.NPM, plugin) for table in (catalogue, load_plugins())))


def _imported(ecosystem: Ecosystem, name: str, catalogue: Catalogue) -> Iterator[Sdk]:
    if ecosystem is Ecosystem.MAVEN:
        prefix, entry = catalogue.by_prefix(name.rstrip(".")) or ("", None)
        if isinstance(entry, Sdk) and prefix not in entry.stubs:
            yield entry
    else:
        found = (catalogue.by_dependency(ecosystem, one) for one in package_names(ecosystem, name))
        yield from next(filter(None, found), ())


def _is_set(switch: Switch, app: DeclaredApp, code: Codebase) -> bool:
    if app.settings.get(switch.name) is not switch.value:
        return False
    for name in (method.rpartition(".")[2] for method in switch.undone_by):
        spellings = (name, name[0].upper() + name[1:], f"is{name.removeprefix('set')}")
        for spot in (spot for word in spellings for spot in code.uses(word)):
            call = syntax.call_of(spot.node)
            if not call or [syntax.text(one) for one in syntax.arguments_of(call)][-1:] != ["false"]:
                return False
    return True
