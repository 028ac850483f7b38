"""Runs tasks in child processes, so that a hang, a flood of memory or a crash costs only that one app."""

import gc
import math
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, cast

import psutil

from smallprint.corpus.task import Outcome, Settings, Task, analyse, prepare
from smallprint.extractors.policy.llm.endpoint import Endpoint, EndpointError
from smallprint.facts.errors import SmallprintError
from smallprint.store.ledger import FailureKind, Fault

MEGABYTE = 1_000_000
_WATCH_SECONDS = 0.05
_START_SECONDS = 600.0
_ORPHAN_SECONDS = 60
_IDLE_SECONDS = 600
_LONGEST_WAIT = 86_400  # seconds, for a language model to read one policy
_RETIRE_AT = 0.75  # of the memory limit: freed memory is seldom given back, and would count against the next app
ALLOCATIONS_PER_COLLECTION = 50_000
# Each child has one core; its libraries must not start a thread for every core of the machine.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


class Crew:
    """Child processes, started as needed and kept between tasks. Each calling thread has one to itself."""

    def __init__(self) -> None:
        self._idle: list[_Child] = []
        self._busy: set[_Child] = set()
        self._lock = threading.Lock()
        self._dismissed = False

    def run(self, task: Task) -> Outcome:
        child = self._hire(fresh=False)
        is_used = child.has_worked
        outcome = self._run_in(child, task)
        if isinstance(outcome, Fault) and (
            outcome.kind is FailureKind.CRASH or (outcome.kind is FailureKind.MEMORY and is_used)
        ):
            # Something else may have killed the process, or earlier apps filled it.
            return self._run_in(self._hire(fresh=True), task)
        return outcome

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for child in self._busy:
                child.kill()
            while self._idle:
                self._idle.pop().close()

    def _hire(self, *, fresh: bool) -> "_Child":
        with self._lock:
            if self._dismissed:
                raise SmallprintError("the run has ended")
            child = self._idle.pop() if self._idle and not fresh else _Child()
            self._busy.add(child)
            return child

    def _run_in(self, child: "_Child", task: Task) -> Outcome:
        is_fit = False
        try:
            outcome = child.run(task)
            is_fit = 0 < child.megabytes() < _RETIRE_AT * task.settings.megabytes
            return outcome
        finally:
            with self._lock:
                self._busy.remove(child)
                if is_fit and not self._dismissed:
                    self._idle.append(child)
                else:
                    child.close()


class _Child:
    def __init__(self) -> None:
        self.has_worked = False
        self._process = subprocess.Popen(
            # -P keeps the working directory off the child's import path.
            [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("SMALLPRINT_DEBUG") else subprocess.DEVNULL,
            env=os.environ | _ONE_THREAD,
            process_group=None if sys.platform == "win32" else 0,  # Ctrl-C is for the parent, which ends its children
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._is_overdue: Callable[[], bool] = lambda: False
        self._breach: Fault | None = None

    def run(self, task: Task) -> Outcome:
        self.has_worked = True
        self._limit(_START_SECONDS, time.monotonic)
        finished = threading.Event()
        watchdog = threading.Thread(target=self._watch, args=(task.settings, finished), daemon=True)
        watchdog.start()
        try:
            _send(task, self._requests)
            if refusal := pickle.load(self._replies):
                raise SmallprintError(refusal)
            # Waiting for a language model is not the app's doing, and has its own limit.
            self._limit(task.settings.seconds, self._cpu_seconds if _waits_for_a_model(task) else time.monotonic)
            if isinstance(outcome := pickle.load(self._replies), EndpointError):
                raise outcome
            return cast(Outcome, outcome)
        except (EOFError, OSError, pickle.UnpicklingError):
            return self._breach or self._death()
        finally:
            finished.set()
            watchdog.join()

    def megabytes(self) -> float:
        """Resident memory; 0 once the process has ended."""
        with suppress(psutil.Error):
            if self._breach is None and self._process.poll() is None:
                return float(psutil.Process(self._process.pid).memory_info().rss / MEGABYTE)
        return 0.0

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._replies.close()
        with suppress(OSError):
            self._requests.close()

    def _limit(self, seconds: float, clock: Callable[[], float]) -> None:
        deadline = clock() + seconds
        self._is_overdue = lambda: clock() > deadline

    def _cpu_seconds(self) -> float:
        with suppress(psutil.Error):
            return float(sum(psutil.Process(self._process.pid).cpu_times()[:2]))
        return 0.0

    def _watch(self, settings: Settings, finished: threading.Event) -> None:
        while not (self._breach or finished.wait(_WATCH_SECONDS)):
            if self.megabytes() > settings.megabytes:
                self._breach = Fault(kind=FailureKind.MEMORY, cause=f"needed over {settings.megabytes:,} MB (--memory)")
            elif self._is_overdue():
                self._breach = Fault(kind=FailureKind.TIMEOUT, cause=f"took over {settings.seconds:g} s (--timeout)")
        if self._breach:
            self.kill()

    def _death(self) -> Fault:
        status = self._process.wait()
        how = f"signal {-status}" if status < 0 else f"status {status}"
        return Fault(kind=FailureKind.CRASH, cause=f"its worker process ended with {how}")


def serve() -> None:
    """The child's side. To each task it answers None when ready to start (or why it cannot), then the outcome."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library's stray print must not pass for a reply
    tasks: queue.SimpleQueue[Task] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(tasks,), daemon=True).start()
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    while True:
        try:
            task = tasks.get(timeout=_IDLE_SECONDS)
        except queue.Empty:  # on a cluster, the run's own process may have been killed
            os._exit(0)
        try:
            prepare(task)
        except Exception as error:
            _send(str(error) if isinstance(error, SmallprintError) else f"a worker cannot start: {error!r}", replies)
            continue
        _send(None, replies)
        seconds = _LONGEST_WAIT if _waits_for_a_model(task) else 0
        _set_alarm(math.ceil(min(task.settings.seconds, 1e9)) + seconds + _ORPHAN_SECONDS)
        try:
            _send(analyse(task), replies)
        except EndpointError as error:
            _send(error, replies)
        _set_alarm(0)


def _waits_for_a_model(task: Task) -> bool:
    return isinstance(task.settings.engine, Endpoint) and bool(task.given.policies) and not task.policy_read


def _listen(tasks: queue.SimpleQueue[Task]) -> None:
    """The pipe closes when the parent dies, however it dies, and that ends the child even in mid-task."""
    try:
        while True:
            tasks.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _set_alarm(seconds: int) -> None:
    """Ends an orphan that is stuck in native code, where `_listen` never gets to run."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
