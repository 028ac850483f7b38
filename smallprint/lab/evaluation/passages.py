"""The model-labelled passages: each engine's marks and claims, and one labeller against the other."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from smallprint.extractors.policy import Engine, read_policy
from smallprint.extractors.policy.marks import Assertion, Marks, Phrase, PhraseKind, Trait, Verb
from smallprint.extractors.policy.model import load_model
from smallprint.extractors.policy.model.layout import side_of
from smallprint.extractors.policy.passages import Passage
from smallprint.facts.claim import SURE, Action, Channel, Claim, Party, Scope
from smallprint.lab.corpora import Split
from smallprint.lab.corpora.passages import labelled_passages, labelled_policies
from smallprint.lab.evaluation import calibration
from smallprint.lab.evaluation.bench import Bench, Figure, Outcomes, system_name
from smallprint.lab.evaluation.mark_comparison import LINKS, PRACTICES, RARER, compare, is_labelled

_BANDS = ((0.0, 0.6), (0.6, SURE), (SURE, 0.85), (0.85, 0.95), (0.95, 1.01))


def evaluate(bench: Bench) -> Outcomes:
    policies = list(labelled_policies(bench.root, Split.TEST))
    labelled = [one for _, found in policies for one in found]
    yield Figure(test="Passages", name="labelled passages found in the corpora", value=len(labelled))
    if not labelled:
        return
    for engine in Engine:
        marked = [(one.marks, load_model(engine).mark(one.passage)) for one in labelled]
        claimed = [
            (one.marks, marks_of_claims(one.passage, claims))
            for document, found in policies
            for claims in [read_policy(document, engine).claims]
            for one in found
        ]
        tallies = compare(marked) | {
            test: tally for test, tally in compare(claimed).items() if test in (PRACTICES, RARER, LINKS)
        }
        yield from (tally.result(test, system_name(engine)) for test, tally in tallies.items())
        yield from _calibration(f"Passages: confidence of the {system_name(engine)}", marked)
    second = {(one.source, one.passage): one.marks for one in labelled_passages(bench.root, "test-second")}
    pairs = [(one.marks, second[one.source, one.passage]) for one in labelled]
    yield from (tally.result(test, "second labeller") for test, tally in compare(pairs).items())


def marks_of_claims(passage: Passage, claims: Sequence[Claim]) -> Marks:
    """What the claims say of a passage's own words, which is all that its labels speak of."""
    statements = {sentence.statement for sentence in passage.sentences}
    assertions = []
    for claim in (claim for claim in claims if claim.statement in statements):
        if data := list(_located(passage, claim.statement, claim.data.text, PhraseKind.DATA, claim.data.concept)):
            others = [
                phrase
                for one in claim.purposes
                if one.scope is Scope.LOCAL
                for phrase in _located(passage, one.statement, one.text, PhraseKind.PURPOSE, one.concept)
            ]
            if claim.party is Party.THIRD:
                others += _located(passage, claim.statement, claim.entity.text, PhraseKind.RECIPIENT, None)
            verb = (
                Verb.SHARE if claim.party is Party.THIRD else Verb.ACCESS if claim.action is Action.ACCESS else Verb.USE
            )
            traits = frozenset() if claim.channel is Channel.APP else frozenset({Trait.OTHER})
            assertions.append(Assertion(data[0].sentence, verb, claim.negated, traits, (*data, *others)))
    return Marks(None, tuple(assertions))


def _located(passage: Passage, statement: int, text: str, kind: PhraseKind, concept: str | None) -> Iterator[Phrase]:
    """By its first word, for a phrase such as "precise [or coarse] location"."""
    for words in (text.lower(), text.lower().split()[0]):
        for index, sentence in enumerate(passage.sentences):
            if sentence.statement == statement and (start := sentence.text.lower().find(words)) >= 0:
                yield Phrase(index, start, start + len(words), kind, concept or "")
                return


def _calibration(test: str, marked: Sequence[tuple[Marks, Marks]]) -> Outcomes:
    judged = [
        (confidence, float(is_labelled(data, side, gold)))
        for gold, found in marked
        for data, side, confidence in {
            (data, side_of(one), one.confidence)
            for one in found.assertions
            if one.verb is not Verb.DEFINE
            for data in one.of_kind(PhraseKind.DATA)
        }
    ]
    for least, most in _BANDS:
        if band := [right for confidence, right in judged if least <= confidence < most]:
            name = f"right, of {len(band):,} at {least:.2f} to {min(most, 1):.2f}"
            yield Figure(test=test, name=name, value=fmean(band))
    if judged:
        yield Figure(
            test=test, name="calibration error", value=calibration.calibration_error(*zip(*judged, strict=True))
        )
