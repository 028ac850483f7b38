"""OPP-115 (Wilson et al. 2016), in the majority split of Mousavi Nejad et al. 2020."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from smallprint.facts.document import SectionPractice
from smallprint.lab.corpora.folder import Corpus, Split

_PRACTICES = {
    "First Party Collection/Use": SectionPractice.FIRST_PARTY,
    "Third Party Sharing/Collection": SectionPractice.THIRD_PARTY,
    "User Choice/Control": SectionPractice.CHOICE,
    "User Access, Edit and Deletion": SectionPractice.ACCESS,
    "Introductory/Generic": SectionPractice.INTRODUCTION,
    "Policy Change": SectionPractice.POLICY_CHANGE,
    "Data Security": SectionPractice.SECURITY,
    "International and Specific Audiences": SectionPractice.AUDIENCES,
    "Practice not covered": SectionPractice.NOT_COVERED,
    "Data Retention": SectionPractice.RETENTION,
    "Privacy contact information": SectionPractice.CONTACT,
    "Do Not Track": SectionPractice.DO_NOT_TRACK,
}


@dataclass(frozen=True, slots=True)
class SplitSegment:
    text: str
    practices: frozenset[SectionPractice]  # those that at least two of the three annotators saw
    minority: frozenset[SectionPractice]  # those that only one saw


def read(root: Path, split: Split) -> list[SplitSegment]:
    union: dict[str, set[SectionPractice]] = {}
    for part in Split:  # the union standard is split differently, so a segment may be in any of its files
        union |= _labels(root, "Union", part)
    return [
        SplitSegment(text, frozenset(practices), frozenset(union.get(text, set()) - practices))
        for text, practices in _labels(root, "Majority", split).items()
    ]


def _labels(root: Path, standard: str, split: Split) -> dict[str, set[SectionPractice]]:
    """The files hold one row per segment and label."""
    labels = defaultdict(set)
    with Corpus.OPP115.path(root, "splits", standard, f"{split}_dataset.csv").open(
        encoding="utf-8", newline=""
    ) as file:
        for text, label in csv.reader(file):
            labels[text.replace('""', '"').strip()].add(_PRACTICES[label])
    return labels
