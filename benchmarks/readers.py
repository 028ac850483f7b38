"""The reader beside that of version 0.1.0, on the test passages and on policies of the median size.

usage: python benchmarks/readers.py CORPORA OLD_CHECKOUT

OLD_CHECKOUT is made by `git worktree add OLD_CHECKOUT aa74230`. Both readers are scored by their claims, which is all
that the old one gives, and timed once loaded, on the same documents.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does; spinning threads count as CPU time

from engines import median_policies

from smallprint.extractors.document import read_document
from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.claim import Claim
from smallprint.lab.corpora.passages import labelled_policies
from smallprint.lab.evaluation.marks import compare
from smallprint.lab.evaluation.passages import marks_of_claims

# Its claims have no channel, so the reasoner's second look at the sentence stands in.
OLD_READER = """
import json, sys, time
from smallprint.extractors.policy import read_policy
from smallprint.facts.document import Document
from smallprint.reasoning.second_look import is_elsewhere
for line in sys.stdin:
    document, start = Document.model_validate_json(line, extra="ignore"), time.process_time()
    policy = read_policy(document, sys.argv[1])
    seconds = time.process_time() - start
    away = [is_elsewhere(document, one) or any(c.kind == "product" for c in one.conditions) for one in policy.claims]
    claims = [one.model_dump() | {"channel": "offline" if it else "app"} for one, it in zip(policy.claims, away)]
    print(json.dumps([seconds, claims]), flush=True)
"""


def main() -> None:
    root, checkout = map(Path, sys.argv[1:3])
    policies = list(labelled_policies(root, "test"))
    timed = [read_document(path.read_bytes(), path.name) for path in median_policies(root, 16)]
    for engine in Engine:
        command, settings = [sys.executable, "-c", OLD_READER, engine], os.environ | {"PYTHONPATH": str(checkout)}
        settings.pop("SMALLPRINT_MODEL", None)
        claims: dict[str, list[list[Claim]]] = {"0.1.0": [], "now": []}
        seconds: dict[str, list[float]] = {"0.1.0": [], "now": []}
        with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, cwd=checkout, env=settings) as old:
            for document in (*timed, *(document for document, _ in policies)):  # by turns, so under the same load
                print(document.model_dump_json(), file=old.stdin, flush=True)
                spent, found = json.loads(old.stdout.readline())
                start = time.process_time()
                claims["now"].append(list(read_policy(document, engine).claims))
                seconds["now"].append(time.process_time() - start)
                seconds["0.1.0"].append(spent)
                claims["0.1.0"].append(list(map(Claim.model_validate, found)))
        for version, read in claims.items():
            print(f"--engine {engine}, {version}: {median(seconds[version][1 : len(timed)]):.2f} CPU s a policy")
            pairs = zip(policies, read[len(timed) :], strict=True)
            tallies = compare((one.marks, marks_of_claims(one.passage, own)) for (_, all), own in pairs for one in all)
            for test, tally in tallies.items():
                result = tally.result(test, version)
                if classes := [f"{one.label} {one.f1:.2f}" for one in result.classes if one.f1]:
                    print(f"  {test}: F1 {result.micro_f1:.3f}; {', '.join(classes)}")


if __name__ == "__main__":
    main()
