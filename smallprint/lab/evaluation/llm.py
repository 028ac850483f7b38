"""`smallprint eval --engine llm`: an endpoint beside the default engine, on the same sample of the test splits."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from smallprint.api.llm_reading import ask_outline
from smallprint.extractors.document.flat_text import FlatText
from smallprint.extractors.policy import read_policy
from smallprint.extractors.policy.llm import version
from smallprint.extractors.policy.llm.asking import Asker
from smallprint.extractors.policy.llm.engine import extract, read_with_marks
from smallprint.extractors.policy.model import model_version
from smallprint.facts.claim import Policy
from smallprint.facts.document import Document
from smallprint.lab.corpora import Corpus, Split, app350, piextract, policyie, privcorpus
from smallprint.lab.evaluation import practices, spans
from smallprint.lab.evaluation.bench import Figure, Outcomes
from smallprint.lab.evaluation.run import Evaluation
from smallprint.lab.headings import default_reading, score_structure
from smallprint.lab.names import Task
from smallprint.lab.scores import Result
from smallprint.plumbing.errors import InputError, SmallprintError

DEFAULT, ENGINE, ALONE = "model engine", "llm engine", "llm alone"

_CORPORA = {
    Task.APP350: Corpus.APP350,
    Task.PIEXTRACT: Corpus.PIEXTRACT,
    Task.POLICYIE: Corpus.POLICYIE,
    Task.STRUCTURE: Corpus.PRIVCORPUS,
}
_Case = TypeVar("_Case")


def evaluate(
    root: Path, tasks: Collection[Task], asker: Asker, limit: int | None, announce: Callable[[Task], None]
) -> Evaluation:
    """With no task named, one whose corpus is absent is skipped; a named one is an error."""
    for task in sorted(set(tasks) - _CORPORA.keys()):
        raise SmallprintError(f"the {task} task has no part for a language model; choose {', '.join(_CORPORA)}")
    lacking = {task: f"{folder} not in {root}" for task, folder in _CORPORA.items() if not (root / folder).is_dir()}
    for task in sorted(lacking.keys() & tasks):
        raise InputError(f"the {task} task", lacking[task])
    if lacking.keys() == _CORPORA.keys():
        raise InputError(str(root), f"holds none of the corpora: {', '.join(_CORPORA.values())}")
    outcomes: list[Result | Figure] = []
    for task in _CORPORA:
        if task in tasks or not (tasks or task in lacking):
            announce(task)
            outcomes += _outcomes(task, root, asker, limit)
    return Evaluation(
        model=version(model_version(), asker.endpoint.model),
        results=tuple(outcome for outcome in outcomes if isinstance(outcome, Result)),
        figures=tuple(outcome for outcome in outcomes if isinstance(outcome, Figure)),
        skipped={} if tasks else lacking,
    )


def sample(cases: Sequence[_Case], limit: int | None) -> list[_Case]:
    """Always the same. A larger sample holds the smaller ones, whose replies are then in the cache."""
    return random.Random(0).sample(list(cases), len(cases))[:limit]


def _outcomes(task: Task, root: Path, asker: Asker, limit: int | None) -> Outcomes:
    if task is Task.STRUCTURE:
        return _structure(sample(privcorpus.annotated_apps(root, Split.TEST), limit), asker)
    if task is Task.APP350:
        policies = sample(app350.read(root, Split.TEST), limit)
        return _claims(
            list(map(practices.as_document, policies)),
            lambda system, found: practices.score(system, policies, list(map(practices.performed_practices, found))),
            asker,
        )
    read, score = (
        (piextract.read, spans.piextract_claims) if task is Task.PIEXTRACT else (policyie.read, spans.policyie_claims)
    )
    sentences = sample(read(root, Split.TEST), limit)
    return _claims(
        list(map(spans.as_document, sentences)), lambda system, found: score(system, sentences, found), asker
    )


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
    yield from (Figure(test=f"{result.test}: the sample", name=name, value=count) for name, count in counts.items())


def _structure(apps: Sequence[privcorpus.PlayApp], asker: Asker) -> Outcomes:
    found: dict[str, list[Document]] = {DEFAULT: list(map(default_reading, apps)), ENGINE: [], ALONE: []}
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
        figures = {
            "precision": scores.match.precision,
            "recall": scores.match.recall,
            "F1": scores.match.f1,
            "headings per policy": scores.headings_per_policy,
        }
        yield from (Figure(test=f"{test}: {system}", name=name, value=value) for name, value in figures.items())
    yield from (Figure(test=f"{test}: the sample", name=name, value=count) for name, count in counts.items())
