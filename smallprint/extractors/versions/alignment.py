"""Two versions' lines, aligned: which were kept, and the edits that the others fall into."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from textwrap import shorten

import networkx

from smallprint.extractors.versions.lines import TextLine, lines_of
from smallprint.extractors.versions.matching import Embed, Likeness, same_words
from smallprint.extractors.versions.renames import Rename, find_renames, unify
from smallprint.facts.change import Edit, Run
from smallprint.facts.document import Document

Group = tuple[list[int], list[int]]  # the old lines and the new lines of one edit

_LONGEST_PLACE = 90  # characters


@dataclass
class AlignedText:
    """One version's lines. Those of the other version are given by their numbers there."""

    lines: list[TextLine]
    twins: dict[int, range] = field(default_factory=dict)
    counterparts: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))  # reworded, or repeated
    edits: dict[int, int] = field(default_factory=dict)

    @cached_property
    def of_statement(self) -> dict[int, int]:
        return {line.statement: number for number, line in enumerate(self.lines) if line.statement is not None}

    @cached_property
    def leading(self) -> set[int]:
        return {above for line in self.lines for above in line.setting}

    def across(self, numbers: Iterable[int]) -> list[int]:
        """The other version's lines that have these lines' words, or reword them."""
        return sorted({other for line in numbers for other in self.twins.get(line) or self.counterparts[line]})

    def spelling(self, numbers: Iterable[int]) -> str:
        return "".join(key for line in numbers for key in self.lines[line].keys)

    def with_settings(self, numbers: Iterable[int]) -> list[int]:
        found = set(numbers)
        while more := {above for number in found for above in self.lines[number].setting} - found:
            found |= more
        return sorted(found)

    def text(self, numbers: Iterable[int]) -> str:
        texts = [self.lines[number].text for number in numbers]
        return " ".join([*(text + ":" * text[-1].isalnum() for text in texts[:-1]), *texts[-1:]])


@dataclass
class Alignment:
    old: AlignedText
    new: AlignedText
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


def _aligned(before: list[TextLine], after: list[TextLine], likeness: Likeness) -> Alignment:
    old, new = AlignedText(before), AlignedText(after)
    runs = same_words(before, after)
    for was, now in runs:
        old.twins |= dict.fromkeys(was, now)
        new.twins |= dict.fromkeys(now, was)
    groups = _linked(old, new, likeness)
    if moved := [(was, now) for was, now in runs if _is_resettled(old, new, was, now)]:
        for was, now in moved:
            del old.twins[was[0]], new.twins[now[0]]
        groups = _linked(old, new, likeness)
    edited = [
        (was, now) for was, now in groups if old.spelling(was) != new.spelling(now) or _is_resettled(old, new, was, now)
    ]
    groups = _in_reading_order(edited, old, new)
    for number, (old_lines, new_lines) in enumerate(groups):
        old.edits |= dict.fromkeys(old_lines, number)
        new.edits |= dict.fromkeys(new_lines, number)
    return Alignment(old, new, groups)


def _linked(old: AlignedText, new: AlignedText, likeness: Likeness) -> list[Group]:
    """The lines that have no twin, each with all that it rewords or that rewords it."""
    graph: networkx.Graph[tuple[bool, int]] = networkx.Graph()
    old.counterparts.clear()
    new.counterparts.clear()
    for ours, theirs in ((old, new), (new, old)):
        graph.add_nodes_from((ours is new, line) for line in range(len(ours.lines)) if line not in ours.twins)
        for line, other, is_echo in likeness.links(ours.lines, theirs.lines, ours.twins, set(theirs.twins)):
            ours.counterparts[line].add(other)
            if not is_echo:
                theirs.counterparts[other].add(line)
                graph.add_edge((ours is new, line), (theirs is new, other))
    return [
        ([line for is_new, line in members if not is_new], [line for is_new, line in members if is_new])
        for members in map(sorted, networkx.connected_components(graph))
    ]


