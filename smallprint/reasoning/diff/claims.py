"""Practices and denials that a policy gained, lost, reversed, widened, narrowed or hedged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from smallprint.extractors.versions.wording import stems_of
from smallprint.facts.change import Change, ChangeKind, Direction, Edge
from smallprint.facts.claim import Channel, Claim, Party, Subject
from smallprint.facts.finding import Severity
from smallprint.kg.recipients import entity_name
from smallprint.kg.vocabulary import is_sensitive, is_under
from smallprint.ontology import Kind
from smallprint.reasoning.diff.meanings import (
    CATCH_ALLS,
    WHERE,
    Handling,
    Meaning,
    covers,
    data_name,
    describe,
    goes_against,
    is_outright,
    meaning_of,
    takes_in,
)
from smallprint.reasoning.diff.passages import LIKELY, Version, basis
from smallprint.reasoning.diff.shared import data_refs, group

_NEW_WORDS = 2  # besides those that name the data
_VERBS = {Handling.ACCESSED: "collection", Handling.COLLECTED: "collection", Handling.SHARED: "sharing"}


class Claims:
    """A version's claims, by what they mean."""

    def __init__(self, version: Version) -> None:
        self.version = version
        self.by_meaning = group(version.report.claims, meaning_of)
        edited = (claim for claim in version.report.claims if version.edits(basis(claim)))
        self.stated = [claim for claim in edited if is_stated(claim, version)]
        self._known = {
            meaning._replace(data=sense)
            for meaning, claims in self.by_meaning.items()
            if not meaning.negated or any(map(is_outright, claims))
            for text, concept in {(claim.data.text, claim.data.concept) for claim in claims}
            for sense in (meaning.data, *version.terms.senses(Kind.DATA, text, concept))
        }
        self._channels: dict[Meaning, set[Channel]] = {}

    def channels(self, meaning: Meaning) -> set[Channel]:
        """Where this version says as much, by the ontology or its own definitions. Empty if it does not."""
        if meaning not in self._channels:
            self._channels[meaning] = {known.channel for known in self._known if covers(known, meaning)}
            self._channels[meaning] |= {
                one.channel for one in self.by_meaning if one == meaning._replace(channel=one.channel)
            }
        return self._channels[meaning]

    def distinct(self) -> list[Claim]:
        """One claim for each that `goes_against` could tell apart."""
        claims = self.version.report.claims
        keys = group(claims, lambda one: (meaning_of(one), one.entity.concept, one.purposes, one.conditions))
        return [alike[0] for alike in keys.values()]


def is_stated(claim: Claim, version: Version) -> bool:
    """Whether the words that were edited are ones that the claim rests on."""
    said = meaning_of(claim), claim.entity.concept
    if said in ((meaning_of(rival), rival.entity.concept) for rival in version.rivals(claim.statement)):
        return claim.data.concept in CATCH_ALLS and version.brings(claim.data.text, basis(claim))
    phrases = [claim.data.text, *[claim.entity.text] * (claim.entity.span is not None)]
    phrases += [purpose.text for purpose in claim.purposes if claim.negated]
    turning = {"negation", "children", _VERBS.get(meaning_of(claim).handling, "sale")}
    return any(version.brings(one, basis(claim)) for one in phrases) or bool(version.turned(basis(claim)) & turning)


def claim_changes(old: Version, new: Version) -> Iterator[Change]:
    before, after = Claims(old), Claims(new)
    told: set[tuple[bool, Meaning]] = set()
    for change, was, now in (*_flips(before, after), *_shifts(before, after)):
        meanings = {(is_new, meaning_of(claim)) for is_new, claims in ((False, was), (True, now)) for claim in claims}
        if not meanings <= told:
            told |= meanings
            yield change
    for ours, theirs in ((after, before), (before, after)):
        version = ours.version
        news = (one for one in ours.stated if one.confidence >= LIKELY and (version.is_new, meaning_of(one)) not in told)
        alike = group((one for one in news if _is_news(one, version, theirs)), _identity).values()
        passages = defaultdict(list)
        for first, *_ in alike:
            passages[version.origin(first.statement), first.negated].append(first)
        for claims in passages.values():
            yield version.change(
                ChangeKind.CLAIM,
                version.direction,
                _importance(claims, version.is_new != claims[0].negated),
                f"The policy {version.now} says: {describe(claims)}.",
                map(basis, claims),
                data=data_refs(meaning_of(claim).data for claim in claims),
                edges=edges(claims, version.is_new),
            )


