from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from smallprint.extractors.policy.model import Engine, load_model
from smallprint.extractors.policy.model.encoder import WINDOW
from smallprint.extractors.policy.passages import Passage, Sentence

SENTENCES = ["We collect your name.", "Our partners may use cookies to show advertisements.", "Contact us", "", "​ ☃"]


def passage(text):
    return Passage((Sentence(text, 0, 0),))


@pytest.mark.parametrize("engine", Engine)
def test_a_passage_reads_the_same_in_any_order_and_on_any_thread(engine):
    def marks(text):
        return load_model(engine).marking(passage(text)).marks()

    alone = list(map(marks, SENTENCES))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(marks, SENTENCES[::-1] * 3)) == alone[::-1] * 3


@pytest.mark.parametrize("length", [WINDOW - 2, WINDOW - 1, 508, 509, 900])
def test_every_token_of_a_long_passage_gets_its_own_row(length, monkeypatch):
    encoder, pieces = load_model().encoder, []

    def echo(rows):
        pieces.append(rows)
        return rows

    monkeypatch.setattr(encoder, "_run", echo)
    rows = np.array([101, *range(1000, 1000 + length), 102])[:, None]
    assert encoder.states(rows).tolist() == rows.tolist()
    assert max(map(len, pieces)) <= WINDOW


def test_words_are_whole_and_point_into_the_text():
    text = "Crashlytics’ naïve e-mail"
    (words,) = load_model().tokeniser.passage(passage(text)).sentences
    found = [text[start:end] for start, end in zip(words.starts, words.ends, strict=True)]
    assert found == ["Crashlytics", "’", "naïve", "e", "-", "mail"]


def test_a_passage_met_before_is_not_encoded_again(monkeypatch):
    model, text = load_model(), "We collect your shoe size."
    first = model.mark(passage(text))
    monkeypatch.delattr(model, "encoder")
    assert model.mark(Passage((Sentence(text, 7, 300),), lead_ins=(6,))) == first
