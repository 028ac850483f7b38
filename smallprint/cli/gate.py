"""`--fail-on` and `--baseline`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smallprint.cli import EXIT_FINDINGS, output
from smallprint.plumbing.errors import SmallprintError

if TYPE_CHECKING:
    from smallprint.api.baseline import Baseline as Earlier
    from smallprint.facts.finding import Finding
    from smallprint.facts.report import Report


class Threshold(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


FailOn = Annotated[
    Threshold | None,
    typer.Option(help="Exit with 1 on an open finding of this severity or above, and 2 if it could not check."),
]
Baseline = Annotated[
    str | None,
    typer.Option(
        metavar="APP[@RELEASE]|FILE",
        help="Fail only on what is new since this stored release or JSON report. Implies --fail-on low.",
    ),
]


def load_baseline(
    name: str | None, reading: str | None, db: Path | None, config: Path | None, rules: list[Path] | None
) -> "Earlier | None":
    if name is None:
        return None
    from smallprint.api.baseline import Baseline
    from smallprint.api.config import load_config
    from smallprint.store import Store

    return Baseline.load(name, load_config(config, reading, rules), Store(db))


def judge(
    report: "Report", fail_on: Threshold | None, baseline: "Earlier | None", *, remember: bool
) -> "list[Finding]":
    from smallprint.facts.finding import Severity
    from smallprint.reasoning.gate import failing_findings

    threshold = Severity(fail_on or Threshold.LOW)
    if baseline:
        return baseline.new_findings(report, threshold, remember=remember)
    return failing_findings(report, threshold) if fail_on else []


def enforce(report: "Report", fail_on: Threshold | None, baseline: "Earlier | None", failing: "list[Finding]") -> None:
    if fail_on is None and baseline is None:
        return
    from smallprint.api.reporting import NEWER_INPUT
    from smallprint.reports.summary import count

    if failing:
        since = f", new since {baseline.report.app}" if baseline else ""
        since += " or failed before" if baseline and baseline.store else ""
        ids = ", ".join(finding.id for finding in failing)
        threshold = fail_on or Threshold.LOW
        output.note(f"failed: {count(len(failing), 'open finding')} at or above {threshold}{since}: {ids}")
    doubts = [one.message for one in report.warnings if one.code == NEWER_INPUT and not failing]
    if causes := (*report.could_not_check, *doubts):
        raise SmallprintError(f"the gate could not check: {'; '.join(causes)}")
    if failing:
        raise typer.Exit(EXIT_FINDINGS)
