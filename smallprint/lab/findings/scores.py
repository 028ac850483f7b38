"""Precision, recall and the share left for review, by rule and over all."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from smallprint.facts.base import Frozen
from smallprint.facts.finding import Finding, Rule, Severity, Status, Step
from smallprint.lab.findings.judge import Point
from smallprint.lab.findings.marking import AppMarks

_Z = 1.96


class Share(Frozen):
    """A count out of a total, with Wilson's 95% interval. With no cases there is no value."""

    count: int
    total: int
    value: float | None = None
    interval: tuple[float, float] | None = None


class RuleScore(Frozen):
    """Each type in a finding counts by itself."""

    precision: Share  # of the open findings
    recall: Share  # a finding that needs review is a miss
    recall_with_review: Share
    needs_review: Share  # of all the findings
    upheld_in_review: Share


class Mistake(Frozen):
    app: str
    kind: Literal["false", "missed", "left for review"]
    rule: Rule
    text: str
    severity: Severity | None = None
    quotes: tuple[str, ...] = ()


class FindingScores(Frozen):
    name: str
    apps: int
    rules: dict[Rule, RuleScore]
    overall: RuleScore
    high_precision: Share
    mistakes: tuple[Mistake, ...] = ()


def score(name: str, marks: Sequence[AppMarks], *, mistakes: bool = False) -> FindingScores:
    by_rule = {rule: _rule_score(marks, [rule]) for rule in Rule}
    return FindingScores(
        name=name,
        apps=len(marks),
        rules={rule: one for rule, one in by_rule.items() if one.needs_review.total or one.recall.total},
        overall=_rule_score(marks, list(Rule)),
        high_precision=share(
            right
            for app in marks
            for finding, _, right in app.upheld
            if finding.status is Status.OPEN and finding.severity is Severity.HIGH
        ),
        mistakes=tuple(mistake for app in marks for mistake in _mistakes(app)) if mistakes else (),
    )


def share(outcomes: Iterable[bool]) -> Share:
    cases = list(outcomes)
    count, total = sum(cases), len(cases)
    if not total:
        return Share(count=0, total=0)
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    interval = max(centre - reach, 0.0), min(centre + reach, 1.0)
    return Share(count=count, total=total, value=count / total, interval=interval)


def _rule_score(marks: Sequence[AppMarks], rules: Sequence[Rule]) -> RuleScore:
    found = [(one.status is Status.OPEN, right) for app in marks for one, _, right in app.upheld if one.rule in rules]
    expected = [status for app in marks for point, status in app.expected.items() if point.rule in rules]
    return RuleScore(
        precision=share(right for is_open, right in found if is_open),
        recall=share(status is Status.OPEN for status in expected),
        recall_with_review=share(status is not None for status in expected),
        needs_review=share(not is_open for is_open, _ in found),
        upheld_in_review=share(right for is_open, right in found if not is_open),
    )


def _mistakes(marks: AppMarks) -> Iterator[Mistake]:
    for finding, point, right in marks.upheld:
        if finding.status is Status.OPEN and not right:
            yield _false(marks.app, finding, point)
    for point, status in marks.expected.items():
        if status is not Status.OPEN:
            text = f"{point.subject} {point.detail}".strip()
            yield Mistake(app=marks.app, kind="left for review" if status else "missed", rule=point.rule, text=text)


def _false(app: str, finding: Finding, point: Point) -> Mistake:
    quotes = tuple(dict.fromkeys(_quotes(finding.proof)))
    text = f"{finding.message} [{point.subject}]" if point.subject else finding.message
    return Mistake(app=app, kind="false", rule=finding.rule, text=text, severity=finding.severity, quotes=quotes)


def _quotes(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        yield from filter(None, [step.quote, *_quotes(step.steps)])
