"""Every kept store opens whole. Its facts are pinned; its findings are not, as a better reasoner may correct them."""

import hashlib
import json
import shutil

import pytest

import smallprint
from smallprint.facts.release import AppRef
from smallprint.store import Store
from smallprint.store.batch_log import BatchLog, stored_failures
from tests.cli.running import run
from tests.promises.keep_store import MANIFEST, STORES, identity

APP = "com.example.marshlight"
KEPT = sorted(STORES.glob("*.db"))


@pytest.fixture(params=KEPT, ids=lambda path: path.stem)
def kept(request, tmp_path, monkeypatch):
    """What the store held when it was written. A copy of it is the default store."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(request.param, Store().path)
    return json.loads(request.param.with_suffix(".json").read_text(encoding="utf-8"))


def lost(old, new, path=""):
    """Where a value is missing or has changed. New fields are no loss."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key, ...), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [place for index, item in enumerate(old) for place in lost(item, new[index], f"{path}[{index}]")]
    return [] if old == new else [path]


def dumped(models):
    return [model.model_dump(mode="json") for model in models]


def test_a_store_is_kept():
    assert KEPT


def test_a_loss_is_seen():
    old = {"a": [{"b": 1, "c": None}], "d": [1]}
    assert lost(old, {"a": [{"b": 1, "c": None, "new": 2}], "d": [1]}) == []
    assert lost(old, {"a": [{"b": 2}], "d": []}) == [".a[0].b", ".a[0].c", ".d"]


def test_its_facts_tags_and_failures_are_all_there(kept):
    store = Store()
    releases = [store.load_as_stored(ref) for ref in store.refs()]
    ledger = BatchLog(store.path, MANIFEST, releases[0].versions)
    assert lost(kept["releases"], dumped(store.releases())) == []
    assert lost(kept["facts"], dumped(releases)) == []
    assert lost(kept["failures"], dumped(stored_failures(store.path, MANIFEST))) == []
    assert {release: ledger.tags(AppRef(id=APP, release=release)) for release in kept["tags"]} == kept["tags"]
    assert smallprint.stats(where={"category": "Nature"}).groups[0].apps == 1


def test_its_originals_have_their_bytes(kept):
    hashes = [source["sha256"] for facts in kept["facts"] for source in facts["inputs"] if source["kind"] != "apk"]
    assert len(hashes) == 4
    assert [hashlib.sha256(Store().original(sha256)).hexdigest() for sha256 in hashes] == hashes


def test_each_release_gives_a_report_in_which_findings_keep_their_ids(kept):
    ids = {}
    for facts in kept["facts"]:
        report = smallprint.report(f"{APP}@{facts['app']['release']}")
        assert lost(facts["policy"]["document"]["parts"], dumped(report.document.parts)) == []
        assert len(report.flows) == len(facts["build"]["flows"])
        assert len(report.declarations) == len(facts["label"]["declarations"])
        ids |= {identity(finding): finding.id for finding in report.findings}
    still_found = ids.keys() & kept["finding_ids"].keys()
    assert still_found
    assert [name for name in still_found if ids[name] != kept["finding_ids"][name]] == []


def test_a_policy_of_format_1_is_read_again_until_reanalyze_keeps_the_reading(kept):
    def read_again():
        report = smallprint.report(APP)
        assert report.claims and all(claim.data.span for claim in report.claims)
        return "read-again" in {warning.code for warning in report.warnings}

    assert read_again() is (kept["facts"][0]["versions"]["smallprint"] == "0.1.0")
    smallprint.reanalyze(APP)
    assert not read_again()


def test_the_commands_read_it(kept):
    for form in ("text", "json", "html", "markdown", "sarif", "csv"):
        result = run("report", APP, "--format", form)
        assert (result.code, "AdMob" in result.stdout) == (0, True), form
    assert ("sdk", "added") in {(change.kind, change.change) for change in smallprint.diff(APP).changes}
    assert [entry.app.release for entry in smallprint.history(APP)] == ["1.0", "2.0"]
    assert "PSL_DEVICE_ID" in smallprint.suggest(APP).export.csv
    assert "AdMob" in run("export", APP).stdout


@pytest.mark.parametrize("via", ["cypher", "sparql"])
def test_queries_read_it(kept, via):
    rows = smallprint.query("apps-by-sdk", parameters={"sdk": "AdMob"}, via=via)
    assert {(row["app"], row["release"]) for row in rows} == {(APP, "2.0")}


def test_it_takes_new_writes_and_loses_nothing(kept, tmp_path):
    (tmp_path / "label.yaml").write_text("collect: [Name]")
    smallprint.audit(label="label.yaml", app=APP, release="3.0")
    store = Store()
    assert lost(kept["facts"], dumped(map(store.load_as_stored, store.refs()[:2]))) == []
    assert len(smallprint.reanalyze(f"{APP}@1.0", engine="rules")) == 1
    assert [ref.release for ref in store.refs()] == ["1.0", "2.0", "3.0"]
