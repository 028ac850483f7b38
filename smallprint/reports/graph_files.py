"""Releases as one graph, in GraphML or node-link JSON. Both keep `id` for themselves, so a node's own is `local_id`."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import networkx

from smallprint.facts.report import Report
from smallprint.kg.graph import Graph, fit
from smallprint.kg.release_graph import release_graph
from smallprint.kg.schema import NodeLabel
from smallprint.kg.shared_graph import with_concepts_used
from smallprint.reports import summary

Tagged = Iterable[tuple[Report, Mapping[str, str]]]

_CAPTIONS = ("text", "name", "heading", "rule", "data", "sentence", "id", "release")


def exported_graph(report: Report, tags: Mapping[str, str]) -> Graph:
    """A file travels without the command's warnings, so its release says what was not read, checked or seen."""
    graph, told = release_graph(report, tags), summary.without_folders(report)
    for name, lines in (("unread", told.unread), ("limits", summary.limits(told))):
        graph.labelled(NodeLabel.RELEASE)[0].properties[name] = list(map(fit, lines))
    return graph


def node_link(releases: Tagged) -> Iterator[str]:
    yield json.dumps(networkx.node_link_data(_network(releases), edges="edges"), indent=2) + "\n"


def graphml(releases: Tagged) -> Iterator[str]:
    """GraphML's schema has no lists, takes only plain names as ids, and wants its booleans in lower case."""
    network = networkx.convert_node_labels_to_integers(_network(releases), label_attribute="key")
    for held in (*network.nodes.values(), *network.edges.values()):
        held |= {name: json.dumps(value, ensure_ascii=False) for name, value in held.items() if isinstance(value, list)}
    numbered = networkx.create_empty_copy(network)
    numbered.add_edges_from((*ends, f"e{n}", held) for n, (*ends, held) in enumerate(network.edges(data=True)))
    networkx.write_graphml_xml(numbered, file := io.BytesIO())
    text = file.getvalue().decode()
    flags = "|".join(re.findall(r'<key id="(\w+)"[^>]*"boolean"', text))
    yield re.sub(f'<data key="(?:{flags})">[TF]', lambda start: start[0].lower(), text)


def _network(releases: Tagged) -> "networkx.MultiDiGraph[Any]":
    whole, apps = Graph(), []
    for report, tags in releases:
        graph = exported_graph(report, tags)
        whole.nodes |= graph.nodes
        whole.edges += graph.edges
        apps.append(report.app)
    network = with_concepts_used(whole).network
    if len(apps) == 1:
        network.graph.update(app=fit(apps[0].id), release=fit(apps[0].release))
    for held in network.nodes.values():
        held["label"] = str(next(held[name] for name in _CAPTIONS if name in held))  # what graph viewers draw
        if "id" in held:
            held["local_id"] = str(held.pop("id"))
    return network
