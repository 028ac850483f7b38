"""What Play's form lets a label leave out, as a proof words it. queries/inferences/exemption.rq says when."""

from collections.abc import Iterable, Iterator

from smallprint.facts.finding import Severity
from smallprint.facts.label import Label
from smallprint.facts.report import Exemption
from smallprint.kg.reading import Reading
from smallprint.kg.vocabulary import is_under, play_ref
from smallprint.reasoning.findings import Caveat
from smallprint.reasoning.proofs import claim_step

# Data that an app often sends only to answer one request: a forecast, a photo filter, a search.
OFTEN_EPHEMERAL = ("location", "media", "files", "contacts", "search_history", "messages")

_TRANSFERS = {
    Exemption.SERVICE_PROVIDER: "a transfer to a service provider",
    Exemption.LEGAL: "a transfer for legal reasons",
    Exemption.USER_ACTION: "a transfer that the user starts or consents to",
    Exemption.ANONYMISED: "a transfer of anonymised data",
}


def caveat(exemption: Exemption, reading: Reading, at_most: Severity = Severity.HIGH) -> Caveat:
    text = f"The policy describes {_TRANSFERS[exemption]}, which Play does not count as sharing"
    return Caveat(text, at_most, evidence=(claim_step(reading.document, reading.claim),))


def ephemeral(label: Label, plays: Iterable[str]) -> Iterator[Caveat]:
    """Where the label is the public one, the Console form behind it may yet declare the data."""
    if not label.summary.shows_ephemeral and all(is_under(play_ref(play).concept, *OFTEN_EPHEMERAL) for play in plays):
        yield Caveat("The public label hides ephemeral data, so the Console form may declare this", Severity.MEDIUM)
