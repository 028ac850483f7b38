"""Puts the form's open questions to a person at a terminal."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from smallprint.api.config_edits import with_answers
from smallprint.cli import output
from smallprint.extractors.label.booleans import parse_boolean
from smallprint.facts.suggestion import OpenQuestion
from smallprint.ontology.form import Value, questions
from smallprint.ontology.play import play_types
from smallprint.plumbing.writing import write_file
from smallprint.reports.escaping import plain
from smallprint.reports.screen import Screen
from smallprint.reports.suggestion import draw_evidence

SKIP = "?"
_LONG_LIST = 12


class FormDialogue:
    """Each answer goes to the settings' file at once, so that an interruption loses none."""

    def __init__(self, settings: Path, app: str) -> None:
        self._settings, self._app = settings, app
        self._has_begun = self._has_ended = False

    def __call__(self, alike: Sequence[OpenQuestion]) -> dict[str, Value]:
        if not self._has_begun:
            output.note(f"Some answers only you know. Enter takes the one in brackets, and {SKIP} leaves it open.")
            self._has_begun = True
        answers: dict[str, Value] = {}
        # One yes-or-no question about several types is put once, as a list to pick from.
        is_list = len(alike) > 1 and alike[0].kind == "yes-no"
        for group in [alike] if is_list else [[one] for one in alike]:
            if given := {} if self._has_ended else self._pick(group) if is_list else self._one(group[0]):
                write_file(self._settings, with_answers(self._settings, self._app, given))
                answers |= given
        return answers

    def _pick(self, alike: Sequence[OpenQuestion]) -> dict[str, Value]:
        screen = Screen(output.width())
        screen.title(alike[0].question)
        for number, one in enumerate(alike, 1):
            screen.beside(f"{number:>3}", play_types()[one.play or ""].label, gutter=5)
            draw_evidence(screen, one.evidence, gutter=7)
        keys = [one.key for one in alike]
        likely = _numbers(keys, [one.key for one in alike if one.likely])
        picked = self._read(screen, "Yes for which numbers, or none", likely, lambda text: _chosen(text, keys))
        return {key: key in picked for key in keys} if isinstance(picked, tuple) else {}

    def _one(self, asked: OpenQuestion) -> dict[str, Value]:
        question, screen = questions()[asked.key], Screen(output.width())
        screen.title(question.wording)
        draw_evidence(screen, asked.evidence, gutter=2)
        menu = [f"{number} {question.choices[name].label}" for number, name in enumerate(asked.choices, 1)]
        for line in ["; ".join(menu)] if len(menu) > _LONG_LIST else menu:
            screen.beside("", line, gutter=2)

        def parse(text: str) -> Value | None:
            value: Value | None = parse_boolean(text) if asked.kind == "yes-no" else text
            if asked.choices:
                chosen = _chosen(text, asked.choices)
                value = chosen[0] if asked.kind == "one" and chosen and len(chosen) == 1 else chosen
            return value if question.accepts(value) else None

        prompts = {"yes-no": "y or n", "one": "One number", "many": "Numbers", "text": "Answer", "url": "https://..."}
        answer = self._read(screen, prompts[asked.kind], _typed(asked), parse)
        return {} if answer is None else {asked.key: answer}

    def _read(self, screen: Screen, prompt: str, likely: str, parse: Callable[[str], Value | None]) -> Value | None:
        sys.stderr.write(screen.text())
        while True:
            print(f"{prompt} [{plain(likely)}]: ", end="", file=sys.stderr, flush=True)
            line = sys.stdin.readline()
            self._has_ended = not line
            text = line.strip() or likely
            if self._has_ended or text == SKIP:
                return None
            if (answer := parse(text)) is not None:
                return answer
            output.note(f"That does not answer it. Try again, or type {SKIP} to leave it open.")


def _typed(question: OpenQuestion) -> str:
    """The likely answer, as a person would type it."""
    likely = question.likely
    if isinstance(likely, bool):
        return "y" if likely else "n"
    if likely is None or not question.choices:
        return str(likely or SKIP)
    return _numbers(question.choices, [likely] if isinstance(likely, str) else likely)


def _numbers(names: Sequence[str], chosen: Sequence[str]) -> str:
    return " ".join(str(number) for number, name in enumerate(names, 1) if name in chosen) or "none"


def _chosen(text: str, names: Sequence[str]) -> tuple[str, ...] | None:
    """By number or by name. None where some word is neither."""
    known = {str(number): name for number, name in enumerate(names, 1)} | {name: name for name in names}
    words = re.findall(r"[^\s,;]+", text.lower())
    if words in (["none"], ["all"]) and words[0] not in known:
        return tuple(names) if words == ["all"] else ()
    return tuple(dict.fromkeys(known[word] for word in words)) if words and known.keys() >= set(words) else None
