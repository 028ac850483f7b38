"""Dealing whole documents into folds, so that no model is tested on a document that it learned from."""

import hashlib
from dataclasses import dataclass

import numpy as np

from smallprint.lab.study.annotations import Annotations, Counts, Flags
from smallprint.plumbing.errors import InputError

FOLDS = 4
FEW_DOCUMENTS = 20  # a quarter of fewer is too little to test on


@dataclass(frozen=True)
class Folds:
    groups: Counts  # each item's document, as a number
    tests: tuple[Flags, ...]  # the items held out, for each round of training
    by_document: bool  # false if there is only one, whose texts are then dealt singly

    @property
    def tested(self) -> Flags:
        held_out: Flags = np.logical_or.reduce(self.tests)
        return held_out


def split(annotations: Annotations, seed: int, cross_validate: bool | None) -> Folds:
    names = [item.document for item in annotations.items]
    by_document = len(set(names)) > 1
    if not by_document:
        names = [item.text for item in annotations.items]
    # Ordered by hash, so that the deal depends on neither the order of the rows nor a library's random numbers.
    order = sorted(set(names), key=lambda name: hashlib.sha256(f"{seed} {name}".encode(errors="replace")).digest())
    if len(order) < 2:
        raise InputError(annotations.name, "has one text; a study needs some to learn from and some to test on")
    numbers = {name: number for number, name in enumerate(order)}
    groups = np.array([numbers[name] for name in names], dtype=np.int64)
    if cross_validate is None:
        cross_validate = len(order) < FEW_DOCUMENTS
    rounds = min(FOLDS, len(order)) if cross_validate else 1
    return Folds(groups, tuple(groups % FOLDS == fold for fold in range(rounds)), by_document)
