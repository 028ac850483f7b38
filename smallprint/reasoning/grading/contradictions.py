"""A policy against itself: a yes that lies within a no. A no within a broader yes only narrows it."""

from collections.abc import Iterator

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Action, ConditionKind, Party
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.kg.subsumption import ANY_DATA, lineage
from smallprint.kg.vocabulary import concept_name, in_form_order, is_under, listed, play_ids
from smallprint.reasoning.exemptions import exemption_of
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import claim_step, claim_steps, data_steps, paraphrase
from smallprint.reasoning.purposes import practice_of
from smallprint.reasoning.reading import PolicyReading, Reading

# What each denied action rules out. Selling is sharing, but sharing is not selling.
RULED_OUT = {
    Action.ACCESS: (Action.ACCESS, Action.COLLECT),
    Action.COLLECT: (Action.COLLECT,),
    Action.USE: (Action.USE,),
    Action.STORE: (Action.STORE,),
    Action.SHARE: (Action.SHARE, Action.SELL),
    Action.SELL: (Action.SELL,),
}


def check(policy: PolicyReading) -> Iterator[Finding]:
    for denial in policy.denials:
        if not (denial.is_firm and denial.is_worded):
            continue
        clashes = [
            yes
            for yes in policy.affirmed
            if _same_practice(denial, yes) and _lies_within(yes, denial, policy) and _is_plain_yes(yes, policy)
        ]
        if clashes:
            yield _contradiction(denial, clashes, policy)


def _is_plain_yes(reading: Reading, policy: PolicyReading) -> bool:
    """Consent, the law, a region or an exception sets a yes apart from the rule that a denial states."""
    claim = reading.claim
    unconditional = reading.conditions <= {ConditionKind.OTHER} and not claim.data.anonymised
    if any(
        (no.claim.statement, no.claim.data.concept) == (claim.statement, claim.data.concept) for no in policy.denials
    ):
        return False  # "Personal data: we collect none" opens on a label, and on no yes
    return unconditional and reading.speaks_of_the_app and reading.is_worded


def _same_practice(denial: Reading, yes: Reading) -> bool:
    no, claim = denial.claim, yes.claim
    if claim.action not in RULED_OUT[no.action] or claim.party is not no.party or claim.statement == no.statement:
        return False
    if no.action is Action.USE and denial.is_general and not denial.local_purposes:
        return False  # such a denial goes on to say how the data is not used
    if denial.local_purposes:
        denied = [purpose.concept for purpose in denial.local_purposes if purpose.concept]
        if not any(is_under(purpose.concept, *denied) for purpose in yes.local_purposes):
            return False
    return no.party is Party.FIRST or _same_recipient(denial, yes)


def _same_recipient(denial: Reading, yes: Reading) -> bool:
    refused, given = denial.claim.entity, yes.claim.entity
    if refused.concept in ("third_party", "anyone"):
        return exemption_of(yes) is None
    if given.concept is None:
        return refused.text == given.text
    return any(sense in lineage(given.concept) for sense in denial.entities)


def _lies_within(yes: Reading, denial: Reading, policy: PolicyReading) -> bool:
    data = yes.claim.data
    if denial.is_general and yes.conditions:
        return False  # "we collect nothing; if you sign up, we get your address" is a rule and its exception
    if yes.is_general:
        return data.concept != ANY_DATA and data.text.lower() == denial.claim.data.text.lower()
    if data.concept is None or not play_ids(data.concept):
        return False
    return policy.denied_sense(denial, data.concept) is not None


def _contradiction(denial: Reading, clashes: list[Reading], policy: PolicyReading) -> Finding:
    """One finding for each denial, however many statements it clashes with."""
    first, document = clashes[0].claim, policy.document
    concept = first.data.concept or ANY_DATA
    data = listed(concept_name(yes.claim.data.concept) for yes in clashes)
    plays = in_form_order(play for yes in clashes for play in play_ids(yes.claim.data.concept))
    sense = policy.denied_sense(denial, concept)
    return finding(
        Rule.CONTRADICTION,
        Severity.MEDIUM,
        data=ConceptRef(concept=denial.claim.data.concept or concept, play=plays),
        practice=practice_of(first),
        message=f"The policy says that {paraphrase(first)}, and also that {paraphrase(denial.claim)}.",
        fix=f"Remove whichever sentence is wrong, or have the denial make an exception for {data}.",
        group="The policy contradicts itself",
        proof=[
            *claim_steps(document, clashes),
            claim_step(document, denial.claim, *data_steps(document, denial, sense, concept)),
        ],
        caveats=_caveats(denial, clashes, policy),
    )


def _caveats(denial: Reading, clashes: list[Reading], policy: PolicyReading) -> Iterator[Caveat]:
    if any(yes.is_general for yes in clashes):
        return  # the same words are affirmed and denied
    if denial.is_general:
        yield Caveat(
            "The denial is a general one, and may be meant to allow this exception", Severity.LOW, needs_review=True
        )
    place = (denial.claim.section, denial.claim.data.concept)
    if policy.collects_much and all((yes.claim.section, yes.claim.data.concept) != place for yes in clashes):
        text = "The sentences differ in heading or term, and in a long policy may speak of different features"
        yield Caveat(text, Severity.LOW, needs_review=True)
