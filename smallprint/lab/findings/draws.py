"""Seeded draws of PrivCORPUS pairs. The draws share no policy, and ask nothing of the readers under test."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from smallprint.lab.corpora.folder import Corpus, Split
from smallprint.lab.corpora.privcorpus import App, annotated_apps, development_apps
from smallprint.lab.findings.careful import careful_readings
from smallprint.lab.labels.passages import RESERVE, part_of

SEED = 11
SIZES = {"first": 40, "second": 30, "fresh": 30}
_BLIND, _SAVED_PAGES = 60, 20
_TEMPLATE_SHARE = 0.2
_SHORTEST_POLICY = 300  # bytes
# A stock sentence of each common policy generator.
_TEMPLATE_MARKS = (
    b"policy generator",
    b"is intended for use as is",
    b"interpretation and definitions",
    b"owner and data controller",
    b"in short:",
    b"one of our main priorities is the privacy",
    b"governs your use of the software application",
    b"has been compiled to better serve",
)


def draws(root: Path) -> dict[str, list[App]]:
    candidates = _unseen(root)
    return {name: _take(candidates, size) for name, size in SIZES.items()}


def blind_draw(root: Path) -> list[App]:
    """Apps from the passages' reserve, and APP-350's saved pages of apps for which PrivCORPUS has a label."""
    read = {reading.app for draw in (*SIZES, "rare") for reading in careful_readings(draw)}
    apps = {app.id: app for app in development_apps(root) if app.id not in read and app.label.read_bytes().strip()}
    taught = {app.policy.read_bytes() for app in apps.values() if part_of(app.policy.name) != RESERVE}
    reserve = {app.policy.read_bytes(): app for app in apps.values() if part_of(app.policy.name) == RESERVE}
    texts = [app for text, app in reserve.items() if text not in taught and len(text) >= _SHORTEST_POLICY]
    pages = [replace(apps[name], policy=page) for name, page in _saved_pages(root) if name in apps]
    for candidates in (texts, pages):
        random.Random(SEED).shuffle(candidates)
    saved = _take(iter(pages), _SAVED_PAGES)
    return [*saved, *_take((app for app in texts if app.id not in {one.id for one in saved}), _BLIND - len(saved))]


def _saved_pages(root: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(Corpus.APP350.path(root, "annotations").glob("policy_*.yml")):
        name = re.search(r"policy_name: (\S+)", path.read_text(encoding="utf-8"))
        page = root / Corpus.APP350 / "original_documents" / f"{path.stem.removeprefix('policy_')}.html"
        if name and page.is_file():
            yield name[1], page


def is_template(app: App) -> bool:
    text = b" ".join(app.policy.read_bytes().lower().split())
    return any(mark in text for mark in _TEMPLATE_MARKS)


def _unseen(root: Path) -> Iterator[App]:
    """One app for each policy that taught no heading and tuned no rule. Rules were tuned on ids from a to m."""
    apps = development_apps(root)
    taught = [app for split in Split for app in annotated_apps(root, split)]
    tuned = [app for app in apps if app.id.partition(".")[2][:1].lower() <= "m"]
    seen = {app.policy.read_bytes() for app in (*taught, *tuned)}
    random.Random(SEED).shuffle(apps)
    for app in apps:
        text = app.policy.read_bytes()
        if text not in seen and len(text) >= _SHORTEST_POLICY and app.label.read_bytes().strip():
            seen.add(text)
            yield app


def _take(candidates: Iterator[App], size: int) -> list[App]:
    taken: list[App] = []
    templates = 0
    for app in candidates:
        if is_template(app):
            templates += 1
            if templates > size * _TEMPLATE_SHARE:
                continue
        taken.append(app)
        if len(taken) == size:
            break
    return taken
