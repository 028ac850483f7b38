"""The choices that decide a trained model."""

from dataclasses import dataclass

from smallprint.lab.corpora import Corpus


@dataclass(frozen=True)
class Plan:
    """The defaults give the shipped model."""

    corpora: tuple[Corpus, ...] = (Corpus.PRIVCORPUS, Corpus.PAGES)
    base: str = "sentence-transformers/all-MiniLM-L6-v2"
    rounds: int = 6
    seed: int = 0
