"""What a gate compares with: a stored release, or a saved report."""

import os
from dataclasses import dataclass

from pydantic import ValidationError

from smallprint.api.config import Config
from smallprint.api.own_rules import load_rules, with_rules
from smallprint.api.sources import load_file
from smallprint.facts.finding import Finding, OwnRule, Severity
from smallprint.facts.release import AppRef
from smallprint.facts.report import Report
from smallprint.facts.review import Review
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError
from smallprint.reasoning import reason
from smallprint.reasoning.gate import failing_findings
from smallprint.store import Store


@dataclass
class Baseline:
    name: str
    report: Report
    settings: Config
    store: Store | None  # None for a file

    @classmethod
    def load(cls, name: str, settings: Config, store: Store) -> "Baseline":
        if name.lower().endswith(".json") or os.path.isfile(name):  # noqa: PTH113  # no error for any odd name
            return cls(name, _read_report(name), settings, None)
        return cls(name, _stored_report(store, store.resolve(name), settings), settings, store)

    def check_app(self, report: Report) -> None:
        """Ids of findings are alike in every app, so another app's would excuse this one's."""
        ours, theirs = ({one.app.id, one.package} - {None} for one in (report, self.report))
        if ours.isdisjoint(theirs):
            cause = f"is a baseline of {self.report.app.id}, not of {report.app.id}; if they are one app, give --app"
            raise InputError(self.name, cause)

    def new_findings(self, report: Report, threshold: Severity, *, remember: bool) -> list[Finding]:
        """A release that failed is stored too, but its failures do not become the baseline unless it is named."""
        if self.store is None:
            return failing_findings(report, threshold, self.report)
        is_latest = self.name == self.report.app.id
        is_itself = {one.sha256 for one in report.inputs} == {one.sha256 for one in self.report.inputs}
        if is_latest and is_itself and (earlier := self.store.before(self.report.app)):
            self.report = _stored_report(self.store, earlier, self.settings, report.own_rules)
        elif report.own_rules and report.own_rules != self.report.own_rules:
            self.report = _stored_report(self.store, self.report.app, self.settings, report.own_rules)
        is_chosen = not is_latest and self.report.app != report.app
        failed_before = set() if is_chosen else self.store.gate_failures(report.app.id)
        failing = failing_findings(report, threshold, self.report, failed_before)
        if failing and remember:
            self.store.note_gate_failures(report.app.id, (finding.id for finding in failing))
        return failing


def _stored_report(store: Store, ref: AppRef, settings: Config, rules: tuple[OwnRule, ...] = ()) -> Report:
    """A finding is new once its waiver has lapsed, or a person has raised it. So here no waiver has, and nobody has."""
    release = with_rules(store.load(ref), rules or load_rules(settings.rules))
    waivers = tuple(one.model_copy(update={"expires": None, "evidence": None}) for one in settings.waivers)
    return reason(release, settings.reading, Review(waivers=waivers, corrections=settings.corrections))


def _read_report(location: str) -> Report:
    source = load_file(location)
    try:
        return Report.model_validate_json(decode_text(source.content, source.name), extra="ignore")
    except ValidationError as error:
        raise InputError(source.name, "is not a report written by `smallprint audit --format json`") from error
