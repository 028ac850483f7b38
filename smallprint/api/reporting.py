"""Reports, made from a release's facts or from what the store holds."""

import difflib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.api.config import Config, load_config
from smallprint.api.own_rules import load_rules, try_out, with_rules
from smallprint.api.sources import Location, Locations
from smallprint.facts.base import Notice
from smallprint.facts.finding import Finding
from smallprint.facts.release import AppRef, Input, Release, StoredApp, StoredRelease
from smallprint.facts.report import Report
from smallprint.plumbing.errors import SmallprintError
from smallprint.reasoning import reason
from smallprint.reasoning.checklist import checklist
from smallprint.store.store import Store, latest_of

if TYPE_CHECKING:
    import networkx as nx

NEWER_INPUT = "newer-input"


def make_report(release: Release, settings: Config) -> Report:
    given = load_rules(settings.rules)
    found = reason(with_rules(release, given), settings.reading, settings)
    for rule in (rule for rule in given if Path(rule.file).stem not in found.checks_run):
        try_out(rule)  # or a broken one would pass as not run
    warnings = (*found.warnings, *_misspelt_app(release.app.id, settings))
    return found.model_copy(update={"checklist": tuple(checklist(found, settings.regimes)), "warnings": warnings})


def _misspelt_app(app: str, settings: Config) -> Iterator[Notice]:
    """A flow or a confirmation that is passed over would leave the report too clean."""
    named = {*(one.app for one in settings.flows), *(one.app for one in settings.decisions)}
    for near in () if app in named else difflib.get_close_matches(app, named, 1, cutoff=0.92):
        yield Notice(code="review-of-another-app", message=f"the review of {near} does not apply, as this app is {app}")


def apps(*, db: Location | None = None) -> list[StoredApp]:
    """The stored apps by id, each with its releases in the order first stored."""
    releases: dict[str, list[StoredRelease]] = defaultdict(list)
    for stored in Store(db).releases():
        releases[stored.app.id].append(stored)
    return [
        StoredApp(
            id=app,
            releases=tuple(stored.app.release for stored in found),
            latest=latest_of(found).app.release,
            stored=latest_of(found).stored,
            inputs=latest_of(found).inputs,
        )
        for app, found in sorted(releases.items())
    ]


def report(
    app: str,
    *,
    reading: str | None = None,
    rules: Locations = None,
    regimes: Sequence[str] | None = None,
    db: Location | None = None,
    config: Location | None = None,
) -> Report:
    """The report of `APP@RELEASE`, or of `APP`'s latest release."""
    store = Store(db)
    found = make_report(store.load(store.resolve(app)), load_config(config, reading, rules, regimes))
    notices = (
        Notice(code=NEWER_INPUT, message=f"{source.name} was audited later, as {ref}, but without the other inputs")
        for ref, source in newer_inputs(store, app)
    )
    return found.model_copy(update={"warnings": (*found.warnings, *notices)})


def finding_named(report: Report, start: str) -> Finding:
    """By its id, or the first characters of that."""
    matches = [finding for finding in report.findings if finding.id.startswith(start.lower())]
    elsewhere = [contest for contest in report.contests if contest.finding.startswith(start.lower())]
    if not matches and len(elsewhere) == 1:
        raise SmallprintError(
            f"{elsewhere[0].finding} is contested, and no finding under the {report.reading} reading; "
            f"add --reading {elsewhere[0].readings[0]}"
        )
    if len(matches) != 1:
        fault = "several findings" if matches else "no finding"
        raise SmallprintError(f"{report.app} has {fault} '{start}'; `smallprint report --full` lists their ids")
    return matches[0]


def every_report(
    *, reading: str | None = None, rules: Locations = None, db: Location | None = None, config: Location | None = None
) -> Iterator[tuple[Report, dict[str, str]]]:
    """Each stored release's, with its tags, in the order first stored."""
    store, settings = Store(db), load_config(config, reading, rules)
    if not (refs := store.refs()):
        raise SmallprintError(f"{store.path}: nothing is stored yet; run `smallprint audit` or `batch` first")
    for ref in refs:
        yield make_report(store.load(ref), settings), store.tags(ref)


def newer_inputs(store: Store, name: str) -> list[tuple[AppRef, Input]]:
    """The files that an app's latest release lacks, and partial audits have been given since."""
    latest = store.resolve(name)
    refs = store.refs(latest.id)
    later = [] if "@" in name else refs[refs.index(latest) + 1 :]
    known = {source.sha256 for source in store.load(latest).inputs} if later else set()
    return [(ref, source) for ref in later for source in store.load(ref).inputs if source.sha256 not in known]


def graph(report: Report) -> "nx.MultiDiGraph[str]":
    """A report's knowledge graph."""
    from smallprint.kg.release_graph import build_graph

    return build_graph(report)
