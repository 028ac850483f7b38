"""`train`: rebuilding the learned engine."""

import json
from pathlib import Path
from typing import Annotated

import typer

from smallprint.cli import output
from smallprint.cli.lab import OptionalCorpus, calls_subcommand, corpus_folder
from smallprint.cli.options import ListFormat, TextOrJson
from smallprint.lab.corpora import Corpus
from smallprint.lab.training.plan import Plan
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.extras import require_extra

train_app = typer.Typer(rich_markup_mode=None, subcommand_metavar="[COMMAND]")


@train_app.callback(invoke_without_command=True)
def train(
    context: typer.Context,
    corpus: OptionalCorpus = None,
    target: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Write the model here.")] = Path(
        "model"
    ),
    only: Annotated[list[Corpus] | None, typer.Option(help="Learn only from this corpus. May be repeated.")] = None,
    checkpoints: Annotated[Path, typer.Option(metavar="DIR", help="Keep progress here.")] = Path("checkpoints"),
    base: Annotated[str, typer.Option(metavar="NAME|DIR", help="The BERT model to start from.")] = Plan.base,
    rounds: Annotated[int, typer.Option(min=1, help="Passes over the examples.")] = Plan.rounds,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Fixes the order and the dropout.")] = Plan.seed,
    threads: Annotated[int, typer.Option(min=1, help="More are faster, but round differently.")] = 1,
    form: ListFormat = TextOrJson.TEXT,
) -> None:
    """Rebuild the engines' weights from the labels and the corpora. Run it again to resume.

    The defaults give the shipped model, in one to three hours. To use the result, set SMALLPRINT_MODEL to its folder.

    \b
      smallprint train --corpus corpora -o model
    """
    if calls_subcommand(context):
        return
    corpus = corpus_folder(corpus)
    plan = Plan(tuple(name for name in Plan.corpora if not only or name in only), base, rounds, seed)
    if Corpus.PRIVCORPUS not in plan.corpora:
        raise SmallprintError("--only must name privcorpus, which holds the text of most labelled passages")
    require_extra("train", "torch", "sentence_transformers", "onnx", "sklearn")
    from smallprint.lab.training import recipe

    record = recipe.train(corpus, target, checkpoints, plan, ProgressLines(), threads)
    done = f"Wrote model {record['version']} to {target}. To use it, set SMALLPRINT_MODEL={target.resolve()}"
    output.emit(json.dumps(record, indent=2) if form is TextOrJson.JSON else done)


class ProgressLines:
    """A line for each stage and each hundredth of the fine-tuning, which suits a log as well as a terminal."""

    def __init__(self) -> None:
        self._shown = ""

    def __call__(self, stage: str, share: float | None) -> None:
        line = stage if share is None else f"{stage}: {int(share * 100)}%"
        if line != self._shown:
            output.note(line)
        self._shown = line
