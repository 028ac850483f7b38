"""Label against policy: rows that the policy denies."""

from collections.abc import Iterator, Sequence

from smallprint.facts.claim import Claim, Party
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.label import Declaration, Practice
from smallprint.kg.claim_readings import PLAINLY_PERSONAL, ClaimReading
from smallprint.kg.vocabulary import DONE, is_under, play_name, play_ref
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.disclosures import EVERYDAY_SDK_DATA
from smallprint.reasoning.findings import Caveat, doubt, finding, grouped
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import declaration_step, one_per_sentence, paraphrase, reading_step

WIDE_TYPES = (
    "PSL_USER_INTERACTION",
    "PSL_PERFORMANCE_DIAGNOSTICS",
    "PSL_WEB_BROWSING_HISTORY",
    "PSL_PURCHASE_HISTORY",
    "PSL_OTHER_MESSAGES",
)


def denied(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    policy = case.policy
    for (number,), matches in grouped(rows, "row"):
        row = case.label.declarations[number]
        denials = sorted((policy.readings[match["claim"]] for match in matches), key=lambda one: one.is_general)
        concept = play_ref(row.play).concept or row.play
        yield finding(
            Rule.LABEL_DENIED_BY_POLICY,
            {"data": play_name(row.play), "done": DONE[row.practice], "denial": paraphrase(denials[0].claim)},
            [declaration_step(row), *(reading_step(one, concept) for one in one_per_sentence(denials))],
            _caveats(row, denials, policy),
            data=play_ref(row.play),
            practice=row.practice,
        )


def _admitted(policy: PolicyIndex) -> ClaimReading | None:
    own = (one for one in policy.affirmed if one.claim.party is Party.FIRST and not one.stays_on_device)
    return next((one for one in own if one.is_binding and is_under(one.claim.data.concept, *PLAINLY_PERSONAL)), None)


def _denies_only_a_part(denial: Claim, row: Declaration, policy: PolicyIndex) -> bool:
    """To deny "bandwidth" is not to deny diagnostics. The lexicon has the words for the whole of a type."""
    is_listed = any(term.text == denial.data.text and term.confidence == 1 for term in policy.policy.terms)
    return row.play in WIDE_TYPES and row.play in denial.data.play and not is_listed


def _caveats(row: Declaration, denials: list[ClaimReading], policy: PolicyIndex) -> Iterator[Caveat]:
    claims = [denial.claim for denial in denials]
    by_name = any(row.play in claim.data.play for claim in claims)
    # A policy that admits to collecting nothing leaves no room for a row of personal data.
    admits_nothing = all(reading.stays_on_device for reading in policy.affirmed)
    if not (by_name or (admits_nothing and is_under(play_ref(row.play).concept, *PLAINLY_PERSONAL))):
        yield Caveat("The denial is a general one, and does not name this data", Severity.MEDIUM)
    elif row.play in EVERYDAY_SDK_DATA and policy.recipients_in_use:
        yield Caveat("The denial speaks for the developer, and the row may be for an SDK's sake", Severity.MEDIUM)
    if row.practice is Practice.COLLECT and not by_name and (admitted := _admitted(policy)):
        text = "The policy also tells of other personal data that it takes, so the denial may not be meant of all"
        yield doubt(text, reading_step(admitted), at_most=Severity.MEDIUM)
    if all(_denies_only_a_part(claim, row, policy) for claim in claims):
        text = "The denial names only a part of this type, and the row may be for the rest"
        yield doubt(text, at_most=Severity.MEDIUM)
    if row.ephemeral:
        yield Caveat("The row is ephemeral, which the policy may not count as collecting", Severity.LOW)
    if not any(denial.is_worded for denial in denials):
        yield Caveat("The denial refers to data that an earlier sentence names", Severity.MEDIUM)
