"""Changes to the Data safety label."""

from collections.abc import Iterator

from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.finding import Severity
from smallprint.facts.label import Declaration
from smallprint.facts.report import Report
from smallprint.kg.vocabulary import DONE, listed, play_ref
from smallprint.ontology.play import play_purposes, play_types
from smallprint.reasoning.diff.changes import change

_PROMISES = {"encrypted": "data is encrypted in transit", "deletable": "users can ask for their data to be deleted"}


def label_changes(old: Report, new: Report) -> Iterator[Change]:
    assert old.label
    assert new.label
    # A public label hides ephemeral rows, so against one they tell nothing.
    comparable = old.label.shows_ephemeral and new.label.shows_ephemeral
    before, after = ({(row.play, row.practice): row for row in report.declarations} for report in (old, new))
    for key in before | after:
        was, now = before.get(key), after.get(key)
        if was and now:
            yield from _row_changes(was, now)
        elif now and (comparable or not now.ephemeral):
            yield _change(Direction.ADDED, f"The label now declares {_name(now)}.", None, now)
        elif was and (comparable or not was.ephemeral):
            yield _change(Direction.REMOVED, f"The label no longer declares {_name(was)}.", was, None)
    for field, promise in _PROMISES.items():
        promised, promises = getattr(old.label, field), getattr(new.label, field)
        if {promised, promises} == {True, False}:
            message = f"The label {'now' if promises else 'no longer'} says that {promise}."
            answers = ([f"{field}: {'yes' if answer else 'no'}"] for answer in (promised, promises))
            importance = Severity.LOW if promises else Severity.MEDIUM
            yield change(ChangeKind.LABEL, Direction.FLIPPED, message, *answers, importance=importance)


def _row_changes(was: Declaration, now: Declaration) -> Iterator[Change]:
    if gained := [play_purposes()[purpose].label for purpose in now.purposes if purpose not in was.purposes]:
        yield _change(Direction.WIDENED, f"The label now has {_name(now)} for {listed(gained)}.", was, now)
    if lost := [play_purposes()[purpose].label for purpose in was.purposes if purpose not in now.purposes]:
        yield _change(Direction.NARROWED, f"The label no longer has {_name(now)} for {listed(lost)}.", was, now)
    for field in ("optional", "ephemeral"):
        if {getattr(was, field), getattr(now, field)} == {True, False}:
            when = "now" if getattr(now, field) else "no longer"
            yield _change(Direction.CHANGED, f"The label {when} marks {_name(now)} as {field}.", was, now)


def _change(direction: Direction, message: str, was: Declaration | None, now: Declaration | None) -> Change:
    old, new = ([_describe(row)] if row else [] for row in (was, now))
    return change(
        ChangeKind.LABEL, direction, message, old, new, data={play_ref(row.play) for row in (was, now) if row}
    )


def _name(row: Declaration) -> str:
    return f"{play_types()[row.play].label} {DONE[row.practice]}"


def _describe(row: Declaration) -> str:
    purposes = "; ".join(play_purposes()[purpose].label for purpose in row.purposes) or "no purpose"
    marks = "".join(f" ({mark})" for mark in ("optional", "ephemeral") if getattr(row, mark))
    return f"{_name(row)}: {purposes}{marks}"
