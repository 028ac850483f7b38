"""Label against policy: rows that the policy omits."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Mention
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.label import Declaration, Practice
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.recipients import entity_name
from smallprint.kg.vocabulary import (
    DONE,
    in_form_order,
    is_sensitive,
    listed,
    play_name,
    play_names,
    play_ref,
    plays_of,
)
from smallprint.ontology.sdks import load_catalogue
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.disclosures import EVERYDAY_SDK_DATA, Disclosure
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.grading import nearest_sentence as nearest
from smallprint.reasoning.grading.caveats import not_a_policy
from smallprint.reasoning.grouping import group
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import MOST_SENTENCES, claim_steps, declaration_step, naming_step, silence_step

_CATCH_ALLS = ("PSL_OTHER_PERSONAL", "PSL_OTHER", "PSL_OTHER_AUDIO", "PSL_OTHER_APP_ACTIVITY", "PSL_OTHER_PERFORMANCE")


def omitted(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    """A type that the policy denies has that finding, and no second one."""
    policy, declarations = case.policy, case.label.declarations
    denied = {declarations[row["row"]].play for row in case.rows[Rule.LABEL_DENIED_BY_POLICY]}
    left_to_sdks: list[Declaration] = []
    for play, matches in group(rows, lambda row: declarations[row["row"]].play).items():
        own, disclosure = [declarations[row["row"]] for row in matches], case.disclosures[play]
        if play in denied:
            continue
        if matches[0]["excuse"]:
            case.excuse([play], "This catch-all type has no words of its own, and the policy names a neighbour of it")
        elif matches[0]["gap"] == "sharing":
            yield _sharing_omitted(own, disclosure)
        elif _is_left_to_sdks(play, policy):
            left_to_sdks += own
        else:
            yield _omitted(own, disclosure, policy)
    if left_to_sdks:
        yield _recipients_named(left_to_sdks, case.disclosures, policy)


def _is_left_to_sdks(play: str, policy: PolicyIndex) -> bool:
    """Whether a short policy answers for everyday data with a bare list of SDKs, and no word of the data."""
    bare_list = bool(_collectors(policy)) and not policy.collects_much
    return bare_list and play in EVERYDAY_SDK_DATA and not _perhaps_disclosed(play, policy)


def _perhaps_disclosed(play: str, policy: PolicyIndex) -> Caveat | None:
    return nearest.unread(policy, play_ref(play).concept, [play], asides=False)


def _collectors(policy: PolicyIndex) -> list[Mention]:
    """The named recipients that may collect unasked: not a payment service, say."""
    sdks = load_catalogue().sdks
    return [one for name, one in policy.recipients_in_use.items() if name not in sdks or sdks[name].collects]


def _omitted(rows: list[Declaration], disclosure: Disclosure, policy: PolicyIndex) -> Finding:
    play = disclosure.play
    data, ref = play_name(play), play_ref(play)
    suggestive = disclosure.implied or disclosure.kin
    unsaid = "tells only of access on the device" if disclosure.on_device else "does not disclose it"
    words = {
        "data": data,
        "done": listed(DONE[row.practice] for row in rows),
        "lack": "only implies it" if suggestive else unsaid,
        "omits": "only implies" if suggestive else "omits",
        "purposes": _for(rows),
    }
    return finding(
        Rule.LABEL_NOT_IN_POLICY,
        words,
        [*map(declaration_step, rows), silence_step(f"No statement says that {data} is collected or shared")],
        _shortfalls(rows, suggestive, disclosure, policy),
        severity=None if is_sensitive(ref.concept) else Severity.LOW if play in _CATCH_ALLS else Severity.MEDIUM,
        data=ref,
        practice=Practice.SHARE if any(row.practice is Practice.SHARE for row in rows) else Practice.COLLECT,
    )


def _shortfalls(
    rows: list[Declaration], suggestive: list[ClaimReading], disclosure: Disclosure, policy: PolicyIndex
) -> Iterator[Caveat]:
    concept = play_ref(disclosure.play).concept
    yield from not_a_policy(policy)
    if unread := None if disclosure.on_device else _perhaps_disclosed(disclosure.play, policy):
        yield unread
    if suggestive:
        yield nearest.implied(suggestive, concept)
    elif disclosure.on_device:
        why = "tells of access, but not that the data leaves the device"
        yield nearest.near_miss(disclosure.on_device[0], why, Severity.LOW)
    elif caveat := None if unread else nearest.fallback(policy, concept, [disclosure.play]):
        yield caveat
    yield from islice(_named_collectors(disclosure.play, policy), 1)
    if all(row.ephemeral for row in rows):
        yield Caveat("The row is ephemeral: the data is kept only to answer a request", Severity.MEDIUM)


def _named_collectors(play: str, policy: PolicyIndex) -> Iterator[Caveat]:
    for name, mention in policy.recipients_in_use.items():
        sdk = load_catalogue().sdks.get(name)
        if sdk and play in EVERYDAY_SDK_DATA and play in plays_of(row.data for row in sdk.collects):
            text = f"The policy names {sdk.name}, which collects this by default"
            yield Caveat(text, Severity.LOW, evidence=(naming_step(policy.document, mention),))


def _sharing_omitted(rows: list[Declaration], disclosure: Disclosure) -> Finding:
    data = play_name(disclosure.play)
    silence = silence_step(f"No statement gives {data} to a third party")
    return finding(
        Rule.LABEL_NOT_IN_POLICY,
        {"data": data, "purposes": _for(rows)},
        [*map(declaration_step, rows), *claim_steps(disclosure.named[:1], disclosure.play), silence],
        severity=Severity.MEDIUM,
        kind="sharing",
        data=play_ref(disclosure.play),
        practice=Practice.SHARE,
    )


def _recipients_named(rows: list[Declaration], disclosures: Mapping[str, Disclosure], policy: PolicyIndex) -> Finding:
    plays, mentions = in_form_order(row.play for row in rows), _collectors(policy)
    naming = [naming_step(policy.document, one) for one in mentions]
    implied = {play: disclosures[play].implied for play in plays}
    return finding(
        Rule.LABEL_NOT_IN_POLICY,
        {"data": play_names(plays), "names": listed((entity_name(one.concept) for one in mentions), most=3)},
        [*map(declaration_step, rows), *naming[:MOST_SENTENCES]],
        [nearest.implied(readings, play_ref(play).concept) for play, readings in implied.items() if readings],
        severity=Severity.LOW,
        kind="sdk-named",
        data=ConceptRef(concept=None, play=plays),
    )


def _for(rows: list[Declaration]) -> str:
    purposes = [purpose for row in rows for purpose in row.purposes]
    return f", for {play_names(purposes)}" if purposes else ""
