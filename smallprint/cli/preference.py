"""Preference tuning of a language model for heading extraction."""

import math
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smallprint.cli import output
from smallprint.cli.lab import CorpusFolder
from smallprint.cli.options import ListFormat, TextOrJson
from smallprint.cli.training import ProgressLines
from smallprint.lab.preference.plan import TuningPlan
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.extras import require_extra

if TYPE_CHECKING:
    from smallprint.lab.preference.recipe import Learner


def headings_dpo(
    corpus: CorpusFolder,
    base: Annotated[str, typer.Option(metavar="NAME|DIR", help="The Hugging Face causal model to tune.")],
    target: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Write the merged model here.")] = Path(
        "headings-model"
    ),
    checkpoints: Annotated[Path, typer.Option(metavar="DIR", help="Keep progress here.")] = Path("checkpoints"),
    betas: Annotated[
        list[float] | None, typer.Option("--beta", help="How hard DPO holds to the base; 0.4. Repeat it to sweep.")
    ] = None,
    sft_weights: Annotated[
        list[float] | None,
        typer.Option("--sft-weight", min=0, help="Also learn the teacher's reply directly; 0. Repeat it to sweep."),
    ] = None,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the pairs.")] = TuningPlan.epochs,
    learning_rate: Annotated[float, typer.Option(help="At its peak.")] = TuningPlan.learning_rate,
    batch_size: Annotated[int, typer.Option(min=1, help="Pairs in each step.")] = TuningPlan.batch_size,
    rank: Annotated[int, typer.Option(min=1, help="LoRA's rank.")] = TuningPlan.rank,
    layers: Annotated[int | None, typer.Option(min=1, help="Adapt only this many of the last layers.")] = None,
    train_policies: Annotated[int | None, typer.Option(min=1, help="Learn from only this many.")] = None,
    chunks_per_policy: Annotated[int | None, typer.Option(min=1, help="And from only this many of each.")] = None,
    validation_policies: Annotated[int | None, typer.Option(min=0, help="Choose on only this many.")] = None,
    test_policies: Annotated[int | None, typer.Option(min=0, help="Score on only this many.")] = None,
    longest: Annotated[
        int | None, typer.Option(min=1, metavar="CHUNKS", help="Validate and test on no longer policies.")
    ] = None,
    reply_tokens: Annotated[int, typer.Option(min=2, help="A longer reply scores nothing.")] = TuningPlan.reply_tokens,
    rejected_tokens: Annotated[
        int, typer.Option(min=2, help="Cut rejected replies here.")
    ] = TuningPlan.rejected_tokens,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Fixes the samples and the order.")] = TuningPlan.seed,
    threads: Annotated[int | None, typer.Option(min=1, help="By default, one for each core.")] = None,
    minutes: Annotated[float | None, typer.Option(min=0, help="Save and stop after about this long.")] = None,
    form: ListFormat = TextOrJson.TEXT,
) -> None:
    """Tune a language model to find headings.

    It learns by DPO against GPT-5's headings in PrivCORPUS. Run it again to resume.
    Uses a CUDA GPU if there is one. Serve the output folder to use it with --engine llm.

    \b
      smallprint train headings-dpo --corpus corpora \\
        --base meta-llama/Llama-3.1-8B-Instruct --beta 0.2 --beta 0.4
    """
    _check_numbers("--beta", betas or [])
    _check_numbers("--sft-weight", [weight for weight in sft_weights or [] if weight != 0])
    _check_numbers("--learning-rate", [learning_rate])
    if not base.strip():
        raise SmallprintError("--base needs a model's name or folder")
    plan = TuningPlan(
        base=base,
        betas=tuple(betas or TuningPlan.betas),
        sft_weights=tuple(sft_weights or TuningPlan.sft_weights),
        epochs=epochs,
        learning_rate=learning_rate,
        batch_size=batch_size,
        rank=rank,
        layers=layers,
        seed=seed,
        train_policies=train_policies,
        chunks_per_policy=chunks_per_policy,
        validation_policies=validation_policies,
        test_policies=test_policies,
        longest=longest,
        reply_tokens=reply_tokens,
        rejected_tokens=rejected_tokens,
    )
    require_extra("train", "torch", "transformers", "trl", "peft", feature="preference tuning")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from smallprint.lab.preference import recipe, tables
    from smallprint.lab.preference.watch import OutOfTimeError, Watch

    watch = Watch(ProgressLines(), math.inf if minutes is None else 60 * minutes)
    try:
        record = recipe.tune_headings(corpus, target, checkpoints, plan, lambda name: _learner(name, threads), watch)
    except OutOfTimeError:
        output.note(f"Stopped before the end, with the work saved in {checkpoints}. Run it again to resume.")
        return
    output.emit(record.model_dump_json(indent=2) if form is TextOrJson.JSON else tables.render(record))
    output.note(f"Wrote the tuned model to {target}. Serve it to use it with --engine llm.")


def _learner(base: str, threads: int | None) -> "Learner":
    from smallprint.lab.preference.learner import TorchLearner

    return TorchLearner(base, threads)


def _check_numbers(option: str, numbers: list[float]) -> None:
    for number in numbers:
        if not 0 < number < math.inf:
            raise SmallprintError(f"{option} must be a positive number, not {number:g}")
