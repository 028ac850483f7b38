"""The steps that proofs are made of."""

from collections.abc import Iterable, Iterator, Sequence

from smallprint.facts.claim import Action, Claim, ClaimPurpose, Mention, Party, Subsumption
from smallprint.facts.document import Document
from smallprint.facts.finding import Step, StepKind
from smallprint.facts.flow import Evidence, Flow, FoundSdk, Site
from smallprint.facts.label import Declaration, Label, LabelState
from smallprint.facts.review import AppliedCorrection
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.recipients import Recipient, entity_name
from smallprint.kg.vocabulary import DONE, concept_name, listed, play_ids, play_name, play_names, sentence_case
from smallprint.reasoning.grouping import group

MOST_SITES = 3
MOST_SENTENCES = 3
NO_POLICY = Step(kind=StepKind.POLICY, text="The audit was told that no policy exists")

_PARTICIPLES = {
    Action.ACCESS: "accessed",
    Action.COLLECT: "collected",
    Action.USE: "used",
    Action.STORE: "stored",
    Action.SHARE: "shared",
    Action.SELL: "sold",
}
_PREPOSITIONS = {Action.SHARE: "with", Action.SELL: "to"}


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from every_step(step.steps)


def reason_step(text: str, *steps: Step) -> Step:
    return Step(kind=StepKind.REASON, text=text, steps=steps)


def statement_step(
    document: Document, statement: int, text: str = "The policy says", *steps: Step, claim: int | None = None
) -> Step:
    return Step(
        kind=StepKind.POLICY,
        text=text,
        quote=document.sentence(statement),
        headings=document.heading_path(document.statements[statement].section),
        page=document.statements[statement].page,
        statement=statement,
        claim=claim,
        steps=steps,
    )


def naming_step(document: Document, mention: Mention) -> Step:
    return statement_step(document, mention.statement, f'The policy names "{mention.text}"')


def silence_step(text: str) -> Step:
    return Step(kind=StepKind.POLICY, text=text)


def paraphrase(claim: Claim) -> str:
    """A claim in few words: '"location" is not shared with "partners"'."""
    party = "the developer" if claim.party is Party.FIRST else f'"{claim.entity.text}"'
    verb = f"{'not ' if claim.negated else ''}{_PARTICIPLES[claim.action]} {_PREPOSITIONS.get(claim.action, 'by')}"
    return f'"{claim.data.text}" is {verb} {party}'


def claim_step(document: Document, claim: Claim, *steps: Step) -> Step:
    context = (statement_step(document, other, "It continues from") for other in claim.context[:1])
    text = f"The policy says that {paraphrase(claim)}"
    return _as_read(claim, statement_step(document, claim.statement, text, *context, *steps, claim=claim.id))


def _as_read(claim: Claim, step: Step) -> Step:
    if claim.corrected_by is None:
        return step
    text = f"As corrected by {claim.corrected_by}, {step.text[0].lower()}{step.text[1:]}"
    return step.model_copy(update={"kind": StepKind.PERSON, "text": text})


def correction_step(document: Document, applied: AppliedCorrection) -> Step:
    return statement_step(document, applied.statements[0], applied.text).model_copy(update={"kind": StepKind.PERSON})


def reading_step(reading: ClaimReading, concept: str = "", *steps: Step) -> Step:
    """The claim's sentence, and how its term reaches some data: by the policy's definitions, then by the ontology."""
    reach = []
    if cover := reading.covers.get(concept):
        reach += definition_steps(reading.document, reading.data.get(cover.sense or "", ()))
        reach += ontology_steps(cover.chain)
        reach += [Step(kind=StepKind.ONTOLOGY, text=cover.note)] if cover.note else []
    return claim_step(reading.document, reading.claim, *reach, *steps)


def claim_steps(readings: Iterable[ClaimReading], play: str | None = None) -> Iterator[Step]:
    """The first few sentences behind some claims, with the definitions by which they name a Play type."""
    for reading in one_per_sentence(readings):
        edges = next((edges for sense, edges in reading.data.items() if play in play_ids(sense)), ())
        yield claim_step(reading.document, reading.claim, *definition_steps(reading.document, edges))


def one_per_sentence(readings: Iterable[ClaimReading]) -> list[ClaimReading]:
    return [first for first, *_ in group(readings, lambda one: one.claim.statement).values()][:MOST_SENTENCES]


def purpose_step(document: Document, claim: Claim | None, purpose: ClaimPurpose) -> Step:
    if claim is None:
        return statement_step(document, purpose.statement, f'A purpose given for data at large is "{purpose.text}"')
    text = f'The {purpose.scope} purpose given for "{claim.data.text}" is "{purpose.text}"'
    return _as_read(claim, statement_step(document, purpose.statement, text, claim=claim.id))


