"""Practices and denials that a policy gained, lost, reversed or hedged."""

from collections.abc import Iterable, Iterator

from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.claim import Claim
from smallprint.facts.finding import Severity
from smallprint.facts.report import Report
from smallprint.kg.vocabulary import is_sensitive, is_under, play_ids
from smallprint.reasoning.diff.meanings import (
    Handling,
    Meaning,
    Meanings,
    describe,
    goes_against,
    is_outright,
    meaning_of,
    meanings_of,
)
from smallprint.reasoning.diff.passages import Edits
from smallprint.reasoning.diff.shared import (
    data_refs,
    group,
    is_specific,
    one_sided,
    quotes,
)


def claim_changes(old_edits: Edits, new_edits: Edits) -> Iterator[Change]:
    old, new = old_edits.report, new_edits.report
    before, after = meanings_of(old), meanings_of(new)
    gained, lost = _only_in(after, before, new_edits, old_edits), _only_in(before, after, old_edits, new_edits)
    flips = [(before[one], _newly_against(before[one], old, new_edits)) for one in lost if one.negated]
    flips += [(_newly_against(after[one], new, old_edits), after[one]) for one in gained if one.negated]
    flips = [(was, now) for was, now in flips if was and now]
    yield from (_flip(was, now, old, new) for was, now in flips)
    flipped = {meaning_of(claim) for was, now in flips for claim in (*was, *now)}
    yield from _gained_or_lost(Direction.ADDED, [one for one in gained if one not in flipped], new, after, before)
    yield from _gained_or_lost(Direction.REMOVED, [one for one in lost if one not in flipped], old, before, after)
    for meaning in before.keys() & after.keys():
        if old_edits.among(before[meaning]) or new_edits.among(after[meaning]):
            yield from _hedge(meaning, old, new, before[meaning], after[meaning])


def _only_in(having: Meanings, lacking: Meanings, edits: Edits, other: Edits) -> list[Meaning]:
    """An unsure reading cannot make a change, but can explain one away."""
    return [
        meaning
        for meaning, claims in having.items()
        if meaning not in lacking
        and not _is_reworded(meaning, lacking, other.report)
        and not all(_went_unread(claim, other) for claim in edits.among(claims))
    ]


def _went_unread(claim: Claim, other: Edits) -> bool:
    """Whether the other wording of the sentence names the same data, though nothing was read about it there."""
    place = other.counterpart(claim.sentence), claim.data.concept
    is_named = any((mention.statement, mention.concept) == place for mention in other.report.mentions)
    return is_named and not any((one.statement, one.data.concept) == place for one in other.report.claims)


def _is_reworded(meaning: Meaning, lacking: Meanings, other: Report) -> bool:
    """Whether the other policy says as much: by the members of this category, or by a term defined to hold this."""
    alike = {one.data: claims for one, claims in lacking.items() if one[1:] == meaning[1:]}
    named = {play for claims in alike.values() for claim in claims for play in claim.data.play}
    plays = set(play_ids(meaning.data))
    has_members = not meaning.negated and any(is_under(data, meaning.data) for data in alike)
    is_defined = bool(plays) and any(term.concept == meaning.data for term in other.terms)
    return plays <= named and (has_members or is_defined)


def _newly_against(denials: list[Claim], denying: Report, other: Edits) -> list[Claim]:
    """The other policy's practices that go against a denial, unless the denying policy already had such."""

    def against(claims: Iterable[Claim]) -> list[Claim]:
        practices = (claim for claim in claims if claim.data.concept and not claim.negated)
        return [practice for practice in practices if any(goes_against(practice, denial) for denial in denials)]

    return [] if against(denying.claims) else against(other.among(other.report.claims))


def _flip(was: list[Claim], now: list[Claim], old: Report, new: Report) -> Change:
    said, says = (describe(dict.fromkeys(map(meaning_of, claims))) for claims in (was, now))
    return Change(
        kind=ChangeKind.CLAIM,
        change=Direction.FLIPPED,
        importance=Severity.HIGH if was[0].negated else Severity.MEDIUM,
        message=f"The policy said: {said}. It now says the opposite: {says}.",
        data=data_refs(claim.data.concept for claim in now),
        old=quotes(old, was),
        new=quotes(new, now),
    )


def _gained_or_lost(
    direction: Direction, meanings: Iterable[Meaning], report: Report, claims: Meanings, other: Meanings
) -> Iterator[Change]:
    """One change for all the data that one sentence brought or took away."""
    is_added = direction is Direction.ADDED
    # That some "information" is collected or shared is news only against a policy that has no such practice.
    practised = {one.handling for one in other if not one.negated}
    telling = [one for one in meanings if one.negated or is_specific(one.data) or one.handling not in practised]
    for members in group(telling, lambda one: (one[1:], _origin(claims[one][0]))).values():
        message = f"The policy {'now' if is_added else 'no longer'} says: {describe(members)}."
        evidence = quotes(report, (claims[meaning][0] for meaning in members))
        change = one_sided(ChangeKind.CLAIM, direction, message, (meaning.data for meaning in members), evidence)
        yield change.model_copy(update={"importance": _importance(members, is_added != members[0].negated)})


def _origin(claim: Claim) -> int:
    """The sentence, or for a list's item the lead-in."""
    return min((claim.statement, *claim.context))


def _importance(meanings: list[Meaning], worse_for_users: bool) -> Severity:
    if not worse_for_users:
        return Severity.LOW
    grave = any(meaning.handling is Handling.SOLD or is_sensitive(meaning.data) for meaning in meanings)
    return Severity.HIGH if grave else Severity.MEDIUM


def _hedge(meaning: Meaning, old: Report, new: Report, was: list[Claim], now: list[Claim]) -> Iterator[Change]:
    """A denial or practice that gained or lost its last condition: for a practice, that of consent."""
    outright_before, outright_now = (list(filter(is_outright, claims)) for claims in (was, now))
    if bool(outright_before) == bool(outright_now):
        return
    news = "has a condition or exception" if meaning.negated else "depends on consent"
    yield Change(
        kind=ChangeKind.CLAIM,
        change=Direction.CHANGED,
        importance=Severity.LOW if bool(outright_now) == meaning.negated else Severity.MEDIUM,
        message=f"What the policy says ({describe([meaning])}) {'no longer' if outright_now else 'now'} {news}.",
        data=data_refs([meaning.data]),
        old=quotes(old, outright_before or was),
        new=quotes(new, outright_now or now),
    )
