"""The training loop: seeded, and resumed from its checkpoint to the same weights."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer
from transformers.utils import logging

from smallprint.extractors.policy import Engine
from smallprint.lab.training.curriculum import Curriculum, Example, rows_of
from smallprint.lab.training.examples import CLASSES, all_concepts
from smallprint.lab.training.network import Network, Transformer, WordSums
from smallprint.lab.training.objective import batch_loss
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.writing import atomic_write

_BATCH_TOKENS = 800
_TRANSFORMER_RATE = 1.6e-4
_HEAD_RATE = 1.5e-3
_WARM_UP_STEPS = 150
_COOLING_SHARE = 0.7  # the rate is steady until this last part of the run, and falls to nothing over it
_LONGEST_GRADIENT = 0.25
_CHECKPOINT_STEPS = 500

Progress = Callable[[float], None]  # the share done


def load_base(name: str) -> SentenceTransformer:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return SentenceTransformer(name, device="cpu")
    except (OSError, ValueError) as error:
        raise InputError(name, "is neither a model's folder nor a model that could be downloaded") from error


def wordpiece_of(base: SentenceTransformer) -> Tokenizer:
    wordpiece: Tokenizer = base.tokenizer.backend_tokenizer
    wordpiece.no_padding()
    wordpiece.no_truncation()
    return wordpiece


def build_network(base: SentenceTransformer, engine: Engine, seed: int) -> Network:
    torch.manual_seed(seed)
    concepts = len(all_concepts())
    return Network((Transformer if engine is Engine.MODEL else WordSums)(base, concepts), CLASSES, concepts)


def fine_tune(network: Network, curriculum: Curriculum, rounds: int, checkpoint: Path, progress: Progress) -> None:
    optimiser = _optimiser(network.train())
    first_round, done, step = _restore(checkpoint, network, optimiser)
    for number in range(first_round, rounds):
        batches = list(_batches(curriculum.round(number)))
        for index in range(done, len(batches)):
            step += 1
            left = 1 - (number + index / len(batches)) / rounds
            pace = min(step / _WARM_UP_STEPS, left / _COOLING_SHARE, 1.0)
            _descend(batch_loss(network, batches[index]) / _BATCH_TOKENS, network, optimiser, pace)
            if step % _CHECKPOINT_STEPS == 0:
                _save(checkpoint, (number, index + 1, step), network, optimiser)
            progress((number + (index + 1) / len(batches)) / rounds)
        done = 0
        _save(checkpoint, (number + 1, done, step), network, optimiser)
    network.eval()


def _batches(examples: Sequence[Example]) -> Iterator[list[Example]]:
    batch: list[Example] = []
    size = 0
    for example in examples:
        batch.append(example)
        size += len(rows_of(example))
        if size >= _BATCH_TOKENS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _optimiser(network: Network) -> torch.optim.Optimizer:
    trained = [(name, values) for name, values in network.named_parameters() if values.requires_grad]
    groups = [
        {"params": [values for name, values in trained if name.startswith("encoder.bert.") == inside], "peak": peak}
        for inside, peak in ((True, _TRANSFORMER_RATE), (False, _HEAD_RATE))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _descend(loss: torch.Tensor, network: Network, optimiser: torch.optim.Optimizer, pace: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = group["peak"] * pace
    optimiser.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), _LONGEST_GRADIENT)
    optimiser.step()


def _save(checkpoint: Path, place: tuple[int, int, int], network: Network, optimiser: torch.optim.Optimizer) -> None:
    state = {
        "place": place,
        "network": network.state_dict(),
        "optimiser": optimiser.state_dict(),
        "random": torch.get_rng_state(),
    }
    with atomic_write(checkpoint) as file:
        torch.save(state, file)


def _restore(checkpoint: Path, network: Network, optimiser: torch.optim.Optimizer) -> tuple[int, int, int]:
    """The round reached, the batches done in it, and the steps taken in all."""
    if not checkpoint.exists():
        return 0, 0, 0
    state = torch.load(checkpoint, weights_only=True)
    network.load_state_dict(state["network"])
    optimiser.load_state_dict(state["optimiser"])
    torch.set_rng_state(state["random"])
    place: tuple[int, int, int] = state["place"]
    return place
