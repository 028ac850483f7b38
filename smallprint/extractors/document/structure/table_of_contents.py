"""Finding tables of contents, whose entries would otherwise pass for headings or for claims."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.lines import Line, letters
from smallprint.extractors.document.refusals import states_practice

_PAGE_REFERENCE = re.compile(r"(?:\. ?){4} ?\d{1,3}$")
_MIN_ENTRIES = 3
_MAX_ENTRY = 160
_PROSE = 80


def contents_lines(lines: Sequence[Line]) -> set[int]:
    """The lines of every table of contents: a run of entries that link, or turn up again, further down."""
    keys = [letters(line.text) if len(line.text) < _MAX_ENTRY and not line.cell else "" for line in lines]
    targets = _next_occurrences(keys)
    found: set[int] = set()
    for run in _runs(lines, targets):
        if _is_contents(lines, run, targets):
            found.update(range(run[0], run[-1] + 1))
            if run[0] and cue("contents").fullmatch(lines[run[0] - 1].text.rstrip(":")):
                found.add(run[0] - 1)
    return found


def _next_occurrences(keys: Sequence[str]) -> dict[int, int]:
    latest: dict[str, int] = {}
    targets = {}
    for index, key in enumerate(keys):
        if key in latest:
            targets[latest[key]] = index
        if key:
            latest[key] = index
    return targets


def _points_onward(line: Line) -> bool:
    if line.tag_level or line.cell or len(line.text) > _MAX_ENTRY:
        return False
    return (line.is_link and re.match(r"#.", line.links[0].url) is not None) or _PAGE_REFERENCE.search(
        line.text[-16:]
    ) is not None


def _runs(lines: Sequence[Line], targets: dict[int, int]) -> Iterator[list[int]]:
    run: list[int] = []
    reached: set[int | None] = set()
    for index, line in enumerate(lines):
        is_title = not line.text.endswith((";", ",", ":")) and not (line.text.endswith(".") and len(line.text) > _PROSE)
        is_entry = _points_onward(line) or (index in targets and is_title)
        # An entry may be worded unlike its heading.
        is_odd_one = (
            bool(run) and index - run[-1] <= 2 and len(line.text) < _PROSE and not line.text.endswith((".", ":"))
        )
        if run and (index in reached or not (is_entry or is_odd_one)):
            yield run
            run, reached = [], set()
        if is_entry:
            run.append(index)
            reached.add(targets.get(index))
    if run:
        yield run


def _is_contents(lines: Sequence[Line], run: list[int], targets: dict[int, int]) -> bool:
    if len(run) < _MIN_ENTRIES or len(run) * 3 < (run[-1] - run[0] + 1) * 2:
        return False
    # "We collect: / Location / Contacts" is content, even if each item has a section of its own.
    lead_in = lines[run[0] - 1].text[-200:] if run[0] else ""
    if lead_in.endswith(":") and states_practice(lead_in) and not cue("about_the_policy").search(lead_in):
        return False
    if sum(_points_onward(lines[index]) for index in run) * 2 > len(run):
        return True
    # A list that is given twice stays together, while headings have their sections between them.
    places = [targets[index] for index in run if index in targets]
    spread = sum(
        after > before + 1
        and any(len(line.text) > _PROSE or line.ends_sentence for line in lines[before + 1 : min(after, before + 5)])
        for before, after in pairwise(places)
    )
    return spread * 2 >= len(run) - 1
