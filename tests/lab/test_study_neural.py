"""The BiLSTM and the encoder. These need the train extra, and download nothing."""

import numpy as np
import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from smallprint.lab.study import networks, neural  # noqa: E402
from smallprint.lab.study.settings import ModelFamily, Settings  # noqa: E402
from smallprint.lab.study.words import words  # noqa: E402
from smallprint.plumbing.errors import InputError  # noqa: E402
from tests.cli.running import run  # noqa: E402
from tests.lab.study_data import WORDINGS, team_rows, write_table  # noqa: E402

ROWS = team_rows(5, ["ann"], noise=0)
TEXTS = [row[1] for row in ROWS]
GOLD = np.array([[row[3] == label for label in WORDINGS] for row in ROWS])
SIZES = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "max_position_embeddings": 40}


def write_encoder(folder, kind="bert"):
    vocabulary = ["[UNK]", "[PAD]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(words(" ".join(TEXTS))))]
    folder.mkdir()
    (folder / "vocab.txt").write_text("\n".join(vocabulary), encoding="utf-8")
    transformers.BertTokenizer.from_pretrained(folder).save_pretrained(folder)
    config = transformers.AutoConfig.for_model(kind, vocab_size=len(vocabulary), pad_token_id=1, **SIZES)
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def train(family, settings, state_file, progress=lambda done: None, test_texts=TEXTS[48:]):
    return neural.train_and_predict(family, TEXTS[:48], GOLD[:48], test_texts, settings, state_file, progress)


@pytest.mark.parametrize("kind", ["bilstm", "bert", "roberta", "distilbert", "mpnet"])
def test_each_network_learns_and_takes_any_length(tmp_path, kind):
    encoder = "" if kind == "bilstm" else write_encoder(tmp_path / kind, kind)
    family, settings = (
        ModelFamily.BERT if encoder else ModelFamily.BILSTM,
        Settings(encoder=encoder, epochs=15, learning_rate=0.004),
    )
    predicted = train(family, settings, tmp_path / "state.pt", test_texts=[*TEXTS[48:], "name " * 900, "?"])
    assert (predicted[:-2] == GOLD[48:]).mean() > 0.9


@pytest.mark.parametrize("family", [ModelFamily.BILSTM, ModelFamily.BERT])
def test_padding_changes_nothing(tmp_path, family):
    network = (
        networks.BiLstm(TEXTS, 3) if family == "bilstm" else networks.BertClassifier(write_encoder(tmp_path / "e"), 3)
    )
    short, long = network.eval().encode([TEXTS[0], TEXTS[1] * 3])
    assert torch.allclose(neural._logits(network, [short])[0], neural._logits(network, [short, long])[0], atol=1e-5)


@pytest.mark.parametrize("family", [ModelFamily.BILSTM, ModelFamily.BERT])
def test_an_interrupted_run_ends_with_the_same_weights(tmp_path, monkeypatch, family):
    monkeypatch.setattr(neural, "SAVE_EVERY", 0)
    settings, steps = Settings(encoder=write_encoder(tmp_path / "e"), epochs=1), []
    (tmp_path / "whole.pt").write_bytes(b"damaged")
    train(family, settings, tmp_path / "whole.pt")

    def interrupt(done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(family, settings, tmp_path / "cut.pt", interrupt)
    train(family, settings, tmp_path / "cut.pt", steps.append)
    whole, resumed = (torch.load(tmp_path / name)[1] for name in ("whole.pt", "cut.pt"))
    assert min(steps) > 0.5
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


def test_a_second_run_of_the_command_trains_nothing(tmp_path):
    table = write_table(tmp_path / "t.csv", team_rows(4, "ab"))
    options = ("--encoder", write_encoder(tmp_path / "e"), "--checkpoints", tmp_path / "kept", "--epochs", 1)
    command = ("study", "--corpus", table, "--models", "bilstm,bert", "--hold-out", "--format", "json", *options)
    first, second = run(*command), run(*command)
    assert first.json() == second.json()
    assert ("Training" in first.stderr, "Training" in second.stderr) == (True, False)


def test_what_is_no_encoder_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded as an encoder"):
        networks.BertClassifier(str(tmp_path), 3)
    with pytest.raises(InputError, match="is not a folder"):
        networks.BertClassifier(str(tmp_path / "absent"), 3)
    write_encoder(tmp_path / "bare")
    for file in [*(tmp_path / "bare").glob("tokenizer*"), tmp_path / "bare/vocab.txt"]:
        file.unlink()
    with pytest.raises(InputError, match="bare"):
        networks.BertClassifier(str(tmp_path / "bare"), 3)
