"""PrivCORPUS's policies in the chunks that the LLM engine shows, with the teacher's headings placed in them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from smallprint.extractors.document.flat_text import FlatText
from smallprint.extractors.policy.llm.headings import Chunk, Heading, Placed, align_headings, heading_chunks
from smallprint.lab.corpora import Split, privcorpus
from smallprint.lab.corpora.held_out import HeldOut
from smallprint.lab.preference.plan import TuningPlan
from smallprint.plumbing.errors import InputError


@dataclass(frozen=True)
class TaughtPolicy:
    app: privcorpus.PlayApp
    flat: FlatText
    chunks: list[Chunk]


@dataclass(frozen=True)
class Lesson:
    """A chunk, and the teacher's headings in it."""

    chunk: Chunk
    headings: tuple[Placed, ...]


def scored_policies(root: Path, split: Split, count: int | None, plan: TuningPlan) -> list[TaughtPolicy]:
    """A seeded sample of whole policies, since fitment means nothing for a part of one."""
    short = (one for one in _shuffled(root, split, plan.seed) if len(one.chunks) <= (plan.longest or len(one.chunks)))
    policies = list(islice(short, count))
    if not policies and count != 0:
        limit = f" of at most {plan.longest} chunks" if plan.longest else ""
        raise InputError(str(root), f"holds no {split} policy{limit}")
    return policies


def training_lessons(root: Path, plan: TuningPlan) -> list[Lesson]:
    """Chunks of training policies, each once, and none that shares a sentence with a test policy."""
    tests = privcorpus.annotated_apps(root, Split.TEST)
    held_out = HeldOut(line for app in tests for line in _bytes_of(app).decode(errors="replace").splitlines())
    seen: set[str] = set()

    def lessons_in(policy: TaughtPolicy) -> list[Lesson]:
        distinct = list({chunk.text: chunk for chunk in policy.chunks}.values())
        random.Random(f"{plan.seed}:{policy.app.id}").shuffle(distinct)
        fresh = (chunk for chunk in distinct if chunk.text not in seen and not held_out.has_passage(chunk.text))
        chunks = list(islice(fresh, plan.chunks_per_policy))
        seen.update(chunk.text for chunk in chunks)
        teacher = (Heading(heading.text, heading.level) for heading in policy.app.headings())
        placed = place_teacher(policy.flat.lines, teacher) if chunks else []
        return [
            Lesson(chunk, tuple(one for one in placed if 0 <= one.line - chunk.first < len(chunk.lines)))
            for chunk in chunks
        ]

    by_policy = filter(None, map(lessons_in, _shuffled(root, Split.TRAIN, plan.seed)))
    return [lesson for lessons in islice(by_policy, plan.train_policies) for lesson in lessons]


def place_teacher(lines: Sequence[str], headings: Iterable[Heading]) -> list[Placed]:
    """A whole policy's headings, matched from its end so that a table of contents does not take them."""
    backwards = align_headings(Chunk(0, tuple(reversed(lines))), reversed(list(headings)))
    return sorted(placed._replace(line=len(lines) - 1 - placed.line) for placed in backwards)


def _shuffled(root: Path, split: Split, seed: int) -> Iterator[TaughtPolicy]:
    apps = privcorpus.annotated_apps(root, split)
    random.Random(seed).shuffle(apps)
    for app in apps:
        flat = FlatText(_bytes_of(app), app.policy.name)
        yield TaughtPolicy(app, flat, heading_chunks(flat.lines))


def _bytes_of(app: privcorpus.PlayApp) -> bytes:
    """Its annotations are looked for too, as a test policy's are first read when all the training is done."""
    for path in filter(None, (app.policy, app.annotations)):
        if not path.is_file():
            raise InputError(str(path), "cannot be read; unpack the whole privcorpus corpus")
    return app.policy.read_bytes()
