"""The `batch` command."""

import datetime
import sys
import time
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import smallprint
from smallprint.cli import EXIT_INTERRUPTED, EXIT_OUR_FAULT, output, rendering
from smallprint.cli.engines import EngineName, EngineOption, LlmModel, LlmUrl
from smallprint.cli.options import Catalogues, ConfigFile, Database, ListFormat, Rules, TextOrJson
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import InputError
from smallprint.reports.escaping import csv_table

if TYPE_CHECKING:
    from smallprint.corpus.batching import BatchProgress, BatchSummary
    from smallprint.reports.screen import Screen

_GROUPS_SHOWN = 15


def batch(
    manifest: Annotated[
        Path,
        typer.Argument(metavar="MANIFEST.csv|DIR", help="Columns: app, release, policy, apk, source, label, others."),
    ],
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. By default one for each core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster instead.")] = None,
    engine: EngineOption = EngineName.MODEL,
    llm_url: LlmUrl = None,
    llm_model: LlmModel = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="The time limit for one app.")] = 300,
    memory: Annotated[int, typer.Option(metavar="MB", help="The memory limit for one worker.")] = 2000,
    retry: Annotated[bool, typer.Option("--retry", help="Try again the apps whose analysis failed before.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Store over releases that have other inputs.")] = False,
    refetch: Annotated[bool, typer.Option("--refetch", help="Download again the URLs that are stored.")] = False,
    allow_private: Annotated[
        bool, typer.Option("--allow-private", help="Fetch URLs at private and loopback addresses too.")
    ] = False,
    host_delay: Annotated[float, typer.Option(metavar="SECONDS", help="The time between requests to a host.")] = 1.0,
    failures: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every failure here, as CSV.")] = None,
    form: ListFormat = TextOrJson.TEXT,
    catalogue: Catalogues = None,
    rules: Rules = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Audit and store every app of a manifest, or of a folder.

    Paths are relative to the manifest, and any input may be a URL. An app that fails does not end the run. Running
    again skips what is stored and unchanged, and so resumes. The exit code is 2 if no row has inputs that can be read,
    and 3 if any app met a fault in Smallprint.

    A folder holds a subfolder for each app, or files named after their apps.

    \b
      smallprint batch apps/
      smallprint batch apps.csv --failures failed.csv
      smallprint batch apps.csv --scheduler tcp://127.0.0.1:8786
    """
    from smallprint.corpus import batching

    check_target(failures, chain(batching.input_files(manifest), catalogue or ()), db=db, config=config)
    try:
        with _Meter() as meter:
            summary = smallprint.batch(
                manifest,
                workers=workers,
                scheduler=scheduler,
                engine=engine,
                llm_url=llm_url,
                llm_model=llm_model,
                timeout=timeout,
                memory=memory,
                retry=retry,
                rules=rules,
                replace=replace,
                refetch=refetch,
                allow_private=allow_private,
                host_delay=host_delay,
                catalogue=catalogue,
                config=config,
                db=db,
                progress=meter.show,
            )
    except KeyboardInterrupt:
        output.note("Interrupted. What was stored is kept, and the same command resumes.")
        raise typer.Exit(EXIT_INTERRUPTED) from None
    if form is TextOrJson.JSON:
        rendering.show_json(summary)
    else:
        rendering.show(lambda screen: _draw_summary(screen, summary))
    if failures:
        header = ("line", "app", "release", "kind", "input", "cause")
        rows = ([getattr(one, name) for name in header] for one in batching.failures(manifest, db=db))
        output.emit(csv_table(header, rows), failures)
    if ours := [group for group in summary.failures if group.kind == "internal"]:
        apps, first = sum(group.count for group in ours), ours[0].examples[0]
        output.error(f"internal error in {apps:,} of {summary.rows:,} apps, as on line {first.line}: {first.cause}")
        output.note("This is a fault in Smallprint. To see where, audit that line's files with SMALLPRINT_DEBUG=1.")
        raise typer.Exit(EXIT_OUR_FAULT)
    if summary.rows and summary.failed == summary.rows:
        if all(group.kind in ("manifest", "input") for group in summary.failures):
            raise InputError(str(manifest), "no row has inputs that can be read, so nothing was stored")
        output.error("warning: every row failed, so nothing was stored")


class _Meter:
    """A bar that redraws itself on a terminal; in a log, a line now and then."""

    BAR_WIDTH = 16

    def __init__(self) -> None:
        self._is_live = sys.stderr.isatty()
        self._interval = 0.2 if self._is_live else 15.0
        self._started = self._shown = time.monotonic()
        self._has_drawn = False

    def __enter__(self) -> "_Meter":
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_live and self._has_drawn:
            print(file=sys.stderr)

    def show(self, progress: "BatchProgress") -> None:
        now = time.monotonic()
        worked = progress.stored + progress.failed
        done = worked + progress.unchanged
        if not progress.rows or (now < self._shown + self._interval and done < progress.rows):
            return
        self._shown, self._has_drawn = now, True
        # Skipped rows cost next to nothing, so counting them would promise too early an end to a resumed run.
        rate = (worked or done) / max(now - self._started, 1e-3)
        left = datetime.timedelta(seconds=round((progress.rows - done) / rate)) if rate else "?"
        bar = ("#" * (self.BAR_WIDTH * done // progress.rows)).ljust(self.BAR_WIDTH, "-")
        line = f"[{bar}] {done:,}/{progress.rows:,}, {progress.failed:,} failed, {60 * rate:,.0f} apps/min, {left} left"
        room = output.width() - 1
        print(f"\r{line:<{room}.{room}}" if self._is_live else f"{line}\n", end="", file=sys.stderr, flush=True)


def _draw_summary(screen: "Screen", summary: "BatchSummary") -> None:
    from smallprint.reports.summary import count

    took = datetime.timedelta(seconds=round(summary.seconds))
    outcome = f"{summary.stored:,} stored, {summary.unchanged:,} skipped as unchanged, {summary.failed:,} failed"
    screen.line(f"{count(summary.rows, 'app')} in {took}: {outcome}.", "bold")
    if summary.not_fetched:
        screen.line(f"Read from an earlier download, which --refetch would renew: {summary.not_fetched:,}")
    if summary.shared_readings:
        screen.line(f"Policies and builds already analysed for another release: {summary.shared_readings:,}")
    if summary.llm:
        screen.line(f"Language model: {summary.llm}")
    if summary.unread:
        screen.title(f"{count(len(summary.unread), 'input')} of the stored apps could not be read:")
    for one in summary.unread:
        screen.beside("", f"line {one.line}  {one.app}  {one.cause}", gutter=2)
    for group in summary.failures[:_GROUPS_SHOWN]:
        screen.title(f"{group.count:,} failed ({group.kind}): {group.cause}")
        for failure in group.examples:
            screen.beside("", "  ".join((f"line {failure.line}", failure.app, failure.input)), gutter=2)
    if summary.failures:
        screen.line()
        if len(summary.failures) > _GROUPS_SHOWN:
            screen.line(f"And {count(len(summary.failures) - _GROUPS_SHOWN, 'other cause')}.")
        screen.line("--failures FILE lists them all, and --retry tries them again.", "dim")
