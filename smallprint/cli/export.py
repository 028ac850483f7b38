"""`smallprint export`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

import smallprint
from smallprint.cli import output
from smallprint.cli.options import ConfigFile, Database, Output, Reading, Rules, app_argument
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import SmallprintError

if TYPE_CHECKING:
    from smallprint.reports.graph_files import Tagged


class ExportFormat(StrEnum):
    TURTLE = "turtle"
    JSONLD = "jsonld"
    NTRIPLES = "ntriples"
    GRAPHML = "graphml"
    NODE_LINK = "node-link"


class VocabularyName(StrEnum):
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
        str | None, app_argument("APP[@RELEASE]", "A stored app; its latest release unless one is named.")
    ] = None,
    form: Annotated[
        ExportFormat | None, typer.Option("--format", help="By default what the ending of --output says, else turtle.")
    ] = None,
    vocabulary: Annotated[
        VocabularyName | None, typer.Option(help="In place of an app, write this description of the RDF, as Turtle.")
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
    from smallprint.api.reporting import every_report
    from smallprint.reports import graph_files, rdf

    if vocabulary:
        if form not in (None, ExportFormat.TURTLE):
            raise SmallprintError("--vocabulary is written only as turtle")
        output.emit(rdf.vocabulary(vocabulary), file)
        return
    write = {
        ExportFormat.TURTLE: rdf.bulk_turtle if everything else rdf.turtle,
        ExportFormat.JSONLD: rdf.json_ld,
        ExportFormat.NTRIPLES: rdf.n_triples,
        ExportFormat.GRAPHML: graph_files.graphml,
        ExportFormat.NODE_LINK: graph_files.node_link,
    }[form or _SUFFIXES.get(file.suffix.lower() if file else "", ExportFormat.TURTLE)]
    if app is None:
        output.emit_pieces(write(_counted(every_report(reading=reading, rules=rules, db=db, config=config))), file)
    else:
        report = smallprint.report(app, reading=reading, rules=rules, db=db, config=config)
        output.warn(report.warnings)
        output.emit_pieces(write([(report, {})]), file)


def _counted(releases: "Tagged") -> "Tagged":
    total = unread = 0
    for report, tags in releases:
        total, unread = total + 1, unread + bool(report.unread)
        yield report, tags
    output.note(f"Releases exported: {total:,}" + (f", of which {unread:,} with an unread input" if unread else ""))
