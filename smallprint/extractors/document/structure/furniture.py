"""Dropping the lines that are no part of the policy: menus, footers, buttons and tables of contents."""

import re
from itertools import zip_longest

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.lines import Line
from smallprint.extractors.document.refusals import states_practice
from smallprint.extractors.document.structure.table_of_contents import contents_lines

_COPYRIGHT = re.compile(r"^(?:copyright\b.{0,20})?©|^copyright \(?c?\)? ?\d{4}|all rights reserved", re.IGNORECASE)
_RELATIVE = re.compile(r"\.{0,2}/(?!/)")
_PROSE = 80
_LONGEST_LETTERHEAD = 3  # lines


def drop_furniture(lines: list[Line]) -> list[Line]:
    lines = _without_footer(_without_header(lines))
    lines = [line for line in lines if line.cell or not _is_control(line.text)]
    contents = contents_lines(lines)
    lines = [line for index, line in enumerate(lines) if index not in contents]
    # A page's title is often given twice, as the tab's name and as its heading.
    return [line for line, below in zip_longest(lines, lines[1:]) if not below or line.cell or line.text != below.text]


def _is_control(text: str) -> bool:
    if len(text) < 40:
        return cue("control").fullmatch(text.strip("^↑[]»›> .")) is not None
    return len(text) < 400 and cue("banner").search(text) is not None


def _is_prose(line: Line) -> bool:
    if _COPYRIGHT.search(line.text[:200]) and len(line.text) < 200:
        return False
    if line.ends_sentence or line.text.endswith(":"):
        return len(line.text) > _PROSE or states_practice(line.text)
    return len(line.text) > 2 * _PROSE or line.cell is not None or cue("clause").match(line.text) is not None


def _is_menu(line: Line) -> bool:
    if line.marker and not line.is_link:
        return False  # "Comments" and "Search" are also things that apps collect
    return len(line.text) < 200 and bool(cue("menu").fullmatch(line.text) or _COPYRIGHT.search(line.text))


def _is_own_link(line: Line) -> bool:
    """Links to other sites may be a list of SDKs, but a relative one leads into the site's own menu."""
    return line.is_link and _RELATIVE.match(line.links[0].url) is not None


def _without_header(lines: list[Line]) -> list[Line]:
    """Cut the menu that stands above the policy's title or first sentence."""
    first = next((index for index, line in enumerate(lines) if _is_prose(line) and not line.is_link), 0)
    titles = [index for index in range(first) if _is_title(lines[index])]
    menus = [index for index in range(first) if _is_menu(lines[index]) and not lines[index].tag_level]
    start = menus[-1] + 1 if menus else 0
    below_menu = [index for index in titles if index >= start]
    if below_menu and below_menu[0] > _LONGEST_LETTERHEAD:
        start = below_menu[0]
    # The title and the date may stand above a last stray piece of the menu.
    kept = set() if below_menu else set(titles[-1:])
    kept.update(
        index for index in range(start) if cue("date_label").search(lines[index].text) and not _is_menu(lines[index])
    )
    return [lines[index] for index in sorted(kept)] + lines[start:]


def _is_title(line: Line) -> bool:
    return cue("title").search(line.text) is not None and not line.is_link


def _without_footer(lines: list[Line]) -> list[Line]:
    """Cut from the first menu entry after the last sentence, keeping the policy's date."""
    last = max((index for index, line in enumerate(lines) if _is_prose(line)), default=len(lines))
    entries = [index for index in range(last + 1, len(lines)) if _is_menu(lines[index]) or _is_own_link(lines[index])]
    if not entries:
        return lines
    is_item = len(entries) == 1 and lines[last].text.endswith(":") and " " not in lines[entries[0]].text
    if is_item:
        return lines
    return lines[: entries[0]] + [line for line in lines[entries[0] + 1 :] if cue("date_label").match(line.text)]
