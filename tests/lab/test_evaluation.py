import pytest

from tests.cli.running import run
from tests.lab.corpora import write_corpora, write_policyie

pytest.importorskip("sklearn")


@pytest.fixture(scope="module")
def scores(tmp_path_factory):
    root = write_corpora(tmp_path_factory.mktemp("corpora"))
    tasks = [f"--task={task}" for task in ("app350", "piextract", "policyie", "opp115", "headings")]
    results = run("eval", "--corpus", root, "--format", "json", *tasks).json()["results"]
    return {(result["test"], result["system"]): result for result in results}


@pytest.mark.parametrize("system", ["model engine", "rules engine", "tf-idf + svm"])
def test_each_system_finds_the_plain_practices_and_not_the_denied_one(scores, system):
    result = scores["APP-350 practices", system]
    assert (result["precision"], result["recall"], len(result["classes"])) == (1.0, 1.0, 34)


def test_spans_are_scored_as_claims(scores):
    assert scores["PI-Extract claims", "model engine"]["classes"][0]["support"] == 2
    assert scores["PI-Extract claims", "model engine"]["micro_f1"] == 1.0


def test_headings_are_scored_with_and_without_their_neighbours(scores):
    systems = {system for test, system in scores if test == "Heading intent"}
    assert {"model", "model, heading alone", "rules engine", "tf-idf + svm"} <= systems


def test_text_shows_each_class(tmp_path):
    write_policyie(tmp_path)
    shown = run("eval", "--corpus", tmp_path, "--task", "policyie").stdout
    assert "micro F1" in shown
    assert "purpose" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["eval"], "holds none of the corpora"),
        (["eval", "--task", "opp115"], "opp115 not in"),
        (["train", "--only", "imdb"], "imdb"),
    ],
)
def test_bad_usage_is_exit_2(tmp_path, arguments, message):
    result = run(*arguments, "--corpus", tmp_path)
    assert result.code == 2
    assert message in " ".join(result.stderr.split())
