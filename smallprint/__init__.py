"""Audit an Android app's privacy policy, Data safety label and code against each other.

>>> import smallprint
>>> report = smallprint.audit(policy="privacy.html", apk="app.apk", label="data_safety.csv")  # doctest: +SKIP
"""

from importlib import import_module

from smallprint.facts.version import __version__ as __version__

TYPE_CHECKING = False  # importing typing here would come before the command can catch Ctrl-C
if TYPE_CHECKING:
    from typing import Any

    from smallprint.api.auditing import audit
    from smallprint.api.querying import query
    from smallprint.api.reanalysis import reanalyze
    from smallprint.api.reporting import apps, graph, report
    from smallprint.api.reviewing import Reviewer
    from smallprint.api.suggesting import suggest
    from smallprint.api.versions import diff, history
    from smallprint.corpus.batching import batch
    from smallprint.corpus.stats.gathering import stats
    from smallprint.facts.change import Diff
    from smallprint.facts.finding import Finding
    from smallprint.facts.report import Report
    from smallprint.plumbing.errors import InputError, SmallprintError

__all__ = [
    "Diff",
    "Finding",
    "InputError",
    "Report",
    "Reviewer",
    "SmallprintError",
    "apps",
    "audit",
    "batch",
    "diff",
    "graph",
    "history",
    "query",
    "reanalyze",
    "report",
    "stats",
    "suggest",
]

# Each name is imported on first use, so that `smallprint --help` loads none of them.
_HOMES = {
    "api.auditing": ("audit",),
    "api.reanalysis": ("reanalyze",),
    "api.reviewing": ("Reviewer",),
    "api.querying": ("query",),
    "api.reporting": ("apps", "graph", "report"),
    "api.suggesting": ("suggest",),
    "api.versions": ("diff", "history"),
    "corpus.batching": ("batch",),
    "corpus.stats.gathering": ("stats",),
    "facts.change": ("Diff",),
    "facts.finding": ("Finding",),
    "facts.report": ("Report",),
    "plumbing.errors": ("InputError", "SmallprintError"),
}


def __getattr__(name: str) -> "Any":
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
