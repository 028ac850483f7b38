"""Findings of a user's own rules: each row of a query, run under the guards of free queries."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from smallprint.facts.finding import Finding, Step
from smallprint.facts.report import Report
from smallprint.kg import rdf
from smallprint.kg.graph import Graph, Node
from smallprint.kg.recipients import flow_recipient
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries import cypher
from smallprint.queries.child import ask_in_child
from smallprint.queries.question import GraphQuestion
from smallprint.queries.rule_names import bare, never_matching
from smallprint.queries.rulebook import PLACEHOLDER, RuleFile
from smallprint.queries.sparql import unknown_names
from smallprint.reasoning import proofs
from smallprint.reasoning.findings import finding_id

_TIMEOUT = 30.0  # seconds
_MOST_ROWS = 1000
_LINE = re.compile(r"(?:error at |line: )(\d+)")
# What tells a node from its like, and stays the same from one release to the next.
_TELLING = ("action", "negated", "entity", "data", "recipient", "practice", "text", "heading", "name")
# These give a row of blanks or zeros where nothing matched.
_FILLS_A_ROW = re.compile(r"(?i)(?<![?$\w])(?:OPTIONAL\b|(?:count|sum|avg|min|max|sample|group_concat|collect)\s*\()")
_ASKS_FOR_ABSENCE = re.compile(r"(?i)!\s*BOUND|\bIS\s+NULL|(?<![>!])=\s*(?:0(?!\.)|\[\s*\])|<=?\s*\d++(?!\.)")


def matches(rule: RuleFile, graph: Graph) -> list[dict[str, Any]]:
    """Raises `InputError`, with the file and line, for a rule that is broken."""
    try:
        table = ask_in_child(_question(rule, graph), graph, _TIMEOUT)
    except SmallprintError as error:
        line = _LINE.search(str(error))
        # ladybug counts from the query's first word.
        skipped = rule.lines.get("", 1) - 1 if "ladybug: " in str(error) else 0
        lines = {"": int(line[1]) + skipped} if line else rule.lines
        cause = re.sub(r"^error at \d+: |, or raise the timeout$", "", str(error).partition("\n")[0])
        raise RuleFile(rule.file, rule.text, rule.header, lines).fault(cause) from error
    for field in ("message", "fix"):
        for name in set(PLACEHOLDER.findall(rule.header.get(field, ""))) - set(table.columns):
            raise rule.fault(f"the query has no column for {{{name}}}; it has {', '.join(table.columns)}", field)
    if len(table.rows) > _MOST_ROWS:
        raise rule.fault(f"the query gives over {_MOST_ROWS:,} rows, and each would be a finding")
    return [row for row in table.records() if row != {"answer": False}]  # as ASK says no


def _question(rule: RuleFile, graph: Graph) -> GraphQuestion:
    for number, cause in never_matching(rule.query):
        raise SmallprintError(f"error at {number}: {cause}")
    if rule.file.lower().endswith(".cypher"):
        question = GraphQuestion.of(cypher=rule.query)
        scoped = cypher.SCOPE in cypher.parameters_in(question.text)
        return GraphQuestion(question.via, question.text, {cypher.SCOPE: graph.scope} if scoped else {})
    # To SPARQL a misspelt name only matches nothing, which a gate would take for an all-clear.
    for number, line in enumerate(rule.query.splitlines(), 1):
        for hint in unknown_names(line):
            raise SmallprintError(f"error at {number}: {hint}")
    return GraphQuestion.of(sparql=rule.query)


def findings(rule: RuleFile, graph: Graph, report: Report) -> Iterator[Finding]:
    for row in matches(rule, graph):
        cells = {name: sorted(_parts(value, graph), key=_identity) for name, value in row.items()}
        parts = [part for cell in cells.values() for part in cell]
        if _is_filler(rule, row):
            continue
        if parts and all(isinstance(part, EdgeName) for part in parts):
            raise rule.fault("edges alone do not tell one finding from another; return the nodes at their ends")
        words = {name: ", ".join(_worded(part, report) for part in cell) for name, cell in cells.items()}
        bound = "; ".join(f"{name} = {one}" for name, one in words.items() if one)
        evidence = (step for part in parts if isinstance(part, Node) for step in _steps(part, report))
        yield Finding(
            id=finding_id(rule.name, *(", ".join(map(_identity, cell)) for cell in cells.values())),
            rule=rule.name,
            severity=rule.severity,
            message=rule.words("message", None, words),
            fix=rule.words("fix", None, words) or f"Change what the rule {rule.name} matched, or waive the finding.",
            group=rule.title,
            bears_on=rule.bears_on(),
            proof=(proofs.reason_step(f"{rule.name} matched{': ' * bool(bound)}{bound}"), *dict.fromkeys(evidence)),
        )


def _is_filler(rule: RuleFile, row: Mapping[str, Any]) -> bool:
    if not row or any(row.values()) or not _FILLS_A_ROW.search(query := bare(rule.query)):
        return False
    if _ASKS_FOR_ABSENCE.search(query):
        raise rule.fault(
            "a row of only blanks or zeros may mean that nothing matched, or that something is missing; "
            "to report what is missing return the Release too, and otherwise leave that row out"
        )
    return True


def _parts(value: object, graph: Graph) -> Iterator[Node | EdgeName | str]:
    """What a cell holds. A path counts by its nodes, and an edge by its name, as its key changes with the release."""
    if isinstance(value, Mapping):
        if str(value.get("key")) in graph.nodes:
            yield graph.nodes[value["key"]]
        elif value.get("type") in list(EdgeName):
            yield EdgeName(value["type"])
        else:
            yield from _parts(value["nodes"] if value.keys() == {"nodes", "edges"} else [*value.values()], graph)
    elif isinstance(value, list):
        yield from (part for one in value for part in _parts(one, graph))
    elif isinstance(value, str) and value.startswith(rdf.NODE_NAMESPACE):
        key = value.removeprefix(rdf.NODE_NAMESPACE)
        yield graph.nodes.get(key) or next((link for link in EdgeName if f"/{link}/" in key), value)
    elif value is not None:
        yield str(value).lower() if isinstance(value, bool) else str(value)


def _identity(part: Node | str) -> str:
    if not isinstance(part, Node):
        return part
    if part.label is NodeLabel.DOCUMENT:  # its name is a path, which differs by machine
        return part.label
    telling = [str(part.properties[name]) for name in _TELLING if name in part.properties]
    return " ".join(telling) or str(part.properties.get("sentence", part.label))


def _worded(part: Node | str, report: Report) -> str:
    if not isinstance(part, Node):
        return part
    held = part.properties
    if part.label is NodeLabel.CLAIM:
        return proofs.paraphrase(report.claims[int(str(held["id"]))])
    if part.label is NodeLabel.FLOW:
        return f"{held['data']} to {held['recipient']}"
    if part.label is NodeLabel.DECLARATION:
        return f"{held['data']} ({held['practice']})"
    return str(held.get("heading") or held.get("name") or _identity(part))


def _steps(node: Node, report: Report) -> Iterator[Step]:
    number = node.properties.get("id")
    if not isinstance(number, int):
        return
    if node.label is NodeLabel.CLAIM and report.document:
        yield proofs.claim_step(report.document, report.claims[number])
    elif node.label is NodeLabel.STATEMENT and report.document:
        yield proofs.statement_step(report.document, number)
    elif node.label is NodeLabel.FLOW:
        flow = report.flows[number]
        yield from proofs.flow_steps(flow, flow_recipient(flow, report.sdks), report.sdks)
    elif node.label is NodeLabel.DECLARATION:
        yield proofs.declaration_step(report.declarations[number])
