"""Removing the site from around a policy. Names and tags mislead, so an element's words must agree with them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.refusals import states_practice

_FURNITURE_TAGS = frozenset({"nav", "footer", "dialog"})
_FURNITURE_ROLES = frozenset(
    {"navigation", "banner", "contentinfo", "search", "menu", "menubar", "dialog", "alertdialog"}
)
_TEXT_TAGS = frozenset(
    {"p", "ul", "ol", "dl", "li", "blockquote", "pre", "details", "h1", "h2", "h3", "h4", "h5", "h6"}
)
_INLINE_TAGS = frozenset({"a", "b", "strong", "i", "em", "u", "span", "font"})
_TABLE_PARTS = frozenset({"caption", "thead", "tbody", "tfoot"})
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_POLICY_LIKE = re.compile(r"\w\s?\.(?:\s|$)|\w@\w|\w:\s+\w+\W+\w+\W+\w")  # a sentence, an address or a list
_FEW_WORDS = 15
_SENTENCE = 25
_PARAGRAPH = 250
_MIN_PRACTICES = 8
_DOMINANT = 0.8


@dataclass(slots=True)
class _Contents:
    """What an element holds, counted over all its descendants."""

    length: int = 0
    practices: int = 0  # sentences about handling data
    paragraphs: int = 0
    titles: int = 0  # short texts that name or date a policy
    consent_buttons: int = 0
    fields: int = 0
    own_links: int = 0
    linked: int = 0  # the length of the text in links

    def add(self, other: "_Contents") -> None:
        self.length += other.length
        self.practices += other.practices
        self.paragraphs += other.paragraphs
        self.titles += other.titles
        self.consent_buttons += other.consent_buttons
        self.fields += other.fields
        self.own_links += other.own_links
        self.linked += other.linked


def remove_site(body: LexborNode) -> None:
    contents = _count_contents(body)
    total = contents[body.mem_id].practices
    pending = [(body, False)]
    while pending:
        parent, is_inside = pending.pop()
        children = [child for child in parent.iter() if child.is_element_node]
        is_inside = is_inside or _is_container(parent, children, contents, total)
        main = next(
            (child for child in children if contents[child.mem_id].practices >= max(_MIN_PRACTICES, total * _DOMINANT)),
            None,
        )
        is_above = True
        for child in children:
            held = contents[child.mem_id]
            is_above = is_above and child is not main
            looks_like_site = child is not main and (
                _is_furniture(child, held, contents[body.mem_id]) or (main and _is_beside(child, held, main, is_above))
            )
            if looks_like_site and not _is_policy_text(
                child, held, is_inside, is_next_to_it=parent is body and not main
            ):
                child.decompose()
            else:
                pending.append((child, is_inside))


def _is_container(node: LexborNode, children: list[LexborNode], contents: dict[int, _Contents], total: int) -> bool:
    """Whether an element is the policy's own: marked as content, or with the policy's paragraphs as its children."""
    if node.tag in ("article", "main", "section") or node.attributes.get("role") in ("article", "main"):
        return contents[node.mem_id].practices > 0 or not total
    own = sum(contents[child.mem_id].practices for child in children if child.tag in _TEXT_TAGS)
    return node.tag != "body" and own > total / 4


def _is_policy_text(node: LexborNode, held: _Contents, is_inside: bool, is_next_to_it: bool) -> bool:
    """Whether a footer or a box is part of the policy. Inside its container, all are but menus and controls."""
    if not (is_inside or is_next_to_it) or (held.consent_buttons and node.css_first("a, button, input")):
        return False
    text = node.text(separator=" ")
    if any(cue("plain_practice").search(one) and not cue("signpost").search(one) for one in text.split(". ")):
        return is_inside or not (held.fields or held.own_links > 2)
    if not is_inside:
        return False
    if held.practices:
        return True
    is_menu = node.tag == "nav" or held.own_links > 2 or held.length - held.linked < _FEW_WORDS
    if is_menu or held.fields or cue("stray_remark").search(text):
        return False
    if node.tag in ("footer", "aside") and (_POLICY_LIKE.search(text) or cue("date_label").search(text)):
        return True
    return any(cue(name).search(text) for name in ("personal_data", "uses_services", "announces_list"))


def _count_contents(body: LexborNode) -> dict[int, _Contents]:
    contents: defaultdict[int, _Contents] = defaultdict(_Contents)
    for node in reversed(list(body.traverse(include_text=True))):
        if not (parent := node.parent):
            continue
        if node.is_text_node and parent.tag != "style":
            _count_text((node.text_content or "").strip(), parent.tag or "", contents[parent.mem_id])
        elif node.is_element_node:
            held = contents[node.mem_id]
            if node.tag == "a":
                held.linked = held.length
                held.own_links += not (node.attributes.get("href") or "http").startswith(("http", "mailto:"))
            held.fields += node.tag in ("input", "textarea", "select")
            contents[parent.mem_id].add(held)
    return contents


def _count_text(text: str, tag: str, held: _Contents) -> None:
    held.length += len(text)
    if 0 < len(text) < 40:
        held.consent_buttons += tag not in _TEXT_TAGS and cue("consent_button").match(text) is not None
    if tag == "a" or not text:
        return
    if len(text) < 80:
        held.titles += bool(cue("title").search(text) or cue("date_label").search(text))
    held.paragraphs += len(text) > _PARAGRAPH
    held.practices += sum(len(sentence) > _SENTENCE and states_practice(sentence) for sentence in text.split(". "))


def _is_furniture(node: LexborNode, held: _Contents, page: _Contents) -> bool:
    total = page.practices
    attributes = node.attributes
    if node.tag in _FURNITURE_TAGS or attributes.get("role") in _FURNITURE_ROLES:
        return held.practices <= total / 4 or (held.consent_buttons > 0 and held.practices < _MIN_PRACTICES)
    names = _CAMEL_HUMP.sub("-", f"{attributes.get('id') or ''} {attributes.get('class') or ''}")
    if held.consent_buttons and cue("banner_class").search(names):
        return held.practices < max(_MIN_PRACTICES, total * _DOMINANT) and not node.css_first("h1")
    is_named = node.tag in ("aside", "form") or cue("furniture_class").search(names) is not None
    is_the_page = not total and held.length * 2 > page.length
    return is_named and not (held.practices or held.paragraphs or is_the_page or re.fullmatch(r"h\d", node.tag or ""))


def _is_beside(node: LexborNode, held: _Contents, main: LexborNode, is_above: bool) -> bool:
    """Whether the sibling of the element that holds the policy is some other part of the page."""
    if node.tag in _TEXT_TAGS | _INLINE_TAGS | _TABLE_PARTS or main.tag in _TEXT_TAGS | _INLINE_TAGS:
        return False
    is_control = held.fields > 0 or held.consent_buttons > 0 or held.own_links > 10
    if held.practices > (2 if is_control else 0) or (held.titles and is_above and held.length < 1_000):
        return False
    if is_control or held.own_links > 2:
        return True
    # A last section, a table or a list of SDKs may sit in a box of its own.
    is_alike = node.tag == main.tag and node.attributes.get("class") == main.attributes.get("class")
    return is_above and not (is_alike or held.paragraphs or node.tag == "table")
