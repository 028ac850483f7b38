"""One finding in full: its proof, the piece of the graph that its rule matched, and the rule."""

from collections.abc import Iterator

from smallprint.facts.finding import Finding
from smallprint.facts.report import Report
from smallprint.kg.graph import Graph, Node, key_of
from smallprint.kg.rdf import property_name
from smallprint.kg.release_graph import release_graph
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.queries.rulebook import RuleFile, rulebook
from smallprint.reports.screen import Screen
from smallprint.reports.terminal import draw_finding

_MOST_VALUES = 6
_UNTOLD = ("app", "release", "id", "sentence")


def draw_explanation(screen: Screen, report: Report, finding: Finding) -> None:
    rule = rulebook(report.own_rules)[finding.rule]
    draw_finding(screen, finding)
    for url in dict.fromkeys(citation.url for citation in finding.bears_on if citation.url):
        screen.verbatim(url)
    screen.title("In the graph")
    for line in _matched(release_graph(report), finding, rule):
        screen.line(line)
    screen.title(f"The rule, {rule.file}")
    for line in rule.text.splitlines():
        screen.line(line)


def _matched(graph: Graph, finding: Finding, rule: RuleFile) -> Iterator[str]:
    """The evidence with the properties that the rule asks about, and the edges among it and its terms."""
    own, edges = key_of(NodeLabel.FINDING, finding.id, graph.scope), graph.edges
    evidence = {
        edge.target.key: edge.target for edge in edges if edge.source.key == own and edge.link is EdgeName.PROVED_BY
    }
    evidence = {key: node for key, node in evidence.items() if node.label is not NodeLabel.STATEMENT} or evidence
    for node in evidence.values() or graph.labelled(NodeLabel.RELEASE):
        asked = (name for name in node.properties if property_name(name) in rule.text or f".{name}" in rule.text)
        told = (f"{name}: {_shown(node.properties[name])}" for name in asked if name not in _UNTOLD)
        yield f"{_name(node)} {{{', '.join(told)}}}"
    claims = {node.properties["id"] for node in evidence.values() if node.label is NodeLabel.CLAIM}
    for link, source, target, properties in edges:
        is_among = source.key in evidence and (target.key in evidence or link in (EdgeName.MEANS, EdgeName.SENT_TO))
        if is_among or (properties.get("claim") in claims and properties.get("scope", "local") == "local"):
            yield f"{_name(source)} -{'NOT ' * bool(properties.get('negated'))}{link}-> {_name(target)}"


def _name(node: Node) -> str:
    held = node.properties
    return (
        f"({node.label} {held['id']})" if "id" in held else f'({node.label} "{held.get("text", held.get("release"))}")'
    )


def _shown(value: object) -> str:
    if not isinstance(value, list):
        return str(value).lower() if isinstance(value, bool) else str(value)
    return f"[{', '.join(value[:_MOST_VALUES])}{', ...' * (len(value) > _MOST_VALUES)}]"
