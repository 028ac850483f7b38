"""How long the named queries take, each as a whole process, on a store of thousands of apps.

    python benchmarks/queries.py STORE APKS WORK [--apps 4000] [--distinct 100]

The store is made once in WORK. It holds copies of `--distinct` policies with their labels from the STORE of a batch,
each given one of the builds in APKS so that it has flows. Times are CPU seconds, over all threads.
"""

import argparse
import json
from itertools import cycle
from pathlib import Path

from store_copies import cost, grow, originals

import smallprint
from smallprint.answers.row_cache import cache_folder
from smallprint.queries.library import named_queries
from smallprint.store import Store

ENGINES = ("cypher", "sparql")
SIZES = {"median app": 0.5, "large app": 0.95}


def fill(store: Store, source: Store, apks: Path, apps: int, distinct: int) -> None:
    built = Store(store.path.with_name("builds.db"))
    builds = [built.load(smallprint.audit(apk=apk, db=built.path).app).build for apk in sorted(apks.glob("*.apk"))]
    pairs = zip(map(source.load, source.refs()[:distinct]), cycle(builds), strict=False)
    grow(store, originals(release.model_copy(update={"build": build}) for release, build in pairs), range(apps))


def app_at(store: Store, share: float, sample: int) -> str:
    """The app with more claims than this share of the others."""
    releases = (release for release in map(store.load, store.refs()[:sample]) if release.policy)
    in_order = sorted(releases, key=lambda release: len(release.policy.claims))
    return in_order[int(share * (len(in_order) - 1))].app.id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("store", "apks", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--apps", type=int, default=4000)
    parser.add_argument("--distinct", type=int, default=100)
    options = parser.parse_args()
    store = Store(options.work / "queries.db")
    if not store.refs():
        fill(store, Store(options.store), options.apks, options.apps, options.distinct)
    for via in ENGINES:
        first = cost(store, "query", "contradictions", "--via", via)
        size = sum(file.stat().st_size for file in cache_folder(store.path).glob(f"{via}/*/*")) >> 20
        print(f"first query via {via}: {first}, {size} MB on disk")
    scopes = {name: ["--app", app_at(store, share, options.distinct)] for name, share in SIZES.items()} | {"all": []}
    print("query", *(f"{scope} {via}" for scope in scopes for via in ENGINES), "rows", sep=" | ")
    for query in named_queries().values():
        asked = ["query", query.name, "--format=json", *(f"--param={key}={one}" for key, one in query.example.items())]
        costs = [cost(store, *asked, *scope, "--via", via) for scope in scopes.values() for via in ENGINES]
        rows = json.loads(costs[-1].output)
        assert rows == json.loads(costs[-2].output), "the engines disagree"
        print(query.name, *(f"{one.seconds:.2f}" for one in costs), len(rows), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
