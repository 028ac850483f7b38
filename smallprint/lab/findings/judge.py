"""Which findings an answer key bears out, and which it calls for.

The definitions restate the manual's over a reading. They use Play's form and the SDK catalogue, and nothing of the
reasoner. Every expected point is upheld; a point that is true but need not be raised is upheld only.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from smallprint.facts.claim import Party
from smallprint.facts.finding import Rule
from smallprint.facts.flow import Flow
from smallprint.facts.label import Label, Practice
from smallprint.lab.findings.answer_keys import ANY, PERSONAL, AnswerKey, Denied, Disclosed
from smallprint.ontology import load_ontology
from smallprint.ontology.play import play_types
from smallprint.ontology.sdks import Sdk, load_catalogue

APPROXIMATE, PRECISE, DEVICE_ID = "PSL_APPROX_LOCATION", "PSL_PRECISE_LOCATION", "PSL_DEVICE_ID"
ADVERTISING = "PSL_ADVERTISING"
OTHER_TYPES = {"PSL_OTHER_PERSONAL", "PSL_OTHER", "PSL_OTHER_AUDIO", "PSL_OTHER_APP_ACTIVITY", "PSL_OTHER_PERFORMANCE"}
NEVER_MISSING = {"PSL_APP_FUNCTIONALITY", "PSL_ACCOUNT_MANAGEMENT"}
ROLE_PURPOSES = {"advertiser": ADVERTISING, "analytics_provider": "PSL_ANALYTICS"}
# What "no personal information" leaves open, and what an SDK may take although the developer takes nothing.
TECHNICAL = {
    *(APPROXIMATE, DEVICE_ID, "PSL_USER_INTERACTION", "PSL_OTHER_APP_ACTIVITY"),
    *("PSL_CRASH_LOGS", "PSL_PERFORMANCE_DIAGNOSTICS", "PSL_OTHER_PERFORMANCE"),
}


class Point(NamedTuple):
    """One thing that a finding asserts."""

    rule: Rule
    subject: str = ""  # a Play type, an SDK or a kind of note
    detail: str = ""  # a practice, purpose or recipient

    def __str__(self) -> str:
        return " ".join(filter(None, self))


@dataclass(frozen=True, slots=True)
class Ruling:
    """A point that is upheld."""

    point: Point
    expected: bool = True
    may_be_high: bool = True


class Judge:
    def __init__(self, reading: AnswerKey) -> None:
        self._reading = reading
        self._sdks = [sdk for name in reading.sdks if (sdk := _sdk_named(name))]

    def rulings(self, label: Label | None, flows: Iterable[Flow]) -> Iterator[Ruling]:
        if not self._reading.is_policy:
            return
        yield from self._policy_alone()
        for flow in flows:
            yield from self._flow(flow)
        if label:
            for rule in (self._omissions, self._denials, self._gaps, self._named_sdks, self._purposes, self._promises):
                yield from rule(label)

    def _sent(self, play: str) -> list[Disclosed]:
        """The statements by which a type leaves the device. Precise location takes in approximate."""
        types = (play, PRECISE) if play == APPROXIMATE else (play,)
        return [one for one in self._reading.discloses if one.type in types and one.action != "access"]

    def _is_named(self, play: str) -> bool:
        category = play_types()[play].category
        types = [one.id for one in play_types().values() if one.category == category] if play in OTHER_TYPES else [play]
        return any(one.grade == "named" for kind in types for one in self._sent(kind))

    def _binding(self, play: str) -> list[Disclosed]:
        """The statements that a label must answer for."""
        return [one for one in self._sent(play) if one.type == play and one.grade == "named" and not one.aside]

    def _has_recipient(self, plays: Iterable[str]) -> bool:
        told = any(one.party == "third" and one.exempt != "legal" for play in plays for one in self._sent(play))
        return told or self._reading.shares_in_general or bool(self._reading.sdks)

    def _denying(self, play: str, party: str) -> list[Denied]:
        covering = (play, ANY) if play in TECHNICAL else (play, ANY, PERSONAL)
        return [one for one in self._reading.denies if one.party == party and one.type in covering]

    def _is_denied(self, play: str, practice: Practice) -> bool:
        others = self._has_recipient(play_types())
        if practice is Practice.SHARE:
            told = any(one.party == "third" and one.grade == "named" for one in self._sent(play))
            return not told and any(one.type == play or not others for one in self._denying(play, "third"))
        excused = bool(self._sent(play)) or (others and play in TECHNICAL)
        return not self._is_named(play) and any(one.type == play or not excused for one in self._denying(play, "first"))

    def _omissions(self, label: Label) -> Iterator[Ruling]:
        for play in _declared(label):
            denied = any(self._is_denied(play, row.practice) for row in label.declarations if row.play == play)
            if not self._is_named(play):
                unmentioned = all(one.type != play for one in self._reading.discloses)
                yield Ruling(Point(Rule.LABEL_NOT_IN_POLICY, play), not denied, may_be_high=unmentioned)
            if play in _declared(label, Practice.SHARE) and not self._has_recipient([play]):
                yield Ruling(Point(Rule.LABEL_NOT_IN_POLICY, play, "sharing"), self._is_named(play) and not denied)

    def _denials(self, label: Label) -> Iterator[Ruling]:
        for row in label.declarations:
            if self._is_denied(row.play, row.practice):
                yield Ruling(Point(Rule.LABEL_DENIED_BY_POLICY, row.play, row.practice))

    def _gaps(self, label: Label) -> Iterator[Ruling]:
        for play in play_types():
            binding = self._binding(play)
            shared = any(one.party == "third" and one.exempt is None for one in binding)
            # Both location types may stand for a bare "location": one gap, which either row closes.
            bare = play == PRECISE and bool(self._binding(APPROXIMATE))
            if binding and not _answers(label, play):
                yield Ruling(Point(Rule.POLICY_NOT_IN_LABEL, play, Practice.COLLECT), not bare)
            if shared and not _answers(label, play, Practice.SHARE):
                yield Ruling(Point(Rule.POLICY_NOT_IN_LABEL, play, Practice.SHARE), _answers(label, play) and not bare)

    def _named_sdks(self, label: Label) -> Iterator[Ruling]:
        for sdk in self._sdks:
            types = {play for row in sdk.collects for play in load_ontology()[row.data].play}
            unanswered = not any(_answers(label, play) for play in types)
            unshared = not any(_answers(label, play, Practice.SHARE) for play in types)
            lacks_id = DEVICE_ID in types - _declared(label)
            if types and (unanswered or ((sdk.shares or "advertiser" in _roles(sdk)) and (unshared or lacks_id))):
                yield Ruling(Point(Rule.NAMED_SDK_NOT_IN_LABEL, sdk.id))

    def _stated_purposes(self, play: str) -> set[str]:
        tied = (one.purposes for one in self._reading.discloses if one.type == play)
        return {purpose for purposes in (*tied, *self._reading.general_purposes.values()) for purpose in purposes}

    def _given_purposes(self, play: str) -> set[str]:
        by_recipient = {ROLE_PURPOSES[role] for sdk in self._sdks for role in _roles(sdk) if role in ROLE_PURPOSES}
        return self._stated_purposes(play) | by_recipient | NEVER_MISSING

    def _purposes(self, label: Label) -> Iterator[Ruling]:
        for row in label.declarations:
            named = any(one.grade == "named" for one in self._sent(row.play))
            for purpose in set(row.purposes) - self._given_purposes(row.play):
                yield Ruling(Point(Rule.UNDERSTATED_PURPOSE, row.play, purpose), named)
                if self._stated_purposes(row.play) - set(row.purposes):
                    yield Ruling(Point(Rule.DILUTED_PURPOSE, row.play, purpose), named)
            declared = {purpose for one in label.declarations if one.play == row.play for purpose in one.purposes}
            for one in self._binding(row.play):
                for purpose in set(one.purposes) - declared - NEVER_MISSING:
                    yield Ruling(Point(Rule.OVERSTATED_PURPOSE, row.play, purpose), one.exempt is None)
        at_large = {purpose for purposes in self._reading.general_purposes.values() for purpose in purposes}
        for purpose in at_large - {purpose for row in label.declarations for purpose in row.purposes} - NEVER_MISSING:
            yield Ruling(Point(Rule.OVERSTATED_PURPOSE, "", purpose), any(map(self._binding, _declared(label))))

    def _promises(self, label: Label) -> Iterator[Ruling]:
        if (self._reading.deletion, label.summary.deletable) in (("offered", False), ("refused", True)):
            yield Ruling(Point(Rule.DELETION_MISMATCH), bool(label.declarations))
        if (self._reading.encryption, label.summary.encrypted) in (("promised", False), ("denied", True)):
            yield Ruling(Point(Rule.ENCRYPTION_MISMATCH), bool(label.declarations))

    def _policy_alone(self) -> Iterator[Ruling]:
        for subject in self._reading.contradictions:
            yield Ruling(Point(Rule.CONTRADICTION, ANY if subject == PERSONAL else subject))
        quality = self._reading.quality
        faults = {
            "template-blank": quality.template_blank,
            "app-not-covered": not quality.covers_app,
            "no-contact": not quality.contact,
        }
        yield from (Ruling(Point(Rule.POLICY_QUALITY, kind)) for kind, found in faults.items() if found)
        if not quality.retention:
            yield Ruling(Point(Rule.POLICY_QUALITY, "no-retention"), any(map(self._sent, play_types())))

    def _flow(self, flow: Flow) -> Iterator[Ruling]:
        """A reading knows types and parties, so it cannot tell one device ID from another, nor who "they" are."""
        party = "third" if flow.party is Party.THIRD else "first"
        recipient = flow.sdk or ("first_party" if flow.party is Party.FIRST else "")
        sdk = next((sdk for sdk in self._sdks if sdk.id == flow.sdk), None)
        speaks_for_it = party == "first" or (sdk is not None and not sdk.shares and "advertiser" not in _roles(sdk))
        for play in flow.data.play:
            read = [one for one in self._reading.discloses if one.type == play and not flow.leaves_device]
            told = [one for one in (*self._sent(play), *read) if one.party == party or speaks_for_it]
            named = any(one.grade == "named" for one in told)
            if self._denying(play, party) and all(one.action != "access" for one in read):
                yield Ruling(Point(Rule.AMBIGUOUS_FLOW if named else Rule.DENIED_FLOW, play, recipient))
                continue
            if not named:
                yield Ruling(Point(Rule.UNDISCLOSED_FLOW, play, recipient), not told, may_be_high=not told)
            if told:
                yield Ruling(Point(Rule.VAGUE_FLOW, play, recipient), named and party == "third" and sdk is None)
            if told and "advertising" in flow.purposes and ADVERTISING not in self._given_purposes(play):
                yield Ruling(Point(Rule.DILUTED_PURPOSE, play, ADVERTISING), bool(self._stated_purposes(play)))


def _declared(label: Label, practice: Practice | None = None) -> set[str]:
    return {row.play for row in label.declarations if practice in (None, row.practice)}


def _answers(label: Label, play: str, practice: Practice | None = None) -> bool:
    declared = _declared(label, practice)
    return play in declared or (play == APPROXIMATE and PRECISE in declared)


def _roles(sdk: Sdk) -> set[str]:
    return {*sdk.roles, *(broader for role in sdk.roles for broader in load_ontology().ancestors(role))}


def _sdk_named(name: str) -> Sdk | None:
    """The product with the longest name that stands in this one."""
    catalogue = load_catalogue()
    within = [one for one in catalogue.policy_names() if _has_words(name, one.text) and one.id in catalogue.sdks]
    return catalogue.sdks[max(within, key=lambda one: len(one.text)).id] if within else None


def _has_words(text: str, words: str) -> bool:
    return words.casefold() in text.casefold() and bool(re.search(rf"\b{re.escape(words)}(?!\w)", text, re.IGNORECASE))
