"""Telling a policy from a text that would only make everything look undisclosed."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import compress

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.language import foreign_language, is_plainly_english, may_be_foreign
from smallprint.extractors.document.short_policy import is_brief_policy
from smallprint.facts.base import Notice
from smallprint.facts.document import Block, Document, Statement
from smallprint.plumbing.errors import NoPolicyError


class Refusal(StrEnum):
    NOT_ENGLISH = "not-english"
    SCANNED = "scanned-pdf"
    SCRIPT_SHELL = "javascript-shell"
    ERROR_PAGE = "error-page"
    NOT_A_POLICY = "not-a-policy"


_CAUSES = {
    Refusal.SCANNED: "is a PDF with no readable text, probably a scan; run OCR on it first",
    Refusal.SCRIPT_SHELL: "is a page that JavaScript fills in; open it in a browser and save it from there",
    Refusal.ERROR_PAGE: "is an error or sign-in page, not a privacy policy",
    Refusal.NOT_A_POLICY: "does not read as a privacy policy: it says next to nothing about handling personal data",
}
_COMMAND = re.compile(r"\w+(?<!s)(?<!We) (?:the|a|an|your|our) ")  # "Store the cookies in a jar"
_SHORT_PAGE = 2_500
_FEW_SENTENCES = 400
_MUCH = 0.4  # of a page, whose menus and names are in no language
_OPENING = 300
# Counts of statements that say what is done with data.
_ENOUGH = 6
_CERTAIN = 40
_DENSE = 0.15  # their share of the sentences


def refuse(name: str, refusal: Refusal) -> NoPolicyError:
    return NoPolicyError(name, _CAUSES[refusal], refusal.value)


def states_practice(sentence: str) -> bool:
    """Whether a sentence speaks of handling personal data."""
    return bool(
        (cue("personal_data").search(sentence) and cue("practice").search(sentence))
        or cue("plain_practice").search(sentence)
    )


def check_policy(document: Document, name: str) -> tuple[Notice, ...]:
    """Raise `NoPolicyError` unless the document is an English privacy policy; else give what to warn of."""
    if cue("label_page").search(document.text[:_SHORT_PAGE]):
        raise NoPolicyError(name, "is a Data safety label, not a privacy policy", Refusal.NOT_A_POLICY.value)
    sentences = [document.sentence(statement.id) for statement in document.statements]
    is_english = list(map(is_plainly_english, sentences))
    foreign = {index: one for index, one in enumerate(sentences) if not is_english[index] and may_be_foreign(one)}
    foreign_length = sum(map(len, foreign.values()))
    english_length = sum(map(len, compress(sentences, is_english)))
    is_much = foreign_length > min(english_length, max(english_length / 4, _FEW_SENTENCES))
    language = foreign_language(foreign.values()) if is_much else None
    english = (statement for statement in document.statements if not (language and statement.id in foreign))
    evidence, plain = _evidence(document, english)
    is_policy = _is_policy(document, sentences, evidence, plain) or is_brief_policy(document.text)
    is_thin = not is_policy or evidence < (3 if foreign_length > _SHORT_PAGE else 1)
    share = foreign_length / max(1, sum(map(len, sentences)))
    if language and foreign_length > english_length and share > _MUCH and is_thin:
        cause = f"is in {language}, not in English; give the policy's English version"
        raise NoPolicyError(name, cause, Refusal.NOT_ENGLISH.value)
    if not is_policy:
        raise refuse(name, _diagnose(document.text))
    if language:
        message = f"{name}: {share:.0%} of the text is in {language}, and was not read"
        return (Notice(code="partly-not-english", message=message),)
    return ()


def _evidence(document: Document, statements: Iterable[Statement]) -> tuple[int, int]:
    """How many say what is done with data, and how many of those say it plainly, until there is no doubt."""
    evidence = plain = 0
    for statement in statements:
        is_plain = cue("plain_practice").search(document.sentence(statement.id)) is not None
        if _declares(document, statement, is_plain):
            evidence, plain = evidence + 1, plain + is_plain
            if evidence == _CERTAIN or plain == _ENOUGH:
                break
    return evidence, plain


def _declares(document: Document, statement: Statement, is_plain: bool) -> bool:
    """Whether a statement says what is done with data, unlike a menu entry, a banner or a pointer to the policy."""
    sentence = document.sentence(statement.id)
    if sentence.endswith("?") or cue("signpost").search(sentence):
        return is_plain and " not " in sentence
    is_whole = len(sentence) > 60 or sentence.endswith((".", "!", ":", ";"))
    if is_plain or (
        is_whole and states_practice(sentence) and all(cue(name).search(sentence) for name in ("asserts", "about_you"))
    ):
        return True
    context = _context(document, document.blocks[statement.block])
    return bool(
        cue("gathering").search(context)
        and cue("personal_data").search(sentence)
        and not cue("about_the_policy").search(sentence)
    )


def _context(document: Document, block: Block) -> str:
    """The words that an item or a cell is read with."""
    if block.cell:
        return block.cell.column_header
    if block.lead_in is not None:
        lead_in = document.blocks[block.lead_in]
        return document.text[max(lead_in.start, lead_in.end - 200) : lead_in.end]
    return document.sections[block.section].heading if block.depth else ""


def _is_policy(document: Document, sentences: Sequence[str], evidence: int, plain: int) -> bool:
    """A text that calls itself a privacy policy needs little evidence, and one that calls itself terms needs much."""
    prose = [sentence for sentence in sentences if sentence.endswith((".", "!", ":", ";")) or len(sentence) > 150]
    if not evidence:
        return bool(sentences) and _is_bare_statement(document.text, prose or sentences)
    opening = document.text[:_OPENING]
    if not plain and evidence < 3 and _diagnose(document.text) is not Refusal.NOT_A_POLICY:
        return False
    is_dense = evidence >= _DENSE * len(prose)
    if cue("title").search(opening):
        return bool(plain) or evidence > 1 or (is_dense and len(document.text) < 2 * _FEW_SENTENCES)
    if plain and any(cue("title").search(section.heading) for section in document.sections):
        return True
    if cue("terms").search(opening.partition("\n")[0][:100]):
        return plain >= _ENOUGH or (is_dense and plain > 0)
    return plain >= _ENOUGH or evidence >= _CERTAIN or (is_dense and (plain > 0 or evidence > 2 or len(prose) < 5))


def _is_bare_statement(text: str, prose: Sequence[str]) -> bool:
    """A few sentences with no page around them get the benefit of the doubt: "We use cookies."."""
    is_bare = len(text) <= _FEW_SENTENCES and sum(map(len, prose)) >= len(text) * 0.7
    if (
        not is_bare
        or _diagnose(text) is not Refusal.NOT_A_POLICY
        or (not prose[0].endswith((".", "!")) and cue("title").search(text))
    ):
        return False
    statements = [
        sentence for sentence in prose if not (_COMMAND.match(sentence) or cue("about_the_policy").search(sentence))
    ]
    return any(states_practice(sentence) or cue("bare_practice").search(sentence) for sentence in statements)


def _diagnose(text: str) -> Refusal:
    if len(text) < _SHORT_PAGE and cue("needs_script").search(text):
        return Refusal.SCRIPT_SHELL
    if len(text) < _SHORT_PAGE and cue("error_page").search(text):
        return Refusal.ERROR_PAGE
    return Refusal.NOT_A_POLICY
