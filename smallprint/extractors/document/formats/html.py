"""An HTML tree to lines."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, repeat

from selectolax.lexbor import LexborHTMLParser, LexborNode

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.formats.html_styles import StyleSheet, restyle
from smallprint.extractors.document.formats.tables import GridCell, table_lines
from smallprint.extractors.document.limits import MAX_ELEMENTS, MAX_NESTING, check_limit
from smallprint.extractors.document.lines import BULLET, PLAIN, Line, Style, TextRun, line_of

_Attributes = Mapping[str, str | None]

_UNREAD = frozenset(
    {"script", "style", "noscript", "template", "svg", "iframe", "select", "textarea", "title", "del", "s", "strike"}
    | {"audio", "video", "canvas", "object", "-comment"}
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset(
    {"p", "div", "section", "article", "main", "header", "footer", "aside", "nav", "blockquote", "pre", "address", "hr"}
    | {"ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "td", "th", "details", "summary", "center"}
    | {"figure", "figcaption", "form", "fieldset", "legend", "body", *_HEADINGS}
)
_ROLE_TAGS = {"table": "table", "grid": "table", "row": "tr", "cell": "td", "gridcell": "td", "rowheader": "td"}
_ROLE_TAGS |= {"columnheader": "th"}
# Elements that stay open until closed. The parser's time grows with the square of their depth.
_NESTING_TAG = re.compile(
    r"<(/?)(?!(?:p|li|t[dhr]|d[dt]|br|hr|img|input|meta|link|option|wbr|col|source|path)\b)[a-z]", re.I
)

# Saved as XML, these swallow the rest of the page when it is read as HTML.
_SELF_CLOSED = re.compile(r"<(iframe|script|title|textarea|noscript|template|style|select|video)\b([^<>]*)/>", re.I)
_OPENING = re.compile(r"[A-Z][A-Za-z ]|\d{1,2}(?:\.\d{1,2})*\.? [A-Z]|[-•] ")
_FULL_STOP = re.compile(r"[a-z)]{2} ?[.?!;]$")


def parse_html(source: str) -> LexborHTMLParser:
    check_limit(source.count("<") // 2, MAX_ELEMENTS, "elements")
    depth = 0
    for closing in _NESTING_TAG.findall(source):
        depth = max(0, depth - 1) if closing else depth + 1
        check_limit(depth, MAX_NESTING, "nested elements")
    return LexborHTMLParser(_SELF_CLOSED.sub(r"<\1\2></\1>", source))


def html_lines(tree: LexborHTMLParser) -> list[Line]:
    lines: list[Line] = []
    if tree.body:
        sheet = StyleSheet("\n".join(node.text() for node in tree.css("style")))
        _Walker(sheet).walk(tree.body, _Context(lines))
    return lines


@dataclass(frozen=True, slots=True)
class _Context:
    """What a node inherits from the elements around it."""

    lines: list[Line]  # where its lines go: the page, or a table's cell
    style: Style = PLAIN
    url: str = ""
    level: int = 0
    depth: int = 0
    markers: Iterator[str] | None = None
    rows: list[list[GridCell]] | None = None
    keeps_breaks: bool = False


class _Walker:
    """Walks with its own stack, since real pages nest deeper than Python may recurse."""

    def __init__(self, sheet: StyleSheet) -> None:
        self._sheet = sheet
        self._steps: list[Callable[[], None]] = []
        self._runs: list[TextRun] = []
        self._marker = ""
        self._tight = False
        self._tables = count()

    def walk(self, root: LexborNode, context: _Context) -> None:
        self._enter(root, context)
        while self._steps:
            self._steps.pop()()

    def _enter(self, node: LexborNode, outer: _Context) -> None:
        tag = node.tag or ""
        if tag == "-text":
            self._add_text(node.text_content or "", outer)
        elif tag == "br":
            self._end_line(outer, tight=True)
        elif tag not in _UNREAD:
            attributes = node.attributes
            tag = _acting_tag(tag, attributes)
            declared = self._sheet.declared(tag, attributes)
            inner = _styled(tag, attributes, declared, outer)
            if tag in _BLOCKS or declared.get("display") == "block" or "aria-expanded" in attributes:
                self._end_line(outer)
                inner = self._open_block(tag, attributes, inner)
                self._steps.append(partial(self._close_block, tag, inner))
            children = list(node.iter(include_text=True))
            self._steps.extend(partial(self._enter, child, inner) for child in reversed(children))

    def _open_block(self, tag: str, attributes: _Attributes, context: _Context) -> _Context:
        if tag in _HEADINGS:
            return replace(context, level=_HEADINGS[tag])
        if tag in ("ul", "ol"):
            numbers = (f"{number}." for number in count(_number(attributes, "start")))
            return replace(context, depth=context.depth + 1, markers=numbers if tag == "ol" else repeat(BULLET))
        if tag == "li":
            self._marker = next(context.markers) if context.markers else BULLET
            return replace(context, depth=max(1, context.depth))
        if tag == "table":
            return replace(context, rows=[])
        if tag == "tr" and context.rows is not None:
            context.rows.append([])
        elif tag in ("td", "th") and context.rows:
            cell = GridCell([], tag == "th", _number(attributes, "rowspan"), _number(attributes, "colspan"))
            context.rows[-1].append(cell)
            return replace(context, lines=cell.lines, rows=None, depth=0, level=0)
        return context

    def _close_block(self, tag: str, context: _Context) -> None:
        self._end_line(context)
        if tag == "li":
            self._marker = ""
        elif tag == "table" and context.rows:
            context.lines.extend(table_lines(context.rows, next(self._tables)))

    def _add_text(self, text: str, context: _Context) -> None:
        first, *others = text.split("\n") if context.keeps_breaks else [text]
        if self._runs and _starts_anew(self._runs[-1], first, context.style):
            self._end_line(context, tight=True)
        self._runs.append(TextRun(first, context.style, context.url))
        for piece in others:
            self._end_line(context, tight=True)
            self._runs.append(TextRun(piece, context.style, context.url))

    def _end_line(self, context: _Context, tight: bool = False) -> None:
        line = line_of(self._runs) if self._runs else None
        self._runs.clear()
        if line:
            line.tight, line.marker, line.depth, line.tag_level = (
                self._tight,
                self._marker,
                context.depth,
                context.level,
            )
            context.lines.append(line)
            self._marker = ""
        self._tight = tight and line is not None


def _styled(tag: str, attributes: _Attributes, declared: Mapping[str, str], context: _Context) -> _Context:
    if declared:
        spacing = declared.get("white-space")
        keeps_breaks = spacing.startswith("pre") if spacing else context.keeps_breaks
        context = replace(context, style=restyle(context.style, declared), keeps_breaks=keeps_breaks)
    opens_panel = tag == "summary" or "aria-expanded" in attributes
    if opens_panel or cue("heading_class").search(attributes.get("class") or ""):
        context = replace(context, style=context.style._replace(titled=True))
    if tag == "a" and (url := (attributes.get("href") or "").strip()):
        context = replace(context, url=url)
    return context


def _acting_tag(tag: str, attributes: _Attributes) -> str:
    """The tag whose part an element plays, going by its ARIA role."""
    role = attributes.get("role")
    if role == "heading" and tag not in _HEADINGS:
        return f"h{min(6, _number(attributes, 'aria-level', 2))}"
    return _ROLE_TAGS.get(role or "", tag)


def _number(attributes: _Attributes, name: str, default: int = 1) -> int:
    value = (attributes.get(name) or "").strip()
    return max(1, int(value)) if value.isdecimal() and len(value) < 6 else default


def _starts_anew(before: TextRun, text: str, style: Style) -> bool:
    """Whether two elements that touch are separate lines, as a style sheet that we do not have would set them."""
    if not _OPENING.match(text):
        return False
    if _FULL_STOP.search(before.text[-4:]):
        return True
    is_phrase = " " in before.text.strip() and before.text[-3:].isalnum() and " " in text.strip()
    return is_phrase and not before.text[-1].isdigit() and (style != before.style or text[1].islower())
