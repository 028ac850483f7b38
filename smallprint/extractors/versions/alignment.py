"""Two versions' lines, aligned: which were kept, and the edits that the others fall into."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property

import networkx

from smallprint.extractors.versions.lines import Line, lines_of
from smallprint.extractors.versions.matching import Embed, Likeness, same_words
from smallprint.extractors.versions.names import Rename, find_renames, unify
from smallprint.facts.change import Edit, Run
from smallprint.facts.document import Document

Group = tuple[list[int], list[int]]  # the old lines and the new lines of one edit


@dataclass
class Side:
    """One version's lines. Those of the other version are given by their numbers there."""

    lines: list[Line]
    twins: dict[int, range] = field(default_factory=dict)
    counterparts: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))  # reworded, or repeated
    edits: dict[int, int] = field(default_factory=dict)

    @cached_property
    def of_statement(self) -> dict[int, int]:
        return {line.statement: number for number, line in enumerate(self.lines) if line.statement is not None}

    def with_settings(self, numbers: Iterable[int]) -> list[int]:
        found = set(numbers)
        while more := {above for number in found for above in self.lines[number].setting} - found:
            found |= more
        return sorted(found)

    def text(self, numbers: Iterable[int]) -> str:
        return " ".join(self.lines[number].text for number in numbers)


@dataclass
class Alignment:
    old: Side
    new: Side
    groups: list[Group]
    renames: Sequence[Rename] = ()
    edits: Sequence[Edit] = ()


def align(old: Document, new: Document, embed: Embed, recipients: Sequence[str] = ()) -> Alignment:
    """`recipients` are the old version's phrases for other companies, none of which is its own name."""
    before, after = lines_of(old), lines_of(new)
    likeness = Likeness(before, after, embed)
    found = _aligned(before, after, likeness)
    pairs = ((before[was], after[now]) for was, others in found.old.counterparts.items() for now in sorted(others))
    if renames := find_renames(pairs, before, after, recipients):
        before, after = unify(before, renames), unify(after, renames)
        likeness.weigh(before, after)
        found = _aligned(before, after, likeness)
    found.renames = renames
    found.edits = [_edit(found, group, old, new) for group in found.groups]
    return found


def _aligned(before: list[Line], after: list[Line], likeness: Likeness) -> Alignment:
    old, new = sides = Side(before), Side(after)
    for was, now in same_words(before, after):
        old.twins |= dict.fromkeys(was, now)
        new.twins |= dict.fromkeys(now, was)
    graph: networkx.Graph[tuple[int, int]] = networkx.Graph()
    for which, (ours, theirs) in enumerate((sides, sides[::-1])):
        graph.add_nodes_from((which, line) for line in range(len(ours.lines)) if line not in ours.twins)
        for line, other, is_echo in likeness.links(ours.lines, theirs.lines, ours.twins, set(theirs.twins)):
            ours.counterparts[line].add(other)
            if not is_echo:
                theirs.counterparts[other].add(line)
                graph.add_edge((which, line), (1 - which, other))
    groups: list[Group] = []
    for members in map(sorted, networkx.connected_components(graph)):
        group = [line for which, line in members if not which], [line for which, line in members if which]
        if _spelling(old, group[0]) != _spelling(new, group[1]):
            groups.append(group)
    groups += _resettled(old, new)
    groups = _in_reading_order(groups, old, new)
    for number, group in enumerate(groups):
        for side, lines in zip(sides, group, strict=True):
            side.edits |= dict.fromkeys(lines, number)
    return Alignment(old, new, groups)


def _spelling(side: Side, lines: Iterable[int]) -> str:
    return "".join(key for line in lines for key in side.lines[line].keys)


def _resettled(old: Side, new: Side) -> Iterator[Group]:
    """Items and cells that kept their words but moved to another list or row, as from "we never" to "we may"."""
    leading = [{line.setting[0] for line in side.lines if line.setting} for side in (old, new)]
    for now, twins in new.twins.items():
        was = twins[0]
        if len(twins) == len(old.twins[was]) == 1 and old.lines[was].setting and new.lines[now].setting:
            left, joined = old.lines[was].setting[0], new.lines[now].setting[0]
            became, came_from = ({*side.twins.get(at, side.counterparts[at])} for side, at in ((old, left), (new, joined)))
            is_elsewhere = bool(became & leading[1] or came_from & leading[0]) and joined not in became
            if is_elsewhere and old.lines[left].keys != new.lines[joined].keys:
                yield [was], [now]


def _in_reading_order(groups: list[Group], old: Side, new: Side) -> list[Group]:
    """As the new version runs. Lines that were added, or removed, together in one paragraph or list are one edit."""
    places, last = [], -1
    for line in range(len(old.lines)):
        last = max(old.twins.get(line) or [last])
        places.append(last := min(old.counterparts[line] - new.twins.keys(), default=last))
    ordered: list[Group] = []
    for group in sorted(groups, key=lambda group: (group[1][0], -1) if group[1] else (places[group[0][0]], group[0][0])):
        which = int(not group[0])
        lines, previous = (old, new)[which].lines, ordered[-1] if ordered else ([], [])
        if not group[1 - which] and not previous[1 - which] and previous[which][-1:] == [group[which][0] - 1]:
            above, below = lines[previous[which][-1]], lines[group[which][0]]
            if above.block in (None, below.block):
                previous[which].extend(group[which])
                continue
        ordered.append(group)
    return ordered


def _edit(found: Alignment, group: Group, old: Document, new: Document) -> Edit:
    sides = (found.old, found.new)
    keys = [[key for line in lines for key in side.lines[line].keys] for side, lines in zip(sides, group, strict=True)]
    blocks = SequenceMatcher(None, *keys).get_matching_blocks()
    places, runs = [], []
    for which, (side, lines, document) in enumerate(zip(sides, group, (old, new), strict=True)):
        kept = {block[which] + step for block in blocks for step in range(block.size)}
        runs.append(tuple(_runs([side.lines[line] for line in lines], kept)))
        settings = [side.lines[line].text for line in side.with_settings(lines[:1]) if line not in lines]
        headings = document.heading_path(side.lines[lines[0]].section)[-1:] if lines else ()
        places.append(" › ".join(dict.fromkeys([*headings, *settings])))
    return Edit(old=runs[0], new=runs[1], old_place=places[0], new_place=places[1])


def _runs(lines: Sequence[Line], kept: set[int]) -> Iterator[Run]:
    text, count = "\n".join(line.text for line in lines), 0
    marked: list[list[int]] = []
    offset = 0
    for line in lines:
        for word in line.words:
            if count not in kept:
                if not marked or count - 1 in kept:
                    marked.append([offset + word.start, 0])
                marked[-1][1] = offset + word.end
            count += 1
        offset += len(line.text) + 1
    cuts = [0, *(cut for span in marked for cut in span), len(text)] if kept else [0, 0, len(text)]
    for number in range(len(cuts) - 1):
        if piece := text[cuts[number] : cuts[number + 1]]:
            yield Run(text=piece, changed=number % 2 == 1)
