"""Preference tuning without torch: the pairs, the scores, and the recipe around a scripted learner."""

import json
import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smallprint.extractors.policy.llm.headings import (
    Chunk,
    Heading,
    Placed,
    align_headings,
    heading_messages,
    parse_headings,
)
from smallprint.lab.corpora import Split
from smallprint.lab.preference.lessons import Lesson, place_teacher, scored_policies, training_lessons
from smallprint.lab.preference.pairs import Fault, build_pairs
from smallprint.lab.preference.plan import TuningPlan
from smallprint.lab.preference.recipe import tune_headings
from smallprint.lab.preference.replies import Reply
from smallprint.lab.preference.scoring import score_replies
from smallprint.lab.preference.watch import Watch
from smallprint.plumbing.errors import InputError
from tests.cli.running import run
from tests.lab.corpora import write_privcorpus

CHUNK = Chunk(10, ("2. Sharing", "Partners: We tell them little. They pay.", "Nothing is sold."))
LESSON = Lesson(CHUNK, (Placed(10, 10, 1), Placed(11, 9, 2)))
TEACHER = "# 2. Sharing\n## Partners:"
TEST_HEADINGS = [
    "# Data that our team collects",
    "## Why our team shares it",
    "# California and our team",
    "# Oddments of our team",
]


@pytest.fixture
def root(tmp_path):
    write_privcorpus(tmp_path / "corpora")
    for path in tmp_path.rglob("*_policy.txt"):
        path.write_text(path.read_text().replace("\nour", "\nOur"))  # or it reads as the rest of its heading's line
    return tmp_path / "corpora"


def policy_file(root, number):
    return root / "privcorpus" / "PP_Generic_TXT" / f"app{number}_policy.txt"


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (Reply("# Sharing\n# Partners"), Fault.LEVELS),
        (Reply(f"{TEACHER}\n## Nothing is sold."), Fault.EXTRA),
        (Reply(f"{TEACHER}\n## Invented"), Fault.EXTRA),
        (Reply("# Sharing"), Fault.MISSED),
        (Reply("none"), Fault.MISSED),
        (Reply("This policy is about sharing."), Fault.MALFORMED),
        (Reply(f"{TEACHER}\n## Not", is_whole=False), Fault.MALFORMED),
    ],
)
def test_a_reply_that_differs_is_rejected_for_the_teachers(reply, fault):
    (pair,) = build_pairs([LESSON], [reply], seed=0)
    assert (pair.chosen, pair.rejected, pair.fault) == (TEACHER, reply.text, fault)
    assert pair.prompt == heading_messages(CHUNK)


@pytest.mark.parametrize(
    "reply", [Reply(TEACHER), Reply("Here they are:\n# SHARING\n### Partners"), Reply(TEACHER, is_whole=False)]
)
def test_a_reply_that_agrees_makes_no_pair(reply):
    assert build_pairs([LESSON], [reply], seed=0) == []


def test_a_chunk_with_no_heading_teaches_none_and_misses_nothing():
    pairs = build_pairs([Lesson(CHUNK, ())] * 3, [Reply("# Sharing"), Reply("Prose."), Reply("None.")], seed=0)
    assert [(pair.chosen, pair.fault) for pair in pairs] == [("none", Fault.EXTRA), ("none", Fault.MALFORMED)]


def test_a_seeded_half_of_the_missed_get_the_first_sentence_that_is_no_heading():
    replies = [Reply("none")] * 20 + [Reply("# Sharing\n# Partners")] * 4
    pairs = build_pairs([LESSON] * 24, replies, seed=0)

    assert Counter(pair.fault for pair in pairs) == {Fault.SENTENCE: 10, Fault.MISSED: 10, Fault.LEVELS: 4}
    assert {pair.rejected for pair in pairs if pair.fault is Fault.SENTENCE} == {"# We tell them little."}
    assert pairs == build_pairs([LESSON] * 24, replies, seed=0) != build_pairs([LESSON] * 24, replies, seed=1)


def test_a_chunk_of_headings_alone_keeps_the_models_reply():
    lesson = Lesson(Chunk(0, ("Contact", "***")), (Placed(0, 7, 1),))
    assert {pair.rejected for pair in build_pairs([lesson] * 4, [Reply("none")] * 4, seed=0)} == {"none"}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*TEACHER.split("\n"), "# Partners", "none", "So.", "#", ""])).map("\n".join))
def test_the_engine_reads_every_chosen_reply_as_the_teachers_and_it_is_never_the_rejected_one(text):
    pairs = build_pairs([LESSON] * 3, [Reply(text), Reply(text), Reply("none")], seed=0)
    assert pairs
    for pair in pairs:
        assert tuple(align_headings(CHUNK, parse_headings(pair.chosen))) == LESSON.headings
        assert pair.rejected != pair.chosen


