"""Label against policy: rows that the policy omits."""

from collections.abc import Iterator, Mapping

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Mention
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.label import Declaration, Label, Practice
from smallprint.kg.recipients import entity_name
from smallprint.kg.vocabulary import (
    DONE,
    in_form_order,
    is_sensitive,
    listed,
    play_ids,
    play_name,
    play_names,
    play_ref,
)
from smallprint.ontology.sdks import load_catalogue
from smallprint.reasoning import applicability, nearest
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.grades import EVERYDAY_SDK_DATA, Disclosure, denials_of, sharing_claims
from smallprint.reasoning.proofs import (
    MOST_SENTENCES,
    claim_steps,
    declaration_step,
    silence_step,
    statement_step,
)
from smallprint.reasoning.reading import PolicyReading, Reading

# The form's "other" types have no words of their own: a policy gives them by naming a neighbour.
CATCH_ALLS = {
    "PSL_OTHER_PERSONAL": ("PSL_NAME", "PSL_USER_ACCOUNT", "PSL_EMAIL", "PSL_PHONE", "PSL_ADDRESS"),
    "PSL_OTHER": ("PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER", "PSL_PURCHASE_HISTORY"),
    "PSL_OTHER_AUDIO": ("PSL_AUDIO", "PSL_MUSIC"),
    "PSL_OTHER_APP_ACTIVITY": ("PSL_USER_INTERACTION", "PSL_IN_APP_SEARCH_HISTORY", "PSL_USER_GENERATED_CONTENT"),
    "PSL_OTHER_PERFORMANCE": ("PSL_PERFORMANCE_DIAGNOSTICS", "PSL_CRASH_LOGS"),
}


def check(label: Label, policy: PolicyReading, disclosures: Mapping[str, Disclosure]) -> Iterator[Finding]:
    left_to_sdks: list[Declaration] = []
    for play in in_form_order(row.play for row in label.declarations):
        rows = [row for row in label.declarations if row.play == play]
        disclosure = disclosures[play]
        if any(denials_of(row, disclosure, policy) for row in rows) or _neighbour_named(play, disclosures):
            continue
        if disclosure.named:
            yield from _sharing_omitted(rows, disclosure, policy)
        elif _is_left_to_sdks(play, policy):
            left_to_sdks += rows
        else:
            yield _omitted(rows, disclosure, policy)
    if left_to_sdks:
        yield _recipients_named(left_to_sdks, disclosures, policy)


def _is_left_to_sdks(play: str, policy: PolicyReading) -> bool:
    """Whether a short policy answers for everyday data with a bare list of SDKs, and no word of the data."""
    bare_list = bool(_collectors(policy)) and not policy.collects_much
    return bare_list and play in EVERYDAY_SDK_DATA and not _perhaps_disclosed(play, policy)


def _perhaps_disclosed(play: str, policy: PolicyReading) -> Caveat | None:
    plays = (play, *CATCH_ALLS.get(play, ()))
    return nearest.unread(policy, play_ref(play).concept, plays, asides=False)


def _collectors(policy: PolicyReading) -> list[Mention]:
    """The named recipients that may collect unasked: not a payment service, say."""
    sdks = load_catalogue().sdks
    return [one for name, one in policy.recipients_in_use.items() if name not in sdks or sdks[name].collects]


def _neighbour_named(play: str, disclosures: Mapping[str, Disclosure]) -> bool:
    return any(disclosures[neighbour].named for neighbour in CATCH_ALLS.get(play, ()))


def _omitted(rows: list[Declaration], disclosure: Disclosure, policy: PolicyReading) -> Finding:
    play = disclosure.play
    data, ref = play_name(play), play_ref(play)
    practice = Practice.SHARE if any(row.practice is Practice.SHARE for row in rows) else Practice.COLLECT
    done = listed(DONE[row.practice] for row in rows)
    suggestive = disclosure.implied or disclosure.kin
    if suggestive:
        lack, group = "only implies it", "The policy only implies data that the label declares"
    elif disclosure.on_device:
        lack, group = "tells only of access on the device", "The policy omits data that the label declares"
    else:
        lack, group = "does not disclose it", "The policy omits data that the label declares"
    return finding(
        Rule.LABEL_NOT_IN_POLICY,
        Severity.HIGH if is_sensitive(ref.concept) else Severity.LOW if play in CATCH_ALLS else Severity.MEDIUM,
        data=ref,
        practice=practice,
        message=f"The label declares {data} as {done}, and the policy {lack}.",
        fix=f"The policy is probably incomplete: say that {data} is {done}{_for(rows)}.",
        group=group,
        proof=[*map(declaration_step, rows), silence_step(f"No statement says that {data} is collected or shared")],
        caveats=_shortfalls(rows, suggestive, disclosure, policy),
    )


