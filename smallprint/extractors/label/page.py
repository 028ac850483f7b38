"""A saved Play Data safety page. Its class names are generated and change, so only heading levels are relied on."""

import re
from typing import TYPE_CHECKING

from smallprint.extractors.label.public import NO_LABEL, PublicLabel, read_security_practice
from smallprint.facts.label import Label
from smallprint.plumbing.errors import InputError

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

MAX_TAGS = 50_000  # a real page has about 1,000; the parser's time grows with the square of the nesting
_APP_IN_ADDRESS = re.compile(r"[?&]id=([A-Za-z][\w.]{0,254})", re.ASCII)


def read(html: str, name: str) -> Label:
    from selectolax.lexbor import LexborHTMLParser

    if html.count("<") > MAX_TAGS:
        raise InputError(name, f"is over the limit of {MAX_TAGS:,} tags for a Data safety page")
    tree = LexborHTMLParser(html)
    tree.strip_tags(["script", "style"])
    label = PublicLabel(name, "page")
    for node in tree.css("h2, h3, h4"):
        if node.tag == "h2":
            label.heading(_text(node))
        elif node.tag == "h3":
            read_security_practice(label.draft, _text(node))
        else:
            label.row(_text(node), _text_after(node))
    if label.is_blank and not (tree.body and NO_LABEL.search(_text(tree.body))):
        cause = "is no Data safety page in English: save play.google.com/store/apps/datasafety?id=APP&hl=en"
        raise InputError(name, cause)
    return label.finish().model_copy(update={"app": _app(tree)})


def _app(tree: "LexborHTMLParser") -> str | None:
    """From the page's own address. Its links may lead to other apps."""
    for node in tree.css('link[rel="canonical"], meta[property="og:url"]'):
        if found := _APP_IN_ADDRESS.search(node.attributes.get("href") or node.attributes.get("content") or ""):
            return found[1]
    return None


def _text(node: "LexborNode") -> str:
    return " ".join(node.text(separator=" ").split())


def _text_after(node: "LexborNode") -> str:
    sibling = node.next
    while sibling is not None and not _text(sibling):
        sibling = sibling.next
    return "" if sibling is None or sibling.tag == "h4" else _text(sibling)
