"""A web page: the policy without the site around it."""

import re
from itertools import islice

from selectolax.lexbor import LexborHTMLParser

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.formats.html import html_lines, parse_html
from smallprint.extractors.document.formats.html_scripts import embedded_pages
from smallprint.extractors.document.formats.html_site import remove_site
from smallprint.extractors.document.language import foreign_language, may_be_foreign
from smallprint.extractors.document.limits import MAX_CHARACTERS, check_limit
from smallprint.extractors.document.lines import Line
from smallprint.extractors.document.refusals import Refusal, refuse, states_practice
from smallprint.extractors.document.short_policy import is_brief_policy

_PREAMBLE = re.compile(r"[^<]{1,2000}(?=<(?:!doctype|html))", re.IGNORECASE)  # such as saved response headers
_SHELL_LENGTH = 300
_ENOUGH_PRACTICES = 8


def read_page(source: str, name: str) -> list[Line]:
    if (preamble := _PREAMBLE.match(source)) and not states_practice(preamble[0]):
        source = source[preamble.end() :]
    lines = _visible_lines(parse_html(source))
    practices = _count_practices(lines, _ENOUGH_PRACTICES)
    if practices >= _ENOUGH_PRACTICES:
        return lines
    tree = parse_html(source)
    embedded = [_visible_lines(parse_html(page)) for page in embedded_pages(tree) if cue("personal_data").search(page)]
    best = max(embedded, key=_count_practices, default=[])
    is_bare = not practices and sum(len(line.text) for line in lines) < _SHELL_LENGTH
    # A site's scripts hold stray sentences too, such as its cookie banner's, so they must clearly beat the page.
    if _count_practices(best) > 3 * practices and any(cue("plain_practice").search(line.text) for line in best):
        return best
    is_error = any(cue("error_page").search(line.text) for line in lines)
    if is_bare and not is_error and tree.css_first("script, iframe, frame") and not _says_something(lines):
        raise refuse(name, Refusal.SCRIPT_SHELL)
    return lines


def _says_something(lines: list[Line]) -> bool:
    """Whether a page's few lines are a short policy, or sentences in another language."""
    if any("javascript" in line.text.lower() for line in lines):
        return False
    foreign = [line.text for line in lines if line.ends_sentence and may_be_foreign(line.text)]
    return is_brief_policy("\n".join(line.text for line in lines)) or bool(foreign and foreign_language(foreign))


def _count_practices(lines: list[Line], most: int = 4 * _ENOUGH_PRACTICES) -> int:
    """How many sentences speak of handling data, counting no further than a comparison needs."""
    sentences = (sentence for line in lines for sentence in line.text.split(". "))
    return len(list(islice(filter(states_practice, sentences), most)))


def _visible_lines(tree: LexborHTMLParser) -> list[Line]:
    tree.strip_tags(["script", "noscript", "svg"])
    if tree.body:
        text = tree.body.text()
        check_limit(len(text) - sum(map(text.count, " \t\n")), MAX_CHARACTERS, "characters")
        remove_site(tree.body)
    return html_lines(tree)
