"""MAPS's classifier (Story et al. 2019): a TF-IDF + SVM each for data type, party and modality, per segment.

It follows the paper, with the authors' indicative strings, and differs in the solver alone: liblinear for libsvm,
which is far faster on a linear kernel. The paper's search over gamma has no effect on such a kernel.
"""

import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GridSearchCV
from sklearn.svm import LinearSVC

from smallprint.facts.claim import Party
from smallprint.lab.corpora import Corpus, app350
from smallprint.lab.corpora.app350 import App350Policy, MapsPractice
from smallprint.lab.corpora.sentences import sentences
from smallprint.ontology.files import read_yaml

_RULE_BASED = {"Identifier", "Identifier_IMSI", "Identifier_SIM_Serial", "Identifier_SSID_BSSID"}
_PENALTIES = [0.1, 1, 10]
_FOLDS = 5
_PLAIN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")

Flags = NDArray[np.bool_]


def classify(
    root: Path, training: Sequence[app350.App350Segment], policies: Sequence[App350Policy]
) -> list[set[MapsPractice]]:
    """The practices that each policy describes as performed: those for which one segment passes all three."""
    strings = read_yaml(Corpus.APP350.path(root, "features.yml"))
    by_type = {
        app350.parse_practice(entry["practices"][0]).data_type: entry["features"] for entry in strings["data_types"]
    }
    segments = _Segments(training, [segment.text for policy in policies for segment in policy.segments])
    performed = segments.flag(strings["modalities"]["PERFORMED"], lambda practice: practice.performed)
    parties = {
        Party.FIRST: segments.flag(strings["parties"]["FirstParty"], _has_party(Party.FIRST)),
        Party.THIRD: segments.flag(strings["parties"]["ThirdParty"], _has_party(Party.THIRD)),
    }
    owners = np.repeat(range(len(policies)), [len(policy.segments) for policy in policies])
    found: list[set[MapsPractice]] = [set() for _ in policies]
    for data_type in app350.MAPS_TYPES:
        signs_on = data_type in app350.SIGN_ON_TYPES
        keywords = by_type["SSO" if signs_on else data_type]
        named = (
            segments.contain(keywords) if data_type in _RULE_BASED else segments.flag(keywords, _has_type(data_type))
        )
        for practice in (practice for practice in app350.MAPS_PRACTICES if practice.data_type == data_type):
            for owner in owners[named & performed & (signs_on | parties[practice.party])]:
                found[owner].add(practice)
    return found


def _has_party(party: Party) -> Callable[[MapsPractice], bool]:
    return lambda practice: practice.party is party and practice.data_type not in app350.SIGN_ON_TYPES


def _has_type(data_type: str) -> Callable[[MapsPractice], bool]:
    return lambda practice: practice.data_type == data_type


class _Segments:
    """The training segments followed by those to classify."""

    def __init__(self, training: Sequence[app350.App350Segment], texts: Sequence[str]) -> None:
        self._training = training
        whole = [segment.text for segment in training] + list(texts)
        self._sentences = [[_plain(sentence) for sentence in sentences(text)] for text in whole]
        self._texts = [" ".join(parts) for parts in self._sentences]
        self._whole_vectors = self._tfidf(self._texts)

    def contain(self, keywords: Sequence[str]) -> Flags:
        return np.asarray(_indicators(self._texts[len(self._training) :], keywords).any(1))

    def flag(self, keywords: Sequence[str], is_positive: Callable[[MapsPractice], bool]) -> Flags:
        """Cross-validation picks the penalty, and whether to read only the sentences that hold a keyword."""
        labels = [any(map(is_positive, segment.practices)) for segment in self._training]
        if not any(labels):
            return np.zeros(len(self._texts) - len(labels), dtype=np.bool_)
        indicators = _indicators(self._texts, keywords)
        lowered = [keyword.lower() for keyword in keywords]
        filtered = [
            " ".join(part for part in parts if any(keyword in part for keyword in lowered)) if flags.any() else ""
            for parts, flags in zip(self._sentences, indicators, strict=True)
        ]
        searches = []
        for vectors in (self._whole_vectors, self._tfidf(filtered)):
            features = sparse.hstack([vectors, sparse.csr_matrix(indicators)], format="csr")
            searches.append((_search(features[: len(labels)], labels), features[len(labels) :]))
        best, features = max(searches, key=lambda search: search[0].best_score_)
        flagged: Flags = best.predict(features)
        return flagged

    def _tfidf(self, texts: Sequence[str]) -> Any:
        vectoriser = TfidfVectorizer(stop_words="english", ngram_range=(1, 2), binary=True)
        known = vectoriser.fit_transform(texts[: len(self._training)])
        return sparse.vstack([known, vectoriser.transform(texts[len(self._training) :])])


def _search(features: Any, labels: Sequence[bool]) -> Any:
    machine = LinearSVC(loss="hinge", class_weight="balanced", tol=0.1, max_iter=200, random_state=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        return GridSearchCV(machine, {"C": _PENALTIES}, scoring="f1", cv=_FOLDS).fit(features, labels)


def _indicators(texts: Sequence[str], keywords: Sequence[str]) -> Flags:
    lowered = [keyword.lower() for keyword in keywords]
    return np.array([[keyword in text for keyword in lowered] for text in texts])


def _plain(text: str) -> str:
    words = text.translate(_PLAIN_PUNCTUATION).lower().split()
    return f" {' '.join(words).encode('ascii', 'ignore').decode()} "
