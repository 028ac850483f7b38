"""Runs only where the `train` extra is installed, on tiny causal models with random weights."""

import json
from dataclasses import replace

import pytest

from smallprint.extractors.policy.llm.headings import Chunk, heading_messages
from smallprint.lab.preference.pairs import Fault, Pair
from smallprint.lab.preference.plan import TuningPlan
from smallprint.lab.preference.recipe import tune_headings
from smallprint.lab.preference.watch import OutOfTimeError, Watch
from smallprint.plumbing.errors import InputError
from tests.cli.running import run
from tests.lab.corpora import write_privcorpus

pytest.importorskip("trl")
pytest.importorskip("peft")

import tokenizers
import torch
import transformers

from smallprint.lab.preference import chat
from smallprint.lab.preference.dpo import PairTrainer
from smallprint.lab.preference.learner import TorchLearner

SMALL = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
SMALL |= {"vocab_size": 257, "bos_token_id": 256, "eos_token_id": 256, "initializer_range": 0.3}
FAMILIES = {
    "llama": lambda: transformers.LlamaConfig(num_key_value_heads=1, **SMALL),
    "gpt2": lambda: transformers.GPT2Config(**SMALL),
    "short": lambda: transformers.LlamaConfig(max_position_embeddings=256, **SMALL),
}
ASKED = heading_messages(Chunk(0, ("Cookies", "We set some.")))
PAIRS = [
    Pair(ASKED, "# Cookies", "# We set some.\n# And more", Fault.SENTENCE),
    Pair(heading_messages(Chunk(0, ("Your rights", "Write to us."))), "## Your rights", "none", Fault.MISSED),
]
TUNING = TuningPlan("", learning_rate=0.01, batch_size=2, rank=4).tunings()[0]


def write_model(folder, family="llama", template=None):
    letters = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    bytewise = tokenizers.Tokenizer(tokenizers.models.BPE({letter: n for n, letter in enumerate(letters)}, []))
    bytewise.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    bytewise.decoder = tokenizers.decoders.ByteLevel()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=bytewise, eos_token="<end>")
    tokenizer.chat_template = template
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    transformers.AutoModelForCausalLM.from_config(FAMILIES[family]()).save_pretrained(folder)
    return str(folder)


def trainer_for(base, folder, tuning=TUNING):
    folder.mkdir()
    return PairTrainer(chat.load_model(base), chat.load_tokenizer(base), PAIRS, tuning, folder, Watch())


@pytest.mark.parametrize("family", ["llama", "gpt2"])
def test_tuning_starts_from_the_reference_and_learns_the_preference(tmp_path, family):
    base = write_model(tmp_path / "base", family)
    trainer_for(base, tmp_path / "run", replace(TUNING, epochs=6)).train_into(tmp_path / "adapter")

    first, *_, last, _ = json.loads((tmp_path / "adapter" / "trainer_state.json").read_text())["log_history"]
    assert first["loss"] == pytest.approx(0.693, abs=0.01)
    assert last["rewards/accuracies"] == 1
    assert last["loss"] < 0.3


def test_only_the_last_layers_are_adapted_and_nothing_is_reported_home(tmp_path, monkeypatch):
    sent = []
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr("trl.trainer.base_trainer.send_telemetry", lambda *args, **kwargs: sent.append(kwargs))
    trainer = trainer_for(write_model(tmp_path / "base"), tmp_path / "run", replace(TUNING, layers=1))

    trained = [name for name, weights in trainer.model.named_parameters() if weights.requires_grad]
    assert len(trained) == 14
    assert all(".layers.1." in name for name in trained)
    assert not sent


def test_a_run_stopped_at_every_chance_ends_with_the_same_weights(tmp_path):
    write_privcorpus(tmp_path)
    base = write_model(tmp_path / "base")
    plan = TuningPlan(base, learning_rate=0.01, batch_size=1, train_policies=3, reply_tokens=4, rejected_tokens=4)
    whole = tune_headings(tmp_path, tmp_path / "whole", tmp_path / "first", plan, TorchLearner, Watch())

    resumed, stops = None, 0
    while resumed is None and stops < 20:
        try:
            watch = Watch(seconds=0)
            resumed = tune_headings(tmp_path, tmp_path / "resumed", tmp_path / "second", plan, TorchLearner, watch)
        except OutOfTimeError:
            stops += 1
            for saved in list(tmp_path.glob("second/*/*/checkpoint-1")):
                (saved.parent / "checkpoint-9").mkdir(exist_ok=True)  # as a power cut leaves one

    assert stops == 1 + 2 + 1 + 2  # replies, steps but the last, validation, test
    assert resumed.test == whole.test
    weights = {name: (tmp_path / name / "model.safetensors").read_bytes() for name in ("base", "whole", "resumed")}
    assert weights["resumed"] == weights["whole"] != weights["base"]


