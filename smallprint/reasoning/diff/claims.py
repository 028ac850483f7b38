"""Practices and denials that a policy gained or lost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from smallprint.extractors.versions.comparable_words import stems_of
from smallprint.facts.change import Change, ChangedEdge, ChangeKind
from smallprint.facts.claim import SURE, Action, Channel, Claim, Subject
from smallprint.facts.finding import Severity
from smallprint.kg.recipients import entity_name
from smallprint.kg.vocabulary import is_sensitive
from smallprint.ontology import Kind
from smallprint.reasoning.diff.changes import data_refs
from smallprint.reasoning.diff.edited_version import Version, basis
from smallprint.reasoning.diff.meanings import (
    CATCH_ALLS,
    Handling,
    TermMeaning,
    covers,
    data_name,
    describe,
    is_outright,
    meaning_of,
)
from smallprint.reasoning.grouping import group

_NEW_WORDS = 2  # besides those that name the data
_VERBS = {Handling.ACCESSED: "collection", Handling.COLLECTED: "collection", Handling.SHARED: "sharing"}


class Claims:
    """A version's claims, by what they mean."""

    def __init__(self, version: Version) -> None:
        self.version = version
        self.by_meaning = group(version.report.claims, meaning_of)
        self.stated = [one for one in version.report.claims if version.edits(basis(one)) and is_stated(one, version)]
        self.told: set[TermMeaning] = set()  # those that a reversal or another shift accounts for
        self._known = {one for claims in self.by_meaning.values() for one in self._senses(claims)}
        self._channels: dict[TermMeaning, set[Channel]] = {}

    def channels(self, meaning: TermMeaning) -> set[Channel]:
        """Where this version says as much, by the ontology or its own definitions. Empty if it does not."""
        if meaning not in self._channels:
            outright = {known.channel for known in self._known if covers(known, meaning)}
            same = {channel for channel in Channel if meaning._replace(channel=channel) in self.by_meaning}
            self._channels[meaning] = outright | same
        return self._channels[meaning]

    def _senses(self, claims: Sequence[Claim]) -> Iterator[TermMeaning]:
        """A denial with an exception covers nothing else. What the developer hands over, it has collected."""
        meaning = meaning_of(claims[0])
        if meaning.negated and not any(map(is_outright, claims)):
            return
        is_handed_over = not meaning.negated and any(claim.action in (Action.SHARE, Action.SELL) for claim in claims)
        for text, concept in {(claim.data.text, claim.data.concept) for claim in claims}:
            for sense in (meaning.data, *self.version.terms.senses(Kind.DATA, text, concept)):
                yield meaning._replace(data=sense)
                if is_handed_over:
                    yield meaning._replace(data=sense, handling=Handling.COLLECTED)


def is_stated(claim: Claim, version: Version) -> bool:
    """Whether the words that were edited are ones that the claim rests on."""
    said = meaning_of(claim), claim.entity.concept
    if said in ((meaning_of(rival), rival.entity.concept) for rival in version.rivals(claim.statement)):
        return claim.data.concept in CATCH_ALLS and version.brings(claim.data.text, basis(claim))
    phrases = [claim.data.text, *(purpose.text for purpose in claim.purposes if claim.negated)]
    phrases += [claim.entity.text] if claim.entity.span else []
    turning = {"negation", "children", _VERBS.get(meaning_of(claim).handling, "sale")}
    return any(version.brings(one, basis(claim)) for one in phrases) or bool(version.turned(basis(claim)) & turning)


