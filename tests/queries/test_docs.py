"""The manual's queries run."""

import re
from pathlib import Path

from smallprint import query
from tests.queries.stores import stored, telling_release

PAGE = Path(__file__).parents[2] / "docs" / "queries.md"


def test_the_pages_cypher_and_sparql_give_the_same_rows(tmp_path):
    store = stored(tmp_path / "store.db", telling_release())
    texts = dict(re.findall(r"```(cypher|sparql)\n(.*?)```", PAGE.read_text(), re.DOTALL)[:2])
    asked = {"app": "com.example.telling", "parameters": {"action": "share"}, "db": store.path}
    assert query(cypher=texts["cypher"], **asked) == query(sparql=texts["sparql"], **asked) != []
