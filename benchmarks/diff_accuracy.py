"""Scores `diff` against model-labelled lists of the material changes between real versions of policies.

    python benchmarks/diff_accuracy.py REPOSITORY [--split development] [--show]

REPOSITORY is a clone of github.com/OpenTermsArchive/contrib-versions. benchmarks/version_pairs/ holds the lists, and
says how they were made.
"""

import argparse
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

import smallprint
from smallprint.facts.change import Change

LISTS = Path(__file__).with_name("version_pairs")
PRACTICE_KINDS = ("claim", "recipient", "purpose", "definition")
ALSO_PRACTICES = ("practice", "sale", "children", "ai_training")
OVERLAP = 50  # letters

Label = dict[str, Any]


def pairs(split: str) -> list[dict[str, Any]]:
    return list(yaml.safe_load((LISTS / f"{split}.yaml").read_bytes()))


def version(repository: Path, pair: dict[str, Any], side: str) -> bytes:
    return subprocess.check_output(["git", "-C", str(repository), "show", f"{pair[side]}:{pair['path']}"])


def letters(text: str) -> str:
    return re.sub(r"\]\([^)]*\)|<br>|[\W\d_]", "", text).lower()


def matches(change: Change, label: Label, texts: dict[str, str]) -> bool:
    """A change matches if it is of the label's kind or topic, and quotes one of the label's sentences."""
    kinds = ALSO_PRACTICES if change.kind in PRACTICE_KINDS else (change.topic or change.kind,)
    if label["kind"] not in kinds:
        return False
    for side, text in texts.items():
        for start, end in label.get(side, ()):
            for quote in getattr(change, side):
                short, long = sorted((letters(quote), letters(text[start:end])), key=len)
                if short and any(short[at : at + OVERLAP] in long for at in range(max(1, len(short) - OVERLAP))):
                    return True
    return label["kind"] == "name"


def score(pair: dict[str, Any], texts: dict[str, str], changes: tuple[Change, ...], show: bool) -> Counter[str]:
    tally: Counter[str] = Counter()
    told = [change for change in changes if change.kind not in ("passage", "finding")]
    for change in told:
        is_right = any(matches(change, label, texts) for label in pair["changes"])
        tally.update(["reported", f"reported {change.kind}", *["right", f"right {change.kind}"] * is_right])
        if show:
            print(f"  {'right' if is_right else 'WRONG'} {change.message}")
            print(*(f"      {side}: {text[:300]}" for side in texts for text in getattr(change, side)[:1]), sep="\n")
    for label in pair["changes"]:
        is_found = any(matches(change, label, texts) for change in told)
        tally.update(["listed", *["found"] * is_found])
        if show and not is_found:
            print(f"  MISSED {label['kind']}: {label['what']}")
    return tally + Counter(change.kind.value for change in changes if change not in told)


def summarise(tally: Counter[str]) -> None:
    for name, part, whole in (("precision", "right", "reported"), ("recall", "found", "listed")):
        print(f"{name} {tally[part] / tally[whole]:.2f} ({tally[part]} of {tally[whole]})")
    for kind in sorted(key.split()[1] for key in tally if key.startswith("reported ")):
        print(f"  {kind}: {tally[f'right {kind}']} of {tally[f'reported {kind}']} right")
    print(f"not scored: {tally['passage']} passages, {tally['finding']} findings")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--split", choices=("test", "development"), default="test")
    parser.add_argument("--show", action="store_true", help="print each change and each miss")
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    for pair in pairs(options.split):
        print(pair["path"])
        with tempfile.TemporaryDirectory() as scratch:
            files = {side: Path(scratch, f"{side}.md") for side in ("old", "new")}
            for side, file in files.items():
                file.write_bytes(version(options.repository, pair, side))
            texts = {side: file.read_text(encoding="utf-8") for side, file in files.items()}
            tally += score(pair, texts, smallprint.diff(files["old"], files["new"]).changes, options.show)
    summarise(tally)


if __name__ == "__main__":
    main()
