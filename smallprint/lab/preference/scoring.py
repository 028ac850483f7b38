"""Scoring a model's replies with the measures that the default reader is scored by."""

from collections.abc import Sequence

from smallprint.extractors.policy.llm.headings import Placed, align_headings
from smallprint.facts.base import Frozen
from smallprint.facts.document import Document
from smallprint.lab.heading_scores import Structure, score_structure
from smallprint.lab.preference.lessons import TaughtPolicy
from smallprint.lab.preference.replies import Reply


class ModelScores(Frozen):
    alone: Structure
    in_engine: Structure  # with the default reader's headings in each chunk where the model placed none
    malformed_replies: int  # those cut off included
    dropped_headings: int  # not in the text, or such as cannot be a heading


def score_replies(policies: Sequence[TaughtPolicy], replies: Sequence[Reply]) -> ModelScores:
    """The replies are those to all the policies' chunks, in order."""
    unread = iter(replies)
    alone: list[Document] = []
    in_engine: list[Document] = []
    dropped = 0
    for policy in policies:
        marks: list[Placed] = []
        judged: set[int] = set()
        for chunk in policy.chunks:
            headings = next(unread).headings() or []
            placed = list(filter(policy.flat.could_be_heading, align_headings(chunk, headings)))
            dropped += len(headings) - len(placed)
            marks += placed
            if placed:
                judged.update(range(chunk.first, chunk.first + len(chunk.lines)))
        alone.append(policy.flat.document(marks, range(len(policy.flat.lines))))
        in_engine.append(policy.flat.document(marks, judged))
    apps = [policy.app for policy in policies]
    return ModelScores(
        alone=score_structure(alone, apps),
        in_engine=score_structure(in_engine, apps),
        malformed_replies=sum(reply.headings() is None for reply in replies),
        dropped_headings=dropped,
    )
