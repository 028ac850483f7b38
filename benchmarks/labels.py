"""Reads every Data safety label under some folders, and counts what came of it.

python benchmarks/labels.py FOLDER_OR_FILE...
"""

import sys
from collections import Counter
from pathlib import Path

from smallprint.extractors.label import read_label
from smallprint.plumbing.errors import InputError


def main(arguments: list[str]) -> None:
    counts: Counter[str] = Counter()
    for root in map(Path, arguments):
        for path in [root] if root.is_file() else sorted(filter(Path.is_file, root.rglob("*"))):
            try:
                label = read_label(path.read_bytes(), str(path))
            except InputError as error:
                print(error)
                counts["refused"] += 1
                continue
            counts[label.summary.state] += 1
            counts["rows"] += len(label.declarations)
            counts.update(f"warning {warning.code}" for warning in label.warnings)
    for name, number in sorted(counts.items()):
        print(f"{number:8,} {name}")


if __name__ == "__main__":
    main(sys.argv[1:])
