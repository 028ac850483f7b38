"""How commands' costs grow with the store.

    python benchmarks/store_scale.py STORE WORK [--sizes 400 4000 40000] [--index-up-to 4000]

A store in WORK is grown with copies, under new app ids, of the releases that a batch left in STORE. Each command is a
whole process; times are CPU seconds, the least of three for the short ones.
"""

import argparse
import dataclasses
import os
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

from smallprint.api.example import FOLDER
from smallprint.corpus.stats.counting import pack_counts
from smallprint.facts.release import AppRef
from smallprint.reasoning import reason
from smallprint.store import Store, store_file
from smallprint.store.record import Record

_MOST_ORIGINALS = 200


def originals(source: Store) -> list[Record]:
    releases = map(source.load, sorted(source.refs(), key=str)[:_MOST_ORIGINALS])
    return [Record.of(release, {}, pack_counts(reason(release))) for release in releases]


def grow(store: Store, records: list[Record], numbers: range) -> None:
    """The id is changed in the packed facts, since packing each copy afresh would take longer than the measurements."""
    documents = [zlib.decompress(record.facts) for record in records]
    with store_file.transaction(store.path) as database:
        for number in numbers:
            record, document = records[number % len(records)], documents[number % len(records)]
            ref = AppRef(id=f"copy{number}", release=record.ref.release)
            facts = document.replace(record.ref.model_dump_json().encode(), ref.model_dump_json().encode(), 1)
            dataclasses.replace(record, ref=ref, facts=zlib.compress(facts, 1)).insert(database)


def cost(store: Store, *arguments: object, times: int = 1) -> str:
    command = [sys.executable, "-m", "smallprint", *map(str, arguments), "--db", str(store.path)]
    costs = []
    for _ in range(times):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        costs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6))
    return "{:.2f} s, {:.0f} MB".format(*min(costs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("store", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[400, 4000, 40_000])
    parser.add_argument("--index-up-to", type=int, default=4000, help="the largest size at which to build the index")
    arguments = parser.parse_args()
    records = originals(Store(arguments.store))
    store = Store(arguments.work / "copies.db")
    store.path.unlink(missing_ok=True)
    audit = ("audit", "--apk", FOLDER / "2.0" / "app.apk", "--label", FOLDER / "2.0" / "data_safety.csv")
    print("releases | file | audit | one-app query | stats | index build")
    for held, size in zip([0, *arguments.sizes], arguments.sizes, strict=False):
        grow(store, records, range(held, size))
        shutil.rmtree(arguments.work / "copies.db.index", ignore_errors=True)
        cells = [
            f"{store.path.stat().st_size / 1e6:.0f} MB",
            cost(store, *audit, times=3),
            cost(store, "query", "contradictions", "--app", "copy1", times=3),
            cost(store, "stats", "--format", "json"),
            cost(store, "query", "contradictions") if size <= arguments.index_up_to else "not built",
        ]
        print(size, *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
