"""`smallprint eval`: every test whose corpus is in the folder."""

from collections.abc import Callable, Collection
from pathlib import Path

from smallprint.extractors.policy.model import load_model, model_version
from smallprint.facts.base import Frozen
from smallprint.lab.evaluation import (
    agreement,
    app350_practices,
    heading_labels,
    heading_recovery,
    opp115_segments,
    passages,
    phrases,
    tagged_spans,
)
from smallprint.lab.evaluation.bench import Bench, Figure, Outcomes
from smallprint.lab.names import Task
from smallprint.lab.scores import Result
from smallprint.plumbing.errors import InputError

Tasks = dict[Task, tuple[Callable[[Bench], Outcomes], tuple[str, ...]]]  # each one's test, and the folders it needs

_TASKS: Tasks = {
    Task.PASSAGES: (passages.evaluate, ("privcorpus",)),
    Task.APP350: (app350_practices.evaluate, ("app350",)),
    Task.PIEXTRACT: (tagged_spans.PIEXTRACT.evaluate, ("piextract",)),
    Task.POLICYIE: (tagged_spans.POLICYIE.evaluate, ("policyie",)),
    Task.OPP115: (opp115_segments.evaluate, ("opp115",)),
    Task.AGREEMENT: (agreement.evaluate, ("opp115/annotations",)),
    Task.HEADINGS: (heading_labels.evaluate, ("privcorpus",)),
    Task.PHRASES: (phrases.evaluate, ()),
    Task.STRUCTURE: (heading_recovery.evaluate, ("privcorpus", "asdus")),
}


class Evaluation(Frozen):
    model: str  # the weights' version
    results: tuple[Result, ...]
    figures: tuple[Figure, ...]
    skipped: dict[Task, str]  # with the reason


def evaluate(root: Path, tasks: Collection[Task], announce: Callable[[Task], None]) -> Evaluation:
    return run_tasks(_TASKS, Bench(root, load_model()), model_version(), tasks, announce)


def run_tasks(
    known: Tasks, bench: Bench, model: str, named: Collection[Task], announce: Callable[[Task], None]
) -> Evaluation:
    """With no task named, one whose corpus is absent is skipped; a named one is an error."""
    lacking = {
        task: f"{' and '.join(absent)} not in {bench.root}"
        for task, (_, folders) in known.items()
        if (absent := [folder for folder in folders if not (bench.root / folder).is_dir()])
    }
    for task in sorted(lacking.keys() & named):
        raise InputError(f"the {task} task", lacking[task])
    if not named and all(task in lacking for task, (_, folders) in known.items() if folders):
        corpora = sorted({Path(folder).parts[0] for _, folders in known.values() for folder in folders})
        raise InputError(str(bench.root), f"holds none of the corpora: {', '.join(corpora)}")
    outcomes: list[Result | Figure] = []
    for task, (run, _) in known.items():
        if task in named or not (named or task in lacking):
            announce(task)
            outcomes += run(bench)
    return Evaluation(
        model=model,
        results=tuple(outcome for outcome in outcomes if isinstance(outcome, Result)),
        figures=tuple(outcome for outcome in outcomes if isinstance(outcome, Figure)),
        skipped={} if named else lacking,
    )
