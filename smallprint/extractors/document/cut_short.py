"""Noticing a PDF that stops before its policy does, as when a browser prints only what fits a scrolling box."""

import re

from smallprint.extractors.document.cues import cue, words
from smallprint.extractors.document.formats.detect import Format
from smallprint.facts.base import Notice
from smallprint.facts.document import Document

_CLOSED = re.compile(r"[.!?][\"'”’)\]]*$")
# An address, a date or a notice of copyright needs no full stop.
_SIGN_OFF = re.compile(r"(?:@|://|www\.|\w\.[a-z]{2})\S*$|\d\)?$|©|rights reserved", re.IGNORECASE)
_QUOTED = 60


def check_ending(document: Document) -> tuple[Notice, ...]:
    (part,) = document.parts
    if part.format != Format.PDF or not _is_unfinished(document):
        return ()
    last = document.text.rpartition("\n")[2][-_QUOTED:]
    message = f"{part.name}: stops mid-sentence, at “{last}”, so the rest of the policy is missing from the PDF"
    return (Notice(code="cut-short", message=message),)


def _is_unfinished(document: Document) -> bool:
    block = document.blocks[-1]
    is_heading = document.sections[-1].start > block.start
    last = document.text.rpartition("\n")[2] if is_heading else document.sentence(document.statements[-1].id)
    if _CLOSED.search(last) or _SIGN_OFF.search(last):
        return False
    if last.endswith((",", ":", ";", "-", "(")) or last.rpartition(" ")[2] in words("dangling"):
        return True
    if block.cell or (block.depth and not is_heading):
        return False  # these often go without a full stop
    is_prose = sum(word.islower() for word in last.split()) > 5 or cue("clause").match(last) is not None
    follows_a_sentence = not is_heading and document.statements[-1].start > block.start and last.split()[-1].islower()
    return is_prose or follows_a_sentence
