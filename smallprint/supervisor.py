"""Runs calls in worker processes, so that a hang, a flood of memory or a crash costs only that one call.

Batches, free queries and users' rules all run here. loky starts the processes: unlike multiprocessing it does not run
the user's script again in each, and on Windows it passes over a venv's launcher, so the process watched is the worker.
"""

import faulthandler
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import psutil
from loky.backend import get_context

from smallprint.plumbing.errors import SmallprintError

T = TypeVar("T")

_WATCH_SECONDS = 0.05
_START_SECONDS = 600.0
_IDLE_SECONDS = 600  # on a cluster, nobody may be left to dismiss a worker
_ORPHAN_SECONDS = 60
_LONGEST_WAIT = 86_400  # seconds, for a call that is limited in CPU time
_RETIRE_AT = 0.75  # of the memory limit: freed memory is seldom given back, and would count against the next call
# Each worker has one core; its libraries must not start a thread for every core of the machine.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
_STARTING = threading.Lock()


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: float  # resident
    counts_cpu: bool = False  # and not the clock, where the call waits on others


class WorkerStoppedError(Exception):
    def __init__(self, kind: Literal["timeout", "memory", "crash"], cause: str) -> None:
        super().__init__(cause)
        self.kind = kind


class Supervisor:
    """Workers are started as needed and kept between calls. Each calling thread has one to itself."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._lock = threading.Lock()
        self._dismissed = False

    def run(self, call: Callable[[], T], limits: Limits, prepare: Callable[[], object] | None = None) -> T:
        """Gives what the call returns or raises. `prepare` runs first in the same worker, outside the time limit."""
        worker = self._hire(fresh=False)
        is_used = worker.has_started
        try:
            return self._run_in(worker, call, limits, prepare)
        except WorkerStoppedError as stop:
            # Something else may have killed the process, or earlier calls filled it.
            if stop.kind == "crash" or (stop.kind == "memory" and is_used):
                return self._run_in(self._hire(fresh=True), call, limits, prepare)
            raise

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for worker in self._busy:
                worker.kill()
            while self._idle:
                self._idle.pop().close()

    def _hire(self, *, fresh: bool) -> "_Worker":
        with self._lock:
            if self._dismissed:
                raise SmallprintError("the run has ended")
            worker = self._idle.pop() if self._idle and not fresh else _Worker()
            self._busy.add(worker)
            return worker

    def _run_in(
        self, worker: "_Worker", call: Callable[[], T], limits: Limits, prepare: Callable[[], object] | None
    ) -> T:
        try:
            starting = Limits(_START_SECONDS, limits.megabytes)
            if not worker.has_started:
                worker.reply(starting)
            if prepare:
                worker.call(prepare, starting)
            return worker.call(call, limits)
        finally:
            with self._lock:
                self._busy.remove(worker)
                if worker.is_free and not self._dismissed and 0 < worker.megabytes() < _RETIRE_AT * limits.megabytes:
                    self._idle.append(worker)
                else:
                    worker.close()


class _Worker:
    def __init__(self) -> None:
        self.has_started = self.is_free = False
        self._pipe, far_end = multiprocessing.Pipe()
        self._process = get_context("loky").Process(target=_serve, args=(far_end,), daemon=True, env=_ONE_THREAD)
        with _STARTING, far_end, ExitStack() as undo:
            # Keeps the working directory, which may be anyone's project, off the path of each Python that loky starts.
            if not os.environ.get("PYTHONSAFEPATH"):
                os.environ["PYTHONSAFEPATH"] = "1"
                undo.callback(os.environ.pop, "PYTHONSAFEPATH")
            # A daemon, as Dask's workers and ours are, is refused children lest they outlive it. Ours end with it.
            parent = multiprocessing.current_process()
            undo.callback(setattr, parent, "daemon", parent.daemon)
            parent.daemon = False
            self._process.start()
        self._watched = psutil.Process(self._process.pid)

    def call(self, call: Callable[[], T], limits: Limits) -> T:
        self.is_free = False
        with suppress(OSError):  # it has died, which the wait for its reply tells
            self._pipe.send((call, limits))
        result: T = self.reply(limits)
        return result

    def reply(self, limits: Limits) -> Any:
        try:
            self._watch(limits)
            error, result = self._pipe.recv()
        except (EOFError, OSError, psutil.Error):
            self._process.join(1)
            status = self._process.exitcode
            how = f"signal {-status}" if status and status < 0 else f"status {status}"
            raise WorkerStoppedError("crash", f"its worker process ended with {how}") from None
        self.has_started = self.is_free = True
        if error:
            raise error
        return result

    def megabytes(self) -> float:
        """0 once the process has ended."""
        with suppress(psutil.Error):
            return float(self._watched.memory_info().rss / 1e6)
        return 0.0

    def kill(self) -> None:
        with suppress(psutil.Error):
            self._watched.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()

    def _watch(self, limits: Limits) -> None:
        def clock() -> float:
            return sum(self._watched.cpu_times()[:2]) if limits.counts_cpu else time.monotonic()

        deadline = clock() + limits.seconds
        while not self._pipe.poll(_WATCH_SECONDS):
            if not self._process.is_alive():  # on Windows, a pipe that it never took over stays open
                raise EOFError
            if self.megabytes() > limits.megabytes:
                raise WorkerStoppedError("memory", f"needed over {limits.megabytes:,} MB")
            if clock() > deadline:
                raise WorkerStoppedError("timeout", f"took over {limits.seconds:g} s")


def _serve(pipe: Any) -> None:
    """The worker's side. It says that it has started, then answers each call with an error or a result."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends its workers
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)  # a library's stray print must not spoil the command's output
    if not os.environ.get("SMALLPRINT_DEBUG"):
        os.dup2(nowhere, 2)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    with suppress(queue.Empty, OSError):
        pipe.send((None, None))
        while True:
            pipe.send(_outcome(requests.get(timeout=_IDLE_SECONDS), nowhere))


def _outcome(request: bytes, nowhere: int) -> tuple[Exception | None, object]:
    try:
        call, limits = pickle.loads(request)
        # Ends an orphan that is stuck in native code, where `_listen` never gets to run.
        seconds = min(limits.seconds, 1e6) + _ORPHAN_SECONDS + _LONGEST_WAIT * limits.counts_cpu
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        return None, call()
    except Exception as error:
        return error, None
    finally:
        faulthandler.cancel_dump_traceback_later()


def _listen(pipe: Any, requests: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent dies, however it dies, and that ends the worker even in mid-call."""
    try:
        while True:
            requests.put(pipe.recv_bytes())
    finally:
        os._exit(0)
