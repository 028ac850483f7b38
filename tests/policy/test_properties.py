"""What holds of any policy: shuffled real wording, and input built to be hard."""

import random
from pathlib import Path

import pytest

from smallprint.extractors.policy import Engine
from smallprint.extractors.policy.claims import MOST_CLAIMS_A_STATEMENT
from smallprint.facts.claim import Policy
from smallprint.ontology import Kind
from smallprint.ontology.files import read_yaml
from tests.policy.reading import joined, read

TEXTS = [
    case["policy"]
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for case in read_yaml(path)
    if "suffix" not in case
]
WORDS = [word for text in TEXTS for word in text.split(" ")]


def jumbled(seed):
    """Whole cases in a random order, then runs of their words, which make sentences that no grammar allows."""
    rng = random.Random(seed)
    starts = [rng.randrange(len(WORDS)) for _ in range(60)]
    salad = " ".join(word for start in starts for word in WORDS[start : start + rng.randint(1, 5)])
    return "\n\n".join([*rng.sample(TEXTS, 8), salad])


def assert_is_consistent(policy):
    document = policy.document
    terms = {(term.kind, term.text): term.concept for term in policy.terms}
    statements = range(len(document.statements))

    def said(span):
        return " ".join(document.text[slice(*span)].split()).casefold()

    assert len(terms) == len(policy.terms)
    assert all(section.practice and section.intent for section in document.sections)
    assert [claim.id for claim in policy.claims] == list(range(len(policy.claims)))
    for claim in policy.claims:
        assert claim.sentence == document.sentence(claim.statement)
        assert {(Kind.DATA, claim.data.text), (Kind.ENTITY, claim.entity.text)} <= terms.keys()
        assert not claim.data.span or said(claim.data.span) == claim.data.text.casefold()
        assert not claim.entity.span or said(claim.entity.span) == claim.entity.text.casefold()
        assert 0 < claim.confidence <= 1
        assert all((Kind.ENTITY, text) in terms for text in claim.entity.includes)
        assert all((Kind.PURPOSE, purpose.text) in terms for purpose in claim.purposes)
        assert all(number in statements for number in (*claim.context, *(p.statement for p in claim.purposes)))
        assert set(claim.data.play).isdisjoint(claim.data.implies)
        assert (claim.party == "first") == (claim.entity.concept == "first_party")
        assert not claim.negated or all(purpose.scope == "local" for purpose in claim.purposes)
    for edge in policy.subsumptions:
        assert {(edge.kind, edge.broader), (edge.kind, edge.narrower)} <= terms.keys()
        assert edge.broader != edge.narrower
    assert all(fact.statement in statements for fact in (*policy.mentions, *policy.remarks, *policy.subsumptions))


@pytest.mark.parametrize("engine", Engine)
@pytest.mark.parametrize("seed", range(20))
def test_any_text_gives_a_consistent_policy(seed, engine):
    assert_is_consistent(read(jumbled(seed), engine=engine))


def test_a_reading_repeats_and_survives_json():
    policy = read(jumbled(0))
    assert policy.claims
    assert policy == read(jumbled(0)) == Policy.model_validate_json(policy.model_dump_json())


@pytest.mark.parametrize(
    "text",
    [
        "We collect " + "(" * 500 + "your name" + ")" * 500,
        "We collect data " + "that we use when you send data " * 200,
        "We collect " + "usage data such as " * 300 + "your name.",
        "We " + "collect and " * 500 + "share your name.",
        "We collect your name " + "and share it " * 400,
        "We collect " + "!" * 5000 + " your name.",
        "If " * 1000,
        "We collect your name.\n\n\u200b\x7f\n\n- ☃\n- " + "隐私" * 900,
    ],
    ids=["brackets", "relatives", "examples", "verbs", "conjuncts", "punctuation", "openers", "symbols"],
)
def test_hard_sentences_are_read(text):
    assert_is_consistent(read(text))


def test_a_sentence_with_too_many_claims_is_cut_short_with_a_warning():
    items, recipients = ([f"{stem}{number}" for number in range(30)] for stem in ("trait", "Firm"))
    line = "; ".join([*(f"{one}=unknown" for one in items), *(f"@{one}=partner" for one in recipients)])
    policy = joined(f"We share {', '.join(items)} with {', '.join(recipients)}.", f"third | 1 share: {line}")
    assert len(policy.claims) == MOST_CLAIMS_A_STATEMENT
    assert [warning.code for warning in policy.warnings] == ["overlong-sentence"]
