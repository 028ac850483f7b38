"""The archive of a model's linear parts."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
from numpy.typing import NDArray

from smallprint.extractors.policy.model.encoder import reading
from smallprint.extractors.policy.model.linear import Blend, Linear

_PARTS = {"heads": Linear, "blends": Blend}
_HALVED_ABOVE = 20_000  # larger arrays are stored as 16-bit floats


@dataclass(frozen=True)
class Weights:
    concepts: Sequence[str]  # those that the ontology had in training, in the network's order
    heads: Mapping[str, Linear]
    blends: Mapping[str, Blend] = field(default_factory=dict)


def save_weights(weights: Weights, folder: Path) -> None:
    arrays: dict[str, Any] = {"concepts": np.array(weights.concepts)}
    for group in _PARTS:
        for name, part in getattr(weights, group).items():
            arrays.update(_flatten(f"{group}/{name}", part))
    np.savez(folder / "heads.npz", **arrays)


def load_weights(folder: Path) -> Weights:
    groups: dict[str, dict[str, Any]] = {group: {} for group in _PARTS}
    with reading(folder / "heads.npz") as path, np.load(path, allow_pickle=False) as archive:
        for group, name in dict.fromkeys(tuple(key.split("/")[:2]) for key in archive if "/" in key):
            groups[group][name] = _rebuild(_PARTS[group], f"{group}/{name}", archive)
        return Weights(tuple(archive["concepts"].tolist()), **groups)


def _flatten(key: str, value: Any) -> Iterator[tuple[str, NDArray[Any]]]:
    if dataclasses.is_dataclass(value):
        for member in dataclasses.fields(value):
            yield from _flatten(f"{key}/{member.name}", getattr(value, member.name))
    else:
        array = np.asarray(value)
        yield key, array.astype(np.float16) if array.dtype.kind == "f" and array.size > _HALVED_ABOVE else array


def _rebuild(kind: Any, key: str, archive: Mapping[str, NDArray[Any]]) -> Any:
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return kind(**{name: _rebuild(hint, f"{key}/{name}", archive) for name, hint in get_type_hints(kind).items()})
    array = archive[key]
    if array.ndim == 0:
        return array.item()
    if array.dtype.kind == "U":
        return tuple(array.tolist())
    return array.astype(np.float32) if array.dtype.kind == "f" else array
