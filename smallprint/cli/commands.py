"""The table of commands."""

from typing import Annotated

import typer

import smallprint
from smallprint.cli import (
    audit,
    batch,
    demo,
    evaluation,
    export,
    output,
    preference,
    query,
    review,
    stats,
    stored,
    study,
    suggest,
    training,
    versions,
)

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        output.emit(f"smallprint {smallprint.__version__}")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Find where an Android app's privacy policy, Data safety label and code disagree.

    \b
      smallprint demo
      smallprint audit --policy privacy.md --apk app.aab --label data_safety.csv
      smallprint review com.example.app
      smallprint suggest com.example.app -o data_safety.new.csv
      smallprint query undisclosed-flows

    Exit codes: 0 ran, 1 a finding at or above --fail-on, 2 bad usage or input, or a gate that could not check,
    3 a fault in Smallprint.
    """


app.command()(audit.audit)
app.command()(stored.apps)
app.command()(stored.report)
app.command()(stored.explain)
app.command()(review.review)
app.command("export")(export.export_command)
app.command("query")(query.query_command)
app.command()(suggest.suggest)
app.command()(versions.diff)
app.command()(versions.history)
app.command()(audit.reanalyze)
app.command()(batch.batch)
app.command()(stats.stats)
app.command()(study.study)
app.add_typer(query.neo4j_app, name="neo4j")
app.add_typer(evaluation.eval_app, name="eval")
training.train_app.command()(preference.headings_dpo)
app.add_typer(training.train_app, name="train")
app.command()(demo.demo)
