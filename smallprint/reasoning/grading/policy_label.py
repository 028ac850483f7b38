"""Policy against label: data that the policy says is collected or shared, and that the label lacks."""

from collections.abc import Iterator, Sequence

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import SURE, Action, Channel, Claim, Party, Place, Role, Subject
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.label import Practice
from smallprint.facts.report import Exemption
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.recipients import is_independent
from smallprint.kg.vocabulary import APPROXIMATE, PRECISE, answered_types, is_under, play_names, play_ref
from smallprint.queries.rule_runner import Row
from smallprint.reasoning import proofs
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, doubt, finding, grouped
from smallprint.reasoning.grading.caveats import ephemeral, exempted

LOCATION = ConceptRef(concept="location", play=(APPROXIMATE, PRECISE))

# Data that lives on the phone, where an app can use and store it without collecting it.
DEVICE_CONTENT = ("media", "files", "messages", "user_content", "contacts", "calendar", "installed_apps", "location")

_EXCUSES = {
    "example": "The policy names this only as an example of a wider term",
    "site-policy": "The policy speaks of a website, and never of an app",
    "users-own": "Users pass this to each other, or to a service that they choose",
    "postcode": "A postcode alone is as much a rough location as an address",
    "payment-service": "A payment service takes the card, for which Play asks no row",
    "alike": "The label declares a type that answers for this one",
}
_CHANNELS = {
    Channel.WEBSITE: "a website",
    Channel.SUPPORT: "writing to the developer",
    Channel.OFFLINE: "dealings outside the app",
    Channel.OTHER_PRODUCT: "another product",
}


def undeclared(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    readings = case.policy.readings
    for row in sorted((row for row in rows if row["excuse"]), key=lambda row: row["excuse"] == "example"):
        if row["gap"] == "undeclared" and (row["excuse"] != "example" or not case.reasons[row["type"]]):
            case.excuse([row["type"]], _EXCUSES.get(row["excuse"]) or _why_not_binding(readings[row["claim"]].claim))
    accusing = [row for row in rows if not row["excuse"]]
    # Bare "location" is one type, which either row answers.
    bare = [row for row in accusing if readings[row["claim"]].claim.data.concept == LOCATION.concept]
    gaps = [(play_ref(play), own) for (play,), own in grouped([one for one in accusing if one not in bare], "type")]
    if bare and not any(data.play[0] in LOCATION.play for data, _ in gaps):
        gaps.append((LOCATION, bare))
    for row in bare:
        case.excuse([row["type"]], "Bare location is one type, and has one finding")
    for data, matches in gaps:
        told = sorted({readings[row["claim"]] for row in matches}, key=_indirectness)
        if matches[0]["gap"] == "unshared":
            yield _unshared(case, data, told)
        else:
            yield _undeclared(case, data, told, any(row["shared"] for row in matches))


def _why_not_binding(claim: Claim) -> str:
    if claim.channel is not Channel.APP:
        return f"The policy says this of {_CHANNELS[claim.channel]}, and not of the app"
    if claim.subject is not Subject.USER:
        whose = "children" if claim.subject is Subject.CHILDREN else "people who are not users"
        return f"The policy says this of {whose}"
    if claim.confidence < SURE:
        return "The sentence was not read surely enough to fault the label; read it to judge"
    return "The policy says this of one region only"


def _indirectness(reading: ClaimReading) -> tuple[bool, bool, bool, float, int]:
    claim = reading.claim
    in_passing = claim.action in (Action.USE, Action.STORE)
    return reading.is_general, not reading.is_worded, in_passing, -claim.confidence, claim.id


def _undeclared(case: Case, data: ConceptRef, readings: list[ClaimReading], shared: bool) -> Finding:
    words = {
        "claim": proofs.paraphrase(readings[0].claim),
        "types": play_names(data.play, "or"),
        "done": "collected and shared" if shared else "collected",
    }
    return finding(
        Rule.POLICY_NOT_IN_LABEL,
        words,
        [
            *proofs.claim_steps(readings, data.play[0]),
            proofs.missing_row_step(case.label, data.play),
        ],
        [*ephemeral(case.label, data.play), *_caveats(case, data, readings)],
        data=data,
        practice=Practice.COLLECT,
    )


def _caveats(case: Case, data: ConceptRef, readings: list[ClaimReading]) -> Iterator[Caveat]:
    policy, disclosure = case.policy, case.disclosures[data.play[0]]
    is_sent = any(reading.claim.place is Place.OFF_DEVICE for reading in readings)
    only_held = all(
        one.claim.party is Party.FIRST and one.claim.action in (Action.USE, Action.STORE) for one in readings
    )
    kept = [one for one in disclosure.on_device if one.claim.place is Place.ON_DEVICE]
    kept += (denial for denial in disclosure.not_collected if not denial.is_general)
    kept += (one for one in policy.affirmed if only_held and one.is_general and one.claim.place is Place.ON_DEVICE)
    if kept and not is_sent:
        text = "Another sentence keeps this data on the device, where it needs no row"
        yield doubt(text, proofs.reading_step(kept[0]))
    elif only_held and not is_sent and is_under(data.concept, *DEVICE_CONTENT):
        yield doubt("The policy does not say that this data leaves the device")
    permissions = case.release.build.permissions if case.release.build else ()
    if data.concept == "sms" and not any(name.endswith("_SMS") for name in permissions):
        yield doubt("Play lets few apps read text messages, and this may be a way to be reached")
    if readings[0].is_general:
        text = "Only the definition of a general term names this data, and it may list more than the app collects"
        yield doubt(text)
    if not any(reading.is_worded for reading in readings):
        yield Caveat("The sentence only points back to data that an earlier one names", needs_review=True)
    transfers = [reading for reading in readings if reading.claim.party is Party.THIRD]
    if transfers and all(one.claim.id in case.exemptions for one in transfers):
        exemption = case.exemptions[transfers[0].claim.id]
        collected = len(transfers) < len(readings) or exemption is Exemption.SERVICE_PROVIDER
        yield exempted(exemption, transfers[0], Severity.HIGH if collected else Severity.LOW)


def _plainly_shared(reading: ClaimReading) -> bool:
    claim = reading.claim
    advertises = any(is_under(purpose.concept, "advertising") for purpose in reading.local_purposes)
    is_for_itself = claim.entity.role is Role.ADVERTISER or is_independent(claim.entity.concept)
    return claim.action is Action.SELL or advertises or is_for_itself


def _unshared(case: Case, data: ConceptRef, readings: list[ClaimReading]) -> Finding:
    readings = sorted(readings, key=lambda reading: not _plainly_shared(reading))
    types, claim = play_names(data.play, "or"), readings[0].claim
    rows = [row for row in case.label.declarations if not set(data.play).isdisjoint(answered_types(row.play))]
    text = "The recipient may be a service provider, which Play exempts"
    return finding(
        Rule.POLICY_NOT_IN_LABEL,
        {"claim": proofs.paraphrase(claim), "types": types},
        [
            *proofs.claim_steps(readings, data.play[0]),
            *map(proofs.declaration_step, rows),
            proofs.unshared_step(types),
        ],
        [] if _plainly_shared(readings[0]) else [Caveat(text, Severity.LOW, needs_review=claim.entity.span is None)],
        form="unshared",
        data=data,
        practice=Practice.SHARE,
    )