def claim_changes(ours: Claims, theirs: Claims) -> Iterator[Change]:
    version, passages = ours.version, defaultdict(list)
    untold = (claim for claim in ours.stated if claim.confidence >= SURE and meaning_of(claim) not in ours.told)
    news = (claim for claim in untold if _is_news(claim, version, theirs))
    for alike in group(news, lambda claim: (meaning_of(claim), data_name(claim))).values():
        # A paragraph's opening words may say it too, but make a poor quote.
        origin = version.origin(alike[0].statement)
        best = max((one for one in alike if version.origin(one.statement) == origin), key=lambda one: len(one.sentence))
        passages[origin, best.negated].append(best)
    for claims in passages.values():
        yield version.change(
            ChangeKind.CLAIM,
            version.direction,
            f"The policy {version.now} says: {describe(claims)}.",
            map(basis, claims),
            data=data_refs(meaning_of(claim).data for claim in claims),
            importance=importance_of(claims, version.is_new != claims[0].negated),
            edges=edges_of(claims, version.is_new),
        )


def _is_news(claim: Claim, version: Version, theirs: Claims) -> bool:
    meaning, rivals, turned = meaning_of(claim), version.rivals(claim.statement), version.turned(basis(claim))
    channels = theirs.channels(meaning)
    # A policy for a website names it only here and there, so that channel counts only where the sentence names one.
    is_covered = channels & {Channel.APP, claim.channel} or (Channel.WEBSITE in channels and "channel" not in turned)
    if claim.data.concept and not is_covered:
        others = (meaning_of(rival)._replace(subject=meaning.subject) for rival in rivals)
        return "children" in turned or not any(covers(other, meaning) for other in others)
    phrases = ((rival.statement, rival.data.text) for rival in rivals)
    return claim.data.concept in CATCH_ALLS and version.is_additional(claim.data.text, basis(claim), phrases)


def case_changes(version: Version, told: Iterable[Change]) -> Iterator[Change]:
    """A passage on something that the other version never speaks of, though it handles such data elsewhere."""
    cited = {edit for change in told if change.kind is not ChangeKind.TOPIC for edit in change.edits}
    # An unmatched sentence of the other version that means the same may be this one, in quite other words.
    rivals = set(map(meaning_of, _unmatched(version.other)))
    untold = (one for one in _unmatched(version) if cited.isdisjoint(version.edits([one.statement])))
    novel = (one for one in untold if meaning_of(one) not in rivals)
    for section, claims in group(novel, lambda one: one.section).items():
        words = {stem for claim in claims for stem in version.unheard_of(claim.sentence, [claim.statement])}
        if len(words.difference(*(stems_of(claim.data.text) for claim in claims))) >= _NEW_WORDS:
            heading = version.document.sections[section].heading
            place = f' under "{heading}"' if heading else ""
            message = f"The policy {'adds' if version.is_new else 'drops'} a case{place}: {describe(claims)}."
            details = {"importance": Severity.LOW, "data": data_refs(meaning_of(claim).data for claim in claims)}
            yield version.change(ChangeKind.CLAIM, version.scope, message, map(basis, claims), (), **details)


def _unmatched(version: Version) -> Iterator[Claim]:
    """The practices of sentences that have no counterpart."""
    return (one for one in version.edited_claims if not one.negated and not version.counterparts(one.statement))


def edges_of(claims: Iterable[Claim], added: bool) -> tuple[ChangedEdge, ...]:
    edges = (
        ChangedEdge(
            source=entity_name(claim.entity.concept) if claim.entity.concept else claim.entity.text,
            relation="NOT_COLLECT" if claim.negated else "COLLECT",
            target=data_name(claim),
            added=added,
        )
        for claim in claims
    )
    return tuple(dict.fromkeys(edges))


def importance_of(claims: Sequence[Claim], is_worse: bool) -> Severity:
    meanings = [meaning_of(claim) for claim in claims if claim.subject is not Subject.OTHERS]
    if not (is_worse and meanings):
        return Severity.LOW
    is_grave = any(
        one.handling is Handling.SOLD or is_sensitive(one.data) or (one.subject is Subject.CHILDREN and not one.negated)
        for one in meanings
    )
    return Severity.HIGH if is_grave else Severity.MEDIUM
