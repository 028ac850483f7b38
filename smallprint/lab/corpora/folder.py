"""The corpora by name, and where each is found."""

from enum import StrEnum
from pathlib import Path

from smallprint.facts.errors import InputError


class Split(StrEnum):
    TRAIN = "train"
    VALIDATION = "validation"
    TEST = "test"


class Corpus(StrEnum):
    """Each value is also the name of the corpus's folder."""

    APP350 = "app350"
    OPP115 = "opp115"
    PAGES = "pages"  # of the Open Terms Archive
    PIEXTRACT = "piextract"
    POLICYIE = "policyie"
    PRIVCORPUS = "privcorpus"

    def is_in(self, root: Path) -> bool:
        return (root / self).is_dir()

    def path(self, root: Path, *parts: str) -> Path:
        """A file or folder of this corpus, which must exist."""
        path = root.joinpath(self, *parts)
        if not path.exists():
            raise InputError(str(path), f"not found; unpack the whole {self} corpus in {root}")
        return path
