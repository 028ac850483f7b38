"""Which of an SDK's rows hold in one build, by the calls, endpoints, permissions and settings that it shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.frameworks import FrameworkCode
from smallprint.extractors.android.frameworks.script import has_word
from smallprint.extractors.android.owners import Owner, OwnerKind
from smallprint.extractors.android.sdks import Detection
from smallprint.facts.flow import Site
from smallprint.ontology.dependencies import Ecosystem, call_key
from smallprint.ontology.sdks import Collected, SdkUsage
from smallprint.ontology.sdks.entries import ANY_REQUEST

ONLY_NAMED = "the code holds the method or path, but does not show that the app uses it"


class Account(NamedTuple):
    """One type that an SDK collects, with the calls or addresses that bring that about."""

    row: Collected
    sites: tuple[Site, ...] = ()


def accounts(app: DexApp, detection: Detection, scripts: Sequence[FrameworkCode]) -> list[Account]:
    sdk, manifest = detection.sdk, app.manifest
    hosts = {one.url: Site(caller=one.where, api=one.shown) for one in detection.addresses}
    calls = dict(_dex_calls(app, detection))
    named: dict[str, Site] = {}
    for script in scripts if sdk.collects_if else ():
        if script.ecosystem is Ecosystem.NPM or script.file in detection.scripts:
            (calls if script.is_shaken else named).update(_script_calls(script, detection))
    shown = SdkUsage(
        calls=calls,
        urls=hosts,
        permissions=manifest.permissions,
        settings=manifest.meta_data,
    )
    possible = replace(shown, calls={*calls, *named}, urls=[*hosts, *_paths(app, detection, scripts)])
    rows = {row.data: replace(row, lead=row.lead or ONLY_NAMED) for row in sdk.collected(possible)}
    rows |= {row.data: row for row in sdk.collected(shown)}
    found = []
    for row in rows.values():
        if row.data in detection.stopped or (
            row.only_with and not any(map(app.program.string_ids.__contains__, row.only_with))
        ):
            continue
        sites = [site for key, site in (named | calls).items() if key in map(call_key, row.calls)]
        paths = [part for part in row.triggers(possible) if part in row.endpoints]
        sites += [site.model_copy(update={"argument": part}) for part in paths[:1] for site in hosts.values()]
        if sites or not detection.is_only_host:
            found.append(Account(row, tuple(sites)))
        elif sent := sdk.by_host_alone(row):
            found.append(Account(sent, tuple(hosts.values())))
    return found or ([Account(ANY_REQUEST, tuple(hosts.values()))] if detection.is_only_host else [])


def _dex_calls(app: DexApp, detection: Detection) -> Iterator[tuple[str, Site]]:
    """The app's calls, and not a plugin's, which passes on every method whether or not a script asks for it."""
    program, maker = app.program, Owner(OwnerKind.SDK, detection.sdk.id)
    for name in sorted({name for row in detection.sdk.collects_if for name in row.calls}):
        for method in program.methods_named(name):
            for caller in (
                program.callers(method) if app.class_owner(program.method_class.item(method)) == maker else ()
            ):
                if app.owner(caller).kind is OwnerKind.FIRST:
                    yield call_key(name), Site(caller=program.method_label(caller), api=program.method_label(method))


def _script_calls(script: FrameworkCode, detection: Detection) -> Iterator[tuple[str, Site]]:
    """A name that may be only a package's own counts for one use alone: what an SDK that waits for a call is for."""
    sdk = detection.sdk
    rows = sdk.collects_if if script.is_shaken else sdk.collects_if[:1] if sdk.needs_call or not sdk.collects else ()
    for name in dict.fromkeys(name for row in rows for name in row.calls):
        written = name[0].upper() + name[1:] if script.ecosystem is Ecosystem.UNITY else name
        if has_word(script.text, written):
            yield call_key(name), Site(caller=script.file, api=written)


def _paths(app: DexApp, detection: Detection, scripts: Sequence[FrameworkCode]) -> Iterator[str]:
    """Code often keeps a base address apart from the paths that it adds."""
    places = {address.where for address in detection.addresses}
    texts = [script.text for script in scripts if script.file in places]
    in_dex = bool(places - {script.file for script in scripts})
    for part in {part for row in detection.sdk.collects_if for part in row.endpoints}:
        if any(part.encode() in text for text in texts) or (in_dex and any(part in one for one in app.program.strings)):
            yield part
