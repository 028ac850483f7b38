"""Whole runs. Unless a test is about processes, tasks run in this one, which has the engine loaded."""

import csv
import os
import shutil
from concurrent.futures import Future

import pytest

import smallprint
from smallprint.answers.stored_graphs import StoredGraphs
from smallprint.api import extraction
from smallprint.corpus import batching, row_audit
from smallprint.corpus.manifest import Manifest
from smallprint.store import Store
from smallprint.store.batch_log import FailureKind, RowFault
from tests.cli.running import run
from tests.corpus.manifests import APK, LABEL, POLICY, label_text, labelled_apps, stored_apps, write_manifest


class InlinePool:
    def __init__(self):
        self.tasks = []
        self.analyse = row_audit.analyse

    def size(self):
        return 2

    def submit(self, given):
        self.tasks.append(given)
        future = Future()
        future.set_result(self.analyse(given))
        return future

    def outcome(self, finished):
        return finished.result()

    def close(self):
        pass


@pytest.fixture(autouse=True)
def pool(monkeypatch):
    pool = InlinePool()
    monkeypatch.setattr(batching, "LocalPool", lambda workers: pool)
    return pool


def batch(folder, rows, **options):
    return smallprint.batch(write_manifest(folder, rows), engine="rules", **options)


def outcome(summary):
    return summary.stored, summary.unchanged, summary.failed


def test_a_row_is_stored_as_its_audit_would_be(tmp_path):
    batch(tmp_path, [{"policy": POLICY, "apk": APK, "label": LABEL}])
    audited = smallprint.audit(POLICY, APK, LABEL, engine="rules", save=False)
    assert audited.findings
    assert smallprint.report(str(audited.app)) == audited


def test_a_shared_policy_or_build_is_analysed_once_and_reads_the_same(tmp_path, monkeypatch):
    copies = [shutil.copy(POLICY, tmp_path / f"{name}.md") for name in "abc"]
    audited = smallprint.audit(copies[2], APK, app="c", engine="rules", save=False)
    calls = []
    for name in ("read_policy", "_extract_build"):
        real = getattr(extraction, name)
        monkeypatch.setattr(extraction, name, lambda *given, real=real, name=name: calls.append(name) or real(*given))
    summary = batch(tmp_path, [{"app": copy.stem, "policy": copy, "apk": APK} for copy in copies])
    assert sorted(calls) == ["_extract_build", "read_policy"]
    assert (summary.stored, summary.shared_readings) == (3, 4)
    assert smallprint.report("c") == audited


def test_a_second_run_analyses_and_writes_nothing(tmp_path, pool):
    rows = [*labelled_apps(tmp_path, 2), {"label": "label.json", "category": "tools"}, {"apk": APK}]
    batch(tmp_path, rows)
    revision = Store().revision()
    assert outcome(batch(tmp_path, rows)) == (0, 4, 0)
    assert (len(pool.tasks), Store().revision()) == (4, revision)


def test_changed_inputs_need_replace_only_under_a_chosen_name(tmp_path):
    rows = [*labelled_apps(tmp_path, 1), {"app": "dated", "label": "label.json"}]
    batch(tmp_path, rows)
    (tmp_path / "label.json").write_text(label_text("Name"))
    summary = batch(tmp_path, rows)
    assert (outcome(summary), summary.failures[0].kind) == ((1, 0, 1), FailureKind.CONFLICT)
    assert len(Store().refs("dated")) == 2
    assert outcome(batch(tmp_path, rows, replace=True)) == (1, 1, 0)
    assert smallprint.report("app0000").declarations[0].play == "PSL_NAME"


def test_a_new_version_reads_a_release_again_in_place(tmp_path, monkeypatch):
    rows = [{"app": "a", "label": LABEL}]
    smallprint.audit(label=LABEL, app="a", release="last year")
    assert outcome(batch(tmp_path, rows)) == (0, 1, 0)
    monkeypatch.setattr(extraction, "__version__", "99")
    assert outcome(batch(tmp_path, rows)) == (1, 0, 0)
    assert [ref.release for ref in Store().refs()] == ["last year"]


def test_an_apps_releases_are_stored_in_the_manifests_order(tmp_path):
    names = [str(number) for number in range(40, 0, -1)]
    batch(tmp_path, [{"app": "a", "release": name, "label": LABEL} for name in names])
    assert [ref.release for ref in Store().refs("a")] == names


