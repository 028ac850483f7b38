"""Training a network on one gold standard. A run that is cut short goes on from its last saved step."""

import pickle
import random
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from smallprint.lab.study.annotations import Flags
from smallprint.lab.study.networks import BertClassifier, BiLstm
from smallprint.lab.study.settings import ModelFamily, Settings
from smallprint.plumbing.writing import atomic_write, naming_write_faults

SAVE_EVERY = 60.0  # seconds
_BATCH, _SMALLEST_BATCH = 32, 4
_STEPS_WANTED = 250  # in an epoch; less data gets smaller batches
_POOL = 20  # batches sorted by length together, so that little of each is padding
_WARM_UP = 0.1

Network = BiLstm | BertClassifier
Ids = Sequence[Sequence[int]]


def train_and_predict(
    family: ModelFamily,
    texts: Sequence[str],
    gold: Flags,
    test_texts: Sequence[str],
    settings: Settings,
    state_file: Path,
    progress: Callable[[float], None],
) -> Flags:
    torch.set_num_threads(settings.threads)
    torch.set_flush_denormal(True)  # the moments of rare words decay to where a CPU's arithmetic crawls
    torch.manual_seed(settings.seed)
    network = (
        BiLstm(texts, gold.shape[1])
        if family is ModelFamily.BILSTM
        else BertClassifier(settings.encoder, gold.shape[1])
    )
    network.to("cuda" if torch.cuda.is_available() else "cpu")
    ids = network.encode(texts)
    batches = list(_batches(ids, settings.epochs_for(family), random.Random(settings.seed)))
    _fit(network, ids, gold, batches, settings, state_file, progress)
    torch.set_flush_denormal(False)
    return _predict(network, network.encode(test_texts))


def _fit(
    network: Network,
    ids: Ids,
    gold: Flags,
    batches: Sequence[Sequence[int]],
    settings: Settings,
    state_file: Path,
    progress: Callable[[float], None],
) -> None:
    targets = torch.tensor(gold, dtype=torch.float32, device=network.head.weight.device)
    odds = (targets.sum(0) + 1) / ((1 - targets).sum(0) + 1)
    # Unweighted, a rare category is never predicted; fully balanced, it is predicted everywhere.
    weights = odds**-0.5
    network.head.bias.data = (odds * weights).log()
    loss = nn.BCEWithLogitsLoss(pos_weight=weights)
    peak = settings.learning_rate or network.learning_rate
    optimizer = torch.optim.AdamW(network.parameters(), lr=peak, fused=True)
    network.train()
    saved_at = time.monotonic()
    for step in range(_restore(network, optimizer, state_file), len(batches)):
        torch.manual_seed(settings.seed + step)  # so that a resumed run drops out the same units
        done = (step + 0.5) / len(batches)
        optimizer.param_groups[0]["lr"] = peak * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        optimizer.zero_grad()
        loss(_logits(network, [ids[row] for row in batches[step]]), targets[batches[step]]).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        if time.monotonic() - saved_at >= SAVE_EVERY:
            with naming_write_faults(state_file), atomic_write(state_file) as file:
                torch.save((step + 1, network.state_dict(), optimizer.state_dict()), file)
            saved_at = time.monotonic()
            progress(done)


def _restore(network: Network, optimizer: torch.optim.Optimizer, state_file: Path) -> int:
    """The step to go on from. A damaged file costs only the time that it had saved."""
    try:
        step, weights, moments = torch.load(state_file, map_location="cpu", weights_only=True)
    except (OSError, RuntimeError, EOFError, LookupError, ValueError, pickle.UnpicklingError):
        return 0
    network.load_state_dict(weights)
    optimizer.load_state_dict(moments)
    return step


def _batches(ids: Ids, epochs: int, chance: random.Random) -> Iterator[list[int]]:
    size = max(_SMALLEST_BATCH, min(_BATCH, len(ids) // _STEPS_WANTED))
    for _ in range(epochs):
        order = chance.sample(range(len(ids)), len(ids))
        pools = (sorted(pool, key=lambda row: len(ids[row])) for pool in _pieces(order, size * _POOL))
        batches = [batch for pool in pools for batch in _pieces(pool, size)]
        yield from chance.sample(batches, len(batches))


def _predict(network: Network, ids: Ids) -> Flags:
    network.eval()
    predicted = torch.zeros(len(ids), network.head.out_features, dtype=torch.bool)
    with torch.no_grad():
        for batch in _pieces(sorted(range(len(ids)), key=lambda row: len(ids[row])), _BATCH):
            predicted[batch] = _logits(network, [ids[row] for row in batch]).cpu() > 0
    return predicted.numpy()


def _logits(network: Network, ids: Ids) -> Tensor:
    device, longest = network.head.weight.device, max(map(len, ids))
    padded = torch.tensor([[*row, *[network.padding] * (longest - len(row))] for row in ids], device=device)
    lengths = torch.tensor([len(row) for row in ids], device=device)
    return network(padded, torch.arange(longest, device=device) < lengths[:, None])


def _pieces(rows: list[int], size: int) -> Iterator[list[int]]:
    return (rows[start : start + size] for start in range(0, len(rows), size))
