"""The networks, in torch: two ways from tokens to vectors, and the heads that both share."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from torch import Tensor, nn
from torch.nn import functional

from smallprint.extractors.policy.model.layout import EXAMPLE, KINDS, SIDES, TRAITS, VERBS
from smallprint.extractors.policy.model.tokens import PLACE, TOKEN, Feature

_PHRASE_WIDTH = 320
_PAIR_WIDTH = 160
_WORD_WIDTH = 96
_QUICK_WIDTH = 256
_NEIGHBOURS = 2
_FADING = 0.88  # of a word's weight with each token of distance
_DISTANCES = 24
_DROPOUT = 0.1
_LONGEST_MASK = 2**22


class QuickDropout(nn.Module):
    """Cuts each mask from one long one. Drawing them afresh takes a tenth of the training time."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._mask = (torch.rand(_LONGEST_MASK) >= share) / (1 - share)

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        start = int(torch.randint(_LONGEST_MASK - values.numel(), ()))
        return values * self._mask[start : start + values.numel()].view_as(values)


class Transformer(nn.Module):
    """Reads passages laid end to end, so that no time goes on padding. None sees its neighbours."""

    def __init__(self, base: SentenceTransformer, concepts: int) -> None:
        super().__init__()
        self.bert = base.transformers_model
        self.width: int = self.bert.config.hidden_size
        self.bert.embeddings.requires_grad_(False)
        self.bert.embeddings.dropout = dropout = QuickDropout(_DROPOUT)
        for layer in self.bert.encoder.layer:
            layer.attention.output.dropout = layer.output.dropout = dropout
        self.features = _zeroed(nn.Embedding(Feature.FIRST_CONCEPT + concepts, self.width, padding_idx=Feature.NONE))

    def forward(self, *texts: Tensor) -> Tensor:
        """One vector per token, for the rows of each text."""
        positions = torch.cat([torch.arange(text.shape[0]) for text in texts])
        rows = torch.cat(texts)
        tokens = rows[None, :, TOKEN]
        states: Tensor = self.bert.embeddings(tokens, torch.zeros_like(tokens), positions[None])[0]
        states = states + self.features(rows[:, PLACE:]).sum(1)
        lengths = [text.shape[0] for text in texts]
        for layer in self.bert.encoder.layer:
            states = layer.attention.output(_attend(layer.attention.self, states, lengths), states)
            states = layer.output(layer.intermediate(states), states)
        return states


class WordSums(nn.Module):
    """The quick engine's stand-in: a linear map of a word, its neighbours, the words on each side and the context."""

    def __init__(self, base: SentenceTransformer, concepts: int) -> None:
        super().__init__()
        self.width = _QUICK_WIDTH
        words = base.transformers_model.embeddings.word_embeddings.weight.detach()
        words = words - words.mean(0)
        reduced = words @ torch.linalg.svd(words, full_matrices=False).Vh[:_WORD_WIDTH].T
        self.words = nn.Embedding.from_pretrained(reduced / reduced.std() / 2, freeze=False)
        size = reduced.shape[1]
        self.features = _zeroed(nn.Embedding(Feature.FIRST_CONCEPT + concepts, size, padding_idx=Feature.NONE))
        self.mix = nn.Linear(size * (2 * _NEIGHBOURS + 5), self.width)
        self.dropout = QuickDropout(2 * _DROPOUT)

    def forward(self, *texts: Tensor) -> Tensor:
        rows = torch.cat(texts)
        vectors = self.dropout(self.words(rows[:, TOKEN]) + self.features(rows[:, PLACE:]).sum(1))
        # Splitting would fix the length of the one text that the export traces.
        parts = vectors.split([text.shape[0] for text in texts]) if len(texts) > 1 else [vectors]
        surroundings = torch.cat([self._surroundings(*pair) for pair in zip(parts, texts, strict=True)])
        return self.mix(surroundings)

    @staticmethod
    def _surroundings(vectors: Tensor, rows: Tensor) -> Tensor:
        length = vectors.shape[0]
        padded = functional.pad(vectors, (0, 0, _NEIGHBOURS, _NEIGHBOURS))
        near = [padded[shift : shift + length] for shift in range(2 * _NEIGHBOURS + 1)]
        places, distances = rows[:, PLACE], (torch.arange(length)[:, None] - torch.arange(length)).float()
        before = (distances > 0) * (places[:, None] == places) * _FADING ** distances.abs() / 2
        masks = ((places == place).float() for place in (Feature.HEADING, Feature.LEAD))
        context = [((mask / (mask.sum() + 1).sqrt()) @ vectors).expand_as(vectors) for mask in masks]
        return torch.cat([*near, before @ vectors, before.T @ vectors, *context], 1)