def test_the_teachers_headings_are_placed_past_a_table_of_contents():
    lines = ["Use", "Sharing", "Use", "Why", "To run it.", "Sharing", "Why", "To be paid."]
    headings = [Heading("Use", 1), Heading("Why", 2), Heading("Invented", 1), Heading("Sharing", 1), Heading("Why", 2)]
    assert [(one.line, one.level) for one in place_teacher(lines, headings)] == [(2, 1), (3, 2), (5, 1), (6, 2)]


def test_lessons_come_once_each_from_training_policies_and_hold_no_test_sentence(root):
    with policy_file(root, 1).open("a") as leaky:
        leaky.write("Advertisers of our team get cookies in edition 12.\n")
    shutil.copy(policy_file(root, 2), policy_file(root, 3))

    lessons = training_lessons(root, TuningPlan("any"))

    editions = sorted(int(lesson.chunk.lines[1].rstrip(".").split()[-1]) for lesson in lessons)
    assert editions == [2, 4, 5, 6, 7, 8, 9, 11]  # 0 and 10 are for validation
    assert {tuple(one.level for one in lesson.headings) for lesson in lessons} == {(1, 2, 1, 1)}
    assert training_lessons(root, TuningPlan("any", train_policies=3)) == lessons[:3]
    assert training_lessons(root, TuningPlan("any", seed=1)) != lessons


def test_a_long_policy_is_scored_whole_or_not_at_all_and_its_headings_fall_in_their_chunks(root):
    filler = "".join(f"We keep record number {n} for as long as the law asks.\n" for n in range(60))
    for number in (1, 12):
        path = policy_file(root, number)
        path.write_text(path.read_text().replace("Calif", filler.replace("record", f"file{number}") + "Calif"))

    assert sorted(len(one.chunks) for one in scored_policies(root, Split.TEST, None, TuningPlan("any"))) == [1, 2]
    assert [one.app.id for one in scored_policies(root, Split.TEST, None, TuningPlan("any", longest=1))] == ["app13"]
    halves = [lesson for lesson in training_lessons(root, TuningPlan("any")) if len(lesson.headings) < 4]
    assert sorted(pair.chosen for pair in build_pairs(halves, [Reply("# Else")] * 2, seed=0)) == [
        "# 1. Data that our studio collects\n## Why our studio shares it",
        "# California and our studio\n# Oddments of our studio",
    ]
    assert len(training_lessons(root, TuningPlan("any", chunks_per_policy=1))) == 10


def test_scores_count_only_what_the_engine_would_keep(root):
    policies = scored_policies(root, Split.TEST, None, TuningPlan("any"))
    three = Reply("\n".join([*TEST_HEADINGS[:3], "# Invented"]))

    scores = score_replies(policies, [three, Reply("\n".join(TEST_HEADINGS), is_whole=False)])

    assert (scores.alone.match.precision, scores.alone.match.recall) == (1, 3 / 8)
    assert scores.alone.headings_per_policy == 1.5
    assert scores.alone.fitment.median == pytest.approx((42 + 50) / 2 + 1, abs=1)  # the first two bodies
    assert (scores.malformed_replies, scores.dropped_headings) == (1, 1)
    assert scores.in_engine.headings_per_policy > 1.5


def test_a_model_that_finds_nothing_has_no_fitment(root):
    scores = score_replies(scored_policies(root, Split.TEST, None, TuningPlan("any")), [Reply("none")] * 2).alone
    assert (scores.match.f1, scores.fitment, scores.headings_per_policy) == (0, None, 0)


class Scripted:
    """The base rambles. Beta 0.2 is best on validation policies, and beta 0.4 on test policies."""

    device = "paper"

    def __init__(self):
        self.work = []

    def answer(self, adapter, conversations, limit):
        self.work.append("answer")
        if adapter is None:
            return [Reply("This is a policy.")] * len(conversations)
        beta = float((adapter / "beta").read_text())
        replies = []
        for lines in (messages[-1]["content"].split("\n") for messages in conversations):
            best = 0.4 if "edition 12" in lines[1] or "edition 13" in lines[1] else 0.2
            replies.append(Reply("\n".join(f"# {line}" for line in lines[: 8 if beta == best else 4 : 2])))
        return replies

    def tune(self, pairs, tuning, adapter, watch):
        self.work.append(tuning.beta)
        adapter.mkdir()
        (adapter / "beta").write_text(str(tuning.beta))

    def export(self, adapter, folder):
        shutil.copy(adapter / "beta", folder)


