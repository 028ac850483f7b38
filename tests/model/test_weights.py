import json
from dataclasses import asdict

import numpy as np
import pytest

from smallprint.extractors.policy.model import QUICK, SHIPPED, load_model, model_version
from smallprint.extractors.policy.model.linear import Blend, BlendInput, Linear, Vocabulary, bag
from smallprint.extractors.policy.model.weights import Weights, load_weights, save_weights
from smallprint.lab.training.plan import Plan
from smallprint.lab.training.recipe import model_digest
from smallprint.plumbing.errors import InputError


def test_saved_weights_answer_as_before(tmp_path):
    known = bag(["cookie", "name"])
    context = Linear(("yes", "no"), np.zeros((2, 0), np.float32), np.array([0.5, 0], np.float32))
    blend = Blend(0.25, context, Vocabulary(known.hashes, np.ones(2, np.float32)), np.eye(2, dtype=np.float32))
    evidence = BlendInput(np.array([1, 3], np.float32), [bag(["cookie", "unheard of"])])

    save_weights(Weights(("name",), {}, {"topic": blend}), tmp_path)

    assert load_weights(tmp_path).blends["topic"].choose(evidence) == blend.choose(evidence)


@pytest.mark.parametrize("folder", [SHIPPED, SHIPPED / QUICK], ids=["model", "rules"])
def test_the_shipped_model_is_small_and_records_the_default_plan(folder):
    record = json.loads((folder / "model.json").read_text())
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 40_000_000
    assert record["version"] == model_digest(folder)
    assert json.loads(json.dumps(asdict(Plan()))).items() <= record.items()


def test_a_folder_without_a_model_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_MODEL", str(tmp_path))
    with pytest.raises(InputError, match="holds no model"):
        load_model()


@pytest.mark.parametrize("name", ["encoder.onnx", "scorer.onnx", "tokenizer.json", "heads.npz", "model.json"])
def test_a_damaged_file_is_named(tmp_path, monkeypatch, name):
    for path in SHIPPED.glob("*.*"):
        (tmp_path / path.name).write_bytes(path.read_bytes()[: 20 if path.name == name else None])
    monkeypatch.setenv("SMALLPRINT_MODEL", str(tmp_path))
    with pytest.raises(InputError, match=f"{name}: is damaged"):
        load_model(), model_version()
