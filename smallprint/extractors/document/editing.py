"""Takes sentences out of a policy's own file and puts others in, leaving the rest of its markup as it was."""

import html
import re
from collections.abc import Sequence
from itertools import groupby

from smallprint.facts.document import Document
from smallprint.facts.suggestion import DraftSentence

EDITABLE = ("html", "markdown", "text")

_WORD = r"(?P<word>[A-Za-z0-9]+)"  # what lies beyond ASCII may be an entity in the file, or have been repaired
_TAG = r"</?[A-Za-z][^<>@]*>|<[A-Za-z]+\s[^<>]*>"
_HIDDEN = r"<!--.*?(?:-->|\Z)|<(?P<unseen>script|style|title)\b.*?(?:</(?P=unseen)>|\Z)"
_TOKENS = {
    "html": re.compile(rf"{_HIDDEN}|{_TAG}|&#?\w+;|{_WORD}", re.DOTALL | re.IGNORECASE),
    "markdown": re.compile(rf"{_HIDDEN}|{_TAG}|&#?\w+;|\]\([^()\s]*\)|{_WORD}", re.DOTALL | re.IGNORECASE),
    "text": re.compile(_WORD),
}
_SENTENCE_END = re.compile(r"(?:\]\([^()\s]*\)|</(?:a|b|i|em|strong|span|u)>|[.!?;:*_)\"'\u201d\u2019])*[ \t]*")
_BLOCK_END = re.compile(r"</(?:h[1-6]|p|div|summary|dt)>|<br\s*/?>", re.IGNORECASE)
_LINE_END = re.compile(r"[^\n]*(?:\n[=-]{3,}[ \t]*(?=\n))?")  # with a heading's underline
_EMPTY_ITEM = re.compile(r"(?m)^[ \t]*(?:[-*+\u2022]|\d+[.)])?[ \t]*\0+[ \t]*\n|<(li|p)\b[^<>]*>\s*\0+\s*</\1>")
_CONTEXT_WORDS = (12, 3)


def mend(source: str, document: Document, removals: Sequence[int], additions: Sequence[DraftSentence]) -> str:
    """`source` is the file that `document` was read from. A sentence that cannot be found in it stays."""
    form = document.parts[0].format
    finder = _SpanFinder(source, document, form)
    edits: list[tuple[int, int, str]] = []
    for statement in (document.statements[number] for number in removals):
        if span := finder.find(statement.start, statement.end):
            edits.append(_removal(source, *span, form))
    for (heading, number), alike in groupby(additions, key=lambda one: (one.heading, one.section)):
        section = None if number is None else document.sections[number]
        span = finder.find(section.start, section.end) if section else None
        end = span and (_BLOCK_END.search(source, span[1]) if form == "html" else _LINE_END.match(source, span[1]))
        at = end.end() if end else _end_of_text(source, form)
        blocks = [] if end else [_heading(heading, form)]
        blocks += [f"<p>{html.escape(one.text)}</p>" if form == "html" else one.text for one in alike]
        gap = "\n" if form == "html" else "\n\n"
        closing = "" if form == "html" or source[at:].startswith("\n\n") or not source[at:].strip() else "\n"
        edits.append((at, at, "".join(gap + block for block in blocks) + closing))
    pieces, done = [], 0
    for start, stop, text in sorted(edits, key=lambda edit: edit[0]):
        pieces += [source[done:start], text]
        done = max(done, stop)
    return _EMPTY_ITEM.sub("", "".join([*pieces, source[done:]])).replace("\0", "")


def new_policy(additions: Sequence[DraftSentence]) -> str:
    """As Markdown."""
    blocks = []
    for heading, alike in groupby(additions, key=lambda one: one.heading):
        blocks += [_heading(heading, "markdown"), *(one.text for one in alike)]
    return "\n\n".join(blocks)


class _SpanFinder:
    """Finds a stretch of the document's text in the file, by its words and those around it."""

    def __init__(self, source: str, document: Document, form: str) -> None:
        self._text = document.text
        self._words = [token for token in _TOKENS[form].finditer(source) if token["word"]]
        self._line = _joined([token["word"] for token in self._words])

    def find(self, start: int, end: int) -> tuple[int, int] | None:
        texts = (self._text[:start][-200:], self._text[start:end], self._text[end : end + 200])
        before, own, after = (re.findall(_WORD, text) for text in texts)
        leads = [(before[-count:], after[:0]) for count in _CONTEXT_WORDS]
        tails = [(before[:0], after[:count]) for count in (*_CONTEXT_WORDS, 0)]
        for lead, tail in (*tails, *leads) if own else ():
            wanted = _joined([*lead, *own, *tail])
            if self._line.count(wanted) == 1:
                first = self._line.count(" ", 0, self._line.index(wanted)) + len(lead)
                return self._words[first].start(), self._words[first + len(own) - 1].end()
        return None


def _joined(words: Sequence[str]) -> str:
    return f" {' '.join(words).lower()} "


def _removal(source: str, start: int, end: int, form: str) -> tuple[int, int, str]:
    """Tags stay, so that they still pair up. The null character marks the gap until emptied items are dropped."""
    while start and source[start - 1] in '*_["\u201c':
        start -= 1
    tail = _SENTENCE_END.match(source, end)
    end = tail.end() if tail else end
    return start, end, "\0" + ("" if form == "text" else "".join(re.findall(_TAG, source[start:end])))


def _heading(text: str, form: str) -> str:
    return {"html": f"<h2>{html.escape(text)}</h2>", "markdown": f"## {text}", "text": text}[form]


def _end_of_text(source: str, form: str) -> int:
    ends = (source.lower().rfind(tag) for tag in ("</article>", "</main>", "<footer", "</body>") if form == "html")
    return next((end for end in ends if end >= 0), len(source.rstrip()))
