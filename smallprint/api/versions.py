"""Comparisons of stored releases, and of policies that are not stored."""

import os
from pathlib import Path

from smallprint.api import extraction, sources
from smallprint.api.config import load_config
from smallprint.api.own_rules import with_rules
from smallprint.api.reporting import make_report
from smallprint.api.sources import Location, Locations
from smallprint.extractors.policy import Engine
from smallprint.facts.change import Diff, HistoryEntry
from smallprint.facts.release import Release
from smallprint.ontology.sdks import load_catalogue
from smallprint.plumbing.errors import SmallprintError
from smallprint.store.store import Store

_ENDINGS = (".md", ".markdown", ".txt", ".html", ".htm", ".mhtml", ".mht", ".pdf", ".docx")


def diff(
    old: Location,
    new: Location | None = None,
    *,
    reading: str | None = None,
    rules: Locations = None,
    db: Location | None = None,
    config: Location | None = None,
) -> Diff:
    """What changed from `old` to `new`, each a stored release or a policy's file or URL. Nothing is stored.

    Given one release, what changed since the one before it.
    """
    from smallprint.reasoning.diff import compare

    store, settings = Store(db), load_config(config, reading, rules)
    names = [name for location in (old, new) for name in sources.as_names(location)]
    if names == [sources.STANDARD_INPUT] * 2:
        raise SmallprintError("standard input can give one of the two policies, not both")
    older, newer = _with_the_one_before(names[0], store) if new is None else (_load(name, store) for name in names)
    older = with_rules(older, newer.own_rules)  # or a new rule's findings would all seem new
    return compare(make_report(older, settings), make_report(newer, settings))


def history(
    app: str, *, reading: str | None = None, db: Location | None = None, config: Location | None = None
) -> list[HistoryEntry]:
    """An app's releases, oldest first, each with what changed since the one before."""
    from smallprint.reasoning.diff import timeline

    store, settings = Store(db), load_config(config, reading)
    releases = store.releases(store.resolve(app).id)
    return timeline((stored, make_report(store.load(stored.app), settings)) for stored in releases)


def _with_the_one_before(name: str, store: Store) -> tuple[Release, Release]:
    if _is_a_policy(name, store):
        raise SmallprintError(f"{sources.display_name(name)}: give a second policy to compare it with")
    after = store.resolve(name)
    if (before := store.before(after)) is None:
        raise SmallprintError(f"{store.path}: {after} is the app's first release, so there is none to compare with")
    return store.load(before), store.load(after)


def _load(name: str, store: Store) -> Release:
    if not _is_a_policy(name, store):
        return store.load(store.resolve(name))
    source = sources.load_policy(name)
    given = extraction.Given(policies=[source], app=source.name)
    release = extraction.extract_release(given, Engine.MODEL, load_catalogue())
    extraction.refuse_if_nothing_was_read(release)
    return release.model_copy(update={"app": release.app.model_copy(update={"release": ""})})


def _is_a_policy(name: str, store: Store) -> bool:
    """A stored app goes before a file of the same name."""
    is_named_so = sources.is_url(name) or name == sources.STANDARD_INPUT or name.lower().endswith(_ENDINGS)
    is_there = os.path.exists(name) and not os.path.isdir(name)  # noqa: PTH110, PTH112 (these never raise)
    is_path = Path(name).name != name and "@" not in name
    return (is_named_so or is_there or is_path) and not store.releases(sources.display_name(name).partition("@")[0])