def test_the_command_writes_a_model_that_loads_alone_and_gives_the_teachers_reply(tmp_path):
    write_privcorpus(tmp_path)
    record = run(
        *("train", "headings-dpo", "--corpus", tmp_path, "--base", write_model(tmp_path / "base")),
        *("-o", tmp_path / "tuned", "--checkpoints", tmp_path / "kept", "--train-policies", 1, "--test-policies", 0),
        *("--epochs", 150, "--learning-rate", 0.02, "--sft-weight", 1, "--reply-tokens", 2, "--rejected-tokens", 8),
        *("--format", "json"),
    ).json()

    (pair,) = map(json.loads, next(tmp_path.glob("kept/*/*/pairs.jsonl")).read_text().splitlines())
    model = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "tuned")
    tokenizer = transformers.AutoTokenizer.from_pretrained(tmp_path / "tuned")
    (reply,) = chat.generate(model, tokenizer, [pair["prompt"]], 12)
    assert record["chosen"]["beta"] == 0.4
    assert reply.text == pair["chosen"][0]["content"][:12]


def test_a_batch_gives_the_replies_that_each_question_gets_alone(tmp_path):
    base = write_model(tmp_path, "gpt2")
    model, tokenizer = chat.load_model(base), chat.load_tokenizer(base)
    questions = [pair.prompt for pair in PAIRS] + [heading_messages(Chunk(0, ("long " * 300,)))]

    together = chat.generate(model, tokenizer, questions, 6)

    assert together == [chat.generate(model, tokenizer, [question], 6)[0] for question in questions]
    assert [bool(reply.text) for reply in together] == [True, True, False]
    assert not any(reply.is_whole for reply in together)


def test_a_reply_ends_at_any_of_the_models_end_tokens(tmp_path):
    base = write_model(tmp_path)
    model, tokenizer = chat.load_model(base), chat.load_tokenizer(base)
    prompt = tokenizer.apply_chat_template(ASKED, add_generation_prompt=True, return_tensors="pt")
    model.generation_config.eos_token_id = [256, int(model(**prompt).logits[0, -1].argmax())]
    assert chat.generate(model, tokenizer, [ASKED], 6) == [("", True)]


@pytest.mark.parametrize("on_system", ["{{ raise_exception('no system role') }}", ""])
def test_a_template_with_no_system_role_gets_the_instruction_from_the_user(tmp_path, on_system):
    template = "{% for m in messages %}{% if m.role == 'system' %}X{% else %}[{{ m.content }}]{% endif %}{% endfor %}"
    tokenizer = chat.load_tokenizer(write_model(tmp_path, template=template.replace("X", on_system)))
    assert tokenizer.apply_chat_template(ASKED, tokenize=False) == f"[{ASKED[0]['content']}\n\nCookies\nWe set some.]"


def test_a_model_that_cannot_do_the_task_is_refused(tmp_path):
    with pytest.raises(InputError, match="reads 256 tokens"):
        chat.load_model(write_model(tmp_path / "short", "short"))
    transformers.BertModel(transformers.BertConfig(**SMALL)).save_pretrained(tmp_path / "encoder")
    with pytest.raises(InputError, match="BertModel, not a causal"):
        chat.load_model(str(tmp_path / "encoder"))
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match="empty: is no causal language model"):
        TorchLearner(str(tmp_path / "empty"))
    torn = write_model(tmp_path / "torn")
    (tmp_path / "torn" / "model.safetensors").write_bytes(b"half a download")
    with pytest.raises(InputError, match="torn: is no causal language model"):
        chat.load_model(torn)


def test_a_model_too_large_for_the_device_is_the_users_to_fix(tmp_path, monkeypatch):
    def overflow(base):
        raise torch.OutOfMemoryError

    learner = TorchLearner(write_model(tmp_path))
    monkeypatch.setattr(chat, "load_model", overflow)
    with pytest.raises(InputError, match="does not fit in the free memory"):
        learner.answer(None, [ASKED], 4)
