"""Planted policies on the fixture app, from the files on."""

from pathlib import Path

from benchmarks.planted import trials
from smallprint.extractors.policy import Engine
from smallprint.facts.flow import Verdict

APK = Path(__file__).parents[1] / "fixtures" / "android" / "app.apk"


def test_each_planted_policy_gives_its_verdict():
    results = list(trials(APK, Engine.MODEL))
    assert {trial.expected for trial in results} == set(Verdict)
    wrong = [trial for trial in results if trial.verdict is not trial.expected]
    # Some of the ontology's names make odd sentences, and a denial in those may be missed. That accuses nobody.
    assert [trial for trial in wrong if trial.expected not in (Verdict.INCORRECT, Verdict.AMBIGUOUS)] == []
    assert len(wrong) < len(results) / 10
