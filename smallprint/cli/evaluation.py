"""`eval`: scoring the engines, and the findings."""

import json
from pathlib import Path
from typing import Annotated

import typer

from smallprint.cli import output
from smallprint.cli.engines import EngineName, LlmMeter, LlmModel, LlmUrl
from smallprint.cli.lab import OptionalCorpus, calls_subcommand, corpus_folder
from smallprint.cli.options import ConfigFile, ListFormat, Output, TextOrJson
from smallprint.cli.targets import check_target
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.lab.names import Draw, Task
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.extras import require_extra

eval_app = typer.Typer(rich_markup_mode=None, subcommand_metavar="[COMMAND]")


@eval_app.callback(invoke_without_command=True)
def evaluate(
    context: typer.Context,
    corpus: OptionalCorpus = None,
    tasks: Annotated[
        list[Task] | None,
        typer.Option("--task", metavar="NAME", help=f"Run only this test: {', '.join(Task)}. May repeat."),
    ] = None,
    classes: Annotated[bool, typer.Option(help="As text, show each class's F1.")] = True,
    engine: Annotated[
        EngineName, typer.Option(help="llm scores a language model beside the default engine.")
    ] = EngineName.MODEL,
    llm_url: LlmUrl = None,
    llm_model: LlmModel = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="For --engine llm: sample N policies or sentences a test.")
    ] = None,
    config: ConfigFile = None,
    form: ListFormat = TextOrJson.TEXT,
    target: Output = None,
) -> None:
    """Score the engines and a baseline on the public test splits.

    Scores the shipped model, or the one in $SMALLPRINT_MODEL. All the tests take about a quarter of an hour.

    \b
      smallprint eval --corpus corpora
      smallprint eval --corpus corpora --task app350 --format json
      smallprint eval --corpus corpora --engine llm --limit 20 \\
        --llm-url http://127.0.0.1:8080/v1 --llm-model my-model
    """
    if calls_subcommand(context):
        return
    corpus = corpus_folder(corpus)
    require_extra("lab", "sklearn")
    check_target(target, corpus.glob("*/**/*"), config=config)
    from smallprint.api.engines import choose_engine, opened
    from smallprint.lab.evaluation import llm, run, tables

    with LlmMeter() as meter, opened(choose_engine(engine, llm_url, llm_model, config), meter.show) as reader:
        if not isinstance(reader, str):
            scores = llm.evaluate(corpus, tasks or (), reader, limit, lambda task: meter.note(f"Scoring {task}"))
        elif limit:
            raise SmallprintError("--limit needs --engine llm")
        else:
            scores = run.evaluate(corpus, tasks or (), lambda task: output.note(f"Scoring {task}"))
    output.emit(
        scores.model_dump_json(indent=2) if form is TextOrJson.JSON else tables.render(scores, classes=classes), target
    )


@eval_app.command("findings")
def evaluate_findings(
    corpus: OptionalCorpus = None,
    draw: Annotated[Draw, typer.Option(help="Which apps; all but blind have shaped the rules.")] = Draw.BLIND,
    builds: Annotated[Path | None, typer.Option(metavar="DIR", help="Score the real builds in this folder.")] = None,
    reading: Annotated[Standard, typer.Option(help="How much agreement a disclosure needs.")] = DEFAULT_STANDARD,
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List each false and each missed finding.")] = False,
    form: ListFormat = TextOrJson.TEXT,
    target: Output = None,
) -> None:
    """Score each rule's findings on real policies.

    They are set against model-labelled readings of those policies.

    \b
      smallprint eval findings --corpus corpora --mistakes
    """
    if corpus is None and builds is None:
        raise SmallprintError("nothing to score: give --corpus, --builds or both")
    check_target(target, (file for folder in (corpus, builds) if folder for file in folder.glob("*/**/*")))
    from smallprint.lab.findings import cases, run, tables

    samples = [(f"{draw}", cases.drawn_cases(corpus, draw))] if corpus else []
    samples += [("builds", cases.build_cases(builds))] if builds else []
    scores = [run.measure(name, sample, reading=reading, mistakes=mistakes) for name, sample in samples]
    as_json = json.dumps([one.model_dump(mode="json") for one in scores], indent=2)
    output.emit(as_json if form is TextOrJson.JSON else "\n\n".join(map(tables.render, scores)), target)
