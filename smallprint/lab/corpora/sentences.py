"""Cutting a corpus's segments into sentences, apart from the document reader, which changes more often."""

import re
from collections.abc import Iterator

_SENTENCE_GAP = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bInc)(?<!\bLtd)(?<!\bU\.S)(?<!\b\d)[.!?][\"”)]?(\s+)(?=[^a-z])")


def sentence_offsets(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for gap in _SENTENCE_GAP.finditer(text):
        yield start, gap.start(1)
        start = gap.end()
    if text[start:].strip():
        yield start, len(text.rstrip())


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_offsets(text)]
