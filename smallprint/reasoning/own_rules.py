"""Findings of a user's own rules: each row of a query, run under the guards of free queries."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from smallprint.facts.errors import SmallprintError
from smallprint.facts.finding import Finding, Step
from smallprint.facts.report import Report
from smallprint.kg import rdf
from smallprint.kg.graph import Graph, Node
from smallprint.kg.recipients import flow_recipient
from smallprint.kg.schema import Label
from smallprint.queries import cypher
from smallprint.queries.child import ask_in_child
from smallprint.queries.question import Question
from smallprint.queries.rulebook import PLACEHOLDER, RuleFile
from smallprint.queries.sparql import unknown_names
from smallprint.reasoning import proofs
from smallprint.reasoning.findings import finding_id

_TIMEOUT = 30.0  # seconds
_MOST_ROWS = 1000
_LINE = re.compile(r"(?:error at |line: )(\d+)")
# What tells a node from its like, and stays the same from one release to the next.
_TELLING = ("action", "negated", "entity", "data", "recipient", "practice", "text", "heading", "name")


def matches(rule: RuleFile, graph: Graph) -> list[dict[str, Any]]:
    """Raises `InputError`, with the file and line, for a rule that is broken."""
    try:
        table = ask_in_child(_question(rule, graph), graph, _TIMEOUT)
    except SmallprintError as error:
        line = _LINE.search(str(error))
        # ladybug counts from the query's first word.
        skipped = rule.lines.get("", 1) - 1 if "ladybug: " in str(error) else 0
        lines = {"": int(line[1]) + skipped} if line else rule.lines
        raise RuleFile(rule.file, rule.text, rule.header, lines).fault(str(error)) from error
    for field in ("message", "fix"):
        for name in set(PLACEHOLDER.findall(rule.header.get(field, ""))) - set(table.columns):
            raise rule.fault(f"the query has no column for {{{name}}}; it has {', '.join(table.columns)}", field)
    if len(table.rows) > _MOST_ROWS:
        raise rule.fault(f"the query gives over {_MOST_ROWS:,} rows, and each would be a finding")
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows if row != [False]]


def _question(rule: RuleFile, graph: Graph) -> Question:
    if rule.file.lower().endswith(".cypher"):
        # A header may be written with `#`, which is no comment in Cypher.
        question = Question.of(cypher=re.sub(r"(?m)^[ \t]*#.*", "", rule.text))
        scoped = cypher.SCOPE in cypher.parameters_in(question.text)
        return Question(question.via, question.text, {cypher.SCOPE: graph.scope} if scoped else {})
    # To SPARQL a misspelt name only matches nothing, which a gate would take for an all-clear.
    for number, line in enumerate(rule.text.splitlines(), 1):
        for hint in unknown_names(line):
            raise SmallprintError(f"error at {number}: {hint}")
    return Question.of(sparql=rule.text)


def findings(rule: RuleFile, graph: Graph, report: Report) -> Iterator[Finding]:
    for row in matches(rule, graph):
        nodes = {name: node for name, value in row.items() if (node := _node(value, graph))}
        values = {name: _described(nodes[name]) if name in nodes else _text(value) for name, value in row.items()}
        bound = proofs.reason_step(
            f"{rule.name} matched: {'; '.join(f'{name} = {one}' for name, one in values.items())}"
        )
        yield Finding(
            id=finding_id(rule.name, *values.values()),
            rule=rule.name,
            severity=rule.severity,
            message=rule.words("message", None, values),
            fix=rule.words("fix", None, values) or f"Change what the rule {rule.name} matched, or waive the finding.",
            group=rule.title,
            proof=(bound, *(step for node in nodes.values() for step in _steps(node, report))),
        )


def _node(value: object, graph: Graph) -> Node | None:
    key = value.get("key") if isinstance(value, Mapping) else value
    return graph.nodes.get(key.removeprefix(rdf.NODE_NAMESPACE)) if isinstance(key, str) else None


def _described(node: Node) -> str:
    telling = [str(node.properties[name]) for name in _TELLING if name in node.properties]
    return " ".join(telling) or str(node.properties.get("sentence", node.label))


def _text(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)


def _steps(node: Node, report: Report) -> Iterator[Step]:
    number = node.properties.get("id")
    if not isinstance(number, int):
        return
    if node.label is Label.CLAIM and report.document:
        yield proofs.claim_step(report.document, report.claims[number])
    elif node.label is Label.STATEMENT and report.document:
        yield proofs.statement_step(report.document, number, "The policy says")
    elif node.label is Label.FLOW:
        flow = report.flows[number]
        yield from proofs.flow_steps(flow, flow_recipient(flow, report.sdks), report.sdks)
    elif node.label is Label.DECLARATION:
        yield proofs.declaration_step(report.declarations[number])
