"""`smallprint eval`: every test whose corpus is in the folder."""

from collections.abc import Callable, Collection
from pathlib import Path

from smallprint.extractors.policy.model import load_model, model_version
from smallprint.facts.base import Frozen
from smallprint.lab.evaluation import agreement, passages, phrases, practices, sections, segments, spans, structure
from smallprint.lab.evaluation.bench import Bench, Figure, Outcomes
from smallprint.lab.names import Task
from smallprint.lab.scores import Result
from smallprint.plumbing.errors import InputError

_TASKS: dict[Task, tuple[Callable[[Bench], Outcomes], tuple[str, ...]]] = {
    Task.PASSAGES: (passages.evaluate, ("privcorpus",)),
    Task.APP350: (practices.evaluate, ("app350",)),
    Task.PIEXTRACT: (spans.evaluate_piextract, ("piextract",)),
    Task.POLICYIE: (spans.evaluate_policyie, ("policyie",)),
    Task.OPP115: (segments.evaluate, ("opp115",)),
    Task.AGREEMENT: (agreement.evaluate, ("opp115/annotations",)),
    Task.HEADINGS: (sections.evaluate, ("privcorpus",)),
    Task.PHRASES: (phrases.evaluate, ()),
    Task.STRUCTURE: (structure.evaluate, ("privcorpus", "asdus")),
}


class Evaluation(Frozen):
    model: str  # the weights' version
    results: tuple[Result, ...]
    figures: tuple[Figure, ...]
    skipped: dict[Task, str]  # with the reason


def evaluate(root: Path, tasks: Collection[Task] = (), announce: Callable[[Task], None] | None = None) -> Evaluation:
    """With no task named, one whose corpus is absent is skipped; a named one is an error."""
    lacking = {
        task: f"{' and '.join(absent)} not in {root}"
        for task, (_, folders) in _TASKS.items()
        if (absent := [folder for folder in folders if not (root / folder).is_dir()])
    }
    for task in sorted(lacking.keys() & tasks):
        raise InputError(f"the {task} task", lacking[task])
    if not tasks and all(task in lacking for task, (_, folders) in _TASKS.items() if folders):
        raise InputError(str(root), "holds none of the corpora: app350, opp115, piextract, policyie, privcorpus")

    bench = Bench(root, load_model())
    outcomes: list[Result | Figure] = []
    for task, (run, _) in _TASKS.items():
        if task in tasks or not (tasks or task in lacking):
            if announce:
                announce(task)
            outcomes += run(bench)
    return Evaluation(
        model=model_version(),
        results=tuple(outcome for outcome in outcomes if isinstance(outcome, Result)),
        figures=tuple(outcome for outcome in outcomes if isinstance(outcome, Figure)),
        skipped={} if tasks else lacking,
    )
