import pytest

from smallprint.lab.evaluation.llm import sample
from tests.cli.running import run
from tests.lab.corpora import write_corpora
from tests.llm.scripted import saying

pytest.importorskip("sklearn")


@pytest.fixture
def corpora(tmp_path):
    for policy in write_corpora(tmp_path).glob("privcorpus/PP_Generic_TXT/*"):
        policy.write_text(policy.read_text().replace("\nour", "\nOur").replace("\n", "\n\n"))
    return tmp_path


def scored(root, server, *options):
    scores = run("eval", "--corpus", root, "--format", "json", *server.flags, *options).json()
    results = {(result["test"], result["system"]): result["recall"] for result in scores["results"]}
    return results | {(figure["test"], figure["name"]): figure["value"] for figure in scores["figures"]}


def test_a_silent_model_scores_nothing_alone_and_leaves_the_engine_as_the_default(server, corpora):
    scores = scored(corpora, server, "--limit", "1")
    for test in ("APP-350 practices", "PI-Extract claims", "PolicyIE claims"):
        assert scores[test, "llm engine"] == scores[test, "model engine"] > scores[test, "llm alone"] == 0
        assert scores[f"{test}: the sample", "documents"] == 1
    f1 = {test.rpartition(": ")[2]: value for (test, name), value in scores.items() if name == "F1"}
    assert f1["llm engine"] == f1["model engine"] > f1["llm alone"] == 0


def test_a_model_gets_credit_for_what_it_finds(server, corpora):
    server.script = saying(("your age", "1 collect: age"), headings="# Oddments of our team")
    scores = scored(corpora, server, "--task", "piextract", "--task", "structure")
    assert scores["PI-Extract claims", "llm alone"] == 1
    assert scores["Headings in flat text, against GPT-5's: llm alone", "recall"] == 0.25


def test_a_larger_sample_holds_a_smaller():
    assert sample(range(100), 30)[:10] == sample(range(100), 10) != list(range(10))
    assert sorted(sample(range(100), None)) == list(range(100))


def test_bad_usage_is_exit_2_and_asks_nothing(server, tmp_path):
    for arguments, message in (
        (["--limit", "3"], "--limit needs --engine llm"),
        ([*server.flags, "--task", "opp115"], "no part for a language model"),
        ([*server.flags, "--task", "app350"], "app350 not in"),
        (server.flags, "holds none of the corpora"),
    ):
        result = run("eval", "--corpus", tmp_path, *arguments)
        assert (result.code, message in " ".join(result.stderr.split())) == (2, True)
    assert server.requests == []
