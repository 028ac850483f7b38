"""Times the comparison of two policies that are already read, at two sizes.

    python benchmarks/diff_speed.py REPOSITORY [--kilobytes 100]

REPOSITORY is as for diff_accuracy.py. Real policies are joined end to end to the size, and to ten times it. "Edited"
sets them against their next versions, and "rewritten" against other services' policies, where little matches by text.
"""

import argparse
import subprocess
import time
from pathlib import Path

from diff_accuracy import pairs, version

from smallprint.extractors.document import read_document
from smallprint.extractors.policy import read_policy
from smallprint.facts.release import AppRef, Versions
from smallprint.facts.report import Report
from smallprint.reasoning.diff import compare


def read(text: bytes) -> Report:
    """No rule is run, so the report has no findings."""
    policy = read_policy(read_document(text.decode(errors="ignore").encode(), "policy.md"))
    facts = {
        name: getattr(policy, name) for name in ("document", "terms", "subsumptions", "claims", "mentions", "remarks")
    }
    versions = Versions(smallprint="", ontology="", catalogue="")
    return Report(app=AppRef(id="joined", release=""), versions=versions, **facts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository", type=Path)
    parser.add_argument("--kilobytes", type=int, default=100)
    options = parser.parse_args()
    listed = pairs("development")
    old, new = (b"\n\n".join(version(options.repository, pair, side) for pair in listed) for side in ("old", "new"))
    names = ["git", "-C", str(options.repository), "ls-tree", "-r", "--name-only", "-z", listed[0]["new"]]
    paths = subprocess.check_output(names, text=True).split("\0")
    paths = [one for one in paths if one.endswith("/Privacy Policy.md") and all(one != pair["path"] for pair in listed)]
    other = b"\n\n".join(version(options.repository, {**listed[0], "path": path}, "new") for path in paths)
    for size in (1000 * options.kilobytes, 10_000 * options.kilobytes):
        before = read(old[:size])
        for name, text in (("edited", new), ("rewritten", other)):
            after = read(text[:size])
            start = time.process_time()
            diff = compare(before, after)
            seconds, sizes = time.process_time() - start, f"{len(old[:size]) // 1000} and {len(text[:size]) // 1000} KB"
            print(f"{name:10} {sizes}: {seconds:.2f} CPU seconds, {len(diff.edits)} edits", flush=True)


if __name__ == "__main__":
    main()
