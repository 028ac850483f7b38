import random
from collections import Counter

import numpy as np
import pytest

from smallprint.extractors.policy.model import load_model
from smallprint.extractors.policy.model.heading_text import heading_text
from smallprint.extractors.policy.model.layout import EXAMPLE, SIDES, TAGS, Side
from smallprint.extractors.policy.model.linear import BlendInput, bag
from smallprint.extractors.policy.notation import parse
from smallprint.extractors.policy.passages import Passage, Sentence
from smallprint.lab.corpora.passages import written_passages
from smallprint.lab.training.curriculum import Curriculum, rows_of
from smallprint.lab.training.examples import UNTAUGHT, ShortText, all_concepts, targets_of
from smallprint.lab.training.plan import Plan
from smallprint.lab.training.recipe import claim_checkpoints
from smallprint.lab.training.variation import Variation
from smallprint.plumbing.errors import InputError


def test_an_example_recurs_at_its_rate():
    curriculum = Curriculum([], [ShortText("rare", 0.25, {}), ShortText("twice", 2.0, {})], load_model().tokeniser, 0)
    assert Counter(text.text for number in range(8) for _, text in curriculum.round(number)) == {"rare": 2, "twice": 16}


def test_the_seed_alone_decides_a_round():
    def shown(seed):
        curriculum = Curriculum(written_passages()[:40], [], load_model().tokeniser, seed)
        return [rows_of(example).tolist() for example in curriculum.round(3)]

    assert shown(1) == shown(1) != shown(2)


def test_a_label_becomes_tags_sides_and_links():
    passage = Passage((Sentence("We keep contact data (your name) but never give it to Acme. Reset your IMEI.", 0, 0),))
    items = "contact data=contact_information{name}"
    marks = parse(f"first | 1 store: {items} | 1 -share: {items}; @Acme=third_party", passage)
    targets = targets_of(passage, marks, load_model().tokeniser.passage(passage), all_concepts())
    tags = [TAGS[tag] for tag in targets.tags if tag not in (0, UNTAUGHT)]
    links = dict(zip(map(tuple, targets.pairs.tolist()), targets.links.tolist(), strict=True))
    assert tags == ["begins data", "continues data", "begins data", "begins recipient"]
    assert targets.real.tolist() == [1, 1, 1, 0]  # the lexicon's IMEI is no phrase here
    assert [SIDES[side] for side in np.flatnonzero(targets.sides[1])] == [Side(False, False), Side(True, True)]
    assert (links[0, 1][EXAMPLE], links[1, 0][EXAMPLE], links[1, 2]) == (1, 0, [0, 0, 0, 1, 0])


def test_a_varied_passage_keeps_its_labels_on_whole_phrases():
    labelled, chance = written_passages()[:300], random.Random(0)
    vary, changed = Variation(labelled), 0
    for _, passage, marks in labelled:
        new, moved = vary(passage, marks, chance)
        changed += new.text != passage.text
        for before, after in zip(marks.assertions, moved.assertions, strict=True):
            for old, phrase in zip(before.phrases, after.phrases, strict=True):
                assert new.words(phrase) == (passage.words(old) if old.kind != "data" else new.words(phrase).strip())
    assert changed > 10


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("3.4.1. Marketing:", "Marketing"),
        ("IV. Your rights", "Your rights"),
        ("3rd parties", "3rd parties"),
        ("A note", "A note"),
    ],
)
def test_a_heading_loses_its_number(heading, text):
    assert heading_text(heading) == text


def test_another_plans_checkpoint_is_neither_resumed_nor_lost(tmp_path):
    claim_checkpoints(tmp_path, Plan())
    (tmp_path / "model.pt").write_bytes(b"progress")
    with pytest.raises(InputError, match="other options"):
        claim_checkpoints(tmp_path, Plan(seed=1))
    claim_checkpoints(tmp_path, Plan())
    assert (tmp_path / "model.pt").read_bytes() == b"progress"


@pytest.mark.parametrize("is_encoder_right", [True, False])
def test_a_blend_trusts_the_encoder_as_far_as_validation_bears_it_out(is_encoder_right):
    pytest.importorskip("sklearn")
    from smallprint.lab.training.blending import BlendCase, Recipe, fit_blend

    def cases(right):
        return [
            BlendCase(
                BlendInput(np.eye(2, dtype=np.float32)[n % 2 if right else 1 - n % 2], [bag(["same"])]), ["ab"[n % 2]]
            )
            for n in range(20)
        ]

    blend = fit_blend(("a", "b"), cases(True), cases(is_encoder_right), Recipe(penalty=1, least_count=1))
    assert (blend.trust > 0.5) is is_encoder_right
