"""Which of an SDK's rows hold in one project, by the calls, endpoints, permissions and settings that it shows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from tree_sitter import Node

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.codebase import Codebase, Spot
from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.declared import DeclaredApp
from smallprint.extractors.project.flows import MAX_SITES, site_at
from smallprint.extractors.project.sdks import HeldSdk
from smallprint.facts.flow import Site
from smallprint.ontology.dependencies import call_key
from smallprint.ontology.sdks import Collected, SdkUsage
from smallprint.ontology.sdks.entries import AD_ID, ANY_REQUEST

UNUSED = "the call is in a function that nothing in the app calls"
_TELLING_LENGTH = 20  # a name as long as signInWithPhoneNumber is the SDK's in any file


def accounts(
    app: DeclaredApp, code: Codebase, presence: HeldSdk, permissions: Mapping[str, int | None]
) -> list[tuple[Collected, list[Site]]]:
    """Each type that the SDK collects, with the calls or addresses that bring that about."""
    sdk, doubt = presence.sdk, presence.doubt(app)
    spots = {name: list(_calls(code, presence, name)) for row in sdk.collects_if for name in row.calls}
    calls = {name: list(map(_site, found)) for name, found in spots.items()}
    paths = {part: list(_requests(presence, part)) for row in sdk.collects_if for part in row.endpoints}
    usage = SdkUsage(
        calls={call_key(name) for name, sites in calls.items() if sites},
        urls=[part for part, sites in paths.items() if sites],
        permissions=permissions,
        settings=app.settings,
    )
    hosts = [site_at(one.place, one.host) for one in presence.addresses]
    stopped = stopped_data(app, presence)
    found = []
    for row in (row for row in sdk.collected(usage) if row.data not in stopped):
        sites = [site for name in row.calls for site in calls[name]]
        sites += (site for part in row.endpoints for site in paths[part])
        unused = sum(code.is_unused(one) for name in row.calls for one in spots[name])
        if row.lead and row.data == "files" and any(send.sdk == sdk.id for send in code_tables().sends):
            continue  # the uploads themselves are followed
        if sites or presence.has_code:
            shown = (one for name in code_tables().reports.get(row.data, ()) for one in _calls(code, presence, name))
            lead = row.lead or doubt or (UNUSED if 0 < unused == len(sites) else None)
            found.append((replace(row, lead=lead), sites or list(map(_site, islice(shown, MAX_SITES)))))
        elif sent := sdk.by_host_alone(row):
            found.append((sent, hosts))
    return found or ([] if presence.has_code else [(ANY_REQUEST, hosts)])


def stopped_data(app: DeclaredApp, presence: HeldSdk) -> set[str]:
    stopped = {data for switch in presence.switches for data in switch.stops}
    return stopped | {"advertising_id"} if AD_ID in app.removed else stopped


def _calls(code: Codebase, presence: HeldSdk, name: str) -> Iterator[Spot]:
    """In a file that imports the SDK, or on a receiver that is named after it."""
    capital, title = name[0].upper() + name[1:], presence.sdk.id.rpartition("_")[2]
    count = 0
    for word in dict.fromkeys((name, capital, f"{capital}Async")) if presence.has_code or presence.users else ():
        for file in code.holding(word):
            is_ours = file in presence.users or len(name) >= _TELLING_LENGTH
            for use in file.uses(word) if is_ours or title in file.lower_words or "auth" in file.words else ():
                names = syntax.chain(syntax.call_of(use))
                receiver = ".".join(names[:-1]).lower()
                is_named = title in receiver or (receiver.endswith(".auth") and bool(presence.users))
                # `setUserId(id)` alone is as often React's state, or the app's own method.
                is_bare = not receiver and len(name) < _TELLING_LENGTH and not _is_imported(use, file.source)
                if names and (is_ours or is_named) and not is_bare:
                    yield Spot(file, use)
                    if (count := count + 1) >= MAX_SITES:
                        return


def _site(name: Spot) -> Site:
    return site_at(name.place, ".".join(syntax.chain(syntax.call_of(name.node))[-2:]))


def _is_imported(use: Node, source: bytes) -> bool:
    """The name first stands in an import."""
    first = source.find(use.text or b"")
    return source.rfind(b"import", 0, first) > max(source.rfind(b" from ", 0, first), source.rfind(b";", 0, first))


def _requests(presence: HeldSdk, part: str) -> Iterator[Site]:
    """Code often keeps a base address apart from the paths that it adds."""
    for address in presence.addresses:
        if part in address.url:
            yield site_at(address.place, address.host, part)
        elif address.spot:
            file = address.spot.file
            yield from (site_at(file.place(one.start_byte), address.host, part) for one in file.strings(part))
