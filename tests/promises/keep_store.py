"""Writes a store with this version, and beside it what it holds, for every later version to open.

python -m tests.promises.keep_store
"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import smallprint
from smallprint.api.example import FOLDER
from smallprint.store import Store
from smallprint.store.batch_log import stored_failures

STORES = Path(__file__).parent / "stores"
MANIFEST = "apps.csv"
TAGS = {"1.0": {"category": "Nature", "installs": "1000"}, "2.0": {"category": "Nature", "installs": "5000"}}
ROWS = """\
app,release,policy,apk,label,category,installs
com.example.marshlight,1.0,1.0/privacy.md,1.0/app.apk,1.0/data_safety.csv,Nature,1000
com.example.marshlight,2.0,2.0/privacy.md,2.0/app.apk,2.0/data_safety.csv,Nature,5000
com.example.lost,1.0,lost/privacy.md,,,Tools,10
"""


def identity(finding):
    concepts = (part and part.concept for part in (finding.data, finding.entity, finding.purpose))
    return " ".join(map(str, (finding.rule, finding.kind, finding.practice, *concepts)))


def write_store(target):
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(FOLDER, Path(scratch, "example"))
        (folder / MANIFEST).write_text(ROWS, encoding="utf-8")
        summary = smallprint.batch(folder / MANIFEST, workers=1, db=folder / "store.db")
        assert (summary.stored, summary.failed) == (2, 1), summary
        with closing(sqlite3.connect(folder / "store.db", isolation_level=None)) as database:
            database.execute("UPDATE failures SET manifest = ?", (MANIFEST,))  # it was the scratch folder's path
            database.execute("VACUUM INTO ?", (str(target),))


def contents(path):
    store = Store(path)
    reports = [smallprint.report(str(ref), db=path) for ref in store.refs()]
    return {
        "releases": [stored.model_dump(mode="json") for stored in store.releases()],
        "facts": [store.load(ref).model_dump(mode="json") for ref in store.refs()],
        "failures": [failure.model_dump(mode="json") for failure in stored_failures(path, MANIFEST)],
        "tags": TAGS,
        "finding_ids": {identity(finding): finding.id for report in reports for finding in report.findings},
    }


if __name__ == "__main__":
    kept = STORES / f"{smallprint.__version__}.db"
    if kept.exists():
        sys.exit(f"{kept.name} exists, and a released version's store is never rewritten.")
    write_store(kept)
    kept.with_suffix(".json").write_text(json.dumps(contents(kept)) + "\n", encoding="utf-8")
    print(f"Wrote {kept.name}")
