"""Text that a page holds in scripts or attributes, for a browser to show once JavaScript has run."""

import html
import json
import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser

# The closing quote is optional, so that an unclosed string is passed over once and not from each quote inside it.
_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|`(?:[^`\\]++|\\.)*+`?', re.DOTALL)
_KEY = re.compile(r'"?([\w$-]{1,30})"?\s?:\s?\[?$')
_MARKUP = re.compile(r"</(?:p|li|h[1-6]|div|td)>|<br\s*/?>")
_CODE = re.compile(r"[{};=]|=>")
_TEXT_KEYS = frozenset(
    {"text", "value", "children", "content", "body", "html", "insert", "description", "answer", "paragraph", "markdown"}
)
_TITLE_KEYS = frozenset({"title", "heading", "header", "question", "headline", "subtitle"})
# How rich-text editors, and React's serialised elements, name a block.
_BLOCK_TYPE = re.compile(
    r'"(?:(h(?:eading[-_]?)?([1-6])|heading)|(li|list[-_]?item|bullet)|p|paragraph|normal|block)"', re.IGNORECASE
)
_MAX_DEPTH = 3


def embedded_pages(tree: LexborHTMLParser) -> Iterator[str]:
    """HTML for each place in which the policy might be held."""
    for node in tree.css("[data-code], iframe[srcdoc]"):
        yield node.attributes.get("data-code") or node.attributes.get("srcdoc") or ""
    for node in tree.css("noscript, template"):
        yield re.sub(r"</?(?:noscript|template)\b[^>]*>", "", node.html or "")
    scripts = [node.text() for node in tree.css("script")]
    scripts += (node.attributes.get("data-page") or "" for node in tree.css("[data-page]"))
    yield "".join(dict.fromkeys(part for script in scripts for part in _markup(script, _MAX_DEPTH)))


def _markup(script: str, depth: int) -> Iterator[str]:
    """The prose among a script's strings, in order. Scanning strings reads JSON and JavaScript alike."""
    pending: list[str] = []
    tag = "p"
    for literal in _STRING.finditer(script):
        text = _unquote(literal[0])
        key = _KEY.search(script[max(0, literal.start() - 36) : literal.start()])
        name = key[1].lower() if key else ""
        if script[literal.end() : literal.end() + 1] == ":":
            continue
        block = _BLOCK_TYPE.fullmatch(literal[0])
        if block and not (tag == "li" and not pending):
            yield _element(tag, pending)
            tag = f"h{block[2] or 2}" if block[1] else "li" if block[3] else "p"
        elif block:
            continue  # the paragraph inside an item
        elif '":' in text and depth:
            yield from _markup(text, depth - 1)
        elif _MARKUP.search(text):
            yield f"{_element(tag, pending)}<div>{text}</div>"
        elif name in _TITLE_KEYS and text:
            yield f"{_element(tag, pending)}<h2>{html.escape(text)}</h2>"
        elif "\n" in text.strip() and _is_prose(text):
            from smallprint.extractors.document.formats.markdown import to_html

            yield _element(tag, pending) + to_html(text)
        elif _is_prose(text) or (
            name in _TEXT_KEYS and not _CODE.search(text.rstrip(";")) and not text.startswith("$")
        ):
            pending.append(html.escape(text))
    yield _element(tag, pending)


def _element(tag: str, pending: list[str]) -> str:
    """The pending strings as one element, emptying the list."""
    text = "<br>".join(pending)
    pending.clear()
    return f"<{tag}>{text}</{tag}>" if text else ""


def _unquote(literal: str) -> str:
    if literal[0] == "`" or "\\" not in literal:
        return literal[1:-1]
    escaped = re.sub(r"\\(.)", lambda found: {"x": r"\u00", "'": "'"}.get(found[1], found[0]), literal)
    try:
        return str(json.loads(escaped, strict=False)).encode(errors="replace").decode()
    except ValueError:
        return ""


def _is_prose(text: str) -> bool:
    spaces = text.count(" ")
    is_wordy = spaces >= 5 and len(_CODE.findall(text)) * 8 < spaces and text.count("-") * 2 < spaces + text.count("\n")
    return is_wordy and text.count("_") * 4 < spaces
