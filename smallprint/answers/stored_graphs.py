"""From stored releases to their graphs."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from smallprint.answers.row_cache import PackedRows, RowCache, rows_version
from smallprint.facts.release import AppRef
from smallprint.facts.review import NO_REVIEW, Review
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.kg.graph import Graph
from smallprint.kg.schema import NodeLabel
from smallprint.plumbing.errors import InputError
from smallprint.queries.engines.bulk import BulkRows, unpack
from smallprint.store import Store

if TYPE_CHECKING:
    from smallprint.facts.report import Report

T = TypeVar("T")

_RELEASES_PER_NOTE = 500


@dataclass
class StoredGraphs:
    """A store's graphs under one reading and one person's review. It notes what those that it gave out lack."""

    store: Store
    reading: Standard = DEFAULT_STANDARD
    review: Review = NO_REVIEW
    progress: Callable[[str], None] = lambda _: None
    left_out: list[str] = field(default_factory=list)  # a message for each damaged record
    unread: int = 0  # releases with an input that could not be read

    def warnings(self) -> list[str]:
        releases = f"{self.unread:,} release{'s' * (self.unread > 1)}"
        unread = f"an input of {releases} could not be read, so rows may be missing; `report` says why"
        return self.left_out + [unread] * bool(self.unread)

    def revision(self) -> str:
        """Changes whenever any graph may have."""
        return self.store.revision() + self.review.fingerprint

    def digest(self, ref: AppRef, stored: str) -> str:
        """Changes with this graph, given the store's digest of the release."""
        return stored + self.review.of(ref.id).fingerprint

    def graph(self, ref: AppRef) -> Graph:
        from smallprint.kg.release_graph import release_graph

        return release_graph(self._report(ref), self.store.tags(ref))

    def graphs(self, refs: Collection[AppRef]) -> Iterator[Graph]:
        return self._each_sound(self.graph, refs)

    def bulk_rows(self, stored: Mapping[AppRef, str], cache: RowCache) -> Iterator[BulkRows]:
        """Of the releases with these digests in the store. Only those that the cache lacks are reasoned over."""
        version = rows_version()

        def rows_of(ref: AppRef) -> BulkRows:
            digest = self.digest(ref, stored[ref])
            found = cache.get(ref, self.reading, digest, version)
            if not found and (unreviewed := cache.get(ref, self.reading, stored[ref], version)):
                found = None if self._is_reviewed(ref, unreviewed[0]) else unreviewed
            if found:
                self.unread += found[1]
                return found[0]
            made = PackedRows.of(self._report(ref), self.store.tags(ref), digest, version)
            if self.store.digests(ref.id)[ref] == stored[ref]:  # else it has just been replaced
                cache.put(made)
            return unpack(made.packed)

        return self._each_sound(rows_of, stored)

    def _is_reviewed(self, ref: AppRef, rows: BulkRows) -> bool:
        """A waiver that names no app must not have the whole store reasoned again."""
        general = self.review.of("")
        findings = rows.get(NodeLabel.FINDING, b"")
        return self.review.of(ref.id) != general or any(one.finding.encode() in findings for one in general.waivers)

    def _report(self, ref: AppRef) -> "Report":
        from smallprint.reasoning import reason  # not above: a query that the index answers reasons about nothing

        report = reason(self.store.load(ref), self.reading, self.review)
        self.unread += bool(report.unread)
        return report

    def _each_sound(self, make: Callable[[AppRef], T], refs: Collection[AppRef]) -> Iterator[T]:
        """One at a time. A damaged record does not keep the others from being read."""
        for done, ref in enumerate(refs, start=1):
            try:
                made = make(ref)
            except InputError as error:
                self.store.check()  # a fault of the whole store is not one record's
                self.left_out.append(f"{error.cause}, and is left out")
            else:
                yield made
            if done % _RELEASES_PER_NOTE == 0:
                self.progress(f"{done:,} of {len(refs):,} releases")
