"""How commands' costs grow with the store.

    python benchmarks/store_scale.py STORE WORK [--sizes 1000 4000 40000]

A store in WORK is grown with copies of the releases that a batch left in STORE, each with its graph rows as a batch
would leave them. Each command is a whole process; times are CPU seconds, the least of three for the short ones.
"""

import argparse
import shutil
from pathlib import Path

from store_copies import cost, grow, originals

from smallprint.answers.row_cache import cache_folder
from smallprint.api.example import FOLDER
from smallprint.store import Store

_MOST_ORIGINALS = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("store", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 4000, 40_000])
    arguments = parser.parse_args()
    source, store = Store(arguments.store), Store(arguments.work / "copies.db")
    made = originals(map(source.load, sorted(source.refs(), key=str)[:_MOST_ORIGINALS]))
    store.path.unlink(missing_ok=True)
    audit = ("audit", "--apk", FOLDER / "2.0" / "app.apk", "--label", FOLDER / "2.0" / "data_safety.csv")
    print("releases | file | audit | one-app query | stats | Cypher index build")
    for held, size in zip([0, *arguments.sizes], arguments.sizes, strict=False):
        grow(store, made, range(held, size))
        shutil.rmtree(cache_folder(store.path) / "cypher", ignore_errors=True)
        cells = [
            f"{store.path.stat().st_size / 1e6:.0f} MB",
            min(cost(store, *audit) for _ in range(3)),
            min(cost(store, "query", "contradictions", "--app", "com.example.copy1") for _ in range(3)),
            cost(store, "stats", "--format", "json"),
            cost(store, "query", "contradictions", "--format", "json"),
        ]
        print(size, *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
