"""How long the named queries take, each as a whole process, on a store of thousands of apps.

    python benchmarks/queries.py CORPORA APKS WORK [--apps 4000] [--distinct 100]

The store is made once in WORK. It holds copies, under new app ids, of `--distinct` privcorpus policies with their
labels, each given one of the builds in APKS so that it has flows. Times are CPU seconds, over all threads,
with bytecode cached as it is after an install.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import smallprint
from smallprint.facts.release import AppRef, Release
from smallprint.lab.corpora.privcorpus import development_apps
from smallprint.queries.library import named_queries
from smallprint.store import Store

ENGINES = ("cypher", "sparql")
SIZES = {"median app": 0.5, "large app": 0.95}


class Cost(NamedTuple):
    seconds: float
    megabytes: int
    rows: int


def audited(scratch: Path, inputs: dict[str, Path]) -> Iterator[Release]:
    """Nothing where an input cannot be read."""
    with suppress(smallprint.SmallprintError):
        report = smallprint.audit(**inputs, app="scratch", release="1", engine="rules", db=scratch, replace=True)
        yield Store(scratch).load(report.app)


def policies(corpora: Path, scratch: Path) -> Iterator[Release]:
    apps = development_apps(corpora)
    random.Random(0).shuffle(apps)
    for app in apps:
        yield from (each for each in audited(scratch, {"policy": app.policy, "label": app.label}) if each.policy)


def fill(store: Store, corpora: Path, apks: Path, apps: int, distinct: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "scratch.db"
        builds = [release.build for apk in sorted(apks.glob("*.apk")) for release in audited(scratch, {"apk": apk})]
        originals = list(zip(islice(policies(corpora, scratch), distinct), cycle(builds), strict=False))
    for number, (release, build) in enumerate(islice(cycle(originals), apps)):
        ref = AppRef(id=f"com.example.app{number}", release="1")
        store.save(release.model_copy(update={"app": ref, "build": build}), {})


def run(store: Store, *arguments: str) -> Cost:
    command = [sys.executable, "-m", "smallprint", "query", *arguments, "--db", str(store.path), "--format", "json"]
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(store.path.parent / "bytecode")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | bytecode) as process:
        rows = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, len(rows))


def app_at(store: Store, share: float, sample: int) -> str:
    """The app with more claims than this share of the others."""
    refs = sorted(store.refs()[:sample], key=lambda ref: len(store.load(ref).policy.claims))
    return refs[int(share * (len(refs) - 1))].id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpora", "apks", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--apps", type=int, default=4000)
    parser.add_argument("--distinct", type=int, default=100)
    options = parser.parse_args()
    store = Store(options.work / "queries.db")
    if not store.refs():
        fill(store, options.corpora, options.apks, options.apps, options.distinct)
    for via in ENGINES:
        cost = run(store, "contradictions", "--via", via)
        size = sum(file.stat().st_size for file in options.work.glob(f"queries.db.index/{via}/*/*")) >> 20
        print(f"first query via {via}: {cost.seconds:.0f} s, {cost.megabytes} MB of memory, {size} MB on disk")
    scopes = {name: ["--app", app_at(store, share, options.distinct)] for name, share in SIZES.items()}
    scopes["all"] = []
    print("query", *(f"{scope} {via}" for scope in scopes for via in ENGINES), "rows", sep=" | ")
    for query in named_queries().values():
        asked = [query.name, *(f"--param={name}={value}" for name, value in query.example.items())]
        costs = [run(store, *asked, *scope, "--via", via) for scope in scopes.values() for via in ENGINES]
        assert costs[-1].rows == costs[-2].rows, "the engines disagree"
        print(query.name, *(f"{cost.seconds:.2f}" for cost in costs), costs[-1].rows, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
