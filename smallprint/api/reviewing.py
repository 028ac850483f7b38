"""A person's review of a stored release. Each decision goes to smallprint.toml at once."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from smallprint.api.config import DEFAULT_PATH, Config, load_config
from smallprint.api.config_edits import with_entry
from smallprint.api.reporting import finding_named, make_report
from smallprint.api.sources import Location, Locations
from smallprint.facts.finding import Finding, Status
from smallprint.facts.report import Report
from smallprint.facts.review import Correction, Says
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.writing import write_file
from smallprint.reasoning.corrections import located, stands_under
from smallprint.reasoning.decisions import evidence_of
from smallprint.store import Store


class Reviewer:
    """Decides on the findings of `APP@RELEASE`, or of `APP`'s latest release. `report` is always up to date.

    A finding is named by its id. Data, purposes and recipients are ids or everyday words.
    """

    def __init__(
        self,
        app: str,
        *,
        by: str | None = None,
        reading: str | None = None,
        rules: Locations = None,
        db: Location | None = None,
        config: Location | None = None,
    ) -> None:
        store = Store(db)
        self.path = Path(config or DEFAULT_PATH)
        self._release, self._by, self._options = store.load(store.resolve(app)), by, (reading, rules)
        self.report = self._report()

    @property
    def pending(self) -> list[Finding]:
        """The findings that are neither confirmed nor dismissed, most serious first."""
        live = (one for one in self.report.findings if one.status is not Status.WAIVED)
        return [one for one in live if not any(decision.confirmed for decision in one.decisions)]

    def confirm(self, finding: str, note: str = "") -> None:
        """One that needed review becomes open, and so can fail the gate."""
        found = finding_named(self.report, finding)
        if found.waiver:
            raise SmallprintError(f"{found.id} is dismissed; first delete its waiver from {self.path}")
        self._keep("decisions", found, confirmed=True, note=note, evidence=evidence_of(found, self.report))

    def dismiss(self, finding: str, reason: str) -> None:
        """Waives it for as long as it rests on the same evidence."""
        found = finding_named(self.report, finding)
        self._keep("waivers", found, reason=reason, evidence=evidence_of(found, self.report))

    def note(self, finding: str, note: str) -> None:
        self._keep("decisions", finding_named(self.report, finding), note=note)

    def correct(
        self,
        sentence: str | int,
        says: str,
        data: Sequence[str] = (),
        *,
        recipient: str | None = None,
        purposes: Sequence[str] = (),
        note: str = "",
    ) -> None:
        """`sentence` is its words or its statement's id. It `says` collected, shared, website or nothing."""
        document, under = self.report.document, None
        if document and isinstance(sentence, int) and 0 <= sentence < len(document.statements):
            under = stands_under(document, sentence)
            sentence = document.sentence(sentence)
        sought = Correction.model_construct(app="", sentence=str(sentence), says=Says.NOTHING)
        if not (document and next(located(document, [sought])).statements):
            raise SmallprintError(f'{self.report.app} has no policy with the sentence "{sentence}"')
        details = {"data": data, "recipient": recipient, "purposes": purposes, "note": note}
        self._keep("corrections", None, sentence=sentence, under=under, says=str(says), **details)

    def state_flow(
        self,
        data: Sequence[str],
        *,
        recipient: str | None = None,
        shared: bool | None = None,
        purposes: Sequence[str] = (),
        note: str = "",
    ) -> None:
        """The data goes to the recipient, or else to the developer's own servers, though no code shows it."""
        self._keep("flows", None, data=data, recipient=recipient, shared=shared, purposes=purposes, note=note)

    def _keep(self, table: str, finding: Finding | None, **fields: Any) -> None:
        fields = {"app": self.report.app.id, "finding": finding and finding.id, **fields}
        fields |= {"by": self._by, "date": datetime.date.today()}
        entry = {key: _tidy(value) for key, value in fields.items() if value or value is False}
        write_file(self.path, with_entry(self.path, table, entry, _tidy(finding.message) if finding else ""))
        self.report = self._report()

    def _report(self) -> Report:
        settings = load_config(self.path, *self._options) if self.path.exists() else Config().given(*self._options)
        return make_report(self._release, settings)


def _tidy(value: Any) -> Any:
    """Text goes on one line, without control characters."""
    return "".join(filter(str.isprintable, " ".join(value.split()))) if isinstance(value, str) else value
