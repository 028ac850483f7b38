"""The corpora by name, and where each is found."""

import os
from enum import StrEnum
from pathlib import Path

from smallprint.plumbing.errors import InputError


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


def labels_folder() -> Path:
    """The project's own labels are in its checkout, and are not installed with the package."""
    named = os.environ.get("SMALLPRINT_LABELS")
    places = [Path(named)] if named else [Path(__file__).parents[3] / "labels", Path("labels")]
    for place in places:
        if (place / "findings").is_dir():
            return place
    raise InputError(
        str(places[-1]),
        "does not hold Smallprint's labels; run this in a checkout, or set SMALLPRINT_LABELS to a checkout's labels/",
    )
