"""What a policy costs in a batch's worker, against the encoder's bare forward passes over its passages.

    python benchmarks/batch_overhead.py CORPORA [--apps 100]

Both are timed in this one process, policy by policy, in CPU seconds. The pipeline runs from the bytes of policy and
label to the packed record, with the caches that it has in a batch. The bare passes run on ready tokens, with no cache.
"""

import argparse
import os
import random
import statistics
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does; spinning threads count as CPU time

from smallprint.api import extraction
from smallprint.api.sources import load_file
from smallprint.corpus import row_audit
from smallprint.extractors.policy.model import load_model
from smallprint.extractors.policy.passages import cut_passages
from smallprint.lab.corpora.privcorpus import development_apps
from smallprint.ontology.sdks import load_catalogue
from smallprint.store.record import unpack


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--apps", type=int, default=100)
    arguments = parser.parse_args()
    versions = extraction.present_versions("model", load_catalogue())
    settings = row_audit.BatchSettings("model", (), versions, seconds=300, megabytes=2000)
    row_audit.prepare(settings, reads_policy=True)
    model = load_model()
    whole, bare = [], []
    for app in random.Random(0).sample(development_apps(arguments.corpora), arguments.apps):
        job = row_audit.RowTask(
            extraction.Given([load_file(str(app.policy))], label=load_file(str(app.label))), settings
        )
        started = time.process_time()
        outcome = row_audit.analyse(job)
        spent = time.process_time() - started
        assert isinstance(outcome, row_audit.Analysed), outcome
        if policy := unpack(outcome.record.facts).policy:
            passages = [model.tokeniser.passage(passage).rows for passage in cut_passages(policy.document)]
            started = time.process_time()
            for rows in passages:
                model.encoder.states(rows)
            bare.append(time.process_time() - started)
            whole.append(spent)
    ratios = [mine / its for mine, its in zip(whole, bare, strict=True)]
    print(f"{len(whole)} policies: pipeline {statistics.mean(whole):.3f} s each, bare {statistics.mean(bare):.3f} s")
    print(f"ratio of the sums {sum(whole) / sum(bare):.2f}, median ratio {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
