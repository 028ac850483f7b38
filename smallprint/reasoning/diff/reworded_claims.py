"""Practices and denials that were reversed, widened, narrowed or hedged."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.claim import SURE, Channel, Claim
from smallprint.facts.finding import Severity
from smallprint.kg.vocabulary import is_sensitive, is_under
from smallprint.reasoning.diff.changes import data_refs
from smallprint.reasoning.diff.claims import Claims, edges_of, importance_of
from smallprint.reasoning.diff.edited_version import basis
from smallprint.reasoning.diff.meanings import WHERE, against, data_name, describe, is_outright, meaning_of, takes_in
from smallprint.reasoning.grouping import group


class Shift(NamedTuple):
    direction: Direction
    importance: Severity
    message: str
    was: Sequence[Claim]
    now: Sequence[Claim]


def shift_changes(before: Claims, after: Claims) -> Iterator[Change]:
    """Marks the meanings that it accounts for as told."""
    shifts = [*_flips(before, after), *_flips(after, before)]
    for claim in after.version.edited_claims:
        rivals = (one for one in after.version.rivals(claim.statement) if one.data.concept and claim.data.concept)
        found = (_resized(one, claim, before, after) or _hedged(one, claim, before, after) for one in rivals)
        shifts += filter(None, found)
    for direction, importance, message, was, now in shifts:
        said, says = set(map(meaning_of, was)), set(map(meaning_of, now))
        if not (said <= before.told and says <= after.told):
            before.told |= said
            after.told |= says
            edges = () if edges_of(was, True) == edges_of(now, True) else (*edges_of(was, False), *edges_of(now, True))
            details = {"importance": importance, "data": data_refs(claim.data.concept for claim in now), "edges": edges}
            yield after.version.change(
                ChangeKind.CLAIM, direction, message, map(basis, now), map(basis, was), **details
            )


def _flips(denying: Claims, doing: Claims) -> Iterator[Shift]:
    """A denial that only one version has, and the other's edited practices that go against it."""
    version = denying.version
    denials = group((one for one in denying.stated if one.negated and one.data.concept), meaning_of)
    stated = group(doing.stated, meaning_of)
    for denial in (alike[0] for meaning, alike in denials.items() if meaning not in doing.by_meaning):
        practices = against(denial, stated)
        # A practice that stood beside the denial all along is no reversal, unless the very sentence was turned.
        if against(denial, denying.by_meaning):
            rivals = version.rivals(denial.statement) if "negation" in version.turned(basis(denial)) else []
            practices = against(denial, group(rivals, meaning_of))
        if practices and any(one.confidence >= SURE for one in (denial, *practices)):
            was, now = (practices, [denial]) if version.is_new else ([denial], practices)
            message = f"The policy said: {describe(was)}. It now says the opposite: {describe(now)}."
            yield Shift(Direction.FLIPPED, Severity.LOW if version.is_new else Severity.HIGH, message, was, now)


def _resized(was: Claim, now: Claim, before: Claims, after: Claims) -> Shift | None:
    """A reworded sentence that says the same of more data, or of less."""
    said, says = meaning_of(was), meaning_of(now)
    if said.data == says.data or said[1:] != says[1:]:
        return None
    is_finer = is_under(said.data, "approximate_location") and is_under(says.data, "precise_location")
    is_finer &= not (now.negated or before.channels(says)) and after.version.brings(now.data.text, basis(now))
    is_wider = is_finer or _replaces(now, was, before)
    if not (is_wider or _replaces(was, now, after)):
        return None
    direction = Direction.WIDENED if is_wider else Direction.NARROWED
    is_worse = is_wider != now.negated or (not now.negated and is_sensitive(says.data))
    message = f"What the policy says ({describe([was])}) is {direction} to {data_name(now)}."
    return Shift(direction, importance_of([now], is_worse), message, [was], [now])


def _replaces(broad: Claim, narrow: Claim, narrower: Claims) -> bool:
    """Whether one version's term stands in place of the other's narrower one, and the other has it nowhere."""
    wide, slim, version = meaning_of(broad), meaning_of(narrow), narrower.version
    return (
        takes_in(wide.data, slim.data)
        and wide not in narrower.by_meaning
        and slim not in map(meaning_of, version.rivals(narrow.statement))
        and version.brings(narrow.data.text, basis(narrow))
    )


def _hedged(was: Claim, now: Claim, before: Claims, after: Claims) -> Shift | None:
    """A reworded sentence that says the same under another condition, or of another place."""
    said, says = meaning_of(was), meaning_of(now)
    if said._replace(channel=says.channel) != says:
        return None
    turned, opening = after.version.turned(basis(now)), f"What the policy says ({describe([was])})"
    if said == says and "condition" in turned:
        outright = [any(map(is_outright, claims.by_meaning[says])) for claims in (before, after)]
        if outright == [is_outright(was), is_outright(now)] and outright[0] != outright[1]:
            news = "has a condition or exception" if now.negated else "depends on consent"
            message = f"{opening} {'no longer' if outright[1] else 'now'} {news}."
            return Shift(Direction.CHANGED, importance_of([now], outright[1] != now.negated), message, [was], [now])
    elif said != says and Channel.APP in (said.channel, says.channel) and "channel" in turned:
        is_wider = says.channel is Channel.APP
        if Channel.APP not in (before if is_wider else after).channels(says):
            direction = Direction.WIDENED if is_wider else Direction.NARROWED
            message = f"{opening} now applies {'' if is_wider else 'only '}{WHERE[says.channel]}."
            return Shift(direction, importance_of([now], is_wider != now.negated), message, [was], [now])
    return None
