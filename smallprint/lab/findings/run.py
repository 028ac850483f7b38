"""Audits the apps that have an answer key, and scores their findings."""

from collections.abc import Iterable

from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.lab.findings.cases import Case
from smallprint.lab.findings.marking import mark
from smallprint.lab.findings.scores import FindingScores, score
from smallprint.reasoning import reason


def measure(
    name: str, cases: Iterable[Case], *, reading: Standard = DEFAULT_STANDARD, mistakes: bool = False
) -> FindingScores:
    return score(name, [mark(reason(release, reading), key) for key, release in cases], mistakes=mistakes)
