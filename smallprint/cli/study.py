"""The `study` command."""

import re
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from smallprint.cli import output, rendering
from smallprint.cli.options import Output
from smallprint.cli.targets import check_target
from smallprint.lab.study.settings import Missing, ModelFamily, Settings, Unit
from smallprint.plumbing.errors import SmallprintError


class StudyFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


def study(
    corpus: Annotated[
        Path,
        typer.Option(
            metavar="DIR|FILE",
            help="OPP-115, the folder that holds it, or a CSV or .xlsx table of document, text, annotator and label.",
        ),
    ],
    models: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help="Of svm, nb, bilstm and bert; the last two need torch. By default svm,nb."),
    ] = None,
    unit: Annotated[Unit | None, typer.Option(help="What is labelled in OPP-115. By default sentences.")] = None,
    missing: Annotated[
        Missing | None, typer.Option(help="What it means that a table has no row from an annotator for a text.")
    ] = None,
    cross_validate: Annotated[
        bool | None,
        typer.Option(
            "--cross-validate/--hold-out",
            help="Test on each quarter of the documents in turn, or on one. By default on each below 20 documents.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Fixes the split, training and resampling.")] = 0,
    encoder: Annotated[str, typer.Option(metavar="NAME|DIR", help="The model that bert starts from.")] = (
        Settings.encoder
    ),
    epochs: Annotated[int | None, typer.Option(min=1, max=1000, help="For bilstm and bert.")] = None,
    learning_rate: Annotated[float | None, typer.Option(help="The peak, for bilstm and bert.")] = None,
    threads: Annotated[
        int, typer.Option(min=1, max=256, help="For torch. More are faster, but round differently.")
    ] = 1,
    checkpoints: Annotated[
        Path, typer.Option(metavar="DIR", help="Keep the progress of bilstm and bert here.")
    ] = Settings.checkpoints,
    contested: Annotated[int, typer.Option(min=0, help="How many contested texts to list.")] = Settings.contested,
    full: Annotated[bool, typer.Option("--full", help="As text, show every score and every kappa.")] = False,
    form: Annotated[StudyFormat | None, typer.Option("--format", help=rendering.FORMAT_HELP)] = None,
    file: Output = None,
) -> None:
    """Measure how annotators' disagreement changes a model's scores.

    Trains each model on each gold standard, from any one annotator's word to all of theirs. Run it again to resume.

    \b
      smallprint study --corpus corpora -o study.html
      smallprint study --corpus corpora --models svm,nb,bilstm,bert
      smallprint study --corpus our-labels.csv
    """
    if learning_rate is not None and not 0 < learning_rate < 1:
        raise SmallprintError("--learning-rate must be above 0 and below 1")
    settings = Settings(
        models=_families(models) if models else Settings.models,
        unit=unit,
        missing=missing,
        seed=seed,
        cross_validate=cross_validate,
        encoder=encoder,
        epochs=epochs,
        learning_rate=learning_rate,
        threads=threads,
        checkpoints=checkpoints,
        contested=contested,
    )
    if encoder != Settings.encoder and ModelFamily.BERT not in settings.models:
        raise SmallprintError("--encoder is for the bert model; add it to --models")
    from smallprint.lab.study import run, sources

    place = sources.locate(corpus)
    check_target(file, chain([place], place.rglob("*")))
    chosen = form or rendering.implied_format(file, StudyFormat)
    found = run.study(sources.load(corpus, settings), settings, output.note)
    if chosen == StudyFormat.JSON:
        rendering.show_json(found, file)
    elif chosen == StudyFormat.HTML:
        from smallprint.lab.study.page import render_html

        output.emit(render_html(found), file)
    else:
        from smallprint.lab.study.text import draw_study

        rendering.show(lambda screen: draw_study(screen, found, full=full), file)
    output.warn(found.warnings)


def _families(lists: list[str]) -> tuple[ModelFamily, ...]:
    names = re.findall(r"[^,\s]+", ",".join(lists).lower())
    for name in names or [""]:
        if name not in set(ModelFamily):
            raise SmallprintError(f"--models has no '{name}'; choose from {', '.join(ModelFamily)}")
    return tuple(map(ModelFamily, dict.fromkeys(names)))