def _is_resettled(old: AlignedText, new: AlignedText, was: Sequence[int], now: Sequence[int]) -> bool:
    """Whether an item or cell moved to another list, row or column, as from "we never" to "we may"."""
    if len(was) != 1 or len(now) != 1 or len(old.lines[was[0]].setting) != len(new.lines[now[0]].setting):
        return False
    settings = old.lines[was[0]].setting, new.lines[now[0]].setting
    for left, joined in zip(*settings, strict=True):
        became, came_from = old.across([left]), new.across([joined])
        if joined in became or old.lines[left].keys == new.lines[joined].keys:
            continue
        # An item that stands below both lead-ins in both versions has stayed, and only the layouts differ.
        has_stayed = bool(became and came_from) and became[0] < now[0] and came_from[0] < was[0]
        is_a_list = new.leading.intersection(became) or old.leading.intersection(came_from)
        if is_a_list and not (has_stayed and len(settings[0]) == 1):
            return True
    return False


def _in_reading_order(groups: list[Group], old: AlignedText, new: AlignedText) -> list[Group]:
    """As the new version runs. Lines that were added, or removed, together in one paragraph or list are one edit."""
    places = [-1]  # for each old line, the new one that it comes after
    for line in range(len(old.lines)):
        found = old.twins.get(line) or [one for one in old.counterparts[line] if one not in new.twins]
        places.append(max(found, default=places[-1]))
    ordered: list[Group] = []
    for was, now in sorted(groups, key=lambda one: (one[1][0], -1) if one[1] else (places[one[0][0]], one[0][0])):
        last_was, last_now = ordered[-1] if ordered else ([], [])
        if not (was or last_was) and _continues(new, last_now, now):
            last_now.extend(now)
        elif not (now or last_now) and _continues(old, last_was, was):
            last_was.extend(was)
        else:
            ordered.append((was, now))
    return ordered


def _continues(side: AlignedText, above: list[int], below: list[int]) -> bool:
    return above[-1:] == [below[0] - 1] and side.lines[above[-1]].block in (None, side.lines[below[0]].block)


def _edit(found: Alignment, group: Group, old: Document, new: Document) -> Edit:
    was, now = [found.old.lines[line] for line in group[0]], [found.new.lines[line] for line in group[1]]
    keys = [key for line in was for key in line.keys], [key for line in now for key in line.keys]
    blocks = SequenceMatcher(None, *keys).get_matching_blocks()
    return Edit(
        old=tuple(_runs(was, {block.a + step for block in blocks for step in range(block.size)})),
        new=tuple(_runs(now, {block.b + step for block in blocks for step in range(block.size)})),
        old_place=_place(found.old, group[0], old),
        new_place=_place(found.new, group[1], new),
    )


def _place(side: AlignedText, lines: list[int], document: Document) -> str:
    headings = document.heading_path(side.lines[lines[0]].section)[-1:] if lines else ()
    settings = (side.lines[line].text for line in side.with_settings(lines[:1]) if line not in lines)
    return " › ".join(shorten(text, _LONGEST_PLACE, placeholder="…") for text in dict.fromkeys([*headings, *settings]))


def _runs(lines: Sequence[TextLine], kept: set[int]) -> Iterator[Run]:
    """The lines' text, cut before and after each stretch of words that were not kept."""
    text, offsets = "\n".join(line.text for line in lines), accumulate((len(one.text) + 1 for one in lines), initial=0)
    spans = [(at + word.start, at + word.end) for line, at in zip(lines, offsets, strict=False) for word in line.words]
    edited = (list(words) for is_kept, words in groupby(range(len(spans)), kept.__contains__) if not is_kept)
    cuts = [cut for words in edited for cut in (spans[words[0]][0], spans[words[-1]][1])] if kept else [0]
    for number, (start, end) in enumerate(pairwise([0, *cuts, len(text)])):
        if start < end:
            yield Run(text=text[start:end], changed=number % 2 == 1)
