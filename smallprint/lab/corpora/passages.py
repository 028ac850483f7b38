"""The model-labelled passages. The labels hold places and hashes; the text comes from the corpora."""

import csv
import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy.marks import Marks
from smallprint.extractors.policy.notation import parse
from smallprint.extractors.policy.passages import Passage, Sentence, cut_passages
from smallprint.facts.document import Document
from smallprint.lab.corpora.folder import Corpus, Split, labels_folder

SOURCES = (Corpus.PRIVCORPUS, Corpus.PAGES)
RESERVE = "reserve"

_SHOWN_SENTENCE = re.compile(r"(?:<([^<>]*)> )?\[\d+\] (.*?)(?= (?:<[^<>]*> )?\[\d+\] |$)")


class LabelRow(NamedTuple):
    source: str  # the policy's file, within the folder of corpora
    number: int  # of the passage there, which tells two with the same text apart
    key: str
    line: str


class LabelledPassage(NamedTuple):
    source: str
    passage: Passage
    marks: Marks


def part_of(source: str) -> str:
    """What a policy's passages may be labelled for. The reserve is left unlabelled, to test findings."""
    name = Path(source).name.removesuffix("_policy.txt")
    lot = int(hashlib.sha256(name.encode()).hexdigest(), 16) % 100
    if "versions" in Path(source).parts or lot >= (23 if source.startswith(Corpus.PAGES) else 33):
        return Split.TRAIN
    return Split.TEST if lot < 14 else Split.VALIDATION if lot < 23 else RESERVE


def file_of(part: str) -> Path:
    return labels_folder() / "passages" / f"{part}.tsv"


def labels(part: str) -> list[LabelRow]:
    """`part` is a split, or `test-second` for the test's other reading."""
    with file_of(part).open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [LabelRow(source, int(number), key, line) for source, number, key, line in rows]


def labelled_policies(
    root: Path, part: str, corpora: Collection[Corpus] = SOURCES
) -> Iterator[tuple[Document, list[LabelledPassage]]]:
    """A label is left out if its policy is absent, or the document reader now cuts its passage otherwise."""
    by_source = defaultdict(list)
    for label in labels(part):
        by_source[label.source].append(label)
    for source, own in by_source.items():
        if Path(source).parts[0] not in corpora or not (root / source).is_file():
            continue
        document = read_structure((root / source).read_bytes(), Path(source).name)
        by_key: dict[str, dict[int, Passage]] = defaultdict(dict)
        for number, passage in enumerate(cut_passages(document)):
            by_key[passage.key][number] = passage
        found = []
        for label in own:
            if alike := by_key.get(label.key):
                passage = alike[min(alike, key=lambda number: abs(number - label.number))]
                found.append(LabelledPassage(source, passage, parse(label.line, passage)))
        yield document, found


def labelled_passages(root: Path, part: str, corpora: Collection[Corpus] = SOURCES) -> list[LabelledPassage]:
    return [one for _, found in labelled_policies(root, part, corpora) for one in found]


def written_passages(path: Path | None = None) -> list[LabelledPassage]:
    """Those written for classes that the corpora lack, each as a labeller is shown it and then `= ` and its line."""
    path = path or labels_folder() / "passages" / "written.txt"
    found = []
    for entry in re.split(r"(?m)^##.*\n", path.read_text(encoding="utf-8"))[1:]:
        *context, text, line = entry.strip().splitlines()
        named = dict(one.split(": ", 1) for one in context)
        sentences = tuple(Sentence(words, 0, 0, column) for column, words in _SHOWN_SENTENCE.findall(text))
        passage = Passage(sentences, named.get("H", ""), named.get("LEAD", ""))
        found.append(LabelledPassage(path.name, passage, parse(line.removeprefix("= "), passage)))
    return found
