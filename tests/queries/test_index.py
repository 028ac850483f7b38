"""The index of the whole store is only a cache: whatever state it is in, the answer is the store's."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from smallprint import query
from smallprint.answers.stored_graphs import StoredGraphs
from smallprint.kg import cache_version, rdf
from smallprint.kg.release_graph import release_graph
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.engines import bulk, ladybug, oxigraph
from smallprint.reasoning import reason
from tests.queries.stores import AWKWARD, EMBEDDED, awkward_release, small_release, stored
from tests.reasoning.builders import collects, policy, release


@pytest.fixture
def store(tmp_path):
    return stored(tmp_path / "it's [a] store.db", small_release("a"))


@pytest.fixture
def indexed(monkeypatch):
    """The releases that have been reasoned over."""
    made, report = [], StoredGraphs._report
    monkeypatch.setattr(StoredGraphs, "_report", lambda graphs, ref: made.append(str(ref)) or report(graphs, ref))
    return made


def answers(store, via="sparql"):
    rows = query("data-under-heading", via=via, db=store.path)
    return [f"{row['app']}@{row['release']}: {row['data']}" for row in rows]


def home(store, via="sparql"):
    return store.path.with_name(store.path.name + ".index") / via


def folders(store, via="sparql"):
    return [path for path in home(store, via).iterdir() if path.is_dir()]


@pytest.mark.parametrize("via", EMBEDDED)
def test_it_is_reused_and_new_releases_are_added_to_it(store, indexed, via, monkeypatch):
    monkeypatch.setattr(ladybug, "_GRAPHS_PER_COPY", 1)
    monkeypatch.setattr(oxigraph, "_TRIPLES_PER_LOAD", 3000)
    assert answers(store, via) == answers(store, via) == ["a@1.0: email address"]
    stored(store.path, small_release("a", "2.0", "contacts"), small_release("b"))
    assert answers(store, via) == ["a@1.0: email address", "a@2.0: contacts", "b@1.0: email address"]
    assert indexed == ["a@1.0", "a@2.0", "b@1.0"]
    assert len(folders(store, via)) == 1


def test_a_replaced_release_leaves_nothing_behind(store):
    answers(store)
    stored(store.path, small_release("a", data="contacts"))
    assert answers(store) == ["a@1.0: contacts"]


def test_another_store_at_the_same_path_is_not_answered_from_the_old_index(store):
    answers(store)
    store.path.unlink()
    assert answers(stored(store.path, small_release("b"))) == ["b@1.0: email address"]


def test_another_version_of_the_engine_rebuilds_it_from_the_cached_rows(store, indexed, monkeypatch):
    answers(store)
    before = folders(store)
    monkeypatch.setattr(oxigraph, "VERSION", "oxigraph 99")
    assert answers(store) == answers(store, "cypher") == ["a@1.0: email address"]
    assert (indexed, folders(store) == before) == (["a@1.0"], False)


def test_each_reading_has_its_own_rows(store):
    text = "SELECT ?reading { ?r sp:reading ?reading }"
    for reading in ("lenient", "strict"):
        assert query(sparql=text, db=store.path, reading=reading) == [{"reading": reading}]


@pytest.mark.parametrize("whose", ["", 'app = "a"'])
def test_a_waiver_shows_in_the_answers_and_has_only_its_release_reasoned_again(store, indexed, tmp_path, whose):
    stored(store.path, release(policy(collects("contacts")), app="b"))
    config = tmp_path / "smallprint.toml"

    def statuses(**asked):
        return [row["status"] for row in query("undisclosed-flows", via="sparql", db=store.path, **asked)]

    (found,) = query("undisclosed-flows", via="sparql", db=store.path)
    config.write_text(f'[[waivers]]\nfinding = "{found["finding"]}"\nreason = "Known"\n{whose}')
    assert statuses(config=config) == ["waived"]
    assert indexed == ["a@1.0", "b@1.0", "a@1.0"]
    assert (statuses(config=config, app="a"), statuses()) == (["waived"], [found["status"]])


def test_a_relative_path_follows_the_working_directory_from_one_free_query_to_the_next(tmp_path, monkeypatch):
    for app in "ab":
        monkeypatch.chdir(stored(tmp_path / app / "store.db", small_release(app)).path.parent)
        assert query(sparql="SELECT ?id { [] a sp:App ; sp:id ?id }", db="store.db") == [{"id": app}]


def spoil_a_row(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE rows SET packed = substr(packed, 1, 99)")


@pytest.mark.parametrize("harm", [spoil_a_row, Path.unlink, lambda file: file.write_text("no database" * 99)])
def test_lost_or_damaged_rows_are_made_again_and_kept(store, indexed, harm):
    before = answers(store)
    harm(home(store).with_name("rows.db"))
    for _ in range(2):
        shutil.rmtree(home(store))
        assert answers(store) == before
    assert len(indexed) == 2


def test_rows_carry_every_value_of_a_graph():
    graph = release_graph(reason(awkward_release()), {"note": AWKWARD})
    again = bulk.graph_from(bulk.unpack(bulk.pack(bulk.rows_of(graph))))
    assert again.nodes.keys() == graph.nodes.keys()
    assert sorted(rdf.triples(again)) == sorted(rdf.triples(graph))


def test_while_a_batch_writes_it_is_served_as_it_is(store):
    answers(store)
    with store.writing():
        stored(store.path, small_release("b"))
        with pytest.warns(UserWarning, match="a batch is writing"):
            assert len(answers(store)) == 1
    assert len(answers(store)) == 2


def test_while_a_batch_writes_a_first_one_is_built_from_what_is_there(store):
    with store.writing(), pytest.warns(UserWarning, match="a batch is writing"):
        assert len(answers(store)) == 1


def test_an_interrupted_build_leaves_the_old_one_whole(store, monkeypatch):
    answers(store)
    stored(store.path, small_release("b"))

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(StoredGraphs, "_report", interrupt)
        answers(store)
    with store.writing(), pytest.warns(UserWarning):
        assert len(answers(store)) == 1
    assert len(answers(store)) == 2
    assert len(folders(store)) == 1


def test_a_full_disk_is_one_clear_line(store, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(oxigraph, "extend", fail)
    with pytest.raises(SmallprintError, match=r"cannot be built \(No space left"):
        answers(store)
    assert not folders(store)


def overwrite(folder):
    for file in folder.iterdir():
        file.write_bytes(b"x" * file.stat().st_size)


@pytest.mark.parametrize(
    ("via", "harm"),
    [
        ("cypher", overwrite),
        ("sparql", overwrite),
        ("sparql", shutil.rmtree),
        ("sparql", lambda folder: (folder.parent / "manifest.json").write_text("[1")),
    ],
)
def test_a_damaged_one_is_rebuilt(store, via, harm):
    before = answers(store, via)
    harm(folders(store, via)[0])
    assert answers(store, via) == before


def test_with_no_place_for_it_the_query_is_still_answered(store):
    home(store).parent.write_text("a file in the way")
    with pytest.warns(UserWarning, match="no index can be kept"):
        assert answers(store) == ["a@1.0: email address"]


def test_a_damaged_record_is_left_out_with_a_warning_each_time(store):
    stored(store.path, small_release("b"))
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("UPDATE releases SET facts = x'00' WHERE app = 'a'")
    for _ in range(2):
        with pytest.warns(UserWarning, match="a@1.0 is damaged"):
            assert answers(store) == ["b@1.0: email address"]


def test_queries_that_arrive_together_build_it_once(store, indexed):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(answers, [store] * 3)) == [["a@1.0: email address"]] * 3
    assert indexed == ["a@1.0"]


@pytest.mark.parametrize("changed", ["reasoning/cues.yaml", "reasoning/rules/quality.py", "ontology/play.yaml"])
def test_a_change_to_what_decides_a_report_builds_it_afresh(store, indexed, tmp_path, monkeypatch, changed):
    monkeypatch.setattr(cache_version, "PACKAGE", tmp_path / "package")
    (cache_version.PACKAGE / changed).parent.mkdir(parents=True)
    for content in ("before", "before", "after"):
        (cache_version.PACKAGE / changed).write_text(content)
        query("findings", db=store.path, via="sparql")
    assert len(indexed) == 2