def test_paths_are_relative_to_the_manifest_even_from_windows(tmp_path):
    (tmp_path / "labels").mkdir()
    (tmp_path / "labels" / "a.json").write_text(label_text())
    assert (
        batch(tmp_path, [{"app": "a", "label": "labels/a.json"}, {"app": "b", "label": r"labels\a.json"}]).stored == 2
    )


def test_what_is_no_policy_is_stored_with_a_warning(tmp_path):
    (tmp_path / "junk.txt").write_text("404 Not Found")
    summary = batch(tmp_path, [{"policy": "junk.txt"}])
    assert (summary.stored, summary.without_policy) == (1, 1)
    assert smallprint.report("junk").warnings


def test_an_app_without_a_policy_has_that_finding(tmp_path):
    batch(tmp_path, [{"app": "a", "policy": "none", "apk": APK}])
    assert "missing-policy" in {finding.rule for finding in smallprint.report("a").findings}


def test_bad_apps_are_grouped_by_cause_and_spare_the_rest(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "bad.apk").write_text("not a zip")
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(200_000_000)
    rows = [{"app": f"lost{number}", "policy": f"{number}.txt"} for number in range(5)]
    rows += [{"policy": "pipe"}, {"apk": "bad.apk"}, {"policy": "huge.txt"}, {"app": "bare"}, {"label": "."}]
    manifest = write_manifest(tmp_path, [*rows, *labelled_apps(tmp_path, 1)])
    result = run("batch", manifest, "--engine", "rules", "--failures", tmp_path / "failed.csv")
    assert result.code == 0
    assert "1 stored, 0 skipped as unchanged, 10 failed" in result.stdout
    assert "5 failed (input): no such file" in result.stdout
    assert "11/11, 10 failed" in result.stderr
    failed = list(csv.DictReader((tmp_path / "failed.csv").read_text().splitlines()))
    assert [row["line"] for row in failed] == [str(line) for line in range(2, 12)]
    assert [row["input"] for row in failed[5:8]] == ["pipe", "bad.apk", "huge.txt"]
    assert stored_apps() == ["app0000"]


def test_our_own_fault_is_a_failure_that_only_retry_repeats(tmp_path, monkeypatch, pool):
    rows = labelled_apps(tmp_path, 1)
    with monkeypatch.context() as broken:
        broken.setattr(row_audit, "reason", lambda release: 1 / 0)
        (group,) = batch(tmp_path, rows).failures
    assert (group.kind, "ZeroDivisionError" in group.cause) == (FailureKind.INTERNAL, True)
    assert (batch(tmp_path, rows).failures, len(pool.tasks)) == ((group,), 1)
    assert outcome(batch(tmp_path, rows, retry=True)) == (1, 0, 0)
    assert batching.failures(tmp_path / "apps.csv") == []


def test_our_own_fault_is_exit_3_after_the_summary_and_until_it_is_mended(tmp_path, monkeypatch):
    manifest = write_manifest(tmp_path, [*labelled_apps(tmp_path, 1), {"label": "tpyo.json"}])
    with monkeypatch.context() as broken:
        broken.setattr(row_audit, "reason", lambda release: 1 / 0)
        result = run("batch", manifest, "--format", "json")
    assert (result.code, '"failed": 2' in result.stdout) == (3, True)
    assert "internal error in 1 of 2 apps, as on line 2: ZeroDivisionError" in result.stderr
    assert [run("batch", manifest, *flags).code for flags in ((), ("--retry",))] == [3, 0]


def test_a_manifest_with_no_usable_row_is_a_bad_one(tmp_path, pool):
    result = run("batch", write_manifest(tmp_path, [{"label": "tpyo.json"}, {"app": "bare"}]))
    assert (result.code, "2 failed" in result.stdout, "nothing was stored" in result.stderr) == (2, True, True)
    pool.analyse = lambda _: RowFault(kind=FailureKind.TIMEOUT, cause="too slow")
    result = run("batch", write_manifest(tmp_path, labelled_apps(tmp_path, 1)))
    assert (result.code, "nothing was stored" in result.stderr) == (0, True)


