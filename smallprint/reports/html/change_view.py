"""What the page of a comparison draws: the edges that the graph gained and lost, and the links from its edits."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from smallprint.facts.change import Change, ChangedEdge, ChangeKind

COLUMNS = (0, 370, 740)
NODE_WIDTH, ROW_HEIGHT = 240, 32
MOST_EDGES = 60


class Picture(NamedTuple):
    nodes: dict[tuple[int, str], tuple[int, int]]  # by column and name, the middle of the box's left side
    edges: list[tuple[ChangedEdge, int, str]]  # each with its change's number and its path
    height: int
    left_out: int


def citing(changes: Sequence[Change]) -> dict[int, list[int]]:
    """For each edit, the numbers of the changes that were read in it."""
    found = defaultdict(list)
    for number, change in enumerate(changes):
        for edit in change.edits if change.kind is not ChangeKind.PASSAGE else ():
            found[edit].append(number)
    return found


def picture(changes: Sequence[Change]) -> Picture:
    """Changes come worse first, so the edges past the limit are the ones to leave out."""
    found: dict[ChangedEdge, int] = {}
    for number, change in enumerate(changes):
        found |= {edge: number for edge in change.edges if edge not in found}
    shown = list(found)[:MOST_EDGES]
    ends = {edge: _ends(edge) for edge in shown}
    # Data is listed by its party, which keeps most lines from crossing.
    firsts = {start: number for number, (start, _) in reversed(list(enumerate(ends.values())))}
    pairs = sorted(ends.values(), key=lambda pair: (pair[0][0], firsts[pair[0]]))
    names = dict.fromkeys(end for pair in pairs for end in pair)
    columns = [[name for name in names if name[0] == column] for column in range(len(COLUMNS))]
    height = ROW_HEIGHT * max(map(len, columns))
    nodes = {
        name: (COLUMNS[name[0]], height * (2 * row + 1) // (2 * len(column)))
        for column in columns
        for row, name in enumerate(column)
    }
    edges = [(edge, found[edge], _path(edge, *map(nodes.__getitem__, ends[edge]))) for edge in shown]
    return Picture(nodes, edges, height, len(found) - len(shown))


def _ends(edge: ChangedEdge) -> tuple[tuple[int, str], tuple[int, str]]:
    column = int(edge.relation == "PURPOSE")
    return (column, edge.source), (column + 1, edge.target)


def _path(edge: ChangedEdge, start: tuple[int, int], end: tuple[int, int]) -> str:
    """A denial runs a little lower, so that it shows beside the practice that it became."""
    drop = 6 * (edge.relation == "NOT_COLLECT")
    left, right, top, bottom = start[0] + NODE_WIDTH, end[0], start[1] + drop, end[1] + drop
    return f"M{left} {top}C{(left + right) // 2} {top} {(left + right) // 2} {bottom} {right} {bottom}"
