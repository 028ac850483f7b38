"""From stored releases to their graphs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from smallprint.facts.errors import InputError
from smallprint.facts.release import AppRef
from smallprint.facts.standard import Standard
from smallprint.kg.graph import Graph
from smallprint.store import Store

Progress = Callable[[str], None]

_RELEASES_PER_NOTE = 500


@dataclass
class Gaps:
    """What some graphs lack."""

    left_out: list[str] = field(default_factory=list)  # a message for each damaged record
    unread: int = 0  # releases with an input that could not be read

    def warnings(self) -> list[str]:
        warnings = list(self.left_out)
        if self.unread:
            releases = f"{self.unread:,} release{'s' * (self.unread > 1)}"
            warnings.append(f"an input of {releases} could not be read, so rows may be missing; `report` says why")
        return warnings


def graph_of(store: Store, ref: AppRef, reading: Standard, gaps: Gaps) -> Graph:
    # Imported here, since a query that the index answers reasons about nothing.
    from smallprint.kg.build import release_graph
    from smallprint.reasoning import reason

    report = reason(store.load(ref), reading)
    gaps.unread += bool(report.unread)
    return release_graph(report, store.tags(ref))


def graphs_of(
    store: Store, refs: Sequence[AppRef], reading: Standard, gaps: Gaps, progress: Progress
) -> Iterator[Graph]:
    """One at a time. A damaged record is noted in `gaps`, and does not keep the others from being read."""
    for done, ref in enumerate(refs, start=1):
        try:
            graph = graph_of(store, ref, reading, gaps)
        except InputError as error:
            store.check()  # a fault of the whole store is not one record's
            gaps.left_out.append(f"{error.cause}, and is left out")
        else:
            yield graph
        if done % _RELEASES_PER_NOTE == 0:
            progress(f"{done:,} of {len(refs):,} releases")
