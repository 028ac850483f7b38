"""Lists the apps on which findings are tested. The draw is seeded, and asks nothing of the reader under test.

python scripts/draw_apps.py CORPORA
"""

import random
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from smallprint.lab.corpora.folder import Corpus
from smallprint.lab.corpora.passages import RESERVE, part_of
from smallprint.lab.corpora.privcorpus import PlayApp, development_apps
from smallprint.lab.findings.answer_keys import answer_keys

SEED = 11
_TUNING_DRAWS = ("first", "second", "fresh", "rare")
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


def blind_draw(root: Path) -> list[PlayApp]:
    """Apps from the passages' reserve, and APP-350's saved pages of apps for which PrivCORPUS has a label."""
    read = {reading.app for draw in _TUNING_DRAWS for reading in answer_keys(draw)}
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


def is_template(app: PlayApp) -> bool:
    text = b" ".join(app.policy.read_bytes().lower().split())
    return any(mark in text for mark in _TEMPLATE_MARKS)


def _take(candidates: Iterator[PlayApp], size: int) -> list[PlayApp]:
    taken: list[PlayApp] = []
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


if __name__ == "__main__":
    for drawn in blind_draw(Path(sys.argv[1])):
        print(drawn.id, drawn.policy, sep="\t")
