"""Where rows are audited: on this machine's cores, or on a Dask cluster. Either way a thread waits on a worker."""

import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from smallprint.corpus.row_audit import Outcome, RowTask, audit_in_worker
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.extras import require_extra
from smallprint.store.batch_log import FailureKind, RowFault
from smallprint.supervisor import Supervisor

_CONNECT_SECONDS = 15
_FIRST_WORKER_SECONDS = 120
_RECOUNT_SECONDS = 10.0


class LocalPool:
    def __init__(self, workers: int) -> None:
        self._workers, self._threads, self._supervisor = workers, ThreadPoolExecutor(workers), Supervisor()

    def size(self) -> int:
        """How many tasks run at once."""
        return self._workers

    def submit(self, task: RowTask) -> Future[Outcome]:
        return self._threads.submit(audit_in_worker, self._supervisor, task)

    def outcome(self, finished: Future[Outcome]) -> Outcome:
        return finished.result()

    def close(self) -> None:
        self._supervisor.dismiss()
        self._threads.shutdown()


class DaskPool:
    def __init__(self, address: str) -> None:
        require_extra("dask", "distributed", feature="--scheduler")
        from distributed import Client

        try:
            client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise InputError(address, "no Dask scheduler answers there") from error
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError as error:
            client.close()
            raise InputError(address, f"no worker joined within {_FIRST_WORKER_SECONDS} seconds") from error
        self._client, self._address, self._run = client, address, uuid.uuid4().hex
        self._executor = self._client.get_executor(pure=False)
        self._size, self._counted = 1, -_RECOUNT_SECONDS

    def size(self) -> int:
        """Workers may join or leave during a run."""
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            with self._naming_loss():
                self._size, self._counted = max(1, sum(self._client.nthreads().values())), time.monotonic()
        return self._size

    def submit(self, task: RowTask) -> Future[Outcome]:
        with self._naming_loss():
            future: Future[Outcome] = self._executor.submit(_audit_on_cluster, self._run, task)
        return future

    def outcome(self, finished: Future[Outcome]) -> Outcome:
        from distributed import KilledWorker

        try:
            with self._naming_loss():
                return finished.result()
        except KilledWorker:
            return RowFault(kind=FailureKind.CRASH, cause="every Dask worker that took it died")

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(_dismiss, self._run, on_error="ignore")
        self._client.close()

    @contextmanager
    def _naming_loss(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise InputError(self._address, "the scheduler was lost; run the batch again to resume") from error
            raise


_supervisors: dict[str, Supervisor] = {}  # in a Dask worker's process, by run


def _audit_on_cluster(run: str, task: RowTask) -> Outcome:
    return audit_in_worker(_supervisors.setdefault(run, Supervisor()), task)


def _dismiss(run: str) -> None:
    """The supervisor stays on record, so that a task that was already on its way starts no new process."""
    _supervisors.setdefault(run, Supervisor()).dismiss()