def tune(root, base="any", **options):
    learner, plan = Scripted(), TuningPlan(str(base), **options)
    record = tune_headings(root, root.parent / "tuned", root.parent / "kept", plan, lambda _: learner, Watch())
    return record, learner.work


def test_a_sweep_is_decided_on_validation_policies_alone(root):
    record, _ = tune(root, betas=(0.1, 0.2, 0.4))

    assert [trial.validation.alone.match.recall for trial in record.trials] == [0.5, 1, 0.5]
    assert record.chosen.beta == 0.2
    assert (record.test.before.alone.match.recall, record.test.after.alone.match.recall) == (0, 0.5)
    assert (set(record.validation_apps), set(record.test.apps)) == ({"app0", "app10"}, {"app12", "app13"})
    assert (root.parent / "tuned" / "beta").read_text() == "0.2"
    assert json.loads((root.parent / "tuned" / "tuning.json").read_text())["pairs"] == {"sentence": 5, "malformed": 5}


def test_a_second_run_does_only_what_is_new(root):
    first, _ = tune(root)
    assert tune(root) == (first, [])
    assert tune(root, betas=(0.4, 0.1, 0.1))[1] == [0.1, "answer"]
    assert tune(root, epochs=2)[1] == [0.4, "answer", "answer"]
    assert tune(root, train_policies=4)[1] == [0.4, "answer", "answer"]


def test_a_changed_base_model_is_asked_again(root, tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base" / "weights").write_text("one")
    _, work = tune(root, tmp_path / "base")
    (tmp_path / "base" / "weights").write_text("another")
    assert tune(root, tmp_path / "base")[1] == work != []


def test_a_file_of_the_users_in_the_output_folder_is_never_lost(root, tmp_path):
    tune(root)
    (tmp_path / "tuned" / "mine.gguf").write_text("hours of work")
    with pytest.raises(InputError, match="holds something other than"):
        tune(root, betas=(0.2,))
    assert (tmp_path / "tuned" / "mine.gguf").exists()


@pytest.fixture
def command(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setattr("smallprint.cli.preference.require_extra", lambda *_, **__: None)
    monkeypatch.setattr("smallprint.cli.preference._learner", lambda *_: Scripted())
    return lambda *options: run("train", "headings-dpo", "--corpus", root, "--base", "any", *options)


def test_the_command_stops_when_told_and_resumes_to_a_table(command, tmp_path):
    stopped = command("--minutes", 0)
    assert (stopped.code, stopped.stdout) == (0, "")
    assert "Run it again to resume" in " ".join(stopped.stderr.split())
    assert not (tmp_path / "headings-model").exists()

    result = command("--beta", 0.4, "--beta", 0.2)

    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert "training chunks" not in result.stderr
    assert {"Chosen: beta 0.2", "Test policies: 2, in 2 chunks", "Before 0.00 0.00 0.00 none 0.0"} <= set(rows)
    assert any(row.startswith("After 0.67 1.00 0.50") and row.endswith(" 2.0") for row in rows)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--beta", 0], "--beta must be a positive number"),
        (["--beta", "nan"], "--beta must be a positive number"),
        (["--sft-weight", "inf"], "--sft-weight must be a positive number"),
        (["--learning-rate", -1], "--learning-rate must be a positive number"),
        (["--base", ""], "--base needs"),
        (["--beta", 0.1, "--beta", 0.2, "--validation-policies", 0], "a sweep needs validation policies"),
        (["--corpus", "nowhere"], "unpack the whole privcorpus corpus"),
        (["-o", "corpora"], "holds something other than"),
        (["-o", "."], "holds the base model, the checkpoints or the working folder"),
        (["-o", "out", "--checkpoints", "out/kept"], "holds the base model, the checkpoints"),
        (["--checkpoints", "corpora/privcorpus/PP_Generic_TXT/app1_policy.txt"], "cannot be made a folder"),
    ],
)
def test_bad_usage_is_exit_2(command, options, message):
    result = command(*options)
    assert result.code == 2
    assert message in " ".join(result.stderr.split())


def test_a_missing_policy_file_is_named(command, root):
    policy_file(root, 5).unlink()
    result = command()
    assert result.code == 2
    assert "app5_policy.txt: cannot be read" in result.stderr


def test_trains_own_options_do_not_pass_for_the_subcommands(root):
    assert "give --corpus" in run("train").stderr
    result = run("train", "--seed", 1, "headings-dpo", "--corpus", root, "--base", "any")
    assert (result.code, result.stderr) == (2, "error: give the options after 'headings-dpo'\n")
