"""What `eval`, `train` and their subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

from smallprint.plumbing.errors import InputError, SmallprintError

_CORPUS = typer.Option("--corpus", metavar="DIR", help="The folder of the unpacked corpora, each under its name.")
CorpusFolder = Annotated[Path, _CORPUS]
OptionalCorpus = Annotated[Path | None, _CORPUS]


def calls_subcommand(context: typer.Context) -> bool:
    """The group's own options would then be ignored, so they are refused."""
    sources = map(context.get_parameter_source, context.params)
    if context.invoked_subcommand and any(source and source.name == "COMMANDLINE" for source in sources):
        raise SmallprintError(f"give the options after '{context.invoked_subcommand}'")
    return context.invoked_subcommand is not None


def corpus_folder(corpus: Path | None) -> Path:
    if corpus is None:
        raise SmallprintError("give --corpus, the folder that holds the unpacked corpora")
    if not corpus.is_dir():
        raise InputError(str(corpus), "is not a folder; --corpus needs the one that holds the unpacked corpora")
    return corpus
