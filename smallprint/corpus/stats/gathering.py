"""`stats`: from the store to the tables."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from smallprint.api.config import load_config
from smallprint.api.sources import Location
from smallprint.corpus.stats import maps, privstruct
from smallprint.corpus.stats.bootstrap import RESAMPLES, Totals
from smallprint.corpus.stats.counting import Counts, count_report, unpack_counts
from smallprint.corpus.stats.results import FEW_APPS, Stats, StatsGroup
from smallprint.facts.base import Notice
from smallprint.facts.release import InputKind
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.reasoning import reason
from smallprint.store import Store, selection

_MOST_GROUPS = 200
_RELEASES_PER_NOTE = 500


def stats(
    *,
    where: Mapping[str, str] | None = None,
    by: str | None = None,
    one_per_policy: bool = False,
    rank_by: str | None = None,
    reading: str | None = None,
    config: Location | None = None,
    db: Location | None = None,
    progress: Callable[[str], None] | None = None,
) -> Stats:
    """The tables of PrivSTRUCT and MAPS over each stored app's latest release, with bootstrap intervals.

    `where`, `by` and `rank_by` name columns of a batch's manifest: to keep some apps, to give a group for each value,
    and to choose the app that stands for a shared policy under `one_per_policy`.
    """
    if rank_by and not one_per_policy:
        raise SmallprintError("--rank-by needs --one-per-policy")
    store, standard = Store(db), load_config(config, reading).reading
    kept = {_column(store, name): value for name, value in (where or {}).items()}
    rank = _column(store, rank_by) if rank_by else None
    reader = _CountReader(store, standard, progress)
    groups = []
    for tags in _groupings(store, kept, _column(store, by) if by else None):
        if chosen := selection.select_apps(store.path, tags, one_per_policy=one_per_policy, rank_by=rank):
            groups.append(_group(tags, Totals(reader.counts(chosen))))
    if not groups:
        lack = "no stored app is in that selection" if kept or by or one_per_policy else "nothing is stored yet"
        raise SmallprintError(f"{store.path}: {lack}; `smallprint batch` fills the store")
    warnings = (*reader.warnings, *_cautions(store, groups))
    return Stats(
        reading=standard, one_per_policy=one_per_policy, resamples=RESAMPLES, groups=tuple(groups), warnings=warnings
    )


class _CountReader:
    def __init__(self, store: Store, standard: Standard, progress: Callable[[str], None] | None) -> None:
        self.warnings: list[Notice] = []
        self._store, self._standard, self._progress = store, standard, progress
        self._reasoned = 0

    def counts(self, positions: Sequence[int]) -> Iterator[Counts]:
        """A batch leaves each release's counts under the default reading. Any others are reasoned out now."""
        for ref, summary in selection.summaries(self._store.path, positions):
            if self._standard is DEFAULT_STANDARD and (counts := unpack_counts(summary)):
                yield counts
                continue
            try:
                release = self._store.load(ref)
            except InputError as error:
                self._store.check()  # a fault of the whole store is not one record's
                self.warnings.append(Notice(code="damaged-record", message=f"{error.cause}, and is left out"))
                continue
            self._reasoned += 1
            if self._progress and self._reasoned % _RELEASES_PER_NOTE == 0:
                self._progress(f"{self._reasoned:,} releases without cached counts were judged again")
            yield count_report(reason(release, self._standard))


def _column(store: Store, name: str) -> str:
    known = selection.tag_names(store.path)
    if name.strip().lower() not in known:
        hint = f"there are: {', '.join(known)}" if known else "a manifest's extra columns are kept as such"
        raise SmallprintError(f"{store.path}: no grouping column '{name}'; {hint}")
    return name.strip().lower()


def _groupings(store: Store, kept: dict[str, str], by: str | None) -> list[dict[str, str]]:
    if by is None or by in kept:
        return [kept]
    values = selection.tag_values(store.path, by)
    if len(values) > _MOST_GROUPS:
        raise SmallprintError(f"'{by}' has {len(values):,} values, and --by takes at most {_MOST_GROUPS}")
    return [kept | {by: value} for value in values]


def _group(tags: dict[str, str], totals: Totals) -> StatsGroup:
    return StatsGroup(
        where=tags,
        apps=totals.observed("apps"),
        policies=totals.observed("with", InputKind.POLICY),
        labels=totals.observed("with", InputKind.LABEL),
        pairs=totals.observed("pairs"),
        builds=totals.observed("with", InputKind.APK),
        topics=tuple(topic for topic in (*privstruct.topics(totals), *maps.topics(totals)) if topic.tables),
    )


def _cautions(store: Store, groups: Sequence[StatsGroup]) -> Iterator[Notice]:
    if store.is_being_written():
        yield Notice(code="batch-running", message="a batch is writing to the store; these are the apps stored so far")
    if any(group.apps < FEW_APPS for group in groups):
        yield Notice(code="few-apps", message=f"with under {FEW_APPS} apps, bootstrap intervals are too narrow")
