"""Deciding which lines are headings."""

from collections.abc import Sequence

from smallprint.extractors.document.headings.candidates import Candidate, find_candidates
from smallprint.extractors.document.headings.classifiers import load_model
from smallprint.extractors.document.headings.features import layout_features
from smallprint.extractors.document.headings.levels import heading_levels
from smallprint.extractors.document.headings.styling import weigh_styles
from smallprint.extractors.document.lines import Line

_THRESHOLD = -0.4  # log-odds; below even, because the classifier misses more headings than it invents


def mark_headings(lines: Sequence[Line]) -> None:
    """Set `level` and `run_in` on the lines that are headings."""
    candidates = find_candidates(lines)
    if not candidates:
        return
    model = load_model()
    layout = layout_features(lines, candidates)
    scores = weigh_styles(lines, candidates, model.heading.log_odds(candidates, layout).tolist())
    chosen = _choose(lines, candidates, scores)
    if not chosen:
        return
    headings = [candidates[index] for index in chosen]
    levels = heading_levels(lines, headings, model.subheading.log_odds(candidates, layout, chosen).tolist())
    for heading, level in zip(headings, levels, strict=True):
        lines[heading.position].level, lines[heading.position].run_in = level, heading.run_in
    lift_out_of_lists(lines)


def _choose(lines: Sequence[Line], candidates: Sequence[Candidate], scores: Sequence[float]) -> list[int]:
    """The indexes of the candidates that are headings, at most one for each line."""
    best: dict[int, int] = {}
    for index in sorted(range(len(scores)), key=scores.__getitem__):
        candidate = candidates[index]
        is_tagged = lines[candidate.position].tag_level and not is_paragraph(candidate)
        if is_tagged or (scores[index] > _THRESHOLD and _has_body(lines, candidate)):
            best[candidate.position] = index
    return sorted(best.values())


def is_paragraph(candidate: Candidate) -> bool:
    """Some pages set whole paragraphs in heading tags."""
    return bool(candidate.run_in) or (candidate.text.endswith(".") and len(candidate.text) > 90)


def _has_body(lines: Sequence[Line], candidate: Candidate) -> bool:
    """False for the last line, and for a line that closes a list which a blank line then sets off."""
    position = candidate.position
    if candidate.run_in:
        return True
    if position + 1 == len(lines):
        return False
    line = lines[position]
    return not (line.tight and not lines[position + 1].tight and not lines[position - 1].ends_sentence and position > 1)


def lift_out_of_lists(lines: Sequence[Line]) -> None:
    """Where a list is the policy's outline, what stands inside an item stands under a heading instead."""
    lifted: list[int] = []  # the depths of the open items that became headings
    for line in lines:
        while lifted and (line.depth < lifted[-1] or (line.depth == lifted[-1] and line.marker)):
            lifted.pop()
        if line.level and line.depth:
            lifted.append(line.depth)
        if lifted:
            line.depth -= lifted[-1]
