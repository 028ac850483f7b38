"""`smallprint train headings-dpo`: from PrivCORPUS and a base model to a tuned model's folder, and its scores."""

import json
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

from smallprint.extractors.policy.llm.headings import Chunk
from smallprint.extractors.policy.llm.prompts import Message
from smallprint.lab.corpora import Split
from smallprint.lab.heading_scores import default_reading, reference_structure, score_structure
from smallprint.lab.preference.lessons import TaughtPolicy, scored_policies, training_lessons
from smallprint.lab.preference.pairs import Pair, build_pairs
from smallprint.lab.preference.plan import Tuning, TuningPlan
from smallprint.lab.preference.record import Comparison, Record, Trial
from smallprint.lab.preference.replies import Reply, collect_replies
from smallprint.lab.preference.scoring import ModelScores, score_replies
from smallprint.lab.preference.watch import Watch
from smallprint.lab.resuming import digest, make_folder, model_identity
from smallprint.plumbing.errors import InputError, SmallprintError

RECORD = "tuning.json"


class Learner(Protocol):
    """An adapter is named by its folder, and the base model by None."""

    device: str

    def answer(self, adapter: Path | None, conversations: Sequence[list[Message]], limit: int) -> list[Reply]: ...

    def tune(self, pairs: Sequence[Pair], tuning: Tuning, adapter: Path, watch: Watch) -> None: ...

    def export(self, adapter: Path, folder: Path) -> None: ...


def tune_headings(
    root: Path, output: Path, checkpoints: Path, plan: TuningPlan, load: Callable[[str], Learner], watch: Watch
) -> Record:
    """Run again, it does only the work that `checkpoints` lacks. Raises `OutOfTimeError` when the watch says so."""
    if plan.validation_policies == 0 and len(plan.tunings()) > 1:
        raise SmallprintError("a sweep needs validation policies to choose by")
    _check_output(output, checkpoints, plan.base)
    watch.report("Reading the policies", None)
    validation = scored_policies(root, Split.VALIDATION, plan.validation_policies, plan)
    test = scored_policies(root, Split.TEST, plan.test_policies, plan)
    lessons = training_lessons(root, plan)
    folder = checkpoints / f"{Path(plan.base).name}-{digest(model_identity(plan.base))}"
    run = _Run(plan, load(plan.base), folder, watch)
    make_folder(run.folder)

    chunks = [lesson.chunk for lesson in lessons]
    replies = run.ask(None, chunks, plan.rejected_tokens, "Asking the base model about training chunks")
    pairs = build_pairs(lessons, replies, plan.seed)
    if not pairs:
        raise InputError(plan.base, f"differs from the teacher on none of {len(lessons)} training chunks; use more")
    trials = tuple(run.trial(pairs, tuning, validation) for tuning in plan.tunings())
    best = max(trials, key=lambda trial: trial.validation.alone.match.f1 if trial.validation else 0)
    record = Record(
        plan=plan,
        device=run.learner.device,
        training_chunks=len(lessons),
        pairs=dict(Counter(str(pair.fault) for pair in pairs).most_common()),
        validation_apps=tuple(policy.app.id for policy in validation),
        trials=trials,
        chosen=best.tuning,
        test=run.compare(Path(best.adapter), test) if test else None,
    )
    watch.report("Merging the adapter into the model", None)
    _export(run.learner, Path(best.adapter), record, output.resolve())
    return record


@dataclass(frozen=True)
class _Run:
    plan: TuningPlan
    learner: Learner
    folder: Path
    watch: Watch

    def ask(self, adapter: Path | None, chunks: Sequence[Chunk], limit: int, stage: str) -> list[Reply]:
        answer = partial(self.learner.answer, adapter)
        return collect_replies(answer, chunks, limit, adapter or self.folder, self.watch, stage)

    def score(self, adapter: Path | None, policies: Sequence[TaughtPolicy], stage: str) -> ModelScores:
        chunks = [chunk for policy in policies for chunk in policy.chunks]
        return score_replies(policies, self.ask(adapter, chunks, self.plan.reply_tokens, stage))

    def trial(self, pairs: Sequence[Pair], tuning: Tuning, validation: Sequence[TaughtPolicy]) -> Trial:
        rows = "".join(json.dumps(pair.row()) + "\n" for pair in pairs)
        adapter = self.folder / f"beta-{tuning.beta:g}-{digest(astuple(tuning), rows)}" / "adapter"
        if not adapter.exists():
            make_folder(adapter.parent)
            (adapter.parent / "pairs.jsonl").write_text(rows, encoding="utf-8")
            self.learner.tune(pairs, tuning, adapter, self.watch)
        scores = self.score(adapter, validation, f"Validating {tuning.name}") if validation else None
        return Trial(tuning=tuning, adapter=str(adapter), validation=scores)

    def compare(self, adapter: Path, test: Sequence[TaughtPolicy]) -> Comparison:
        apps = [policy.app for policy in test]
        documents = [default_reading(app.policy) for app in apps]
        return Comparison(
            apps=tuple(app.id for app in apps),
            chunks=sum(len(policy.chunks) for policy in test),
            teacher=reference_structure(documents, apps),
            default_reader=score_structure(documents, apps),
            before=self.score(None, test, "Testing the base model"),
            after=self.score(adapter, test, "Testing the tuned model"),
        )


def _check_output(output: Path, checkpoints: Path, base: str) -> None:
    """Before any work, as the folder is replaced whole."""
    folder = output.resolve()
    if any(path.resolve().is_relative_to(folder) for path in (checkpoints, Path(base), Path())):
        raise InputError(str(output), "holds the base model, the checkpoints or the working folder; name another")
    if folder.exists() and not (folder.is_dir() and (_is_ours(folder) or not any(folder.iterdir()))):
        raise InputError(str(output), "holds something other than a model that this command wrote; name another")
    make_folder(folder.parent)


def _is_ours(folder: Path) -> bool:
    try:
        return {path.name for path in folder.iterdir()} <= set(json.loads((folder / RECORD).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _export(learner: Learner, adapter: Path, record: Record, output: Path) -> None:
    """Built aside, so that an interruption never leaves one run's weights beside another's."""
    with tempfile.TemporaryDirectory(prefix=".smallprint-", dir=output.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        learner.export(adapter, draft)
        files = sorted([RECORD, *(path.name for path in draft.iterdir())])
        content = json.dumps({**record.model_dump(mode="json"), "files": files}, indent=2)
        (draft / RECORD).write_text(content + "\n", encoding="utf-8")
        if output.exists():
            _check_output(output, adapter, record.plan.base)
            shutil.move(output, Path(scratch, "old"))
        draft.rename(output)
