import pytest

from smallprint.facts.claim import Party
from smallprint.facts.document import SectionIntent, SectionPractice
from smallprint.lab.corpora import Split, app350, opp115_majority, privcorpus
from smallprint.lab.corpora.held_out import HeldOut, held_out_texts
from smallprint.lab.corpora.sentences import sentences
from smallprint.lab.corpora.tagged import marked_spans, piextract, policyie
from smallprint.lab.scores import Marked
from smallprint.plumbing.errors import InputError
from tests.lab.corpora import write_corpora

LONG = "we share your precise location with advertising partners"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_corpora(tmp_path_factory.mktemp("corpora"))


def test_app350_gives_type_party_and_modality(root):
    (policy,) = app350.read(root, Split.TEST)
    assert app350.MapsPractice("Location", Party.FIRST, performed=False) in policy.practices
    assert app350.MapsPractice("Identifier_Cookie_or_similar_Tech", Party.THIRD) in policy.practices
    assert app350.parse_practice("Facebook_SSO").name == "Facebook_SSO"
    assert len(app350.MAPS_PRACTICES) == 34


def test_opp115_gives_the_majoritys_practices(root):
    text, practices = next(iter(opp115_majority.read(root, Split.TRAIN).items()))
    assert practices == {SectionPractice.FIRST_PARTY}
    assert 'your "name".' in text


@pytest.mark.parametrize(
    ("read", "marked"), [(piextract, ["your age"]), (policyie, ["collect", "photos", "to improve our team"])]
)
def test_a_sentences_layers_are_joined(root, read, marked):
    sentence = read(root)[0]
    assert [sentence.text[span.start : span.end] for span in sentence.spans] == marked


def test_privcorpus_repairs_tags_and_parts_heading_from_body(root):
    _, sub, region, broken = privcorpus.annotated_apps(root, Split.TEST)[0].headings()
    assert (sub.level, sub.body) == (2, "Advertisers of our team get cookies in edition 12.")
    assert (region.practice, region.intent) == (SectionPractice.AUDIENCES, SectionIntent.OTHER)
    assert broken.practice is None


def test_no_test_app_is_offered_for_development(root):
    assert {app.id for app in privcorpus.development_apps(root)} == {f"app{n}" for n in range(12)}


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match="type_I_slot_filling_test"):
        policyie(tmp_path)


def test_a_stray_inside_tag_opens_a_span():
    spans = marked_spans(["a", "b", "c", "d"], ["I-x", "I-x", "I-y", "B-y"])
    assert spans == (Marked(0, 3, "x"), Marked(4, 5, "y"), Marked(6, 7, "y"))


def test_abbreviations_end_no_sentence():
    assert sentences("Acme Inc. Europe logs IDs, e.g. IMEI. Why? ") == ["Acme Inc. Europe logs IDs, e.g. IMEI.", "Why?"]


@pytest.mark.parametrize(
    ("text", "is_held_out"),
    [
        ("Contact  US !", True),
        (LONG, True),
        (f"Please note: sometimes {LONG}, too", True),
        ("precise location", False),
        (LONG.replace("partners", "networks"), False),
    ],
)
def test_test_text_is_recognised_however_it_is_cut(text, is_held_out):
    assert (text in HeldOut([f"Contact us. Sometimes {LONG}."])) is is_held_out


def test_every_corpus_holds_out_its_test_split(root):
    texts = " ".join(held_out_texts(root))
    assert all(
        mark in texts
        for mark in ("belongs to our team", "servers of our team", "day31", "improve our team", "edition 13")
    )
    assert "our studio" not in texts
