import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from smallprint.facts.release import AppRef, Input, InputKind
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.store import Store, store_file
from tests.reasoning.builders import random_release


def release(name="1.0", sha256="a", seed=1, app="com.example.wren"):
    inputs = (Input(kind=InputKind.POLICY, name="privacy.md", sha256=sha256),)
    return random_release(seed).model_copy(update={"app": AppRef(id=app, release=name), "inputs": inputs})


def execute(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "a folder #1?" / "store.db")
    store.save(release(), {"a": b"policy"})
    return store


@pytest.mark.parametrize("seed", range(10))
def test_a_release_comes_back_whole(store, seed):
    assert store.load(store.save(release("2.0", seed=seed), {})) == release("2.0", seed=seed)


def test_an_original_is_kept_once(store):
    store.save(release("2.0"), {"a": b"policy"})
    assert store.original("a") == b"policy"
    assert execute(store.path, "SELECT count(*) FROM originals") == [(1,)]


def test_reading_creates_no_file(tmp_path):
    store = Store(tmp_path / "none.db")
    assert (store.refs(), store.is_being_written(), list(tmp_path.iterdir())) == ([], False, [])


def test_a_named_release_is_not_overwritten_in_silence(store):
    before = store.path.read_bytes()
    with pytest.raises(InputError, match="--replace"):
        store.save(release(sha256="b"), {"b": b"other"})
    assert store.path.read_bytes() == before


def test_a_default_name_that_is_taken_gains_a_hash(store):
    other = release(sha256="b")
    names = [store.save(other, {}, named=False).release for _ in range(2)]
    assert names == [f"1.0-{other.fingerprint[:8]}"] * 2
    assert store.load(store.resolve("com.example.wren@1.0")) == release()


def test_releases_keep_the_order_first_stored(store):
    store.save(release("0.9", "b"), {})
    revision, digests = store.revision(), store.digests()
    store.save(release("1.0", "c"), {}, replace=True)
    assert [ref.release for ref in store.refs()] == ["1.0", "0.9"]
    assert store.resolve("com.example.wren").release == "0.9"
    assert store.revision() != revision
    assert [store.digests()[ref] == digest for ref, digest in digests.items()] == [False, True]


def test_a_new_reading_does_not_undo_a_replacement(store):
    store.save(release(sha256="b"), {}, replace=True)
    store.update(release(seed=2))
    assert store.load(release().app) == release(sha256="b")


@pytest.mark.parametrize(
    ("name", "hint"), [("wren", "did you mean com.example.wren"), ("com.example.wren@3", "it has 1.0"), ("zzz", "apps")]
)
def test_an_unknown_name_gets_a_hint(store, name, hint):
    with pytest.raises(SmallprintError, match=hint):
        store.resolve(name)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 3"), "store format 3"),
        (lambda path: execute(path, "PRAGMA application_id = 0"), "not a Smallprint store"),
        (lambda path: path.write_text("Dear diary, " * 100), "not a Smallprint store"),
        (lambda path: path.write_text("x"), "not a Smallprint store"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_left_untouched(store, spoil, cause):
    spoil(store.path)
    before = store.path.read_bytes()
    for action in (store.check, lambda: store.save(release("2.0"), {})):
        with pytest.raises(InputError, match=f"store.db: .*{cause}"):
            action()
    assert store.path.read_bytes() == before


def test_a_damaged_record_spares_the_others(store):
    other = store.save(release("2.0"), {})
    execute(store.path, "UPDATE releases SET facts = x'00' WHERE name = '1.0'")
    with pytest.raises(InputError, match=r"wren@1\.0 is damaged"):
        store.load(release().app)
    assert store.load(other) == release("2.0")


def test_a_locked_store_says_so(store, monkeypatch):
    monkeypatch.setattr(store_file, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(InputError, match="locked"):
            store.save(release("2.0"), {})
    assert len(store.refs()) == 1


def test_a_long_write_is_seen_from_outside_until_it_ends(store):
    with store.writing():
        assert Store(store.path).is_being_written()
    assert not store.is_being_written()


KILLED_WRITER = """
import os, pathlib, signal, sys
from smallprint.store import store_file
with store_file.transaction(pathlib.Path(sys.argv[1])) as database:
    database.execute("PRAGMA cache_size = 1")
    database.execute("DELETE FROM releases")
    database.execute("INSERT INTO originals VALUES ('large', randomblob(2000000))")
    os.kill(os.getpid(), signal.SIGKILL)
"""


def test_a_writer_killed_half_way_loses_nothing(store):
    size = store.path.stat().st_size
    assert subprocess.run([sys.executable, "-c", KILLED_WRITER, store.path]).returncode == -signal.SIGKILL
    assert store.path.stat().st_size > size
    assert store.load(release().app) == release()
