import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

from smallprint.extractors.document.headings.classifiers import TextClassifier
from smallprint.lab.corpora.asdus import held_out_pages
from smallprint.lab.heading_scores import match_headings
from smallprint.lab.headings_training import export_trees
from smallprint.plumbing.errors import InputError


def test_headings_are_matched_within_each_document():
    match = match_headings([{"a", "b"}, {"c"}], [{"a", "c", "d"}, {"c"}])
    assert (match.precision, match.recall, match.f1, match.mean_f1) == pytest.approx((2 / 3, 1 / 2, 4 / 7, 0.7))


def test_asdus_holds_out_some_pages_and_gives_titles_by_their_letters(tmp_path):
    for number in range(20):
        site = tmp_path / "asdus" / f"site{number}"
        site.mkdir(parents=True)
        (site / "gold.html").write_bytes("<h2>1. Children’s <b>Data</b> &amp; Us</h2><h3>Other</h3>".encode("cp1252"))
    pages = held_out_pages(tmp_path)
    assert 0 < len(pages) < 20
    assert all(titles == {"childrensdataus"} for titles in pages.values())


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(InputError, match="asdus"):
        held_out_pages(tmp_path)


def test_exported_trees_score_as_scikit_learn_does():
    rows = np.random.default_rng(0).normal(size=(400, 5)).astype(np.float32)
    booster = HistGradientBoostingClassifier(max_iter=5, max_depth=6).fit(rows, rows[:, 0] * rows[:, 1] > 0.2)
    classifier = TextClassifier(np.zeros(1), *export_trees(booster))
    assert classifier.sum_trees(rows) == pytest.approx(booster.decision_function(rows), abs=1e-5)
