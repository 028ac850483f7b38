"""The project's own model-labelled phrases, with a validation part cut from their training part."""

import csv
from dataclasses import dataclass

from smallprint.lab.corpora.folder import Split, labels_folder
from smallprint.ontology import Kind

_FILES = {Kind.DATA: "items.tsv", Kind.PURPOSE: "purposes.tsv"}
_VALIDATION_STRIDE = 8


@dataclass(frozen=True, slots=True)
class LabelledPhrase:
    text: str
    privstruct: str  # one of privstruct.ITEMS or privstruct.PURPOSES
    concept: str | None  # None where the phrase names no data, or no purpose


def read(kind: Kind, split: Split) -> list[LabelledPhrase]:
    with (labels_folder() / _FILES[kind]).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        own = [row for row in rows if (row["split"] == Split.TEST) == (split is Split.TEST)]
    if split is not Split.TEST:
        own = [row for n, row in enumerate(own) if (n % _VALIDATION_STRIDE == 0) == (split is Split.VALIDATION)]
    return [LabelledPhrase(row["phrase"], row["class"], row["concept"] or None) for row in own]