def _shortfalls(
    rows: list[Declaration], suggestive: list[Reading], disclosure: Disclosure, policy: PolicyReading
) -> Iterator[Caveat]:
    concept = play_ref(disclosure.play).concept
    yield from applicability.doubts(policy)
    if doubt := None if disclosure.on_device else _perhaps_disclosed(disclosure.play, policy):
        yield doubt
    if suggestive:
        yield nearest.implied(policy, suggestive, concept)
    elif disclosure.on_device:
        why = "tells of access, but not that the data leaves the device"
        yield nearest.near_miss(policy, disclosure.on_device[0], why, Severity.LOW)
    elif caveat := None if doubt else nearest.fallback(policy, concept, [disclosure.play]):
        yield caveat
    if sdk := _sdk_that_collects(disclosure.play, policy):
        sentence = statement_step(policy.document, sdk.statement, f'The policy names "{sdk.text}"')
        yield Caveat(
            f"The policy names {entity_name(sdk.concept)}, which collects this by default",
            Severity.LOW,
            evidence=(sentence,),
        )
    if all(row.ephemeral for row in rows):
        yield Caveat("The row is ephemeral: the data is kept only to answer a request", Severity.MEDIUM)


def _sdk_that_collects(play: str, policy: PolicyReading) -> Mention | None:
    for name, mention in policy.recipients_in_use.items():
        sdk = load_catalogue().sdks.get(name)
        if sdk and play in EVERYDAY_SDK_DATA and any(play in play_ids(row.data) for row in sdk.collects):
            return mention
    return None


def _sharing_omitted(rows: list[Declaration], disclosure: Disclosure, policy: PolicyReading) -> Iterator[Finding]:
    """The policy has the developer collect the data, and tells of no recipient that could get it."""
    shared = [row for row in rows if row.practice is Practice.SHARE]
    if not shared or policy.has_outside_code:
        return
    if any(one.is_general or one in disclosure.named or one in disclosure.implied for one in sharing_claims(policy)):
        return
    data = play_name(disclosure.play)
    yield finding(
        Rule.LABEL_NOT_IN_POLICY,
        Severity.MEDIUM,
        kind="sharing",
        data=play_ref(disclosure.play),
        practice=Practice.SHARE,
        message=f"The label declares {data} as shared, and the policy says that it is collected but not who gets it.",
        fix=f"The policy is probably incomplete: say who gets {data}{_for(shared)}.",
        group="The policy omits sharing that the label declares",
        proof=[
            *map(declaration_step, shared),
            *claim_steps(policy.document, disclosure.named[:1], disclosure.play),
            silence_step(f"No statement gives {data} to a third party"),
        ],
    )


def _recipients_named(rows: list[Declaration], disclosures: Mapping[str, Disclosure], policy: PolicyReading) -> Finding:
    plays = in_form_order(row.play for row in rows)
    mentions = _collectors(policy)
    names = listed((entity_name(mention.concept) for mention in mentions), most=3)
    return finding(
        Rule.LABEL_NOT_IN_POLICY,
        Severity.LOW,
        kind="sdk-named",
        data=ConceptRef(concept=None, play=plays),
        message=f"The label declares {play_names(plays)}; the policy names {names}, but not that data.",
        fix=f"The policy is probably incomplete: where it names these services, add that they get {play_names(plays)}.",
        group="The policy names SDKs without saying what they collect",
        proof=[
            *map(declaration_step, rows),
            *(
                statement_step(policy.document, one.statement, f'The policy names "{one.text}"')
                for one in mentions[:MOST_SENTENCES]
            ),
        ],
        caveats=[
            nearest.implied(policy, disclosures[play].implied, play_ref(play).concept)
            for play in plays
            if disclosures[play].implied
        ],
    )


def _for(rows: list[Declaration]) -> str:
    purposes = [purpose for row in rows for purpose in row.purposes]
    return f", for {play_names(purposes)}" if purposes else ""
