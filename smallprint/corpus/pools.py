"""Where tasks run: on this machine's cores, or on a Dask cluster. Either way a thread hands each to a `Crew`."""

import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from smallprint.corpus.task import Outcome, Task
from smallprint.corpus.worker import Crew
from smallprint.facts.errors import InputError
from smallprint.facts.extras import require_extra
from smallprint.store.ledger import FailureKind, Fault

_CONNECT_SECONDS = 15
_FIRST_WORKER_SECONDS = 120
_RECOUNT_SECONDS = 10.0


class Pool(Protocol):
    def size(self) -> int:
        """How many tasks run at once."""

    def submit(self, task: Task) -> Future[Outcome]: ...

    def outcome(self, finished: Future[Outcome]) -> Outcome: ...


class _LocalPool:
    def __init__(self, workers: int, threads: ThreadPoolExecutor, crew: Crew) -> None:
        self._workers, self._threads, self._crew = workers, threads, crew

    def size(self) -> int:
        return self._workers

    def submit(self, task: Task) -> Future[Outcome]:
        return self._threads.submit(self._crew.run, task)

    def outcome(self, finished: Future[Outcome]) -> Outcome:
        return finished.result()


@contextmanager
def local_pool(workers: int) -> Iterator[Pool]:
    crew = Crew()
    with ThreadPoolExecutor(workers) as threads:
        try:
            yield _LocalPool(workers, threads, crew)
        finally:
            crew.dismiss()


class _DaskPool:
    def __init__(self, client: Any, address: str, run: str) -> None:
        self._client, self._address, self._run = client, address, run
        self._executor = client.get_executor(pure=False)
        self._size, self._counted = 1, -_RECOUNT_SECONDS

    def size(self) -> int:
        """Workers may join or leave during a run."""
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            with self._naming_loss():
                self._size, self._counted = max(1, sum(self._client.nthreads().values())), time.monotonic()
        return self._size

    def submit(self, task: Task) -> Future[Outcome]:
        with self._naming_loss():
            future: Future[Outcome] = self._executor.submit(_run_on_cluster, self._run, task)
        return future

    def outcome(self, finished: Future[Outcome]) -> Outcome:
        from distributed import KilledWorker

        try:
            with self._naming_loss():
                return finished.result()
        except KilledWorker:
            return Fault(kind=FailureKind.CRASH, cause="every Dask worker that took it died")

    @contextmanager
    def _naming_loss(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise InputError(self._address, "the scheduler was lost; run the batch again to resume") from error
            raise


@contextmanager
def dask_pool(address: str) -> Iterator[Pool]:
    require_extra("dask", "distributed", feature="--scheduler")
    from distributed import Client

    try:
        client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(address, "no Dask scheduler answers there") from error
    run = uuid.uuid4().hex
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError as error:
            raise InputError(address, f"no worker joined within {_FIRST_WORKER_SECONDS} seconds") from error
        try:
            yield _DaskPool(client, address, run)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(_dismiss_crew, run, on_error="ignore")


_crews: dict[str, Crew] = {}  # in a Dask worker's process, by run


def _run_on_cluster(run: str, task: Task) -> Outcome:
    return _crews.setdefault(run, Crew()).run(task)


def _dismiss_crew(run: str) -> None:
    """The crew stays on record, so that a task that was already on its way starts no new process."""
    _crews.setdefault(run, Crew()).dismiss()
