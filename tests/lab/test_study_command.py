"""`smallprint study`, as a user runs it."""

import importlib.util
import random

import pytest
from selectolax.lexbor import LexborHTMLParser

from smallprint.lab.study import page, predicting, sources, splitting, standards
from smallprint.lab.study.results import Study
from smallprint.lab.study.settings import ModelFamily, Settings
from tests.cli.running import run
from tests.lab.study_data import team_rows, write_opp115, write_table

MARKUP = "<img src=x onerror=alert(1)> [bold]\x1b[31m 100% {{ 7 }}"


@pytest.fixture(autouse=True)
def _own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def table(tmp_path):
    return write_table(tmp_path / "labels/ours.csv", team_rows(20))


@pytest.fixture
def no_torch(monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name, *rest: None if name == "torch" else find(name, *rest))


def study(corpus, *options):
    return run("study", "--corpus", corpus, "--format", "json", *options).json()


def test_the_json_keeps_the_contract(table, tmp_path):
    found = study(table)
    scores = {(score["standard"], score["model"], score["category"]): score for score in found["scores"]}
    assert len(scores) == len(found["scores"]) == 9 * 2 * 3
    assert all(0 <= one[name] <= 1 for one in scores.values() for name in ("precision", "recall", "f1", "accuracy"))
    assert min(one["f1"] for one in scores.values() if one["standard"] == "majority") > 0.85
    for gap in (gap for gap in found["complete_minus_union"] if gap["category"]):
        complete, union = (scores[name, gap["model"], gap["category"]] for name in ("complete", "union"))
        assert gap["recall"]["value"] == pytest.approx(complete["recall"] - union["recall"])
    assert [path.name for path in tmp_path.iterdir()] == ["labels"]


def test_the_seed_decides_everything(table):
    first = study(table, "--models", "svm")
    assert study(table.parent, "--models", "SVM, svm") == first
    assert study(table, "--models", "svm", "--seed", 1)["split"]["test_documents"] != first["split"]["test_documents"]


def test_opp115_is_found_by_either_folder_and_read_by_either_unit(tmp_path):
    folder = write_opp115(tmp_path / "corpora/opp115")
    found = study(folder.parent, "--models", "nb")
    assert found == study(folder, "--models", "nb")
    assert (found["corpus"]["texts"], found["corpus"]["annotators"], len(found["scores"])) == (12, 6, 90)
    sharing = found["agreement"][1]["positives"]
    assert [name for name, texts in sharing.items() if texts] == ["union", "individual-1"]  # 82 sits before 103
    assert study(folder, "--models", "nb", "--unit", "segment")["corpus"]["texts"] == 8


def test_text_fits_80_columns_and_keeps_the_users_words_inert(tmp_path):
    names = {"sharing": MARKUP, "security": "a very long label " * 9}
    rows = [(d, f"{t} {MARKUP}", a * 20, names.get(label, label)) for d, t, a, label in team_rows(20, "abcde")]
    result = run("study", "--corpus", write_table(tmp_path / "t.csv", rows), "--models", "nb", "--full")
    assert result.code == 0, result.stderr
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert ("[bold]" in result.stdout, "\x1b" in result.stdout, "pair-4-5" in result.stdout) == (True, False, True)


def test_the_page_plots_every_figure_and_keeps_the_users_words_inert(tmp_path):
    rows = [(MARKUP + d, MARKUP + t, MARKUP + a, label and MARKUP + label) for d, t, a, label in team_rows(20)]
    assert run("study", "--corpus", write_table(tmp_path / "t.csv", rows), "-o", "study.html").code == 0
    found = LexborHTMLParser((tmp_path / "study.html").read_text(encoding="utf-8"))
    assert (found.css("img, [src]"), len(found.css("script"))) == ([], 1)
    assert "<img src=x" in found.css_first("blockquote").text()
    assert [len(plot.css("g")) for plot in found.css("svg[role=img]")] == [2 * 6, 2 * 3 * 3, 2 * 9 * 3]


@pytest.mark.parametrize("seed", range(12))
def test_any_tiny_table_gives_results_or_a_clear_error(tmp_path, seed):
    chance = random.Random(seed)
    choices = (range(chance.choice([1, 2, 6])), ["a", "?", "我们收集", "b c"], "pqr", ["", "x", "y"][: 2 + seed % 2])
    table = write_table(tmp_path / "t.csv", [tuple(map(chance.choice, choices)) for _ in range(1 + seed * 3)])
    result = run("study", "--corpus", table, "--models", "svm" if seed % 2 else "nb", "--full")
    if result.code:
        assert (result.code, "t.csv: has" in result.stderr) == (2, True), result.stderr
    else:
        assert "little to learn from" in " ".join(result.stderr.split())
        assert "nan" not in page.render_html(Study.model_validate(study(table, "--models", "nb"))).split()


def test_small_tables_get_more_epochs_unless_the_user_chose():
    assert [Settings().suited_to(texts).epochs_for(ModelFamily.BERT) for texts in (10, 100, 300, 301)] == [40, 15, 5, 3]
    assert Settings(epochs=2).suited_to(10).epochs_for(ModelFamily.BERT) == 2


def test_one_document_is_split_by_text_with_a_warning(tmp_path):
    found = study(write_table(tmp_path / "t.csv", team_rows(1)), "--models", "nb")
    assert (found["split"]["by_document"], found["split"]["test_texts"]) == (False, 12)
    assert "one-document" in [warning["code"] for warning in found["warnings"]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--corpus", "nowhere"], "nowhere: no such file"),
        (["--corpus", "."], "holds neither OPP-115"),
        (["--models", "svm,forest"], "no 'forest'; choose from svm, nb, bilstm, bert"),
        (["--models", ","], "choose from"),
        (["--encoder", "mine"], "add it to --models"),
        (["--learning-rate", "nan"], "above 0"),
        (["-o", "labels/ours.csv"], "is an input"),
        (["-o", "study.pdf"], "cannot write pdf"),
        (["--models", "svm,bilstm"], "bilstm model needs torch, of the 'train' extra"),
    ],
)
def test_bad_usage_is_refused_before_any_training(table, no_torch, options, cause):
    result = run("study", "--corpus", table.parent, *options)
    assert (result.code, result.stdout, "Training" in result.stderr) == (2, "", False)
    assert cause in " ".join(result.stderr.split())


def test_finished_runs_are_reused_without_torch_until_something_changes(table, no_torch):
    settings = Settings(models=(ModelFamily.BILSTM,)).suited_to(20 * 12)
    found = sources.load(table, settings)
    [fold] = predicting._folds(found, splitting.split(found, 0, None), settings)
    for gold in standards.gold_standards(found).values():
        fold.checkpoint(ModelFamily.BILSTM, gold).finish(gold[fold.held_out])
    assert {score["f1"] for score in study(table, "--models", "bilstm")["scores"]} == {1}
    for change in (["--epochs", 9], ["--seed", 1], ["--learning-rate", 0.1], ["--cross-validate"]):
        assert "needs torch" in run("study", "--corpus", table, "--models", "bilstm", *change).stderr
    next(settings.checkpoints.iterdir()).write_bytes(b"cut short")
    assert "needs torch" in run("study", "--corpus", table, "--models", "bilstm").stderr
