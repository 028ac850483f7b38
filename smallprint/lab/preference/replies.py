"""A model's replies to the heading question: asked in batches, kept on disk, and read as the engine reads them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import diskcache  # type: ignore[import-untyped]

from smallprint.extractors.policy.llm.headings import Chunk, Heading, heading_messages, parse_headings
from smallprint.extractors.policy.llm.prompts import Message
from smallprint.extractors.policy.llm.replies import MalformedReplyError
from smallprint.lab.preference.watch import Watch
from smallprint.lab.resuming import digest

_BATCH = 16


class Reply(NamedTuple):
    text: str
    is_whole: bool = True  # false if the limit on tokens cut it off

    def headings(self) -> list[Heading] | None:
        """None for a reply that the engine would refuse."""
        try:
            return parse_headings(self.text) if self.is_whole else None
        except MalformedReplyError:
            return None


Answer = Callable[[Sequence[list[Message]], int], list[Reply]]  # conversations, and the most tokens for each reply


def collect_replies(
    answer: Answer, chunks: Sequence[Chunk], limit: int, folder: Path, watch: Watch, stage: str
) -> list[Reply]:
    """One reply for each chunk. Those already in the model's folder are not asked for again."""
    keys = [digest(heading_messages(chunk), limit) for chunk in chunks]
    with diskcache.Cache(folder / "replies", disk=diskcache.JSONDisk, eviction_policy="none") as kept:
        wanted = [(key, chunk) for key, chunk in dict(zip(keys, chunks, strict=True)).items() if key not in kept]
        wanted.sort(key=lambda entry: len(entry[1].text))  # chunks of like length need little padding
        for start in range(0, len(wanted), _BATCH):
            watch.report(stage, 1 - (len(wanted) - start) / len(keys))
            batch = dict(wanted[start : start + _BATCH])
            replies = answer([heading_messages(chunk) for chunk in batch.values()], limit)
            for key, reply in zip(batch, replies, strict=True):
                kept[key] = reply
            watch.saved()
        return [Reply(*kept[key]) for key in keys]