def case_changes(version: Version, told: Iterable[Change]) -> Iterator[Change]:
    """A passage on something that the other version never speaks of, though it handles such data elsewhere."""
    cited = {edit for change in told if change.kind is not ChangeKind.TOPIC for edit in change.edits}
    # What the other version says only in sentences of its own may be this very passage, in quite other words.
    rivals = set(map(meaning_of, _unmatched(version.other)))
    untold = (one for one in _unmatched(version) if cited.isdisjoint(version.edits([one.statement])))
    alone = (claim for claim in untold if meaning_of(claim) not in rivals)
    for section, claims in group(alone, lambda claim: claim.section).items():
        words = {stem for claim in claims for stem in version.unheard_of(claim.sentence, [claim.statement])}
        if len(words.difference(*(stems_of(claim.data.text) for claim in claims))) >= _NEW_WORDS:
            heading = version.document.sections[section].heading
            place = f' under "{heading}"' if heading else ""
            yield version.change(
                ChangeKind.CLAIM,
                Direction.WIDENED if version.is_new else Direction.NARROWED,
                Severity.LOW,
                f"The policy {'adds' if version.is_new else 'drops'} a case{place}: {describe(claims)}.",
                map(basis, claims),
                data=data_refs(meaning_of(claim).data for claim in claims),
            )


def _unmatched(version: Version) -> Iterator[Claim]:
    """The practices of sentences that have no counterpart."""
    return (one for one in version.edited_claims if not one.negated and not version.counterparts(one.statement))


def edges(claims: Iterable[Claim], added: bool) -> tuple[Edge, ...]:
    return tuple(
        dict.fromkeys(
            Edge(
                source=party_name(claim),
                relation="NOT_COLLECT" if claim.negated else "COLLECT",
                target=data_name(claim),
                added=added,
            )
            for claim in claims
        )
    )


def party_name(claim: Claim) -> str:
    concept = claim.entity.concept
    return entity_name(concept) if concept else claim.entity.text if claim.party is Party.THIRD else "the developer"


def _identity(claim: Claim) -> tuple[Meaning, str]:
    return meaning_of(claim), data_name(claim)


def _is_news(claim: Claim, version: Version, theirs: Claims) -> bool:
    meaning = meaning_of(claim)
    if claim.data.concept and not theirs.channels(meaning):
        others = (meaning_of(one)._replace(subject=meaning.subject) for one in version.rivals(claim.statement))
        return "children" in version.turned(basis(claim)) or not any(covers(other, meaning) for other in others)
    rivals = ((one.statement, one.data.text) for one in version.rivals(claim.statement))
    return claim.data.concept in CATCH_ALLS and version.is_additional(claim.data.text, basis(claim), rivals)


Pair = tuple[Change, Sequence[Claim], Sequence[Claim]]  # with the old and the new claims that it accounts for


def _flips(before: Claims, after: Claims) -> Iterator[Pair]:
    """A denial that went as a practice against it came, or the reverse."""
    for denying, doing in ((before, after), (after, before)):
        denials = [one for one in denying.stated if one.negated and one.data.concept]
        denials = [one for one in denials if not doing.channels(meaning_of(one))]
        done = [one for one in denying.distinct() if not one.negated] if denials else []
        for alike in group(denials, meaning_of).values():
            denial = alike[0]
            # A practice that stood beside the denial all along is no reversal, unless the very sentence was turned.
            practices = denying.version.rivals(denial.statement)
            if not any(goes_against(one, denial) for one in done):
                practices = doing.stated
            elif "negation" not in denying.version.turned(basis(denial)):
                continue
            against = [one for one in practices if not one.negated and goes_against(one, denial)]
            if against and any(one.confidence >= LIKELY for one in (denial, *against)):
                was, now = ([denial], against) if denying is before else (against, [denial])
                message = f"The policy said: {describe(was)}. It now says the opposite: {describe(now)}."
                importance = Severity.HIGH if denying is before else Severity.LOW
                yield _pair(after.version, Direction.FLIPPED, importance, message, was, now)


