"""Purposes: the policy's against the label's, and against what an SDK is known to do."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import ClaimPurpose, Party, Scope
from smallprint.facts.finding import Finding, Rule, Severity, Step
from smallprint.facts.flow import Build
from smallprint.facts.label import Declaration, Label, Practice
from smallprint.kg.recipients import purposes_of_entity
from smallprint.kg.vocabulary import (
    ADVERTISING,
    DONE,
    in_form_order,
    is_under,
    play_ids,
    play_name,
    play_names,
    play_ref,
    sentence_case,
)
from smallprint.reasoning import applicability
from smallprint.reasoning.exemptions import exemption_of
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import (
    claim_steps,
    declaration_step,
    flow_phrase,
    flow_steps,
    purpose_step,
    statement_step,
)
from smallprint.reasoning.purposes import practice_of
from smallprint.reasoning.reading import PolicyReading, Reading
from smallprint.reasoning.verdicts import Judgement, data_link, entity_link

# Any description of a feature or an account gives these, in words too varied for their absence to be shown.
SELF_EVIDENT = ("PSL_APP_FUNCTIONALITY", "PSL_ACCOUNT_MANAGEMENT")

# Nearly every list of purposes has these, so the label need not answer for them unless they are tied to the data.
BOILERPLATE = ("product_improvement", "security", "security_and_compliance", "developer_communications")

_HEADING_REACH = 6  # statements

LABEL_GROUP = "The label lacks purposes that the policy gives"

_Stated = dict[str, tuple[Reading, ClaimPurpose]]


@dataclass(frozen=True, slots=True)
class _RowPurposes:
    """One label row beside the purposes that the policy gives for its data."""

    row: Declaration
    readings: list[Reading]
    others: _Stated  # the policy's, which the row does not give


def check_label(policy: PolicyReading, label: Label) -> Iterator[Finding]:
    at_large: dict[str, list[tuple[Declaration, Reading, ClaimPurpose]]] = defaultdict(list)
    declared = {purpose for row in label.declarations for purpose in row.purposes}
    for row in label.declarations:
        readings = [
            reading
            for reading in policy.naming(row.play)
            if practice_of(reading.claim) is row.practice and not reading.stays_on_device
        ]
        if not readings or not row.purposes:
            continue
        others = {play: source for play, source in _stated(readings).items() if play not in row.purposes}
        compared = _RowPurposes(row, readings, others)
        given = _conveyed([row.play], policy).union(*map(purposes_of_entity, policy.recipients_in_use))
        for play in row.purposes:
            if play not in given and play not in SELF_EVIDENT:
                caveats = list(_unread_purpose(play, [row.play], policy))
                yield _understated(compared, play, policy, caveats)
                if others:
                    yield _diluted(compared, play, policy, caveats)
        for play, (reading, purpose) in _beyond_the_label(compared, label, policy).items():
            if purpose.scope is Scope.LOCAL:
                yield _overstated(row, play, reading, purpose, policy)
            elif purpose.scope is Scope.GLOBAL and play not in declared and purpose.concept not in BOILERPLATE:
                at_large[play].append((row, reading, purpose))
    for play, sources in at_large.items():
        yield _overstated_at_large(play, sources, policy)


def _stated(readings: Iterable[Reading]) -> _Stated:
    """Each Play purpose that the claims give, where it is given most directly."""
    pairs = [(reading, purpose) for reading in readings for purpose in reading.claim.purposes]
    stated: _Stated = {}
    for reading, purpose in sorted(pairs, key=lambda pair: list(Scope).index(pair[1].scope)):
        for play in purpose.play:
            stated.setdefault(play, (reading, purpose))
    return stated


def _conveyed(types: Collection[str], policy: PolicyReading) -> set[str]:
    """The purposes that a reader would connect with some data: all but those tied to other data alone.

    Either practice tells the reader why, and so does a recipient such as "advertising partners".
    """
    conveyed: set[str] = set()
    for reading in policy.affirmed:
        applies = _may_speak_of(reading, types)
        conveyed.update(
            play for one in reading.claim.purposes if applies or one.scope is not Scope.LOCAL for play in one.play
        )
        if applies and not reading.local_purposes:
            conveyed |= purposes_of_entity(reading.claim.entity.concept)
    return conveyed


def _may_speak_of(reading: Reading, types: Collection[str]) -> bool:
    data = reading.claim.data
    return reading.is_general or not data.play or any(play in types for play in (*data.play, *data.implies))


def _unread_purpose(purpose: str, types: Collection[str], policy: PolicyReading) -> Iterator[Caveat]:
    """A sentence that words the purpose, and that was not read as being about other data."""
    of_other_data = {one.claim.statement for one in policy.affirmed if not _may_speak_of(one, types)}
    of_other_data -= {reading.claim.statement for play in types for reading in policy.naming(play)}
    for mention in policy.policy.mentions:
        statement, gives_it = mention.statement, purpose in play_ids(mention.concept) and not mention.negated
        if gives_it and statement not in of_other_data and (mention.likely or policy.may_tell_of_data(statement)):
            evidence = (statement_step(policy.document, statement, "The policy says"),)
            text = "The nearest sentence speaks of this purpose, but was not read as giving it for this data"
            yield Caveat(text, Severity.LOW, needs_review=True, evidence=evidence)
            return


def _group(purpose: str) -> str:
    return f"The policy does not give {play_name(purpose)} as a purpose"


def _purpose_steps(policy: PolicyReading, stated: _Stated) -> list[Step]:
    sources = {purpose.statement: (reading, purpose) for reading, purpose in reversed(stated.values())}
    return [purpose_step(policy.document, reading.claim, purpose) for reading, purpose in reversed(sources.values())][
        :3
    ]


def _understated(compared: _RowPurposes, purpose: str, policy: PolicyReading, caveats: list[Caveat]) -> Finding:
    row = compared.row
    data, done = play_name(row.play), DONE[row.practice]
    return finding(
        Rule.UNDERSTATED_PURPOSE,
        Severity.MEDIUM if purpose == ADVERTISING and not compared.others else Severity.LOW,
        data=play_ref(row.play),
        purpose=play_ref(purpose),
        practice=row.practice,
        message=f"The label has {data} {done} for {play_name(purpose)}, which the policy does not give for it.",
        fix=f"The policy is probably incomplete: say that {data} is {done} for {play_name(purpose)}.",
        group=_group(purpose),
        proof=[declaration_step(row), *claim_steps(policy.document, compared.readings, row.play)],
        caveats=caveats,
    )


def _diluted(compared: _RowPurposes, purpose: str, policy: PolicyReading, caveats: list[Caveat]) -> Finding:
    row = compared.row
    data, done = play_name(row.play), DONE[row.practice]
    return finding(
        Rule.DILUTED_PURPOSE,
        Severity.MEDIUM if purpose == ADVERTISING else Severity.LOW,
        data=play_ref(row.play),
        purpose=play_ref(purpose),
        practice=row.practice,
        message=(
            f"The label has {data} {done} for {play_name(purpose)}, "
            f"where the policy gives {play_names(compared.others)} instead."
        ),
        fix=f"The policy is probably the wrong one: say beside {data} that it is {done} for {play_name(purpose)}.",
        group=_group(purpose),
        proof=[declaration_step(row), *_purpose_steps(policy, compared.others)],
        caveats=caveats,
    )


def _beyond_the_label(compared: _RowPurposes, label: Label, policy: PolicyReading) -> _Stated:
    """Purposes given for the type by name, which neither of its rows has. Obeying the law is no use of data."""
    if applicability.is_of_a_website(policy):
        return {}
    play = compared.row.play
    declared = {purpose for row in label.declarations if row.play == play for purpose in row.purposes}
    binding = [
        reading
        for reading in compared.readings
        if play in play_ids(reading.claim.data.concept)
        and reading.speaks_of_the_app
        and not (reading.claim.party is Party.THIRD and exemption_of(reading))
    ]
    return {
        purpose: (reading, source)
        for purpose, (reading, source) in _stated(binding).items()
        if purpose not in declared and purpose not in SELF_EVIDENT and source.concept != "legal_compliance"
    }


def _overstated(row: Declaration, play: str, reading: Reading, purpose: ClaimPurpose, policy: PolicyReading) -> Finding:
    data, done = play_name(row.play), DONE[row.practice]
    return finding(
        Rule.OVERSTATED_PURPOSE,
        Severity.MEDIUM if play == ADVERTISING else Severity.LOW,
        data=play_ref(row.play),
        purpose=play_ref(play),
        practice=row.practice,
        message=f"The policy has {data} {done} for {play_name(play)}, which the label does not give for it.",
        fix=f"The label is probably incomplete: add {play_name(play)} to {data}, or drop that use from the policy.",
        group=LABEL_GROUP,
        proof=[purpose_step(policy.document, reading.claim, purpose), declaration_step(row)],
        caveats=_loosely_tied(reading, purpose),
    )


def _loosely_tied(reading: Reading, purpose: ClaimPurpose) -> Iterator[Caveat]:
    if _is_far_below_its_heading(reading, purpose):
        yield Caveat("Only a heading gives the purpose, and the sentence stands far below it", Severity.LOW, True)


def _is_far_below_its_heading(reading: Reading, purpose: ClaimPurpose) -> bool:
    """Where a heading was missed, the section before it runs on over other matters."""
    document, section = reading.document, reading.claim.section
    if purpose.span and purpose.span[0] >= document.sections[section].end:
        return False
    above = reading.claim.statement - _HEADING_REACH
    return above >= 0 and document.statements[above].section == section


def _overstated_at_large(
    play: str, sources: list[tuple[Declaration, Reading, ClaimPurpose]], policy: PolicyReading
) -> Finding:
    """A global purpose does not say which data it needs, so it is one finding, and only where no row has it."""
    rows = [row for row, _, _ in sources]
    _, reading, purpose = sources[0]
    return finding(
        Rule.OVERSTATED_PURPOSE,
        Severity.LOW,
        kind="global",
        data=ConceptRef(concept=None, play=in_form_order(row.play for row in rows)),
        purpose=play_ref(play),
        message=f"The policy gives {play_name(play)} as a purpose of its data at large, and no row of the label does.",
        fix=f"The policy is probably too wide: say which data serves {play_name(play)} and declare that, or drop it.",
        group=LABEL_GROUP,
        proof=[purpose_step(policy.document, reading.claim, purpose), *map(declaration_step, rows)],
    )


def check_code(judgements: Iterable[Judgement], policy: PolicyReading, build: Build) -> Iterator[Finding]:
    """An SDK takes data for advertising, and the policy explains that data by other purposes alone."""
    for judgement in judgements:
        flow, recipient = judgement.flow, judgement.recipient
        if not any(is_under(purpose, "advertising") for purpose in flow.purposes):
            continue
        readings = [match.reading for match in judgement.disclosures if entity_link(match.reading, recipient)]
        # A flow that is plainly undisclosed has its own finding.
        if readings or recipient.concept in policy.recipients_in_use:
            readings += (one for one in policy.affirmed if one.claim.party is Party.FIRST and data_link(one, flow))
        stated = _stated(readings)
        if not stated or ADVERTISING in stated or ADVERTISING in _conveyed(flow.data.play, policy):
            continue
        yield finding(
            Rule.DILUTED_PURPOSE,
            Severity.MEDIUM,
            kind="code",
            data=flow.data,
            entity=recipient.ref,
            purpose=play_ref(ADVERTISING),
            practice=Practice.SHARE,
            message=(
                f"{sentence_case(flow_phrase(flow, recipient))} for advertising, "
                f"but the policy gives only {play_names(stated)} for that data."
            ),
            fix=f"Say in the policy that {recipient.name} uses this data for advertising.",
            group=_group(ADVERTISING),
            proof=[*flow_steps(flow, recipient, build), *_purpose_steps(policy, stated)],
        )
