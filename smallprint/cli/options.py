"""The arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from smallprint.cli.completion import stored_apps
from smallprint.facts.standard import DEFAULT_STANDARD, Standard


class TextOrJson(StrEnum):
    TEXT = "text"
    JSON = "json"


def app_argument(metavar: str, meaning: str) -> Any:
    """An argument that names a stored app, which the shell can complete."""
    return typer.Argument(metavar=metavar, help=meaning, autocompletion=stored_apps)


StoredApp = Annotated[str, app_argument("APP[@RELEASE]", "A stored app; its latest release unless one is named.")]
Database = Annotated[
    Path | None,
    typer.Option("--db", metavar="FILE", help="The store. By default $SMALLPRINT_DB, else ./smallprint.db."),
]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")]
ConfigFile = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="Waivers and settings. By default ./smallprint.toml.")
]
Catalogues = Annotated[
    list[Path] | None, typer.Option(metavar="FILE", help="More SDKs: our YAML, or Exodus's JSON. May repeat.")
]
Rules = Annotated[
    list[Path] | None, typer.Option("--rules", metavar="DIR", help="Your own .rq and .cypher rules. May repeat.")
]
Reading = Annotated[
    Standard | None,
    typer.Option(
        "--reading",
        help=f"How much agreement a disclosure needs. By default smallprint.toml's, else {DEFAULT_STANDARD}.",
    ),
]
Regimes = Annotated[
    list[str] | None,
    typer.Option("--regime", metavar="play|gdpr|ccpa", help="Check what the policy contains for this. May repeat."),
]
ListFormat = Annotated[TextOrJson, typer.Option("--format", help="The output's format.")]
Full = Annotated[bool, typer.Option("--full", help="As text, show every finding with its proof.")]