class Scorer(nn.Module):
    """Scores phrases and their pairs. `layout.py` says what the columns are."""

    def __init__(self, width: int, concepts: int) -> None:
        super().__init__()
        self.kinds = nn.Embedding(len(KINDS), _PHRASE_WIDTH)
        self.phrase = nn.Linear(4 * width, _PHRASE_WIDTH)
        self.sizes = [1, concepts, len(SIDES), len(SIDES) * len(VERBS), len(TRAITS), len(SIDES) * len(TRAITS)]
        self.outputs = nn.Linear(_PHRASE_WIDTH, sum(self.sizes))
        nn.init.constant_(self.outputs.bias[-self.sizes[-1] :], -2.5)  # most traits are absent
        self.ends = nn.Linear(_PHRASE_WIDTH, 4 * _PAIR_WIDTH)
        self.between = nn.Linear(width, _PAIR_WIDTH)
        self.distances = _zeroed(nn.Embedding(2 * _DISTANCES + 1, _PAIR_WIDTH))
        self.sentence_distances = _zeroed(nn.Embedding(7, _PAIR_WIDTH))
        self.pair = nn.Sequential(nn.GELU(), nn.Linear(_PAIR_WIDTH, _PAIR_WIDTH), nn.GELU())
        self.links = nn.Linear(_PAIR_WIDTH, EXAMPLE + 1)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, states: Tensor, phrases: Tensor, pairs: Tensor) -> tuple[Tensor, ...]:
        start, end, opening, closing, sentence, kind = phrases.unbind(1)
        sums = _running_sums(states)
        seen = [_mean(sums, start, end), states[start], states[end - 1], _mean(sums, opening, closing)]
        vectors = self.dropout(functional.gelu(self.phrase(torch.cat(seen, 1)) + self.kinds(kind) / 4))
        real, concepts, sides, verbs, traits, traits_by_side = self.outputs(vectors).split(self.sizes, 1)
        traits = traits[:, None] + traits_by_side.reshape(-1, len(SIDES), len(TRAITS))

        one, other = pairs.unbind(1)
        first, second, left, right = self.ends(vectors).split(_PAIR_WIDTH, 1)
        gap = (start[other] - start[one]).float()
        distance = (gap.sign() * (gap.abs().log1p() * 4).clamp(max=_DISTANCES)).long() + _DISTANCES
        between = _mean(
            _running_sums(self.between(states)), torch.minimum(end[one], end[other]), start[one].maximum(start[other])
        )
        apart = self.distances(distance) + self.sentence_distances((sentence[other] - sentence[one]).clamp(-3, 3) + 3)
        links = self.links(self.pair(first[one] + second[other] + left[one] * right[other] + between + apart))
        return real[:, 0], concepts, sides, verbs.reshape(-1, len(SIDES), len(VERBS)), traits, links


class Network(nn.Module):
    def __init__(self, encoder: Transformer | WordSums, classes: Mapping[str, Sequence[str]], concepts: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.heads = nn.ModuleDict({head: nn.Linear(encoder.width, len(labels)) for head, labels in classes.items()})
        self.scorer = Scorer(encoder.width, concepts)
        nn.init.constant_(self.heads["topic"].bias, -4.0)  # nearly every topic is absent


def _attend(attention: Any, states: Tensor, lengths: list[int]) -> Tensor:
    shape = (1, -1, attention.num_attention_heads, attention.attention_head_size)
    projections = [linear(states).float().view(shape) for linear in (attention.query, attention.key, attention.value)]
    # Splitting would fix the length of the one text that the export traces.
    parts = zip(*(p.split(lengths, 1) for p in projections), strict=True) if len(lengths) > 1 else [tuple(projections)]
    attend = partial(functional.scaled_dot_product_attention, scale=1 / math.sqrt(attention.attention_head_size))
    with torch.autocast("cpu", enabled=False):  # short texts attend faster in float32
        mixed = [attend(*(projection.transpose(1, 2) for projection in part)).transpose(1, 2) for part in parts]
    return torch.cat(mixed, 1).flatten(2)[0]


def _running_sums(vectors: Tensor) -> Tensor:
    return torch.cat([vectors[:1].float() * 0, vectors.float().cumsum(0)])


def _mean(sums: Tensor, start: Tensor, end: Tensor) -> Tensor:
    return (sums[end.maximum(start)] - sums[start]) / (end - start).clamp(min=1)[:, None]


def _zeroed(embedding: nn.Embedding) -> nn.Embedding:
    nn.init.zeros_(embedding.weight)
    return embedding