def definition_steps(document: Document, edges: Sequence[Subsumption]) -> list[Step]:
    return [
        statement_step(document, edge.statement, f'In this policy "{edge.broader}" includes "{edge.narrower}"')
        for edge in edges
    ]


def ontology_steps(chain: Sequence[str]) -> list[Step]:
    """A chain of concepts from broad to narrow; nothing where it has no link."""
    return [Step(kind=StepKind.ONTOLOGY, text=" > ".join(map(entity_name, chain)))] if len(chain) > 1 else []


def declaration_step(row: Declaration) -> Step:
    purposes = f" for {play_names(row.purposes)}" if row.purposes else ""
    traits = [word for word, holds in (("optional", row.optional), ("ephemeral", row.ephemeral)) if holds]
    text = f"The label declares {play_name(row.play)} as {DONE[row.practice]}{purposes}"
    return Step(kind=StepKind.LABEL, text=f"{text} ({listed(traits)})" if traits else text, declaration=row.id)


def label_step(text: str) -> Step:
    return Step(kind=StepKind.LABEL, text=text)


def unshared_step(types: str) -> Step:
    return label_step(f"The label does not declare {types} as shared")


def missing_row_step(label: Label, plays: Iterable[str]) -> Step:
    if label.summary.state is LabelState.DECLARES_NONE:
        return label_step("The label declares that no data is collected or shared")
    return label_step(f"The label has no row for {play_names(plays, 'or')}")


def flow_steps(flow: Flow, recipient: Recipient, sdks: Sequence[FoundSdk]) -> list[Step]:
    """What the build shows: the SDK and its maker's word, then the call sites."""
    if flow.evidence is Evidence.STATED:
        text = f"{sentence_case(flow_phrase(flow, recipient))}. {flow.basis}"
        return [Step(kind=StepKind.PERSON, text=text, flow=flow.id)]
    steps = [_sdk_step(flow, recipient, sdks)] if flow.sdk else []
    sites = sorted(flow.sites, key=lambda site: (not site.sinks, not site.path))
    steps += (_site_step(flow, site) for site in sites[:MOST_SITES])
    if len(sites) > MOST_SITES:
        steps.append(_code_step(flow, f"The flow lists {len(sites)} call sites in all"))
    return steps or [_code_step(flow, sentence_case(flow_phrase(flow, recipient)))]


def flow_phrase(flow: Flow, recipient: Recipient) -> str:
    """What is known to happen, and no more: "the app reads the user's contacts in A.b"."""
    data = f"the user's {concept_name(flow.data.concept)}"
    where = f" in {flow.sites[0].caller}" if flow.sites and recipient.party is Party.FIRST else ""
    if flow.evidence is Evidence.STATED:
        return f"a reviewer states a flow of {data} to {recipient.name if flow.sdk else 'the developer'}"
    if not flow.leaves_device:
        return f"{recipient.name} reads {data}{where}"
    if recipient.party is Party.THIRD:
        return f"{recipient.name} collects {data}"
    return f"{recipient.name} reads {data}{where} and sends that off the device"


def _sdk_step(flow: Flow, recipient: Recipient, sdks: Sequence[FoundSdk]) -> Step:
    matches = next((sdk.matches for sdk in sdks if sdk.id == flow.sdk), ())
    text = f"{recipient.name} is in the build" + (f" ({listed(matches, most=2)})" if matches else "")
    steps = []
    if flow.basis:
        purposes = f" for {listed(map(concept_name, flow.purposes))}" if flow.purposes else ""
        account = f"It collects {concept_name(flow.data.concept)}{purposes} ({flow.basis})"
        steps.append(Step(kind=StepKind.SDK, text=account, flow=flow.id))
    return Step(kind=StepKind.SDK, text=text, flow=flow.id, steps=tuple(steps))


def _site_step(flow: Flow, site: Site) -> Step:
    details = [f"The app holds {site.permission}"] if site.permission else []
    if site.path:
        details.append(f"Reached by {' -> '.join(site.path)}")
    for sink in site.sinks[:MOST_SITES]:
        through = f", through {' -> '.join(sink.path)}" if sink.path else ""
        details.append(f"The value reaches {sink.api} ({sink.kind}) in {sink.caller}{through}")
    argument = f' with "{site.argument}"' if site.argument else ""
    return _code_step(flow, f"{site.caller} uses {site.api}{argument}", *(_code_step(flow, text) for text in details))


def _code_step(flow: Flow, text: str, *steps: Step) -> Step:
    return Step(kind=StepKind.CODE, text=text, flow=flow.id, steps=steps)
