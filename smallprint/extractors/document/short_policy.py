"""Recognising a policy of a few lines, which has too few statements of practice to be told by counting them."""

import re

from smallprint.extractors.document.cues import cue

_QUESTION_AND_ANSWER = re.compile(r"^(.{3,100}?)(?:\?\s+|: |:\n(?!•)| [-–—] )(?:A(?:nswer)?: )?(.+)", re.MULTILINE)
_DENIED_LIST = re.compile(r"(?:not|never|no|n.t):\n((?:• .+\n?)+)", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) |\n")
_LONGEST = 2_500
_LONGEST_UNTITLED = 400
_LONGEST_SENTENCE = 160
_OPENING = 300


def is_brief_policy(text: str) -> bool:
    """Whether much of a text says what an app does or does without: "Torch has no ads.", "Data collected: none"."""
    is_titled = cue("title").search(text[:_OPENING]) is not None
    if len(text) > _LONGEST or cue("error_page").search(text) or (not is_titled and cue("terms").search(text[:100])):
        return False
    answered = [found for found in _QUESTION_AND_ANSWER.finditer(text) if _is_on_topic(found[1])]
    is_questionnaire = len(answered) > 2 or any(_is_yes_or_no(found[2]) for found in answered)
    if is_questionnaire and sum(len(found[0]) for found in answered) * 3 > len(text):
        return True
    if not is_titled and len(text) > _LONGEST_UNTITLED:
        return False
    said = sum(len(sentence) for sentence in set(_SENTENCE_BREAK.split(text)) if _says(sentence, is_titled))
    said += sum(len(item) for items in _DENIED_LIST.findall(text) for item in items.split("\n") if _is_on_topic(item))
    return said * (6 if is_titled else 2) > len(text)


def _is_on_topic(text: str) -> bool:
    is_aside = any(cue(name).search(text) for name in ("signpost", "stray_remark"))
    is_title = cue("title").search(text) and not text.endswith(".")
    return not (is_aside or is_title) and bool(cue("personal_data").search(text) or cue("privacy_topic").search(text))


def _is_yes_or_no(answer: str) -> bool:
    return answer.lower().startswith("yes") or cue("denial").search(answer[:30]) is not None


def _says(sentence: str, is_titled: bool) -> bool:
    if len(sentence) > _LONGEST_SENTENCE or sentence.endswith("?") or not _is_on_topic(sentence):
        return False
    if cue("denial").search(sentence):
        return True
    # "Torch shows ads from AdMob." is a policy only under that title.
    is_practice = cue("privacy_topic").search(sentence) or cue("practice").search(sentence)
    return bool(is_titled and is_practice and sentence.endswith(".") and not cue("about_the_policy").search(sentence))
