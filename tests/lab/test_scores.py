import random

import pytest

from smallprint.lab.scores import Marked, Tally, tally_choices, tally_sets


def test_scores_equal_scikit_learns():
    metrics = pytest.importorskip("sklearn.metrics")
    draw = random.Random(1)
    gold, predicted = ([[draw.random() < 0.3 for _ in "abc"] for _ in range(60)] for _ in range(2))
    named = (
        [[label for label, has in zip("abc", row, strict=True) if has] for row in rows] for rows in (gold, predicted)
    )

    result = tally_sets(*named).result("test", "system", cases=60)

    assert result.micro_f1 == pytest.approx(metrics.f1_score(gold, predicted, average="micro"))
    assert result.macro_f1 == pytest.approx(metrics.f1_score(gold, predicted, average="macro"))
    absent = ([[not has for has in row] for row in rows] for rows in (gold, predicted))
    assert result.negative_f1 == pytest.approx(metrics.f1_score(*absent, average="macro"))


def test_a_rare_class_counts_in_micro_f1_but_not_in_macro():
    result = tally_sets([["common"], ["common", "rare"]], [["common"], ["common"]]).result("", "", least_support=2)
    assert (result.macro_f1, result.micro_f1) == (1.0, pytest.approx(0.8))


def test_no_answer_costs_recall_alone():
    result = tally_choices(["a", "a"], ["a", None]).result("", "")
    assert (result.precision, result.recall) == (1.0, 0.5)


def test_spans_of_one_label_match_by_overlap():
    tally = Tally()
    found = [Marked(0, 4, "a"), Marked(10, 12, "a"), Marked(15, 25, "a"), Marked(0, 4, "b"), Marked(4, 10, "a")]
    tally.add_spans([Marked(0, 4, "a"), Marked(10, 20, "a")], found)
    result = tally.result("", "")
    assert (result.precision, result.recall) == (0.6, 1.0)
