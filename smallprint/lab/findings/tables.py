"""The findings' scores as a table, and then the mistakes."""

from smallprint.lab.findings.scores import FindingScores, Share
from smallprint.reports.screen import Screen


def render(scores: FindingScores) -> str:
    rows = [
        (name, _figure(one.precision), _figure(one.recall), _count(one.needs_review))
        for name, one in (*scores.rules.items(), ("all", scores.overall))
    ]
    rows += [
        ("high", _figure(scores.high_precision), "", ""),
        ("needs review", _figure(scores.overall.upheld_in_review), "", ""),
        ("open or needs review", "", _figure(scores.overall.recall_with_review), ""),
    ]
    screen = Screen()
    screen.listing((f"{scores.name}: {scores.apps} apps", "precision (95%)", "recall (95%)", "review"), rows)
    for mistake in scores.mistakes:
        screen.title(" ".join(filter(None, (f"{mistake.app}:", mistake.kind, mistake.severity, mistake.rule))))
        screen.beside("", mistake.text, gutter=2)
        for quote in mistake.quotes:
            screen.beside(">", quote, gutter=4, indent=2)
    return screen.text().rstrip()


def _count(share: Share) -> str:
    return f"{share.count}/{share.total}"


def _figure(share: Share) -> str:
    if share.interval is None:
        return "-"
    return f"{_count(share)} {share.value:.2f} {share.interval[0]:.2f}-{share.interval[1]:.2f}"
