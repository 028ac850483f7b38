"""The study's arithmetic, against scikit-learn's and statsmodels'."""

import numpy as np
import pytest
from sklearn import metrics
from statsmodels.stats import inter_rater

from smallprint.lab.study import agreement, linear, run, team_table
from smallprint.lab.study.resampling import Bootstrap, estimate
from smallprint.lab.study.scoring import FamilyScorer
from smallprint.lab.study.settings import ModelFamily, Settings
from smallprint.lab.study.splitting import split
from smallprint.lab.study.standards import gold_standards
from tests.lab.study_data import as_csv, team_rows


def read(rows):
    return team_table.read(as_csv(rows).encode(), "t.csv")


def scorer(golds, predictions, groups):
    names = [str(number) for number in range(golds["union"].shape[1])]
    return FamilyScorer(ModelFamily.SVM, names, golds, predictions, Bootstrap(groups, 0))


@pytest.mark.parametrize("annotators", [2, 3, 4, 7])
def test_the_kappas_are_the_libraries(annotators):
    found = read(team_rows(annotators=range(annotators), noise=0.4, seed=annotators))
    bootstrap = Bootstrap(split(found, 0, None).groups, 0)
    for column, one in enumerate(agreement.by_category(found, gold_standards(found), bootstrap)):
        votes = found.votes[:, :, column].astype(int)
        assert one.fleiss_kappa.value == pytest.approx(inter_rater.fleiss_kappa(inter_rater.aggregate_raters(votes)[0]))
        assert one.fleiss_kappa.low < one.fleiss_kappa.value < one.fleiss_kappa.high
        for pair, kappa in one.cohen_kappa.items():
            assert kappa == pytest.approx(metrics.cohen_kappa_score(*(votes[:, int(n) - 1] for n in pair.split("-"))))


def test_a_pair_of_people_is_compared_whatever_their_seats():
    rows = team_rows(4, ("a", "b", "c"), 0.4) + [(f"x{d}", *rest) for d, *rest in team_rows(2, ("b", "c", "d"), 0.4, 1)]
    pairs = {pair.annotators: pair for pair in agreement.by_annotators(read(rows))}
    assert ("a", "d") not in pairs
    shared = [[label == "sharing" for _, _, who, label in rows if who == name] for name in "bc"]
    assert pairs["b", "c"].texts == 72
    assert pairs["b", "c"].cohen_kappa["sharing"] == pytest.approx(metrics.cohen_kappa_score(*shared))


def test_a_kappa_of_a_label_that_is_always_given_is_undefined():
    found = read([(n, n, who, "x") for n in range(6) for who in "ab"])
    [one] = agreement.by_category(found, gold_standards(found), Bootstrap(np.arange(6), 0))
    assert (one.fleiss_kappa.value, one.cohen_kappa) == (None, {"1-2": None})


@pytest.mark.parametrize("seed", range(3))
def test_the_scores_are_scikit_learns(seed):
    chance = np.random.default_rng(seed)
    strength = chance.random((300, 3))
    golds = {"union": strength > 0.5, "majority": strength > 0.7, "complete": strength > 0.9}
    predictions = {name: gold ^ (chance.random(gold.shape) < 0.2) for name, gold in golds.items()}
    predictions["complete"][:, 2] = False
    scored = scorer(golds, predictions, np.arange(300) % 10)
    for score in scored.scores():
        gold, said = (side[score.standard][:, int(score.category)] for side in (golds, predictions))
        expected = metrics.precision_recall_fscore_support(gold, said, average="binary", zero_division=0)[:3]
        assert (score.precision, score.recall, score.f1) == pytest.approx(expected)
        assert (score.accuracy, score.support) == pytest.approx((metrics.accuracy_score(gold, said), gold.sum()))

    def macro(learned, gold):
        return metrics.f1_score(golds[gold], predictions[learned], average="macro", zero_division=0)

    for mean in scored.means():
        assert mean.f1_by_gold == pytest.approx({gold: macro(mean.standard, gold) for gold in golds})
    gap = next(scored.differences())
    assert gap.f1.value == pytest.approx(macro("complete", "complete") - macro("union", "union"))
    assert gap.f1_common_gold.value == pytest.approx(macro("complete", "majority") - macro("union", "majority"))


def test_equal_prevalence_removes_a_gap_that_rarity_alone_makes():
    place = np.arange(1000)[:, None]
    golds = {"union": place < 500, "majority": place < 300, "complete": place < 100}
    predictions = {name: gold ^ (place % 10 == 0) for name, gold in golds.items()}  # each errs on a tenth
    gap = next(scorer(golds, predictions, place[:, 0] // 10 % 10).differences())
    assert gap.f1.high < -0.2
    assert gap.f1_equal_prevalence.value == pytest.approx(0)


def test_a_difference_is_resampled_in_pairs():
    chance = np.random.default_rng(0)
    gold, said = chance.random((2, 200, 1)) < 0.5
    names = ("union", "majority", "complete")
    scored = scorer(dict.fromkeys(names, gold), dict.fromkeys(names, said), np.arange(200) % 8)
    assert next(scored.means()).f1.low < next(scored.means()).f1.high
    assert next(scored.differences()).f1.model_dump() == {"value": 0, "low": 0, "high": 0}


def test_intervals_are_as_wide_as_the_documents_make_them():
    documents = np.arange(4000) // 100
    share = estimate(Bootstrap(documents, 0).totals((documents % 2)[:, None])[:, 0] / 4000)
    assert (share.low, share.value, share.high) == pytest.approx((0.345, 0.5, 0.655), abs=0.025)  # 40 tosses of a coin


@pytest.mark.parametrize(("documents", "rounds"), [(2, 2), (3, 3), (19, 4), (20, 1)])
def test_a_document_is_never_on_both_sides(documents, rounds):
    found = read(team_rows(documents))
    names = np.array([item.document for item in found.items])
    dealt = split(found, 0, None)
    assert len(dealt.tests) == rounds
    assert np.sum(dealt.tests, axis=0).max() == 1
    assert all(set(names[test]) and not set(names[test]) & set(names[~test]) for test in dealt.tests)


def test_each_standard_trains_its_own_model_and_none_on_the_test_texts(monkeypatch):
    found, learned = read(team_rows(20, noise=0.4)), []
    train = linear.LinearModels.train_and_predict
    monkeypatch.setattr(linear.LinearModels, "train_and_predict", lambda *all: learned.append(all[2]) or train(*all))
    result = run.study(found, Settings(models=(ModelFamily.NB,)))
    training = [item.document not in result.split.test_documents for item in found.items]
    assert [gold.tolist() for gold in learned] == [gold[training].tolist() for gold in gold_standards(found).values()]


def test_the_most_contested_come_first_and_once():
    given = {"calm": "xxx", "split": "xxy", "torn": "xyz"}
    rows = [(d, text, who, label) for d in "pq" for text, labels in given.items() for who, label in enumerate(labels)]
    torn, other = agreement.most_contested(read(rows), 10)
    assert (torn.text, torn.disagreement, other.text) == ("torn", 2, "split")
    assert torn.labels == {"0": ("x",), "1": ("y",), "2": ("z",)}
