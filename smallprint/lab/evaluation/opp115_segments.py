"""OPP-115: the practices that a paragraph is about. No engine has learned from it."""

from collections.abc import Collection, Iterator

from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.claim import SURE, Party, Topic
from smallprint.facts.document import SectionPractice
from smallprint.lab.corpora import Split, opp115_majority
from smallprint.lab.evaluation import agreement, svm_baseline
from smallprint.lab.evaluation.bench import BASELINE, BASELINE_SPLITS, Bench, Outcomes, document_of, system_name
from smallprint.lab.scores import tally_sets

_TEST = "OPP-115 segments"
_PARTIES = {Party.FIRST: SectionPractice.FIRST_PARTY, Party.THIRD: SectionPractice.THIRD_PARTY}
_TOPICS = {
    Topic.RETENTION: SectionPractice.RETENTION,
    Topic.SECURITY: SectionPractice.SECURITY,
    Topic.CHANGES: SectionPractice.POLICY_CHANGE,
    Topic.CONTACT: SectionPractice.CONTACT,
    Topic.CHILDREN: SectionPractice.AUDIENCES,
    Topic.OBJECTION: SectionPractice.CHOICE,
    Topic.CORRECTION: SectionPractice.ACCESS,
}


def evaluate(bench: Bench) -> Outcomes:
    segments = opp115_majority.read(bench.root, Split.TEST)
    texts, gold = list(segments), segments.values()
    training = [
        (kept, practices)
        for split in BASELINE_SPLITS
        for text, practices in opp115_majority.read(bench.root, split).items()
        if (kept := bench.held_out.without(text))
    ]
    answers: dict[str, list[Collection[str]]] = {
        system_name(engine): [set(_practices(text, engine)) for text in texts] for engine in Engine
    }
    answers[BASELINE] = list(svm_baseline.classify_passages(training, texts))
    yield from (tally_sets(gold, found).result(_TEST, system) for system, found in answers.items())
    yield from agreement.under_each_standard(
        bench, {system: dict(zip(texts, found, strict=True)) for system, found in answers.items()}
    )


def _practices(text: str, engine: Engine) -> Iterator[str]:
    """A passage has one practice, where a segment may have several; its claims and topics give the others."""
    policy = read_policy(document_of([("", 0, text)]), engine)
    yield from (one.practice or SectionPractice.NOT_COVERED for one in policy.document.statements)
    yield from (_PARTIES[claim.party] for claim in policy.claims if claim.confidence >= SURE)
    yield from (_TOPICS[remark.topic] for remark in policy.remarks if remark.topic in _TOPICS)
