"""Preference pairs as PrivSTRUCT builds them: the teacher's headings over the base model's, where the two differ."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from smallprint.extractors.document.sentences import sentence_spans
from smallprint.extractors.policy.llm.headings import Heading, align_headings, heading_messages, write_headings
from smallprint.extractors.policy.llm.prompts import Message
from smallprint.lab.preference.lessons import Lesson
from smallprint.lab.preference.replies import Reply


class Fault(StrEnum):
    """What is wrong with the rejected reply. The first that applies is named."""

    SENTENCE = "sentence"  # ours, in place of a reply that missed a heading
    MALFORMED = "malformed"
    MISSED = "missed"
    EXTRA = "extra"
    LEVELS = "levels"


@dataclass(frozen=True)
class Pair:
    prompt: list[Message]
    chosen: str
    rejected: str
    fault: Fault

    def row(self) -> dict[str, object]:
        """In TRL's conversational format."""
        return {
            "prompt": self.prompt,
            "chosen": [{"role": "assistant", "content": self.chosen}],
            "rejected": [{"role": "assistant", "content": self.rejected}],
            "fault": str(self.fault),
        }


def build_pairs(lessons: Sequence[Lesson], replies: Sequence[Reply], seed: int) -> list[Pair]:
    """A seeded half of the replies that missed a heading give way to the chunk's first sentence, marked as one."""
    pairs: list[Pair] = []
    missed: list[tuple[int, Lesson]] = []
    for lesson, reply in zip(lessons, replies, strict=True):
        chosen, fault = _teachers_reply(lesson), _fault(lesson, reply)
        if fault is None or reply.text.strip() == chosen:
            continue
        if fault is Fault.MISSED or (fault is Fault.MALFORMED and lesson.headings):
            missed.append((len(pairs), lesson))
        pairs.append(Pair(heading_messages(lesson.chunk), chosen, reply.text.strip(), fault))
    sentences = [(number, sentence) for number, lesson in missed if (sentence := _first_sentence(lesson))]
    for number, sentence in random.Random(seed).sample(sentences, min(len(sentences), len(missed) // 2)):
        pairs[number] = replace(pairs[number], rejected=write_headings([Heading(sentence, 1)]), fault=Fault.SENTENCE)
    return pairs


def _teachers_reply(lesson: Lesson) -> str:
    """In the policy's own spelling, so that the model learns to copy."""
    lines, first = lesson.chunk.lines, lesson.chunk.first
    return write_headings(Heading(lines[line - first][:length], level) for line, length, level in lesson.headings)


def _fault(lesson: Lesson, reply: Reply) -> Fault | None:
    headings = reply.headings()
    if headings is None:
        return Fault.MALFORMED
    placed = align_headings(lesson.chunk, headings)
    ours, theirs = ({(one.line, one.length): one.level for one in side} for side in (placed, lesson.headings))
    if theirs.keys() - ours.keys():
        return Fault.MISSED
    if len(headings) > len(theirs):
        return Fault.EXTRA
    return None if ours == theirs else Fault.LEVELS


def _first_sentence(lesson: Lesson) -> str:
    """The first that is no heading. It may follow one on the same line."""
    lengths = {placed.line: placed.length for placed in lesson.headings}
    for number, line in enumerate(lesson.chunk.lines, lesson.chunk.first):
        rest = line[lengths.get(number, 0) :].lstrip(" -–—")
        for start, end in sentence_spans(rest):
            if any(map(str.isalpha, rest[start:end])):
                return rest[start:end]
    return ""
