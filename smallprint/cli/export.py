"""`smallprint export`."""

from collections.abc import Iterator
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
    everything: Annotated[bool, typer.Option("--all", help="In place of an app, every stored release.")] = False,
    file: Output = None,
    rules: Rules = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Write a release or the whole store as RDF, GraphML or JSON.

    \b
      smallprint export com.example.app -o audit.ttl
      smallprint export --all -o corpus.nt
      smallprint export --vocabulary shapes -o shapes.ttl
    """
    check_target(file, db=db, config=config)
    if (app is not None) + (vocabulary is not None) + everything != 1:
        raise SmallprintError("name either a stored app, --all or a --vocabulary")
    if app is not None:
        output.emit(_render_app(app, form or _implied(file), rules, reading, db, config), file)
    elif vocabulary is None:
        output.emit_pieces(_render_store(form or _implied(file), rules, reading, db, config), file)
    elif form in (None, ExportFormat.TURTLE):
        output.emit(_render_vocabulary(vocabulary), file)
    else:
        raise SmallprintError("--vocabulary is written only as turtle")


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


def _render_store(
    form: ExportFormat, rules: list[Path] | None, reading: str | None, db: Path | None, config: Path | None
) -> Iterator[str]:
    from smallprint.api.stored import every_report
    from smallprint.reports import graph_files, whole_store
    from smallprint.reports.rdf import syntax

    def releases() -> whole_store.Tagged:
        total = unread = 0
        for report, tags in every_report(reading=reading, rules=rules, db=db, config=config):
            total, unread = total + 1, unread + bool(report.unread)
            yield report, tags
        output.note(f"Releases exported: {total:,}" + (f", of which {unread:,} with an unread input" if unread else ""))

    if form is ExportFormat.GRAPHML:
        yield graph_files.graphml(whole_store.one_graph(releases()))
    elif form is ExportFormat.NODE_LINK:
        yield graph_files.node_link(whole_store.one_graph(releases()))
    elif form is ExportFormat.JSONLD:
        yield syntax.json_ld(triple for triples in whole_store.triples_by_release(releases()) for triple in triples)
    else:
        write = syntax.turtle if form is ExportFormat.TURTLE else syntax.n_triples
        yield from map(write, whole_store.triples_by_release(releases()))


def _render_vocabulary(which: Vocabulary) -> str:
    from smallprint.reports.rdf.shapes import render_shapes
    from smallprint.reports.rdf.vocabulary import render_concepts, render_ontology

    renderers = {
        Vocabulary.ONTOLOGY: render_ontology,
        Vocabulary.CONCEPTS: render_concepts,
        Vocabulary.SHAPES: render_shapes,
    }
    return renderers[which]()
