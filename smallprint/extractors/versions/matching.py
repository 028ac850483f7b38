"""Finds each line's place in the other version: first the same words, however cut and ordered, then rewordings."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smallprint.extractors.versions.lines import TextLine

Embed = Callable[[str], NDArray[np.float32]]
Lines = Sequence[TextLine]

_SEEDS = (400, 60, 0)  # letters of what follows that must agree; long ones first, so that repeats keep their places
_TRIED = 8  # candidates for one line
_POSTINGS = 120  # index entries read for one line, rarest words first, which keeps the time linear
_CLEAR, _DOUBTFUL = 0.55, 0.2  # shares of weighted words in common; between them the encoder has a say
_ALIKE = 0.55  # the mean of that share and the cosine
_ALIKE_BY_WORDS = 0.4
_CONTAINED = 0.8
_SHORT_CELL = 8  # words
_IN_PLACE = 0.1  # the bonus of a line that stands where the other would, by each of its neighbours
_EMBEDDED_SHARE, _EMBEDDED_LEAST = 0.1, 12_000  # of both texts' characters; the encoder is by far the slowest step


def same_words(old: Lines, new: Lines) -> list[tuple[range, range]]:
    """Runs of lines that spell the same, so a moved, split or merged sentence is no edit."""
    texts = [["".join(line.keys) for line in lines] for lines in (old, new)]
    streams = ["".join(side) for side in texts]
    starts = [[0, *accumulate(map(len, side))] for side in texts]
    free = [set(range(len(old))), set(range(len(new)))]

    def seed(side: int, line: int, length: int) -> str:
        return streams[side][starts[side][line] : starts[side][line] + length] if length else texts[side][line]

    def grown(first: int, second: int) -> tuple[range, range] | None:
        ends, spelt = [first, second], ["", ""]
        while not spelt[0] or spelt[0] != spelt[1]:
            side = int(len(spelt[1]) < len(spelt[0]))
            if ends[side] not in free[side]:
                return None
            spelt[side] += texts[side][ends[side]]
            ends[side] += 1
            if not (spelt[0].startswith(spelt[1]) or spelt[1].startswith(spelt[0])):
                return None
        return range(first, ends[0]), range(second, ends[1])

    runs, follows = [], {0: 0}
    for length in _SEEDS:
        index: dict[str, dict[int, None]] = defaultdict(dict)
        for line in sorted(free[0]):
            index[seed(0, line, length)][line] = None
        for line in sorted(free[1]):
            candidates = (follows.get(line, -1), *islice(index.get(seed(1, line, length), ()), _TRIED))
            if run := next(filter(None, (grown(candidate, line) for candidate in candidates)), None):
                runs.append(run)
                follows[run[1].stop] = run[0].stop
                free[0].difference_update(run[0])
                free[1].difference_update(run[1])
                for taken in run[0]:
                    del index[seed(0, taken, length)][taken]
    return runs


class LineMatch(NamedTuple):
    line: int
    other: int
    is_echo: bool = False  # the other line is itself kept, and this one only repeats it


class Likeness:
    def __init__(self, old: Lines, new: Lines, embed: Embed) -> None:
        self.weigh(old, new)
        self._embed = embed
        self._vectors: dict[str, NDArray[np.float32]] = {}
        self._allowance = max(_EMBEDDED_LEAST, _EMBEDDED_SHARE * sum(len(line.text) for line in (*old, *new)))

    def weigh(self, old: Lines, new: Lines) -> None:
        counts = Counter(stem for line in (*old, *new) for stem in line.stems)
        self._weights = {stem: math.log(1 + (len(old) + len(new)) / count) for stem, count in counts.items()}
        self._totals = {line.stems: self._weight(line.stems) for line in (*old, *new)}

    def links(self, ours: Lines, theirs: Lines, twins: dict[int, range], kept: set[int]) -> Iterator[LineMatch]:
        """For each of our lines that has no twin, the line of theirs that it rewords or is a part of, if any."""
        index = defaultdict(list)
        for number in sorted(range(len(theirs)), key=kept.__contains__):
            for stem in theirs[number].stems:
                index[stem].append(number)
        cells = defaultdict(list)
        for number in (one for one, line in enumerate(theirs) if one not in kept and len(line.setting) > 1):
            cells[theirs[number].setting].append(number)
        last = -1
        for number, line in enumerate(ours):
            if number in twins:
                last = twins[number][-1]
                continue
            before_next = [twins[number + 1][0] - 1] if number + 1 in twins else []
            near = [one for one in (last, last + 1, last + 2, *before_next) if 0 <= one < len(theirs)]
            candidates = sorted({*near, *self._sharing_words(line, index)})
            # A short cell is the counterpart of the one in its row and column, however unlike their words.
            cell = cells.get(tuple(twins.get(above, [-1])[0] for above in line.setting), [])
            is_cell = len(cell) == 1 and max(len(line.words), len(theirs[cell[0]].words)) <= _SHORT_CELL
            free = {one: theirs[one] for one in candidates if one not in kept}
            other = cell[0] if is_cell else self._reworded(line, free, near)
            if other is not None:
                last = other
                yield LineMatch(number, other)
            echoes = (one for one in candidates if one in kept and self._is_within(line, theirs[one], False))
            yield from (LineMatch(number, one, is_echo=True) for one in islice(echoes, 1))

    def _sharing_words(self, line: TextLine, index: dict[str, list[int]]) -> set[int]:
        votes: dict[int, float] = defaultdict(float)
        room = _POSTINGS
        for stem in sorted(line.stems, key=lambda stem: (-self._weights[stem], stem)):
            for number in index[stem][:room]:
                votes[number] += self._weights[stem]
                room -= 1
        return set(sorted(votes, key=votes.__getitem__, reverse=True)[:_TRIED])

    def _reworded(self, line: TextLine, candidates: dict[int, TextLine], near: list[int]) -> int | None:
        scores = {one: self._share(line, other) + _IN_PLACE * near.count(one) for one, other in candidates.items()}
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        if ranked and scores[ranked[0]] >= _CLEAR:
            return ranked[0]
        if whole := [one for one in ranked if self._is_within(line, candidates[one], one in near)]:
            return whole[0]
        doubtful = (one for one in ranked[:2] if scores[one] >= _DOUBTFUL or one in near)
        return next((one for one in doubtful if self._is_paraphrase(line, candidates[one], scores[one])), None)

    def _is_paraphrase(self, line: TextLine, other: TextLine, share: float) -> bool:
        for text in (line.text, other.text):
            if text not in self._vectors and len(text) <= self._allowance:
                self._allowance -= len(text)
                vector = self._embed(text)
                self._vectors[text] = vector / np.linalg.norm(vector)
        if line.text not in self._vectors or other.text not in self._vectors:
            return share >= _ALIKE_BY_WORDS
        return (share + float(self._vectors[line.text] @ self._vectors[other.text])) / 2 >= _ALIKE

    def _is_within(self, line: TextLine, other: TextLine, is_near: bool) -> bool:
        """A few words may be found anywhere, so they count only in their place."""
        is_telling = len(line.stems) >= (1 if is_near else 4)
        return is_telling and self._weight(line.stems & other.stems) >= _CONTAINED * self._totals[line.stems]

    def _share(self, line: TextLine, other: TextLine) -> float:
        both = self._weight(line.stems & other.stems)
        return both and both / math.sqrt(self._totals[line.stems] * self._totals[other.stems])

    def _weight(self, stems: frozenset[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, stems))
