"""The version of whatever is derived from stored facts, by which its cache knows that it is stale."""

from pathlib import Path

from smallprint.ontology.files import fingerprint

PACKAGE = Path(__file__).parent.parent
_DECIDE_A_REPORT = [
    *(f"{layer}/**/*.{kind}" for layer in ("facts", "kg", "ontology", "reasoning") for kind in ("py", "yaml")),
    "queries/rule*.py",
    "queries/rules/*.rq",
    "queries/inferences/*.rq",
]


def derived_version(*own: str) -> str:
    """Changes with each file that decides a release's report, and with those that `own` matches in the package."""
    return fingerprint(path for pattern in (*_DECIDE_A_REPORT, *own) for path in PACKAGE.glob(pattern))
