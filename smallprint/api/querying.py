"""`query`: a named or free question to the graph of one release, or of the whole store."""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from smallprint.queries.question import GraphQuestion


def query(
    name: str | None = None,
    *,
    cypher: str | None = None,
    sparql: str | None = None,
    app: str | None = None,
    via: str = "cypher",
    parameters: Mapping[str, str | int | float | bool] | None = None,
    reading: str | None = None,
    config: str | os.PathLike[str] | None = None,
    db: str | os.PathLike[str] | None = None,
    timeout: float | None = None,
) -> list[dict[str, Any]]:
    """Run a named query, or free Cypher or SPARQL, and return one dict for each row.

    `app` is `APP` for its latest release, or `APP@RELEASE`; without it, every stored release answers. `via` is
    cypher, sparql or neo4j. `timeout` is in seconds: a free query gets 30 unless told, and a named one no limit.
    Raises SmallprintError. Where the answer may be incomplete, as while a batch is writing, gives a UserWarning.
    """
    from smallprint.answers.answering import answer
    from smallprint.answers.stored_graphs import StoredGraphs
    from smallprint.api.config import load_config
    from smallprint.store import Store

    store = Store(db)
    question = GraphQuestion.of(
        name, cypher=cypher, sparql=sparql, via=via, parameters=parameters, own_rules=store.own_rule_names
    )
    settings = load_config(config, reading)
    table, notes = answer(question, StoredGraphs(store, settings.reading, settings), app, timeout)
    for message in notes:
        warnings.warn(message, stacklevel=2)
    return table.records()
