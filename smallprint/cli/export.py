"""`smallprint export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import smallprint
from smallprint.cli import output
from smallprint.cli.options import ConfigFile, Database, Output, Reading, Rules, app_argument
from smallprint.cli.targets import check_target
from smallprint.facts.errors import SmallprintError


class ExportFormat(StrEnum):
    TURTLE = "turtle"
    JSONLD = "jsonld"
    NTRIPLES = "ntriples"
    GRAPHML = "graphml"
    NODE_LINK = "node-link"


class Vocabulary(StrEnum):
    ONTOLOGY = "ontology"
    CONCEPTS = "concepts"
    SHAPES = "shapes"


_SUFFIXES = {
    ".jsonld": ExportFormat.JSONLD,
    ".nt": ExportFormat.NTRIPLES,
    ".graphml": ExportFormat.GRAPHML,
    ".json": ExportFormat.NODE_LINK,
}


def export_command(
    app: Annotated[
        str | None,
        app_argument("APP[@RELEASE]", "A stored app; its latest release unless one is named."),
    ] = None,
    form: Annotated[
        ExportFormat | None, typer.Option("--format", help="By default what the ending of --output says, else turtle.")
    ] = None,
    vocabulary: Annotated[
        Vocabulary | None, typer.Option(help="In place of an app, write this description of the RDF, as Turtle.")
    ] = None,
    file: Output = None,
    rules: Rules = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Write a release's graph as RDF, GraphML or node-link JSON.

    \b
      smallprint export com.example.app -o audit.ttl
      smallprint export --vocabulary shapes -o shapes.ttl
    """
    check_target(file, db=db, config=config)
    if app is not None and vocabulary is None:
        text = _render_app(app, form or _implied(file), rules, reading, db, config)
    elif vocabulary is not None and app is None:
        if form not in (None, ExportFormat.TURTLE):
            raise SmallprintError("--vocabulary is written only as turtle")
        text = _render_vocabulary(vocabulary)
    else:
        raise SmallprintError("name either a stored app or a --vocabulary")
    output.emit(text, file)


def _implied(file: Path | None) -> ExportFormat:
    return _SUFFIXES.get(file.suffix.lower() if file else "", ExportFormat.TURTLE)


def _render_app(
    app: str, form: ExportFormat, rules: list[Path] | None, reading: str | None, db: Path | None, config: Path | None
) -> str:
    from smallprint.reports import graph_files, rdf

    renderers = {
        ExportFormat.TURTLE: rdf.render_turtle,
        ExportFormat.JSONLD: rdf.render_jsonld,
        ExportFormat.NTRIPLES: rdf.render_ntriples,
        ExportFormat.GRAPHML: graph_files.render_graphml,
        ExportFormat.NODE_LINK: graph_files.render_node_link,
    }
    report = smallprint.report(app, reading=reading, rules=rules, db=db, config=config)
    output.warn(report.warnings)
    return renderers[form](report)


def _render_vocabulary(which: Vocabulary) -> str:
    from smallprint.reports.rdf.shapes import render_shapes
    from smallprint.reports.rdf.vocabulary import render_concepts, render_ontology

    renderers = {
        Vocabulary.ONTOLOGY: render_ontology,
        Vocabulary.CONCEPTS: render_concepts,
        Vocabulary.SHAPES: render_shapes,
    }
    return renderers[which]()
