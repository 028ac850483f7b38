import pytest

from smallprint.lab.corpora import opp115_annotators
from smallprint.lab.corpora.opp115_annotators import Category
from smallprint.plumbing.errors import InputError
from tests.lab.study_data import write_opp115, write_policy

SEGMENT = "<strong> Cookies </strong> <br> <br> We set cookies. Acme Inc. reads cookies. <ul> <li> Ask us </li> </ul>"
SENTENCES = ["Cookies", "We set cookies.", "Acme Inc. reads cookies.", "Ask us"]


@pytest.mark.parametrize(
    ("selections", "marked"),
    [
        ([("cookies", SEGMENT.index("cookies"))], [1]),
        ([("cookies", SEGMENT.rindex("cookies"))], [2]),
        ([("cookies", SEGMENT.rindex("cookies") - 4)], [2]),  # a wrong offset still tells the repeats apart
        ([("reads", 0)], [2]),
        ([("Ask", -1)], [3]),
        ([("Cookies We set", 9)], [0, 1]),  # the tags that it crosses are left out
        ([("set cookies. Ac", SEGMENT.index("set"))], [1]),
        ([("We", SEGMENT.index("We")), ("us", SEGMENT.index("us"))], [1, 3]),
        ([("not in the segment", 5), ("reads", 0)], [2]),
        ([], [0, 1, 2, 3]),
    ],
)
def test_a_practice_marks_the_sentences_that_its_selections_touch(tmp_path, selections, marked):
    write_policy(tmp_path, "1_a", [SEGMENT], [(7, 0, "Other", *selections)])
    [policy] = opp115_annotators.read(tmp_path)
    assert [sentence.text for sentence in policy.sentences] == SENTENCES
    assert [number for number, sentence in enumerate(policy.sentences) if sentence.labels["7"]] == marked


def test_every_annotator_has_a_say_on_every_segment(tmp_path):
    write_opp115(tmp_path / "opp115")
    policy = opp115_annotators.read(tmp_path)[0]
    assert policy.annotators == ("82", "90", "103")
    assert policy.segments[0].labels["82"] == {Category.FIRST_PARTY, Category.THIRD_PARTY}
    assert policy.segments[1].labels == {"82": set(), "90": set(), "103": {Category.SECURITY}}


@pytest.mark.parametrize("practice", [(7, 1, "Other"), (7, 0, "Gossip"), (7, "x", "Other")])
def test_a_damaged_row_is_named(tmp_path, practice):
    write_policy(tmp_path, "1_a", [SEGMENT], [(7, 0, "Other"), practice])
    with pytest.raises(InputError, match=r"1_a\.csv: line 2"):
        opp115_annotators.read(tmp_path)


def test_a_missing_policy_is_named(tmp_path):
    (write_opp115(tmp_path) / "sanitized_policies/2_shop.example.html").unlink()
    with pytest.raises(InputError, match=r"2_shop\.example\.html: cannot be read"):
        opp115_annotators.read(tmp_path)
