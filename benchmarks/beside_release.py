"""CPU time of this checkout beside another's, in turns, so that both meet the same load. Needs Linux or macOS.

    python benchmarks/beside_release.py OLD_CHECKOUT MANIFEST [--pairs 300] [--only audit api sentence batch]

MANIFEST is what `privcorpus_manifest.py` writes. Each checkout runs in its own `.venv`, from `make install`.
"""

import argparse
import compileall
import os
import resource
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent.parent
EXAMPLE = HERE / "smallprint" / "example" / "2.0"
INPUTS = {"policy": EXAMPLE / "privacy.md", "label": EXAMPLE / "data_safety.csv", "apk": EXAMPLE / "app.apk"}
COMMAND = ("-m", "smallprint")
CLAUSE = "your email address and photos number {} with our partners for analytics, "


def seconds(checkout: Path, arguments: Sequence[object]) -> float:
    """Of the process and all that it waited for, in a folder of its own."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        command = [str(checkout / ".venv" / "bin" / "python"), *map(str, arguments)]
        subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def cases(kind: str, manifest: Path, pairs: int, work: Path) -> Iterator[tuple[str, int, Sequence[object]]]:
    """Each with its name and its number of runs."""
    if kind == "audit":
        yield "audit of the example", 7, (*COMMAND, "audit", *(f"--{flag}={path}" for flag, path in INPUTS.items()))
    elif kind == "api":
        given = ", ".join(f"{name}={str(path)!r}" for name, path in INPUTS.items())
        yield "the same from Python", 7, ("-c", f"import smallprint; smallprint.audit({given})")
    elif kind == "sentence":
        for kilobytes in (14, 56, 224):
            clauses = "".join(CLAUSE.format(number) for number in range(kilobytes * 1000 // len(CLAUSE)))
            policy = work / f"{kilobytes}.txt"
            policy.write_text(f"Privacy policy\n\nWe collect and share {clauses}and nothing more.\n", encoding="utf-8")
            yield f"one sentence of {kilobytes} KB", 1, (*COMMAND, "audit", "--policy", policy)
    else:
        part = work / "apps.csv"
        part.write_bytes(b"".join(manifest.read_bytes().splitlines(keepends=True)[: pairs + 1]))
        yield f"batch of {pairs} pairs", 1, (*COMMAND, "batch", part, "--workers", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("old", type=Path)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--only", nargs="+", default=["audit", "api", "sentence", "batch"])
    arguments = parser.parse_args()
    checkouts = (arguments.old.resolve(), HERE)
    for checkout in checkouts:
        compileall.compile_dir(checkout / "smallprint", quiet=1)
    with tempfile.TemporaryDirectory() as work:
        for kind in arguments.only:
            for name, runs, command in cases(kind, arguments.manifest, arguments.pairs, Path(work)):
                turns = [[seconds(checkout, command) for checkout in checkouts] for _ in range(runs)]
                old, new = map(median, zip(*turns, strict=True))
                print(f"{name}: {old:.2f} s before, {new:.2f} s now, {new / old:.2f} times", flush=True)


if __name__ == "__main__":
    main()
