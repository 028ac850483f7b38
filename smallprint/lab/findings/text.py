"""Scores as a table of 80 columns."""

import textwrap
from collections.abc import Iterator

from smallprint.lab.findings.scores import FindingScores, Mistake, RuleScore, Share
from smallprint.reports.escaping import plain


def render(scores: FindingScores) -> str:
    rows = [
        _row(f"{scores.name}: {scores.apps} apps", "precision (95%)", "recall (95%)", "review"),
        *(_rule_row(rule, one) for rule, one in scores.rules.items()),
        _rule_row("all", scores.overall),
        _row("high", _figure(scores.high_precision), "", ""),
        _row("needs review", _figure(scores.overall.upheld_in_review), "", ""),
        _row("open or needs review", "", _figure(scores.overall.recall_with_review), ""),
    ]
    return "\n".join([*rows, *(line for mistake in scores.mistakes for line in _mistake(mistake))])


def _rule_row(name: str, score: RuleScore) -> str:
    return _row(name, _figure(score.precision), _figure(score.recall), _count(score.needs_review))


def _row(name: str, precision: str, recall: str, review: str) -> str:
    return f"{name:<22}{precision:>24}{recall:>24}{review:>9}".rstrip()


def _count(share: Share) -> str:
    return f"{share.count}/{share.total}"


def _figure(share: Share) -> str:
    if share.interval is None:
        return "-"
    return f"{_count(share)} {share.value:.2f} {share.interval[0]:.2f}-{share.interval[1]:.2f}"


def _mistake(mistake: Mistake) -> Iterator[str]:
    yield ""
    heading = " ".join(filter(None, (f"{mistake.app}:", mistake.kind, mistake.severity, mistake.rule)))
    yield from textwrap.wrap(heading, 80, subsequent_indent="  ", break_on_hyphens=False)
    for text in (mistake.text, *(f"> {quote}" for quote in mistake.quotes)):
        yield from textwrap.wrap(plain(text), 80, initial_indent="  ", subsequent_indent="  ")
