"""Real worker processes, and what happens when they or the run are stopped."""

import multiprocessing
import os
import resource
import signal

import psutil
import pytest

import smallprint
from smallprint.api import extraction
from smallprint.store import Store
from smallprint.store.batch_log import FailureKind
from tests.corpus.manifests import (
    PATIENCE,
    has_ended,
    labelled_apps,
    start_batch,
    stored_apps,
    wait_until,
    write_manifest,
)

# Python imports this as it starts, so each worker misbehaves on the apps that are named for it.
SABOTAGE = """
import os, pathlib, sys, time

if "popen_loky" in " ".join(sys.orig_argv):
    from smallprint.api import extraction

    def extract_release(given, *others, real=extraction.extract_release, **named):
        flag = pathlib.Path(__file__).with_name("reached")
        if given.app == "hangs" or (given.app.endswith("hangs-once") and not flag.exists()):
            flag.write_text(str(os.getpid()))
            time.sleep(1000)
        if given.app == "swells":
            held = b"x" * 400_000_000
            time.sleep(1000)
        if given.app == "crashes":
            os._exit(7)
        print("chatter", flush=True)
        return real(given, *others, **named)

    extraction.extract_release = extract_release
"""


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """The file in which a worker writes its process id once it hangs."""
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(SABOTAGE)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    return folder / "reached"


def with_one_that_hangs_once(folder):
    rows = labelled_apps(folder, 6)
    rows[3]["app"] += "-hangs-once"
    return write_manifest(folder, rows), [row["app"] for row in rows]


def hanging_worker(flag):
    return psutil.Process(int(wait_until(lambda: flag.exists() and flag.read_text())))


@pytest.mark.parametrize(
    ("app", "limits", "kind", "cause"),
    [
        ("hangs", {"timeout": 0.2}, FailureKind.TIMEOUT, "over 0.2 s"),
        ("swells", {"memory": 300}, FailureKind.MEMORY, "over 300 MB"),
        ("crashes", {}, FailureKind.CRASH, "status 7"),
    ],
)
def test_a_runaway_app_becomes_a_failure(tmp_path, sabotage, app, limits, kind, cause):
    rows = labelled_apps(tmp_path, 1 if app == "hangs" else 2)  # on a busy machine, any app may miss so short a limit
    rows[0]["app"] = app
    before = set(multiprocessing.active_children())
    summary = smallprint.batch(write_manifest(tmp_path, rows), engine="rules", workers=1, **limits)
    (group,) = summary.failures
    assert (group.kind, cause in group.cause, group.examples[0].app) == (kind, True, app)
    assert stored_apps() == [row["app"] for row in rows[1:]]
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_cannot_start_ends_the_run_and_blames_no_app(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "__version__", "unlike the worker's")
    with pytest.raises(smallprint.SmallprintError, match="another version"):
        smallprint.batch(write_manifest(tmp_path, labelled_apps(tmp_path, 1)), engine="rules", workers=1)


def test_a_killed_worker_costs_no_app(tmp_path, sabotage):
    manifest, apps = with_one_that_hangs_once(tmp_path)
    with start_batch(manifest, "--workers", "1") as run:
        hanging_worker(sabotage).kill()
        assert "6 stored" in run.communicate(timeout=PATIENCE)[0]
    assert stored_apps() == apps


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_stopped_run_keeps_what_it_stored_leaves_no_worker_and_resumes(tmp_path, sabotage, stop, status):
    manifest, apps = with_one_that_hangs_once(tmp_path)
    # As a terminal would start it: a shell's background job has Ctrl-C ignored, and passes that on.
    as_in_a_terminal = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with start_batch(manifest, "--workers", "2", **as_in_a_terminal) as run:
        stuck = hanging_worker(sabotage)
        wait_until(lambda: len(stored_apps()) == 5)
        os.killpg(run.pid, stop)
        _, errors = run.communicate(timeout=PATIENCE)
    assert (run.returncode, "Traceback" in errors) == (status, False)
    wait_until(lambda: has_ended(stuck))
    assert not Store().is_being_written()
    summary = smallprint.batch(manifest, engine="rules", workers=1)
    assert (summary.stored, summary.unchanged, stored_apps()) == (1, 5, apps)


def test_a_full_disk_ends_the_run_with_one_line_and_it_resumes(tmp_path):
    manifest = write_manifest(tmp_path, labelled_apps(tmp_path, 120))
    room = 120_000

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    with start_batch(manifest, "--workers", "1", preexec_fn=fill_the_disk) as run:
        _, errors = run.communicate(timeout=PATIENCE)
    assert (run.returncode, "disk is full" in errors.splitlines()[-1]) == (2, True)
    kept = Store().refs()
    assert 0 < len(kept) < 120
    assert all(Store().load(ref).label for ref in kept)
    summary = smallprint.batch(manifest, engine="rules", workers=1)
    assert (summary.unchanged, summary.stored) == (len(kept), 120 - len(kept))
