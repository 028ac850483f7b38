"""What the classifiers see of each candidate."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.headings.candidates import Candidate
from smallprint.extractors.document.lines import Line, letters
from smallprint.extractors.document.structure.markers import is_number

Floats = NDArray[np.float64]

WORDING_BUCKETS = 1 << 15

_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = ".:?;,"
_NEIGHBOURS = (-2, -1, 0, 1, 2)
_NO_CANDIDATE = -8.0
_LONG = 100


@lru_cache(maxsize=2048)  # both classifiers ask
def wording_buckets(candidate: Candidate) -> list[int]:
    """Hashes of the candidate's words and word pairs."""
    words = ["^", *_WORD.findall(candidate.text.lower()), "$"]
    terms = {*words, *map(" ".join, pairwise(words)), f"#{min(len(words), 16)}", candidate.shape[2]}
    return sorted({zlib.crc32(term.encode()) % WORDING_BUCKETS for term in terms})


def layout_features(lines: Sequence[Line], candidates: Sequence[Candidate]) -> Floats:
    """The form of each candidate and of the lines around it, as plain text shows them."""
    reach = max(_NEIGHBOURS)
    forms = np.pad(
        np.array([_form(line.text, line.marker) for line in lines]), ((reach, reach), (0, 0)), constant_values=-1
    )
    positions = np.array([candidate.position for candidate in candidates])
    is_long = np.array([len(line.text) > _LONG for line in lines])
    after_long, before_long = _distance_since(is_long), _distance_since(is_long[::-1])[::-1]
    after_colon = _distance_since(np.array([line.text.endswith(":") for line in lines]))
    keys = [letters(candidate.text) for candidate in candidates]
    repeats = Counter(keys)
    own = [
        [
            *_form(candidate.text, lines[candidate.position].marker),
            candidate.run_in > 0,
            repeats[key],
            *_echoes(lines, candidate),
        ]
        for candidate, key in zip(candidates, keys, strict=True)
    ]
    return np.column_stack(
        [
            np.array(own, dtype=float),
            *(forms[positions + reach + offset] for offset in _NEIGHBOURS),
            *(
                values[positions]
                for values in (after_long, before_long, after_colon, np.cumsum(is_long) / max(1, is_long.sum()))
            ),
            np.minimum(positions, 30),
            np.minimum(len(lines) - positions, 30),
        ]
    )


def wording_features(candidates: Sequence[Candidate], scores: Floats) -> Floats:
    """Each candidate's wording score, its neighbours', and those of the series that it belongs to."""
    by_line: dict[int, float] = {}
    series: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, candidate in enumerate(candidates):
        by_line[candidate.position] = max(scores[index], by_line.get(candidate.position, _NO_CANDIDATE))
        series[candidate.shape].append(index)
    likely = 1 / (1 + np.exp(-scores))
    shared = np.zeros((len(candidates), 7))
    for members in series.values():
        padded = np.array([_NO_CANDIDATE, *scores[members], _NO_CANDIDATE])
        gaps = np.diff([-99, *(candidates[member].position for member in members), candidates[-1].position + 99])
        shared[members, :3] = likely[members].mean(), len(members), likely[members].sum() / likely.sum()
        shared[members, 3:] = np.column_stack([padded[:-2], padded[2:], gaps[:-1], gaps[1:]])
    around = [
        [by_line.get(candidate.position + offset, _NO_CANDIDATE) for offset in _NEIGHBOURS] for candidate in candidates
    ]
    return np.column_stack([scores, shared, np.array(around)])


@lru_cache(maxsize=2048)  # most candidates are whole lines
def _form(text: str, marker: str) -> list[float]:
    words = text[:300].split()
    long_words = [word for word in words if len(word) > 3] or words
    numbering = 2 + marker[0].isdigit() + marker.rstrip(".").count(".") if is_number(marker) else bool(marker)
    return [
        min(len(text), 400),
        len(words),
        sum(word[0].isupper() for word in long_words) / len(long_words),
        text.isupper(),
        text[0].isupper() - text[0].islower(),
        _ENDINGS.find(text[-1]),
        numbering,
        min(text.count(","), 3),
        any(map(str.isdigit, text[:_LONG])),
        cue("clause").match(text) is not None,
    ]


def _echoes(lines: Sequence[Line], candidate: Candidate) -> list[float]:
    """How much the text below repeats the candidate's words, and whether its neighbours open as it does."""
    position = candidate.position
    text = lines[position].text
    neighbours = [lines[index].text if 0 <= index < len(lines) else "" for index in (position - 1, position + 1)]
    below = (text[candidate.run_in :] if candidate.run_in else neighbours[1])[:400].strip()
    stems = [word[:5] for word in _WORD.findall(candidate.text.lower()) if len(word) > 3]
    lowered = below.lower()
    return [
        sum(stem in lowered for stem in stems) / max(1, len(stems)),
        below[:1].isupper(),
        *(neighbour.partition(" ")[0] == text.partition(" ")[0] for neighbour in neighbours),
    ]


def _distance_since(flags: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each line, how many lines back the latest flagged one stands, up to 20."""
    places = np.arange(len(flags))
    latest = np.maximum.accumulate(np.where(flags, places, -99))
    distances: NDArray[np.int64] = np.minimum(places - np.concatenate([[-99], latest[:-1]]), 20)
    return distances
