"""Grows a store, for the benchmarks of large ones, with copies of real releases under new app ids."""

import dataclasses
import os
import subprocess
import sys
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from smallprint.answers.row_cache import PackedRows, RowCache, cache_folder, rows_version
from smallprint.corpus.stats.counting import pack_counts
from smallprint.facts.release import AppRef, Release
from smallprint.reasoning import reason
from smallprint.store import Store, store_file
from smallprint.store.record import ReleaseRecord, digest_with_tags

_STAND_IN = AppRef(id="com.example.standin", release="1")


class Original(NamedTuple):
    record: ReleaseRecord
    rows: PackedRows


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def originals(releases: Iterable[Release]) -> list[Original]:
    """What a batch's worker makes of each."""
    made, version = [], rows_version()
    for release in (each.model_copy(update={"app": _STAND_IN}) for each in releases):
        report = reason(release)
        record = ReleaseRecord.of(release, {}, pack_counts(report))
        made.append(Original(record, PackedRows.of(report, {}, digest_with_tags(record.digest, {}), version)))
    return made


def grow(store: Store, made: Sequence[Original], numbers: range) -> None:
    """The id is changed in the packed bytes, since making each copy afresh would take longer than the measurements."""
    cache = RowCache(cache_folder(store.path))
    with store_file.transaction(store.path) as database:
        for number in numbers:
            record, rows = made[number % len(made)]
            ref = AppRef(id=f"com.example.copy{number}", release=_STAND_IN.release)
            dataclasses.replace(record, ref=ref, facts=_renamed(record.facts, ref)).insert(database)
            cache.put(rows._replace(release=str(ref), packed=_renamed(rows.packed, ref)))


def cost(store: Store, *arguments: object) -> Cost:
    """Of a whole process: CPU seconds over all its threads, and peak memory."""
    command = [sys.executable, "-m", "smallprint", *map(str, arguments), "--db", str(store.path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, output)


def _renamed(packed: bytes, ref: AppRef) -> bytes:
    return zlib.compress(zlib.decompress(packed).replace(_STAND_IN.id.encode(), ref.id.encode()), 1)
