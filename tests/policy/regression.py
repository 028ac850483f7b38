"""The regression cases. Run as a module, it prints those that fail and pins those that hold."""

import hashlib
from pathlib import Path

from smallprint.ontology.files import read_yaml
from tests.policy.reading import faults, read

FOLDER = Path(__file__).with_name("cases")
PINS = FOLDER / "holding.txt"
CASES = {
    f"{path.stem} {hashlib.sha256(repr(case).encode()).hexdigest()[:10]}": case
    for path in sorted(FOLDER.glob("*.yaml"))
    for case in read_yaml(path)
}


def failures(names):
    cases = ((name, CASES[name]) for name in names)
    found = {name: faults(case, read(case["policy"], case.get("suffix", "md")).claims) for name, case in cases}
    return {
        name: f"{' '.join(CASES[name]['policy'].split())} -> {'; '.join(one)}" for name, one in found.items() if one
    }


if __name__ == "__main__":
    failed = failures(CASES)
    print(*failed.values(), f"{len(CASES) - len(failed)} of {len(CASES)} hold", sep="\n")
    PINS.write_text("".join(f"{name}\n" for name in CASES if name not in failed), encoding="utf-8")
