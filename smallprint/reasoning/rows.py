"""Finding a label's rows."""

from collections.abc import Iterable

from smallprint.facts.label import Declaration, Label, Practice
from smallprint.kg.vocabulary import APPROXIMATE, PRECISE


def rows_for(label: Label, plays: Iterable[str], practice: Practice | None = None) -> list[Declaration]:
    """The rows that answer for any of these types. A row for precise location answers for approximate too.

    Without a practice, shared rows count as well: many labels share what they say they do not collect.
    """
    wanted = set(plays)
    if APPROXIMATE in wanted:
        wanted.add(PRECISE)
    return [row for row in label.declarations if row.play in wanted and practice in (None, row.practice)]
