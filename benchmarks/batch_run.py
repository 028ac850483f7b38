"""Time and memory of `smallprint batch`, on local workers or a Dask cluster on loopback. Needs Linux.

    python benchmarks/batch_run.py MANIFEST WORK [--on 1 2 dask] [--engine model]

Each run fills a new store in WORK. "Idle" is the share of the workers' lives in which they neither ran nor waited for
a core, so it shows what the scheduling wastes even on a machine that has other work.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass
class Usage:
    role: str
    born: float | None = None
    alive: float = 0
    cpu: float = 0
    waiting: float = 0  # ready to run, while its core ran something else
    megabytes: float = 0


def sample(usages: dict[int, Usage], batch: int) -> None:
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error, OSError, StopIteration):
            status, schedule = (Path(f"/proc/{process.pid}/{name}").read_text() for name in ("status", "schedstat"))
            peak = next(line for line in status.splitlines() if line.startswith("VmHWM"))
            usage = usages.setdefault(process.pid, Usage(""))
            is_worker = "popen_loky" in " ".join(process.cmdline())
            usage.role = "worker" if is_worker else "writer" if process.pid == batch else "harness"
            usage.cpu = sum(process.cpu_times()[:2])
            usage.waiting, usage.megabytes = int(schedule.split()[1]) / 1e9, int(peak.split()[1]) * 1024 / 1e6
            usage.born = usage.born or time.monotonic() - usage.cpu - usage.waiting
            usage.alive = time.monotonic() - usage.born


def busy_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


@contextmanager
def placement(on: str) -> Iterator[list[str]]:
    if on != "dask":
        yield ["--workers", on]
        return
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        yield ["--scheduler", cluster.scheduler_address]


def measure(manifest: Path, store: Path, options: list[str]) -> None:
    store.unlink(missing_ok=True)
    command = [sys.executable, "-m", "smallprint", "batch", manifest, "--db", store, "--format", "json", *options]
    usages: dict[int, Usage] = {}
    sample(usages, batch=0)
    harness_before = sum(usage.cpu for usage in usages.values())
    started, busy = time.monotonic(), busy_seconds()
    with store.with_suffix(".json").open("w") as output, subprocess.Popen(command, stdout=output) as run:
        while run.poll() is None:
            sample(usages, run.pid)
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.5)
    wall, busy = time.monotonic() - started, busy_seconds() - busy
    summary = json.loads(store.with_suffix(".json").read_text())
    print(f"{' '.join(options)}: {wall:.1f} s; {summary['stored']} stored, {summary['failed']} failed")
    roles = {role: [one for one in usages.values() if one.role == role] for role in ("worker", "writer", "harness")}
    cpu = {role: sum(one.cpu for one in members) for role, members in roles.items()}
    cpu["harness"] -= harness_before
    idle = 1 - sum(one.cpu + one.waiting for one in roles["worker"]) / sum(one.alive for one in roles["worker"])
    peaks = {role: max(one.megabytes for one in members) for role, members in roles.items()}
    print(
        f"  {len(roles['worker'])} workers: {cpu['worker']:.1f} CPU s, peak {peaks['worker']:.0f} MB, {idle:.1%} idle"
    )
    print(f"  writer: {cpu['writer']:.1f} CPU s, peak {peaks['writer']:.0f} MB")
    print(f"  Dask and this script: {cpu['harness']:.1f} CPU s; other programs: {busy - sum(cpu.values()):.0f} CPU s")
    print(f"  store: {store.stat().st_size / 1e6:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--on", nargs="+", default=["2"], help="numbers of local workers, or dask for two of its own")
    parser.add_argument("--engine", default="model")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    for on in arguments.on:
        with placement(on) as options:
            measure(arguments.manifest, arguments.work / f"on-{on}.db", [*options, "--engine", arguments.engine])


if __name__ == "__main__":
    main()
