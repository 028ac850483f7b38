"""Adds labelled passages: draws a batch, checks a labeller's lines against it, and keeps them without their text.

    python scripts/label_passages.py draw CORPORA train batch [--count 100]    writes batch.txt, to be labelled
    python scripts/label_passages.py check CORPORA train batch LINES           lists the lines to mend
    python scripts/label_passages.py keep CORPORA train batch LINES            adds them to the package's labels

A batch for `train` holds the passages on which the model in use is least sure. One for another part is drawn at random.
"""

import argparse
import json
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from smallprint.extractors.document import read_document
from smallprint.extractors.policy.model import load_model
from smallprint.extractors.policy.notation import NotationError, show, without_text
from smallprint.extractors.policy.passages import Passage, cut_passages
from smallprint.lab.corpora import Split, privcorpus
from smallprint.lab.corpora.passages import file_of, labels, part_of
from smallprint.plumbing.errors import InputError

PER_POLICY = 4
CANDIDATES_PER_PLACE = 10


@cache
def passages_of(path: Path) -> list[Passage]:
    try:
        return cut_passages(read_document(path.read_bytes(), path.name))
    except InputError:
        return []


def doubt(passage: Passage) -> float:
    marks = load_model().mark(passage)
    chances = [one.confidence for one in (*marks.assertions, *marks.doubtful)]
    return sum(sorted((min(chance, 1 - chance) for chance in chances), reverse=True)[:3])


def draw(root: Path, part: str, count: int) -> list[tuple[str, int]]:
    taken = {label.key for split in Split for label in labels(split)}
    sources = [str(app.policy.relative_to(root)) for app in privcorpus.development_apps(root)]
    found: list[tuple[str, int]] = []
    for source in (one for one in random.sample(sources, len(sources)) if part_of(one) == part):
        fresh = [number for number, passage in enumerate(passages_of(root / source)) if passage.key not in taken]
        for number in random.sample(fresh, min(len(fresh), PER_POLICY)):
            taken.add(passages_of(root / source)[number].key)
            found.append((source, number))
        if len(found) >= count * CANDIDATES_PER_PLACE:
            break
    random.shuffle(found)
    if part == Split.TRAIN:
        found.sort(key=lambda place: -doubt(passages_of(root / place[0])[place[1]]))
    return found[:count]


def rows(root: Path, batch: list[tuple[str, int]], text: str) -> Iterator[str | NotationError]:
    lines = dict(line.strip().partition(" ")[::2] for line in text.splitlines())  # the last for a number counts
    for shown, (source, number) in enumerate(batch, 1):
        passage = passages_of(root / source)[number]
        try:
            yield f"{source}\t{number}\t{passage.key}\t{without_text(lines.get(str(shown), ''), passage)}\n"
        except NotationError as error:
            yield NotationError(f"{shown}: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=("draw", "check", "keep"))
    parser.add_argument("corpora", type=Path)
    parser.add_argument("part", choices=list(Split))
    parser.add_argument("batch", type=Path)
    parser.add_argument("lines", type=Path, nargs="?")
    parser.add_argument("--count", type=int, default=100)
    given = parser.parse_args()
    places = given.batch.with_suffix(".json")
    if given.step == "draw":
        batch = draw(given.corpora, given.part, given.count)
        shown = (show(n, passages_of(given.corpora / source)[number]) for n, (source, number) in enumerate(batch, 1))
        given.batch.with_suffix(".txt").write_text("".join(shown), encoding="utf-8")
        places.write_text(json.dumps(batch), encoding="utf-8")
        return
    if given.lines is None:
        parser.error("LINES is needed")
    found = list(rows(given.corpora, json.loads(places.read_bytes()), given.lines.read_text(encoding="utf-8")))
    if faults := [str(one) for one in found if isinstance(one, NotationError)]:
        raise SystemExit("\n".join(faults))
    if given.step == "keep":
        with file_of(given.part).open("a", encoding="utf-8") as file:
            file.writelines(map(str, found))


if __name__ == "__main__":
    main()
