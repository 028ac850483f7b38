"""What `--corpus` may name: OPP-115, the folder that holds it, a team's table, or the folder that holds that."""

from dataclasses import replace
from pathlib import Path

from smallprint.api.sources import display_name, load_file, naming_faults
from smallprint.facts.base import Notice
from smallprint.lab.corpora import opp115_annotators
from smallprint.lab.study import team_table
from smallprint.lab.study.annotations import Annotations, Item, seat
from smallprint.lab.study.settings import Settings, Unit
from smallprint.plumbing.errors import InputError

OPP115 = "OPP-115"
_TABLES = (".csv", ".tsv", ".xlsx")


def locate(corpus: Path) -> Path:
    """OPP-115's folder, or the table."""
    name = display_name(str(corpus))
    with naming_faults(name):
        if not corpus.is_dir():
            return corpus
        if folder := opp115_annotators.find(corpus):
            return folder
        files = (file for file in corpus.iterdir() if not file.name.startswith((".", "~$")))  # "~$" is Excel's lock
        tables = sorted(file for file in files if file.suffix.lower() in _TABLES and file.is_file())
    if len(tables) == 1:
        return tables[0]
    if tables:
        cause = f"holds {len(tables)} tables but not the whole of OPP-115; name one table, such as {tables[0].name}"
        raise InputError(name, cause)
    cause = (
        "holds neither OPP-115 (annotations/ and sanitized_policies/, here or in opp115/) nor a table of document,"
        " text, annotator and label"
    )
    raise InputError(name, cause)


def load(corpus: Path, settings: Settings) -> Annotations:
    place = locate(corpus)
    with naming_faults(display_name(str(place))):
        if place.is_dir():
            return _opp115(place, settings)
    source = load_file(str(place))
    annotations = team_table.read(source.content, source.name, settings.missing)
    if settings.unit:
        ignored = Notice(code="option-ignored", message="--unit is for OPP-115; a table's texts are taken as they are.")
        return replace(annotations, warnings=(*annotations.warnings, ignored))
    return annotations


def _opp115(folder: Path, settings: Settings) -> Annotations:
    unit = settings.unit or Unit.SENTENCE
    items = [
        Item(policy.name, piece.text, piece.labels)
        for policy in opp115_annotators.read(folder)
        for segment in policy.segments
        for piece in ((segment,) if unit is Unit.SEGMENT else segment.sentences)
    ]
    ignored = Notice(code="option-ignored", message="--missing is for tables; OPP-115's annotators read everything.")
    categories = [category.value for category in opp115_annotators.Category]
    return seat(OPP115, unit.value, categories, items, [ignored] if settings.missing else [])
