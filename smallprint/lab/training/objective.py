"""The loss of a batch of examples, whichever heads they teach."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from smallprint.extractors.policy.model.layout import EXAMPLE, SIDES, VERBS
from smallprint.extractors.policy.model.tokens import Integers
from smallprint.lab.training.curriculum import Example, rows_of
from smallprint.lab.training.examples import CLASSES, ShortText, Targets
from smallprint.lab.training.network import Network

_WEIGHTS = {"tag": 0.7, "topic": 0.7, "practice": 0.5, "real": 0.5, "concepts": 0.8, "sides": 1.2, "verbs": 0.3}
_WEIGHTS |= {"traits": 0.8, "links": 1.0, "short": 0.8}
_VERBS_OF_SIDES = torch.tensor([[verb in side.verbs for verb in VERBS] for side in SIDES])
_FEW = 4  # phrases; in a passage with more, each counts for less, or one long list would outweigh a batch


def _has_fast_bfloat16() -> bool:
    """Elsewhere it is emulated, and far slower than float32."""
    capabilities: dict[str, object] = getattr(torch.cpu, "get_capabilities", dict)()
    return bool(capabilities.get("avx512_bf16"))


@torch.autocast("cpu", torch.bfloat16, enabled=_has_fast_bfloat16())
def batch_loss(network: Network, batch: Sequence[Example]) -> Tensor:
    states = network.encoder(*(torch.from_numpy(rows_of(example)) for example in batch)).float()
    starts = np.cumsum([0, *(len(rows_of(example)) for example in batch)]).tolist()
    passages = [(start, one) for start, one in zip(starts, batch, strict=False) if isinstance(one, Targets)]
    short = [(start, *one) for start, one in zip(starts, batch, strict=False) if not isinstance(one, Targets)]
    losses = [*_short_losses(network, states, short)]
    if passages:
        losses += (*_sentence_losses(network, states, passages), *_phrase_losses(network, states, passages))
    return torch.stack([_WEIGHTS[name] * loss.sum() for name, loss in losses]).sum()


def _short_losses(
    network: Network, states: Tensor, texts: Sequence[tuple[int, Integers, ShortText]]
) -> Iterator[tuple[str, Tensor]]:
    bounds, spreads = defaultdict(list), defaultdict(list)
    for start, rows, text in texts:
        for head, spread in text.classes.items():
            bounds[head].append((start, start + len(rows)))
            spreads[head].append([spread.get(label, 0.0) for label in CLASSES[head]])
    for head in bounds:
        logits = network.heads[head](_averaging(torch.tensor(bounds[head]), len(states)) @ states)
        yield "short", functional.cross_entropy(logits, torch.tensor(spreads[head]), reduction="sum")


def _sentence_losses(
    network: Network, states: Tensor, passages: Sequence[tuple[int, Targets]]
) -> Iterator[tuple[str, Tensor]]:
    tokens = _joined([start + np.arange(len(one.rows)) for start, one in passages])
    tags = _joined([one.tags for _, one in passages])
    yield "tag", functional.cross_entropy(network.heads["tag"](states)[tokens], tags, reduction="sum")
    vectors = _averaging(_joined([start + one.sentences for start, one in passages]), len(states)) @ states
    yield "topic", _binary(network.heads["topic"](vectors), _joined([one.topics for _, one in passages]))
    ends = torch.tensor([0, *(len(one.sentences) for _, one in passages)]).cumsum(0)
    logits = network.heads["practice"](_averaging(torch.stack([ends[:-1], ends[1:]], 1), len(vectors)) @ vectors)
    practices = torch.tensor([one.practice for _, one in passages])
    yield "practice", functional.cross_entropy(logits, practices, reduction="sum")


def _phrase_losses(
    network: Network, states: Tensor, passages: Sequence[tuple[int, Targets]]
) -> Iterator[tuple[str, Tensor]]:
    firsts = np.cumsum([0, *(len(one.phrases) for _, one in passages)]).tolist()
    phrases = _joined([one.phrases + np.array([start] * 4 + [0, 0]) for start, one in passages])
    pairs = _joined([first + one.pairs for first, (_, one) in zip(firsts, passages, strict=False)])
    real, concepts, sides, verbs, traits, links = network.scorer(states, phrases, pairs)
    gold = {
        name: _joined([getattr(one, name) for _, one in passages])
        for name in ("real", "concepts", "sides", "verbs", "traits", "links")
    }
    crowding = _joined([np.full(len(one.real), (_FEW / max(one.real.sum(), _FEW)) ** 0.5, "f") for _, one in passages])
    weight, held = (crowding * gold["real"])[:, None], gold["sides"][..., None]
    yield "real", _binary(real, gold["real"])
    yield "concepts", functional.cross_entropy(concepts, gold["concepts"], reduction="sum")
    yield "sides", _binary(sides, gold["sides"]) * weight
    yield "verbs", _binary(verbs, gold["verbs"]) * held * _VERBS_OF_SIDES * weight[..., None]
    yield "traits", _binary(traits, gold["traits"]) * held * weight[..., None]
    # A link is asked about only on a side that its first phrase has, and an example only of its own kind.
    alike = (phrases[pairs[:, 0], -1] == phrases[pairs[:, 1], -1])[:, None]
    asked = torch.cat([gold["sides"][pairs[:, 0], :EXAMPLE] * ~alike, alike * 0.5], 1)
    yield "links", _binary(links, gold["links"]) * asked * weight[pairs[:, 0]] ** 2


def _averaging(bounds: Tensor, length: int) -> Tensor:
    inside = (bounds[:, :1] <= torch.arange(length)) & (torch.arange(length) < bounds[:, 1:])
    return inside / inside.sum(1, keepdim=True).clamp(min=1)


def _binary(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")


def _joined(arrays: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.concatenate(arrays))
