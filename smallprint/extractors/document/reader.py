"""Bytes to a `Document`: tell the format, read its lines, recover their structure, and check that it is a policy."""

from smallprint.extractors.document.assemble import assemble
from smallprint.extractors.document.cut_short import check_ending
from smallprint.extractors.document.formats.detect import FileLines, read_source
from smallprint.extractors.document.headings.mark import mark_headings
from smallprint.extractors.document.limits import MAX_BYTES, MAX_CHARACTERS, MAX_LINES, UnreadableError, check_limit
from smallprint.extractors.document.refusals import check_policy
from smallprint.extractors.document.structure.furniture import drop_furniture
from smallprint.extractors.document.structure.lists import mark_lists
from smallprint.extractors.document.structure.markers import split_markers
from smallprint.extractors.document.structure.unwrap import unwrap
from smallprint.facts.document import Document
from smallprint.plumbing.errors import InputError


def read_document(data: bytes, name: str) -> Document:
    """Read a policy in any supported format.

    Raises `InputError` for an empty, binary, corrupt or over-limit file, and `NoPolicyError` for a sound file that
    holds no policy we can read.
    """
    document = read_structure(data, name)
    return document.model_copy(update={"warnings": (*check_policy(document, name), *check_ending(document))})


def read_structure(data: bytes, name: str) -> Document:
    """Read any text, without asking whether it is a policy."""
    source = read_paragraphs(data, name)
    mark_headings(source.lines)
    mark_lists(source.lines)
    return assemble(source, name)


def read_paragraphs(data: bytes, name: str) -> FileLines:
    """The file's whole paragraphs, without the page's furniture and before any heading is recovered."""
    try:
        check_limit(len(data), MAX_BYTES, "bytes")
        source = read_source(data, name)
        check_limit(len(source.lines), MAX_LINES, "lines")
        check_limit(sum(len(line.text) for line in source.lines), MAX_CHARACTERS, "characters")
    except UnreadableError as error:
        raise InputError(name, str(error)) from error
    return source._replace(lines=drop_furniture(split_markers(unwrap(source.lines))))
