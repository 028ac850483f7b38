"""Scoring the estimate, on a miniature OPP-115 whose annotators follow a known pattern."""

import json

import numpy as np
import pytest

from smallprint.lab.corpora import opp115_annotators, opp115_majority
from smallprint.lab.corpora.folder import Split
from tests.cli.running import run
from tests.lab.corpora import write_opp115, write_rows, write_text

pytest.importorskip("sklearn")

FIRST_PARTY = "First Party Collection/Use"
# Each sentence, and how many of the three mark it.
SENTENCES = {
    "Weather {n} keeps changing.": 0,
    "Badges {n} matter to us.": 1,
    "Surveys {n} teach us things.": 2,
    "We collect your name on day {n}.": 3,
}


def write_policy(root, name, segments):
    """`segments` gives each one's text, its category and how many annotators mark it."""
    write_text(root / "opp115/sanitized_policies" / f"{name}.html", "|||".join(f"<p>{s[0]}</p>" for s in segments))
    rows = [
        (0, "batch", who, 0, number, category, json.dumps({"Type": {"selectedText": text}}), "", "")
        for number, (text, category, readers) in enumerate(segments)
        for who in range(readers)
    ]
    write_rows(root / "opp115/annotations" / f"{name}.csv", rows)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    root = tmp_path_factory.mktemp("corpora")
    for n in range(12):
        write_policy(root, n, [(text.format(n=n), FIRST_PARTY, count) for text, count in SENTENCES.items()] * 3)
    return root


def test_statements_get_their_own_annotators(corpus):
    from smallprint.lab.evaluation.annotator_counts import count_readers, read_page

    policy = opp115_annotators.read(corpus)[0]
    assert list(count_readers(read_page(corpus, policy), list(policy.sentences)).values()) == [0, 1, 2, 3] * 3


def test_the_estimate_is_scored_on_every_policy(corpus):
    scores = run("eval", "--corpus", corpus, "--task", "agreement", "--format", "json").json()
    figures = {one["name"]: one["value"] for one in scores["figures"] if one["test"] == "Agreement, 144 statements"}
    assert figures["Brier score of a constant"] == pytest.approx(5 / 36)
    assert figures["Brier score"] < 0.25


def test_calibration_error_is_by_band_and_not_of_the_mean():
    from smallprint.lab.evaluation.calibration import calibration_error

    estimates = np.array([0.2, 0.2, 0.8, 0.8])
    assert calibration_error(estimates, np.array([0.0, 0.4, 0.6, 1.0])) == pytest.approx(0)
    assert calibration_error(estimates, np.array([0.5, 0.5, 0.5, 0.5])) == pytest.approx(0.3)


def test_each_standard_has_its_own_gold(tmp_path):
    write_opp115(tmp_path)
    collects, encrypts = opp115_majority.read(tmp_path, Split.TEST)
    write_policy(tmp_path, "one", [(collects, FIRST_PARTY, 3), (encrypts, "Data Security", 1)])
    results = run("eval", "--corpus", tmp_path, "--task", "opp115", "--format", "json").json()["results"]
    support = {
        result["test"].partition(", ")[2]: sum(score["support"] for score in result["classes"])
        for result in results
        if result["system"] == "model engine" and "categories" in result["test"]
    }
    assert support == {"union": 2, "majority": 1, "complete agreement": 1}
