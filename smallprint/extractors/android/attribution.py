"""Whose access each one is. A neutral library reads nothing for itself, so only whoever asked it can own one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from smallprint.extractors.android.accesses import Access
from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.constant_folding import live_positions
from smallprint.extractors.android.dex.opcodes import Op
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.merged_classes import variant_of
from smallprint.extractors.android.owners import OwnerKind
from smallprint.extractors.android.owners.names import has_short_name, organisation
from smallprint.ontology.sdks import Catalogue

MAX_WRAPPERS = 4  # library methods between an API and the code that asks
NIGHT_MODE_DEPTH = 2  # calls between it and the class that holds its strings
NIGHT_MODE_API = "android.location.LocationManager.getLastKnownLocation"


def attribute(app: DexApp, catalogue: Catalogue, accesses: Iterable[Access]) -> list[Access]:
    """The accesses that count, each placed in a method of the app, an SDK or unknown code."""
    placed: dict[tuple[int, int | None, str, str | None], Access] = {}
    for access in accesses:
        if not _is_night_mode(app, access):
            for asked in _askers(app, access):
                if not _is_makers_own(app, catalogue, asked):
                    placed.setdefault((asked.method, asked.at, asked.data, asked.argument), asked)
    return _without_needless_last_resorts(app, list(placed.values()))


def _without_needless_last_resorts(app: DexApp, accesses: list[Access]) -> list[Access]:
    own = [access for access in accesses if app.owner(access.method).kind is OwnerKind.FIRST]
    explained = {access.permission for access in own if not access.source.last_resort_with}
    return [
        access
        for access in accesses
        if not access.source.last_resort_with
        or (app.owner(access.method).kind is OwnerKind.FIRST and access.permission not in explained)
    ]


def _askers(app: DexApp, access: Access) -> list[Access]:
    kind, holder = app.owner(access.method).kind, app.program.class_of(access.method)
    if kind is OwnerKind.LIBRARY and access.is_parameter:
        return []
    if kind is OwnerKind.LIBRARY and access.api in access.source.strings:
        return list(_contract_makers(app, access))
    if kind is OwnerKind.LIBRARY:
        return list(_climb(app, access)) or _last_outside_caller(app, access)
    if access.is_marker and kind is OwnerKind.UNKNOWN and has_short_name(holder):
        return list(_climb(app, access)) or [access]
    # A renamed client may land in a package of its maker's SDK. Another maker's copy is that maker's own access.
    if access.is_marker and organisation(holder) == organisation(access.source.methods[0]):
        return list(_climb(app, access))
    return [access]


def _climb(app: DexApp, access: Access) -> Iterator[Access]:
    """Follows the data back out of a library, through methods that return it or that are the API's own class."""
    program, home = app.program, app.program.method_class[access.method]
    level, seen = [access], {access.method}
    for _ in range(MAX_WRAPPERS):
        wrappers, level = level, []
        for wrapper in wrappers:
            is_api = access.is_marker and program.method_class[wrapper.method] == home
            if not is_api and not _returns_data(app, wrapper):
                continue
            for caller, at in (site for named in app.names_of(wrapper.method) for site in app.call_sites(named)):
                asked = replace(access, method=caller, at=at)
                if app.owner(caller).kind is not OwnerKind.LIBRARY and program.method_class[caller] != home:
                    yield asked
                elif caller not in seen:
                    seen.add(caller)
                    level.append(asked)


def _contract_makers(app: DexApp, access: Access) -> Iterator[Access]:
    """An activity result contract builds an intent for whoever makes one."""
    program, contract = app.program, app.program.method_class.item(access.method)
    if program.signature(access.method).returns != "android.content.Intent":
        return
    for maker in program.uses[Use.NEW].inverse[contract]:
        body = app.bodies[maker]
        for at in body.find((Op.NEW,), contract) if app.owner(maker).kind is not OwnerKind.LIBRARY else ():
            if access.at in live_positions(app, app.bodies[access.method], variant_of(app, body, at)):
                yield replace(access, method=maker, at=at)


def _last_outside_caller(app: DexApp, access: Access) -> list[Access]:
    """For a library that does nothing else, such as CameraX, any way into it is a request for the data."""
    path = app.reach.path(access.method) if access.source.through_libraries else []
    outside = [method for method in path if app.owner(method).kind is not OwnerKind.LIBRARY]
    return [replace(access, method=method, at=None) for method in outside[-1:]]


def _returns_data(app: DexApp, access: Access) -> bool:
    body = app.bodies[access.method]
    return access.at is not None and any(body.code[at].op is Op.RETURN for at, _ in body.uses(access.at))


def _is_makers_own(app: DexApp, catalogue: Catalogue, access: Access) -> bool:
    """An SDK that calls its own or a sister product's API is doing its work, and its catalogue entry covers that."""
    caller = app.owner(access.method)
    if caller.kind is not OwnerKind.SDK or not (listed := catalogue.by_class(access.api.rpartition(".")[0])):
        return False
    maker = catalogue.sdks.get(listed[1].id)
    company = catalogue.sdks[caller.name].company
    return maker is not None and (maker.id == caller.name or (company is not None and maker.company == company))


def _is_night_mode(app: DexApp, access: Access) -> bool:
    program = app.program
    if access.api != NIGHT_MODE_API:
        return False
    members = [access.method]
    # Where the app's class kept its name, night mode can be in it only by being inlined, with its strings.
    if app.owner(access.method).kind is not OwnerKind.FIRST or has_short_name(program.class_of(access.method)):
        for _ in range(NIGHT_MODE_DEPTH):
            members += {caller for method in members for caller in program.callers(method)}
        classes = {program.method_class.item(method) for method in members}
        members = [method for type_id in classes for method in program.methods_of(type_id)]
    strings = {program.strings[at] for at in program.uses[Use.STRING].expand(members)[1].tolist()}
    return any(strings.issuperset(signs) for signs in app.apis.platform.night_mode)
