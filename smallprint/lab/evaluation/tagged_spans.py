"""PI-Extract and PolicyIE: the claims that each engine makes of their sentences. Neither has taught an engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.claim import Claim, Party, Policy, Scope
from smallprint.facts.document import Document
from smallprint.lab.corpora.tagged import TaggedSentence, piextract, policyie
from smallprint.lab.evaluation.bench import Bench, Outcomes, document_of, system_name
from smallprint.lab.scores import Marked, Result, Tally

# PolicyIE's slots that a claim can answer to.
_CLAIM_SLOTS = {
    "data-collected": "data",
    "data-shared": "data",
    "data-retained": "data",
    "data-receiver": "recipient",
    "purpose-argument": "purpose",
}

Wordings = Iterator[tuple[str, str]]  # a phrase of a claim, and the label that it stands for


@dataclass(frozen=True)
class SpanTest:
    name: str
    read: Callable[[Path], list[TaggedSentence]]
    wordings: Callable[[Claim], Wordings]
    relabel: Callable[[str], str | None]

    def evaluate(self, bench: Bench) -> Outcomes:
        sentences = self.read(bench.root)
        for engine in Engine:
            readings = (read_policy(as_document(sentence), engine) for sentence in sentences)
            yield self.score(sentences, system_name(engine), readings)

    def score(self, sentences: Sequence[TaggedSentence], system: str, readings: Iterable[Policy]) -> Result:
        """Claims drop determiners and trailing clauses, so any overlap with a span of the right label is a match."""
        tally = Tally()
        for sentence, reading in zip(sentences, readings, strict=True):
            gold = [span._replace(label=label) for span in sentence.spans if (label := self.relabel(span.label))]
            worded = dict.fromkeys(wording for claim in reading.claims for wording in self.wordings(claim))
            tally.add_spans(gold, _located(worded, sentence.text))
        return tally.result(self.name, system)


def as_document(sentence: TaggedSentence) -> Document:
    return document_of([("", 0, sentence.text)])


def _located(wordings: Iterable[tuple[str, str]], sentence: str) -> list[Marked]:
    """Where each phrase first stands; by its first word for one such as "precise [or coarse] location"."""
    lowered = sentence.lower()
    found = []
    for text, label in wordings:
        phrase = text.lower() if text.lower() in lowered else text.lower().split()[0]
        start = lowered.find(phrase)
        found.append(Marked(start, start + len(phrase), label) if start >= 0 else Marked(0, 0, label))
    return found


def _piextract_wordings(claim: Claim) -> Wordings:
    yield claim.data.text, ("NOT_" if claim.negated else "") + ("SHARE" if claim.party is Party.THIRD else "COLLECT")


def _policyie_wordings(claim: Claim) -> Wordings:
    yield claim.data.text, "data"
    if claim.party is Party.THIRD and claim.entity.text.lower() in claim.sentence.lower():
        yield claim.entity.text, "recipient"
    yield from ((purpose.text, "purpose") for purpose in claim.purposes if purpose.scope is Scope.LOCAL)


def _claim_slot(label: str) -> str | None:
    return _CLAIM_SLOTS.get(label.partition(".")[0])


PIEXTRACT = SpanTest("PI-Extract claims", piextract, _piextract_wordings, lambda label: label)
POLICYIE = SpanTest("PolicyIE claims", policyie, _policyie_wordings, _claim_slot)
