"""Scores the checklist on 30 policies that taught the reader nothing.

python benchmarks/checklist.py CORPORA [--quotes]

checklist_key.tsv gives each policy's file, its hash, and the items that it has. The key is model-labelled: one reading
of the full text, made before the checklist was run on it. The policies were drawn at random among the short enough:
7 current ones under 32,000 characters, and 18 of PrivCORPUS and 5 of APP-350 under 20,000.
"""

import hashlib
import sys
from collections import Counter, defaultdict
from pathlib import Path

import smallprint
from smallprint.facts.checklist import Presence, Regime
from smallprint.reasoning.checklist import load_checklist


def scores(counts: Counter[tuple[Presence, bool]]) -> str:
    """The counts are by what was reported, and whether the item is there. An unchecked one that is there is missed."""
    right, wrong = counts[Presence.FOUND, True], counts[Presence.FOUND, False]
    denied, absent = counts[Presence.NOT_FOUND, True], counts[Presence.NOT_FOUND, False]
    missed = denied + counts[Presence.UNCHECKED, True]
    shares = {
        "precision": (right, right + wrong),
        "recall": (right, right + missed),
        "F1": (2 * right, 2 * right + wrong + missed),
        "precision of not found": (absent, absent + denied),
    }
    listed = "  ".join(f"{name} {part / whole:.2f}" for name, (part, whole) in shares.items() if whole)
    return f"{right + missed:3} of {counts.total():3} there  {listed}"


def main(corpora: Path, show_quotes: bool) -> None:
    counts: dict[str, Counter[tuple[Presence, bool]]] = defaultdict(Counter)
    for line in Path(__file__).with_name("checklist_key.tsv").read_text().splitlines():
        file, digest, there = line.split("\t")
        if not hashlib.sha256((corpora / file).read_bytes()).hexdigest().startswith(digest):
            sys.exit(f"{file} is not the file that was labelled")
        items = smallprint.audit(corpora / file, regimes=list(Regime), save=False).checklist
        checked = [item for item in items if load_checklist().items[item.id].example]  # the others are never sought
        outcomes = {item.id: (item.presence, item.id in there.split()) for item in checked}
        for item in checked:
            counts[f"regime {item.regime}"][outcomes[item.id]] += 1
        for item in {item.id: item for item in checked}.values():
            counts[item.id][outcomes[item.id]] += 1
            counts["all items"][outcomes[item.id]] += 1
            if show_quotes and item.quote:
                print(file, item.id, item.id in there.split(), item.quote, sep="\t")
    for name in sorted(counts, key=lambda name: (" " in name, name)):
        print(f"{name:22}{scores(counts[name])}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--quotes" in sys.argv)
