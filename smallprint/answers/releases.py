"""From stored releases to their graphs."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from smallprint.answers.row_cache import PackedRows, RowCache, rows_version
from smallprint.facts.errors import InputError
from smallprint.facts.release import AppRef
from smallprint.facts.standard import Standard
from smallprint.kg.graph import Graph
from smallprint.queries.engines.bulk import BulkRows, unpack
from smallprint.store import Store

if TYPE_CHECKING:
    from smallprint.facts.report import Report

T = TypeVar("T")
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
    from smallprint.kg.build import release_graph

    return release_graph(_report_of(store, ref, reading, gaps), store.tags(ref))


def graphs_of(
    store: Store, refs: Collection[AppRef], reading: Standard, gaps: Gaps, progress: Progress
) -> Iterator[Graph]:
    return _each_sound(lambda ref: graph_of(store, ref, reading, gaps), store, refs, gaps, progress)


def bulk_rows_of(
    store: Store, digests: Mapping[AppRef, str], reading: Standard, cache: RowCache, gaps: Gaps, progress: Progress
) -> Iterator[BulkRows]:
    """Only the releases that the cache lacks are reasoned over."""
    version = rows_version()

    def rows_of(ref: AppRef) -> BulkRows:
        if found := cache.get(ref, reading, digests[ref], version):
            gaps.unread += found[1]
            return found[0]
        made = PackedRows.of(_report_of(store, ref, reading, gaps), store.tags(ref), digests[ref], version)
        if store.digests(ref.id)[ref] == made.digest:  # else it has just been replaced
            cache.put(made)
        return unpack(made.packed)

    return _each_sound(rows_of, store, digests, gaps, progress)


def _report_of(store: Store, ref: AppRef, reading: Standard, gaps: Gaps) -> "Report":
    from smallprint.reasoning import reason  # not above: a query that the index answers reasons about nothing

    report = reason(store.load(ref), reading)
    gaps.unread += bool(report.unread)
    return report


def _each_sound(
    make: Callable[[AppRef], T], store: Store, refs: Collection[AppRef], gaps: Gaps, progress: Progress
) -> Iterator[T]:
    """One at a time. A damaged record is noted in `gaps`, and does not keep the others from being read."""
    for done, ref in enumerate(refs, start=1):
        try:
            made = make(ref)
        except InputError as error:
            store.check()  # a fault of the whole store is not one record's
            gaps.left_out.append(f"{error.cause}, and is left out")
        else:
            yield made
        if done % _RELEASES_PER_NOTE == 0:
            progress(f"{done:,} of {len(refs):,} releases")
