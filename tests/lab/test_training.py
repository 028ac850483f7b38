"""Runs only where the `train` extra is installed, on a tiny BERT with random weights."""

import string

import pytest

from smallprint.extractors.policy import Engine, read_policy
from smallprint.lab.corpora import phrases
from smallprint.lab.corpora.passages import written_passages
from smallprint.lab.evaluation.bench import document_of
from smallprint.lab.training.plan import Plan
from smallprint.lab.training.recipe import train
from tests.lab.corpora import write_corpora

transformers = pytest.importorskip("transformers")
pytest.importorskip("sentence_transformers")


class PowerCutError(Exception):
    pass


@pytest.fixture
def base(tmp_path, monkeypatch):
    every_phrase = phrases.read
    monkeypatch.setattr(phrases, "read", lambda kind, split: every_phrase(kind, split)[::20])
    monkeypatch.setattr("smallprint.lab.training.blend_cases._PHRASES_PER_CONCEPT", 1)
    written = written_passages()[:60]
    monkeypatch.setattr("smallprint.lab.training.recipe.labelled_passages", lambda *_: written)
    monkeypatch.setattr("smallprint.lab.training.recipe.written_passages", list)
    characters = string.ascii_lowercase + string.digits
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters, *(f"##{c}" for c in characters)]
    transformers.BertTokenizer({token: n for n, token in enumerate(tokens)}).save_pretrained(tmp_path / "base")
    transformers.set_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(tokens), hidden_size=16, num_hidden_layers=2, num_attention_heads=2, intermediate_size=16
    )
    transformers.BertModel(config).save_pretrained(tmp_path / "base")
    return str(tmp_path / "base")


def test_an_interrupted_run_ends_with_the_same_model(tmp_path, base):
    root, plan = write_corpora(tmp_path / "corpora"), Plan(base=base, rounds=3)

    def cut(stage, share):
        if share and share > 0.75:
            raise PowerCutError

    whole = train(root, tmp_path / "whole", tmp_path / "first", plan, lambda *_: None)
    with pytest.raises(PowerCutError):
        train(root, tmp_path / "resumed", tmp_path / "second", plan, cut)
    shares = []
    resumed = train(root, tmp_path / "resumed", tmp_path / "second", plan, lambda *told: shares.append(told))

    assert resumed["version"] == whole["version"]
    assert min(share for stage, share in shares if share and "model" in stage) > 0.6


@pytest.mark.parametrize("engine", Engine)
def test_a_trained_model_reads_a_policy(tmp_path, base, monkeypatch, engine):
    record = train(
        write_corpora(tmp_path / "corpora"), tmp_path / "model", tmp_path / "kept", Plan(base=base, rounds=4), print
    )
    monkeypatch.setenv("SMALLPRINT_MODEL", str(tmp_path / "model"))

    policy = read_policy(document_of([("What we collect", 1, "We collect your email address.")]), engine)

    assert (policy.model == record["version"]) is (engine is Engine.MODEL)
    assert "email_address" in {mention.concept for mention in policy.mentions}