def test_a_mended_file_or_row_clears_its_failure(tmp_path):
    (tmp_path / "a.json").write_text("{")
    assert batch(tmp_path, [{"label": "a.json"}, {"label": "tpyo.json"}]).failed == 2
    (tmp_path / "a.json").write_text(label_text())
    assert outcome(batch(tmp_path, [{"label": "a.json"}])) == (1, 0, 0)
    assert batching.failures(tmp_path / "apps.csv") == []


def test_a_shared_policy_runs_out_of_time_once_and_again_under_a_new_limit(tmp_path, pool):
    pool.analyse = lambda _: RowFault(kind=FailureKind.TIMEOUT, cause="too slow")
    rows = [{"app": name, "policy": POLICY} for name in "abc"]
    assert (batch(tmp_path, rows).failed, len(pool.tasks)) == (3, 1)
    assert (batch(tmp_path, rows, timeout=900).failed, len(pool.tasks)) == (3, 2)


def test_only_a_window_of_a_long_manifest_is_in_memory(tmp_path, monkeypatch):
    taken, ahead = [], []

    class Watched(Manifest):
        def __iter__(self):
            taken.clear()
            return (taken.append(entry) or entry for entry in super().__iter__())

    monkeypatch.setattr(batching, "Manifest", Watched)
    batch(tmp_path, labelled_apps(tmp_path, 200), progress=lambda now: ahead.append(len(taken) - now.stored))
    assert 0 < max(ahead) <= 68


def test_queries_and_statistics_work_during_a_run(tmp_path):
    answers = []

    def ask(progress):
        if progress.stored and not answers:
            with pytest.warns(UserWarning, match="a batch is writing"):
                rows = smallprint.query(cypher="MATCH (a:App) RETURN count(a) AS apps")
            answers.extend([rows[0]["apps"], smallprint.stats(), progress.stored])

    assert batch(tmp_path, labelled_apps(tmp_path, 12), progress=ask).stored == 12
    queried, stats, stored = answers
    assert queried == stats.groups[0].apps == stored < 12
    assert "batch-running" in {warning.code for warning in stats.warnings}


def test_the_index_is_built_from_the_rows_that_the_run_left(tmp_path, monkeypatch):
    (tmp_path / "junk.txt").write_text("404 Not Found")
    rows = [{"app": "a", "label": LABEL, "site": "https://me:secret@example.com/"}, {"policy": "junk.txt"}]
    batch(tmp_path, rows)
    monkeypatch.setattr(StoredGraphs, "_report", None)
    with pytest.warns(UserWarning, match="an input of 1 release could not be read"):
        found = smallprint.query(cypher="MATCH (t:Tag {app: 'a'}) RETURN t.value AS site")
    assert found == [Store().tags(Store().resolve("a"))]
    assert "secret" not in str(found)


def test_there_is_one_writer(tmp_path):
    with Store().writing(), pytest.raises(smallprint.InputError, match="another run"):
        batch(tmp_path, labelled_apps(tmp_path, 1))


@pytest.mark.parametrize(
    "options", [("--workers", "0"), ("--timeout", "nan"), ("--workers", "2", "--scheduler", "tcp://127.0.0.1:1")]
)
def test_bad_options_get_one_line(tmp_path, options):
    result = run("batch", write_manifest(tmp_path, labelled_apps(tmp_path, 1)), *options)
    assert (result.code, result.stderr.count("\n"), options[0] in result.stderr) == (2, 1, True)


@pytest.mark.parametrize(
    "question",
    [
        {"cypher": "MATCH (:Release)-[:CONTAINS]->(t:Tag {name: 'category'}) RETURN t.app AS app, t.value AS value"},
        {"sparql": "SELECT ?app ?value { [] sp:contains [ sp:name 'category' ; sp:app ?app ; sp:value ?value ] }"},
    ],
    ids=["cypher", "sparql"],
)
def test_queries_see_a_manifests_columns_as_they_now_stand(tmp_path, question):
    (row,) = labelled_apps(tmp_path, 1)
    for category in ("Tools", 'Maps & "Travel"'):
        batch(tmp_path, [row | {"category": category}])
        expected = [{"app": row["app"], "value": category}]
        assert smallprint.query(**question) == smallprint.query(**question, app=row["app"]) == expected
