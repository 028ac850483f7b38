"""Has a language model label passages by the guide, and holds its lines to the text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from smallprint.extractors.policy.llm.asking import LlmQuestion
from smallprint.extractors.policy.llm.chunks import runs
from smallprint.extractors.policy.llm.prompts import guide, prompt
from smallprint.extractors.policy.llm.replies import MalformedReplyError, answer_in
from smallprint.extractors.policy.marks import Marks
from smallprint.extractors.policy.notation import PRACTICES, NotationError, parse, show
from smallprint.extractors.policy.passages import Passage

Lines = Mapping[int, str]  # by the number that the passage was shown with

_LINE = re.compile(rf"(?m)^[\s#*-]*(\d{{1,4}})[.:]? +((?:{'|'.join(PRACTICES)})\b.*)$")


def questions(passages: Sequence[Passage]) -> Iterator[tuple[range, LlmQuestion[Lines]]]:
    """Each chunk is numbered from 1, so that a template's chunk is the same question in every policy."""
    for run in runs([show(len(passages), passage) for passage in passages]):
        text = "".join(show(number, passages[index]) for number, index in enumerate(run, 1))
        system = f"{guide()}\n\n{prompt('labelling')}"
        yield run, LlmQuestion([{"role": "system", "content": system}, {"role": "user", "content": text}], parse_lines)


def parse_lines(reply: str) -> Lines:
    if lines := {int(number): line.strip() for number, line in _LINE.findall(answer_in(reply))}:
        return lines
    raise MalformedReplyError("the reply holds no line in the guide's format")


def checked(line: str, passage: Passage) -> tuple[Marks, int, int]:
    """The marks of a line's sound parts, how many parts it has, and how many were dropped."""
    practice, *parts = line.split("|")
    practice = practice.split()[0] if practice.split()[0] in PRACTICES else "other"
    marks, dropped = parse(practice, passage), 0
    for part in parts:
        try:
            more = parse(f"{practice}|{part}", passage)
        except NotationError:
            dropped += 1
            continue
        marks = replace(
            marks,
            assertions=marks.assertions + more.assertions,
            examples=marks.examples + more.examples,
            topics=marks.topics + more.topics,
        )
    return marks, len(parts), dropped