def _shifts(before: Claims, after: Claims) -> Iterator[Pair]:
    """What a reworded sentence says of the same data, or of more or less of it."""
    old, new = before.version, after.version
    for statement, claims in group(new.edited_claims, lambda claim: claim.statement).items():
        earlier = new.rivals(statement)
        for now in claims:
            says = meaning_of(now)
            for was in (one for one in earlier if one.data.concept and now.data.concept):
                said = meaning_of(was)
                if (said.handling, said.negated) != (says.handling, says.negated):
                    continue
                if said.data == says.data:
                    yield from _terms_shift(was, now, before, after)
                elif said[1:] == says[1:]:
                    if _replaces(now, was, new, before, after):
                        yield _resized(new, was, now, is_wider=True)
                    elif _replaces(was, now, old, after, before):
                        yield _resized(new, was, now, is_wider=False)
                    elif _is_finer(said, says) and new.brings(now.data.text, basis(now)):
                        yield from [_resized(new, was, now, is_wider=True)] * (not before.channels(says))


def _replaces(broad: Claim, narrow: Claim, version: Version, theirs: Claims, ours: Claims) -> bool:
    """Whether a broader term of this version stands where the other has a narrower, and the other has no such."""
    wide, slim = meaning_of(broad), meaning_of(narrow)
    neighbours = version.other.rivals(narrow.statement)
    return (
        takes_in(wide.data, slim.data)
        and version.other.brings(narrow.data.text, basis(narrow))
        and wide not in map(meaning_of, version.other.claims_at([narrow.statement]))
        and slim not in map(meaning_of, neighbours)
        and (
            wide not in theirs.by_meaning
            or (is_sensitive(slim.data) and not version.is_new and slim not in ours.by_meaning)
        )
    )


def _is_finer(said: Meaning, says: Meaning) -> bool:
    return is_under(said.data, "approximate_location") and is_under(says.data, "precise_location") and not says.negated


def _resized(new: Version, was: Claim, now: Claim, is_wider: bool) -> Pair:
    direction = Direction.WIDENED if is_wider else Direction.NARROWED
    is_worse = is_wider != now.negated or (not now.negated and is_sensitive(now.data.concept))
    message = f"What the policy says ({describe([was])}) is {direction} to {data_name(now)}."
    return _pair(new, direction, _importance([now], is_worse), message, [was], [now])


def _terms_shift(was: Claim, now: Claim, before: Claims, after: Claims) -> Iterator[Pair]:
    """The same data and handling, under another condition or in another place."""
    new, said, says = after.version, meaning_of(was), meaning_of(now)
    turned = new.turned(basis(now))
    if said == says and "condition" in turned:
        outright = [any(map(is_outright, claims.by_meaning[says])) for claims in (before, after)]
        if outright == [is_outright(was), is_outright(now)] and outright[0] != outright[1]:
            news = "has a condition or exception" if now.negated else "depends on consent"
            message = f"What the policy says ({describe([now])}) {'no longer' if outright[1] else 'now'} {news}."
            yield _pair(new, Direction.CHANGED, _importance([now], outright[1] != now.negated), message, [was], [now])
    elif said.subject is says.subject and Channel.APP in {said.channel} ^ {says.channel} and "channel" in turned:
        is_wider = says.channel is Channel.APP
        if Channel.APP not in (before if is_wider else after).channels(says):
            direction = Direction.WIDENED if is_wider else Direction.NARROWED
            message = (
                f"What the policy says ({describe([was])}) now applies {'only ' * (not is_wider)}{WHERE[says.channel]}."
            )
            yield _pair(new, direction, _importance([now], is_wider != now.negated), message, [was], [now])


def _pair(
    new: Version, direction: Direction, importance: Severity, message: str, was: Sequence[Claim], now: Sequence[Claim]
) -> Pair:
    lost, gained = edges(was, False), edges(now, True)
    is_redrawn = set(edges(was, True)) != set(gained)
    details = {"data": data_refs(claim.data.concept for claim in now), "edges": (*lost, *gained) * is_redrawn}
    change = new.change(ChangeKind.CLAIM, direction, importance, message, map(basis, now), map(basis, was), **details)
    return change, was, now


def _importance(claims: Sequence[Claim], is_worse: bool) -> Severity:
    meanings = [meaning_of(claim) for claim in claims if claim.subject is not Subject.OTHERS]
    if not (is_worse and meanings):
        return Severity.LOW
    is_grave = any(
        one.handling is Handling.SOLD or is_sensitive(one.data) or (one.subject is Subject.CHILDREN and not one.negated)
        for one in meanings
    )
    return Severity.HIGH if is_grave else Severity.MEDIUM
