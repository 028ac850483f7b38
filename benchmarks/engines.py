"""Speed and memory of the two engines, on policies of about the median size.

usage: python benchmarks/engines.py CORPORA [POLICIES]
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does; spinning threads count as CPU time

from smallprint.extractors.document import read_document
from smallprint.extractors.policy import Engine, read_policy
from smallprint.extractors.policy.model import load_model
from smallprint.extractors.policy.passages import cut_passages
from smallprint.lab.corpora import privcorpus
from smallprint.plumbing.errors import InputError

SIZES = range(6500, 7500)  # bytes


def median_policies(root: Path, count: int) -> list[Path]:
    paths = [app.policy for app in privcorpus.development_apps(root) if app.policy.stat().st_size in SIZES]
    random.Random(0).shuffle(paths)
    chosen: list[Path] = []
    for path in paths:
        try:
            read_document(path.read_bytes(), path.name)
        except InputError:
            continue
        chosen.append(path)
        if len(chosen) == count:
            break
    return chosen


def seconds_once_loaded(path: Path, engine: Engine) -> float:
    start = time.process_time()
    read_policy(read_document(path.read_bytes(), path.name), engine)
    return time.process_time() - start


def whole_audit(path: Path, engine: Engine) -> tuple[float, float]:
    """CPU seconds and peak megabytes of one `smallprint audit` process."""
    command = [sys.executable, "-m", "smallprint", "audit", "--policy", str(path), "--engine", engine, "--no-save"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"the audit of {path} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def tokens_per_second(paths: list[Path]) -> float:
    model, documents = load_model(), [read_document(path.read_bytes(), path.name) for path in paths]
    passages = [model.tokeniser.passage(passage).rows for document in documents for passage in cut_passages(document)]
    start = time.process_time()
    return sum(len(model.encoder.states(rows)) for rows in passages) / (time.process_time() - start)


def main() -> None:
    warm_up, *paths = median_policies(Path(sys.argv[1]), 1 + int(sys.argv[2] if len(sys.argv) > 2 else 15))
    # First, because a child's peak memory starts from its parent's.
    audits = {engine: [whole_audit(path, engine) for path in paths[:3]] for engine in Engine}
    print(f"{len(paths)} policies of {SIZES.start} to {SIZES.stop} bytes; medians")
    for engine in Engine:
        seconds_once_loaded(warm_up, engine)
        loaded = median(seconds_once_loaded(path, engine) for path in paths)
        seconds, megabytes = map(median, zip(*audits[engine], strict=True))
        print(f"{engine}: {loaded:.2f} CPU s once loaded; whole audit {seconds:.2f} CPU s, {megabytes:.0f} MB")
    print(f"encoder: {tokens_per_second(paths[:3]):.0f} tokens per CPU second")


if __name__ == "__main__":
    main()
