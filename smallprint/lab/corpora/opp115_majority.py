"""OPP-115 (Wilson et al. 2016), in the majority split of Mousavi Nejad et al. 2020."""

import csv
from collections import defaultdict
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


def read(root: Path, split: Split) -> dict[str, set[SectionPractice]]:
    """Each segment's text, with the practices that at least two of the three annotators saw. A row holds one."""
    segments = defaultdict(set)
    path = Corpus.OPP115.path(root, "splits", "Majority", f"{split}_dataset.csv")
    with path.open(encoding="utf-8", newline="") as file:
        for text, label in csv.reader(file):
            segments[text.replace('""', '"').strip()].add(_PRACTICES[label])
    return dict(segments)
