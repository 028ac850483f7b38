"""Real worker processes. Ctrl-C and a killed parent are tried on whole batches, in corpus/test_faults.py."""

import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from smallprint.supervisor import Limits, Supervisor, WorkerStoppedError

AMPLE = Limits(seconds=120, megabytes=2000)


@pytest.fixture
def supervisor():
    supervisor = Supervisor()
    yield supervisor
    supervisor.dismiss()


def test_one_worker_serves_call_after_call_even_if_one_raises(supervisor):
    worker = supervisor.run(os.getpid, AMPLE)
    with pytest.raises(ValueError, match="ten"):
        supervisor.run(partial(int, "ten"), AMPLE)
    assert supervisor.run(os.getpid, AMPLE) == worker != os.getpid()


def test_a_worker_that_has_grown_is_replaced(supervisor, monkeypatch):
    monkeypatch.setattr("smallprint.supervisor._RETIRE_AT", 0.001)
    assert supervisor.run(os.getpid, AMPLE) != supervisor.run(os.getpid, AMPLE)


def test_a_worker_that_ran_out_of_time_is_ended_and_the_next_call_is_served(supervisor):
    worker = supervisor.run(os.getpid, AMPLE)
    with pytest.raises(WorkerStoppedError, match=r"took over 0\.1 s"):
        supervisor.run(partial(time.sleep, 1000), Limits(0.1, 2000))
    assert worker not in {child.pid for child in multiprocessing.active_children()}
    assert supervisor.run(partial(abs, -1), AMPLE) == 1


def test_waiting_does_not_count_against_a_limit_on_cpu_time(supervisor):
    assert supervisor.run(partial(time.sleep, 0.6), Limits(0.3, 2000, counts_cpu=True)) is None


def test_a_script_needs_no_main_guard_and_nothing_is_imported_from_its_working_directory(tmp_path):
    script, elsewhere = tmp_path / "script.py", tmp_path / "project"
    script.write_text(
        "from smallprint.supervisor import Limits, Supervisor\n"
        "print('begun', flush=True)\n"
        "print(Supervisor().run(int, Limits(120, 2000)))\n"
    )
    elsewhere.mkdir()
    for name in ("pickle", "multiprocessing", "loky"):
        (elsewhere / f"{name}.py").write_text("open('imported', 'w').close()")
    run = subprocess.run([sys.executable, script], cwd=elsewhere, capture_output=True, text=True, check=True)
    assert (run.stdout.split(), run.stderr, (elsewhere / "imported").exists()) == (["begun", "0"], "", False)
