"""The named queries: each is an entry in named/queries.yaml, with a .cypher and a .rq file beside it."""

import difflib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from smallprint.ontology.files import read_yaml
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.parameters import Parameter
from smallprint.queries.table import Values

FOLDER = Path(__file__).parent / "named"


@dataclass(frozen=True, slots=True)
class NamedQuery:
    name: str
    summary: str
    columns: tuple[str, ...]
    parameters: tuple[Parameter, ...]
    example: Values
    expect: dict[str, Any]  # part of a row that the example gives in the tests

    def text(self, *, sparql: bool) -> str:
        return (FOLDER / f"{self.name}.{'rq' if sparql else 'cypher'}").read_text(encoding="utf-8")

    def resolve(self, given: Values, own_rules: Callable[[], Collection[str]] = tuple) -> Values:
        """The values that the files expect, from the user's words."""
        if unknown := sorted(set(given) - set(self.parameters)):
            takes = f"it takes {' and '.join(self.parameters)}" if self.parameters else "it takes none"
            raise SmallprintError(f"{self.name} has no parameter '{unknown[0]}'; {takes}")
        values: Values = {parameter.value: parameter.everything for parameter in self.parameters}
        for name, words in given.items():
            is_own = name == Parameter.RULE and str(words) in own_rules()
            values[str(name)] = str(words) if is_own else Parameter(name).resolve(str(words))
        return values


@cache
def named_queries() -> dict[str, NamedQuery]:
    return {
        name: NamedQuery(
            name,
            entry["summary"],
            ("app", "release", *entry["columns"]),
            tuple(map(Parameter, entry.get("parameters", ()))),
            entry.get("example", {}),
            entry["expect"],
        )
        for name, entry in read_yaml(FOLDER / "queries.yaml").items()
    }


def find_query(name: str) -> NamedQuery:
    queries = named_queries()
    if name in queries:
        return queries[name]
    near = [known for known in queries if name and name in known][:3] or difflib.get_close_matches(name, queries)
    hint = f"did you mean {' or '.join(near)}?" if near else "`smallprint query` lists them"
    raise SmallprintError(f"no query '{name}'; {hint}")
