"""Drafts a release's form and policy text, auditing each draft until it calls for nothing more."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from smallprint.api.config import Config, load_config
from smallprint.api.form_answers import checked_answers
from smallprint.api.reporting import make_report, newer_inputs
from smallprint.api.sources import Location
from smallprint.extractors.label import read_label
from smallprint.extractors.label.console_edit import Export
from smallprint.facts.finding import Status
from smallprint.facts.label import Practice
from smallprint.facts.release import InputKind, Release
from smallprint.facts.report import Report
from smallprint.facts.suggestion import DraftSentence, FilledExport, LeftOpen, OpenQuestion, Removal, Suggestion
from smallprint.ontology.form import Sheet, Value, key_of, questions
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import SmallprintError
from smallprint.reasoning.grading.label_quality import MISSING_ANSWER
from smallprint.reasoning.reasoner import facts_of
from smallprint.reasoning.remedies import row_grounds
from smallprint.reasoning.remedies.form import FormDraft, given_answers
from smallprint.reasoning.remedies.row_grounds import Ground, LoosePurpose
from smallprint.reasoning.remedies.sentences import PolicyDraft
from smallprint.reports.summary import limits
from smallprint.store import Store

Ask = Callable[[Sequence[OpenQuestion]], Mapping[str, Any]]

_MENDING_ROUNDS = 2  # a sentence that goes may also have disclosed something


def suggest(
    app: str,
    *,
    ask: Ask | None = None,
    mend: bool = False,
    reading: str | None = None,
    db: Location | None = None,
    config: Location | None = None,
) -> Suggestion:
    """The whole Data safety form for a release, and the policy text that would close its open findings.

    `ask` is given open questions that belong together, and returns answers by their keys. It may leave some out.
    `mend` also applies the text to the policy's own file, and audits the result.
    """
    store, settings = Store(db), load_config(config, reading)
    # The label to fill in is the one last given, even to a partial audit.
    relabelled = [str(ref) for ref, source in newer_inputs(store, app) if source.kind is InputKind.LABEL]
    release = store.load(store.resolve([app, *relabelled][-1]))
    source = _policy_source(release, store) if mend else None
    person = _Person(dict(settings.form.get(release.app.id, {})), ask)
    drafter = _Drafter(release, settings, _export(release, store))
    form, report = drafter.settled(person)

    def policy_draft(report: Report) -> PolicyDraft:
        return PolicyDraft(report, {**form.sheet, **person.answers}, (one.key for one in form.questions))

    policy = policy_draft(report)
    while person.is_asked(policy.questions):
        policy = policy_draft(report)
    mended, left = None, list(_left_open(report, policy))
    if source is not None:
        mended, final = _mended(source, drafter.with_form(form.sheet), report, policy_draft, settings)
        left = list(_left_open(final))
    csv, edits = drafter.export.filled(form.sheet)
    wordings = tuple(questions()[one.key].wording for one in form.questions)
    return Suggestion(
        app=release.app,
        not_checked=tuple(_limits(release, report)),
        rows=tuple(form.new_rows()),
        export=FilledExport(csv=csv, edits=edits, questions=wordings, ready=form.is_ready),
        answers=tuple(form.answers()),
        questions=(*form.questions, *policy.questions),
        sentences=policy.sentences,
        removals=(*policy.removals, *policy.to_narrow),
        mended=mended,
        left_open=tuple(left),
    )


class _Person:
    def __init__(self, answers: dict[str, Value], ask: Ask | None) -> None:
        self.answers, self._ask = answers, ask
        self._asked: set[str] = set()

    def is_asked(self, open_questions: Sequence[OpenQuestion]) -> bool:
        """Puts the first question not yet put, with the same one about other data. False if there is none."""
        fresh = [one for one in open_questions if one.key not in self._asked]
        if self._ask is None or not fresh:
            return False
        alike = [one for one in fresh if one.question == fresh[0].question]
        self._asked.update(one.key for one in alike)
        self.answers |= checked_answers(self._ask(alike))
        return True


class _Drafter:
    def __init__(self, release: Release, settings: Config, export: Export) -> None:
        self._release, self._settings, self.export = release, settings, export
        self._given = given_answers(release.label, export.sheet)
        self._reports: dict[tuple[tuple[str, Value], ...], Report] = {}

    def settled(self, person: _Person) -> tuple[FormDraft, Report]:
        """The form, and the report of an audit with it."""
        facts = make_report(self._release, self._settings) if self._settings.corrections else facts_of(self._release)
        report = self._audit(FormDraft(self._given, (), person.answers, facts).sheet)
        found: dict[Ground | LoosePurpose, None] = dict.fromkeys(row_grounds.from_code(report))
        while True:
            # A new row can raise a new finding: that it is not also shared, or lacks a purpose.
            found |= dict.fromkeys(row_grounds.from_findings(report))
            rows = (one for one in found if isinstance(one, Ground) and one.practice is Practice.COLLECT)
            firm = {one.play for one in rows if one.is_firm}
            new = {play for play in firm if key_of(play, "collected") not in self._given}
            found |= dict.fromkeys(row_grounds.from_claims(report, new))
            form = FormDraft(self._given, found, person.answers, facts)
            if (audited := self._audit(form.sheet)) is not report:
                report = audited
                if not found.keys() >= set(row_grounds.from_findings(report)):
                    continue
            if not person.is_asked(form.questions):
                return form, report
            while person.is_asked(FormDraft(self._given, found, person.answers, facts).questions):
                pass

    def with_form(self, sheet: Sheet) -> Release:
        """A form with no row yet is audited as declaring nothing, which shows all that it lacks."""
        csv, _ = self.export.filled({"collects": False, **sheet})
        label = read_label(csv.encode(), "the drafted form")
        return self._release.model_copy(update={"label": label.model_copy(update={"warnings": ()})})

    def _audit(self, sheet: Sheet) -> Report:
        key = tuple(sheet.items())
        if key not in self._reports:
            self._reports[key] = make_report(self.with_form(sheet), self._settings)
        return self._reports[key]


def _export(release: Release, store: Store) -> Export:
    if release.label is None or release.label.summary.format != "console":
        return Export()
    source = next(source for source in release.inputs if source.kind is InputKind.LABEL)
    return Export(store.original(source.sha256), source.name)


def _limits(release: Release, report: Report) -> Iterator[str]:
    if release.policy is None and release.build is None:
        yield "The label was checked against nothing: audit it with the app's code or policy to find missing rows."
    yield from (warning.message for warning in (release.label.warnings if release.label else ()))
    yield from limits(report, full=False)


def _left_open(report: Report, draft: PolicyDraft | None = None) -> Iterator[LeftOpen]:
    """Missing answers are listed as questions."""
    edits: tuple[DraftSentence | Removal, ...] = (*draft.sentences, *draft.removals) if draft else ()
    drafted = {finding for one in edits for finding in one.findings}
    for finding in report.findings:
        if finding.status is Status.OPEN and finding.id not in drafted and finding.kind != MISSING_ANSWER:
            yield LeftOpen(finding=finding.id, message=finding.message, fix=finding.fix)


def _policy_source(release: Release, store: Store) -> str:
    """The text of the policy's file; none for an app that has no policy."""
    from smallprint.extractors.document.editing import EDITABLE

    if release.has_no_policy:
        return ""
    if release.policy is None:
        raise SmallprintError(f"{release.app} has no policy to mend: audit it with --policy, or with --no-policy")
    parts = release.policy.document.parts
    if len(parts) > 1 or parts[0].format not in EDITABLE:
        raise SmallprintError("only a policy in one HTML, Markdown or text file can be mended; use --sentences")
    source = next(one for one in release.inputs if one.kind is InputKind.POLICY and one.name == parts[0].name)
    return decode_text(store.original(source.sha256), source.name)


def _mended(
    text: str, release: Release, report: Report, draft_for: Callable[[Report], PolicyDraft], settings: Config
) -> tuple[str, Report]:
    from smallprint.extractors.document import editing, read_document
    from smallprint.extractors.policy import Engine, read_policy

    name = report.document.parts[0].name if report.document else "policy.md"
    engine = Engine.RULES if report.versions.engine == Engine.RULES else Engine.MODEL
    added: set[str] = set()
    for _ in range(_MENDING_ROUNDS):
        draft = draft_for(report)
        sentences = [one for one in draft.sentences if one.text not in added]
        removals = [one.statement for one in draft.removals if one.text not in added]
        if not (sentences or removals):
            break
        added.update(one.text for one in sentences)
        if report.document:
            text = editing.mend(text, report.document, removals, sentences)
        else:
            text = f"# Privacy policy\n\n{editing.new_policy(sentences)}\n"
        policy = read_policy(read_document(text.encode(), name), engine)
        report = make_report(release.model_copy(update={"policy": policy, "has_no_policy": False}), settings)
    return text, report
