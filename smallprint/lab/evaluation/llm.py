"""`smallprint eval --engine llm`: an endpoint beside the default engine, on the same sample of the test splits."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from smallprint.api.llm_reading import ask_outline
from smallprint.extractors.document.flat_text import FlatText
from smallprint.extractors.policy import read_policy
from smallprint.extractors.policy.llm import version
from smallprint.extractors.policy.llm.asking import Asker
from smallprint.extractors.policy.llm.engine import extract, read_with_marks
from smallprint.extractors.policy.model import load_model, model_version
from smallprint.facts.claim import Policy
from smallprint.facts.document import Document
from smallprint.lab.corpora import Split, app350, privcorpus
from smallprint.lab.evaluation import app350_practices, tagged_spans
from smallprint.lab.evaluation.bench import Bench, Outcomes, figures
from smallprint.lab.evaluation.run import Evaluation, Tasks, run_tasks
from smallprint.lab.heading_scores import default_reading, score_structure
from smallprint.lab.names import Task
from smallprint.lab.scores import Result
from smallprint.plumbing.errors import SmallprintError

DEFAULT, ENGINE, ALONE = "model engine", "llm engine", "llm alone"

_Case = TypeVar("_Case")


def evaluate(
    root: Path, tasks: Collection[Task], asker: Asker, limit: int | None, announce: Callable[[Task], None]
) -> Evaluation:
    known: Tasks = {
        Task.APP350: (partial(_practices, asker, limit), ("app350",)),
        Task.PIEXTRACT: (partial(_spans, tagged_spans.PIEXTRACT, asker, limit), ("piextract",)),
        Task.POLICYIE: (partial(_spans, tagged_spans.POLICYIE, asker, limit), ("policyie",)),
        Task.STRUCTURE: (partial(_structure, asker, limit), ("privcorpus",)),
    }
    for task in sorted(set(tasks) - known.keys()):
        raise SmallprintError(f"the {task} task has no part for a language model; choose {', '.join(known)}")
    return run_tasks(known, Bench(root, load_model()), version(model_version(), asker.endpoint.model), tasks, announce)


def sample(cases: Sequence[_Case], limit: int | None) -> list[_Case]:
    """Always the same. A larger sample holds the smaller ones, whose replies are then in the cache."""
    return random.Random(0).sample(list(cases), len(cases))[:limit]


def _practices(asker: Asker, limit: int | None, bench: Bench) -> Outcomes:
    policies = sample(app350.read(bench.root, Split.TEST), limit)
    return _claims(list(map(app350_practices.as_document, policies)), partial(app350_practices.score, policies), asker)


def _spans(test: tagged_spans.SpanTest, asker: Asker, limit: int | None, bench: Bench) -> Outcomes:
    sentences = sample(test.read(bench.root), limit)
    return _claims(list(map(tagged_spans.as_document, sentences)), partial(test.score, sentences), asker)


def _claims(documents: Sequence[Document], score: Callable[[str, Iterator[Policy]], Result], asker: Asker) -> Outcomes:
    extractions = extract(documents, asker)
    yield (result := score(DEFAULT, map(read_policy, documents)))
    for system in (ENGINE, ALONE):
        pairs = zip(documents, extractions, strict=True)
        yield score(system, (read_with_marks(*pair, alone=system == ALONE) for pair in pairs))
    counts = {
        "documents": len(documents),
        "chunks": sum(one.chunks for one in extractions),
        "chunks with no usable reply": sum(len(one.unanswered) for one in extractions),
        "statements given": sum(one.given for one in extractions),
        "statements that fit the text": sum(one.given - one.dropped for one in extractions),
    }
    yield from figures(f"{result.test}: the sample", counts)


def _structure(asker: Asker, limit: int | None, bench: Bench) -> Outcomes:
    apps = sample(privcorpus.annotated_apps(bench.root, Split.TEST), limit)
    found: dict[str, list[Document]] = {DEFAULT: [default_reading(app.policy) for app in apps], ENGINE: [], ALONE: []}
    counts = {"documents": len(apps), "chunks": 0, "chunks with no usable reply": 0}
    for app, default in zip(apps, found[DEFAULT], strict=True):
        if not default.text:  # the file cannot be read
            found[ENGINE].append(default)
            found[ALONE].append(default)
            continue
        flat = FlatText(app.policy.read_bytes(), app.policy.name)
        outline = ask_outline(flat, asker)
        is_used = outline.placed and not flat.states_headings
        found[ENGINE].append(flat.document(outline.placed, outline.judged) if is_used else default)
        found[ALONE].append(flat.document(outline.placed, range(len(flat.lines))))
        counts["chunks"] += outline.chunks
        counts["chunks with no usable reply"] += len(outline.unanswered)
    test = "Headings in flat text, against GPT-5's"
    for system, documents in found.items():
        scores = score_structure(documents, apps)
        match = {"precision": scores.match.precision, "recall": scores.match.recall, "F1": scores.match.f1}
        yield from figures(f"{test}: {system}", match | {"headings per policy": scores.headings_per_policy})
    yield from figures(f"{test}: the sample", counts)
