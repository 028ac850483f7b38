"""Findings on a seeded draw of PrivCORPUS pairs: their number by rule, and the CPU time that reasoning takes.

Usage: python benchmarks/findings.py CORPORA START STOP [--engine model|rules] [--list]
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from smallprint.extractors.document import read_document
from smallprint.extractors.label import read_label
from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.label import LabelState
from smallprint.facts.release import AppRef, Release, Versions
from smallprint.lab.corpora.privcorpus import PlayApp, development_apps
from smallprint.plumbing.errors import InputError
from smallprint.reasoning import reason

VERSIONS = Versions(smallprint="", ontology="", catalogue="")
SHORTEST_POLICY = 300


def draw(root: Path) -> list[PlayApp]:
    """One app for each policy. Ids from n to z after the first dot are left unseen, for a later study."""
    apps = [app for app in development_apps(root) if "a" <= app.id.partition(".")[2][:1].lower() <= "m"]
    random.Random(7).shuffle(apps)
    by_policy: dict[bytes, PlayApp] = {}
    for app in apps:
        by_policy.setdefault(app.policy.read_bytes(), app)
    return [app for text, app in by_policy.items() if len(text) >= SHORTEST_POLICY]


def releases(apps: list[PlayApp], engine: Engine) -> Iterator[Release]:
    """The pairs of which both halves can be read."""
    for app in apps:
        try:
            label = read_label(app.label.read_bytes(), app.label.name)
            document = read_document(app.policy.read_bytes(), app.policy.name)
        except InputError:
            continue
        if label.summary.state is not LabelState.UNAVAILABLE:
            policy = read_policy(document, engine)
            yield Release(app=AppRef(id=app.id, release="1"), versions=VERSIONS, policy=policy, label=label)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("start", type=int)
    parser.add_argument("stop", type=int)
    parser.add_argument("--engine", type=Engine, default=Engine.MODEL)
    parser.add_argument("--list", action="store_true", help="print each finding")
    arguments = parser.parse_args()
    counts: Counter[str] = Counter()
    milliseconds, groups = [], []
    for release in releases(draw(arguments.corpora)[arguments.start : arguments.stop], arguments.engine):
        started = time.process_time()
        findings = reason(release).findings
        milliseconds.append((time.process_time() - started) * 1000)
        groups.append(len({finding.group for finding in findings}))
        for finding in findings:
            counts[f"{finding.rule} {finding.severity} {finding.status}"] += 1
            if arguments.list:
                print(release.app.id, finding.severity, finding.status, finding.message, sep="\t")
    for key, count in sorted(counts.items()):
        print(f"{key}: {count}")
    print(f"{len(groups)} pairs; groups: median {statistics.median(groups)}, most {max(groups)}")
    ninth_decile = statistics.quantiles(milliseconds, n=10)[-1]
    print(f"reason(): median {statistics.median(milliseconds):.0f} ms, ninth decile {ninth_decile:.0f} ms")


if __name__ == "__main__":
    main()
