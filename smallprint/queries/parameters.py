"""The named queries' parameters, and how everyday words become their values."""

import difflib
import re
from collections.abc import Iterable, Iterator
from enum import StrEnum

from smallprint.kg.graph import Graph
from smallprint.kg.schema import TERMS, NodeLabel
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.play import play_purposes, play_types
from smallprint.plumbing.errors import SmallprintError


class Parameter(StrEnum):
    """A name means the same in every query. Each narrows the answer, and may be left out."""

    DATA = "data"
    PURPOSE = "purpose"
    SDK = "sdk"
    RULE = "rule"
    TERM = "term"
    HEADING = "heading"
    PERMISSION = "permission"

    @property
    def everything(self) -> str:
        """The value that narrows nothing: a hierarchy's root, or the text that all text contains."""
        return _ROOTS.get(self, "")

    def resolve(self, words: str) -> str:
        """An id for a name from a known list; for the app's own words, the text to look for."""
        if self in _SEARCHED:
            return " ".join(words.lower().split())
        ids: dict[str, str] = {}
        for name, identifier in _names(self):
            ids.setdefault(_folded(name), identifier)
        wanted = _folded(words)
        for form in (wanted, f"{wanted}s", wanted.removesuffix("s"), wanted.removesuffix("es")):
            if form in ids:
                return ids[form]
        near = dict.fromkeys(ids[name] for name in _nearest(wanted, ids))
        raise SmallprintError(f"no {_NOUNS[self]} '{words}'{_suggestion(name.replace('_', ' ') for name in near)}")

    def describe_miss(self, value: str, graph: Graph) -> str | None:
        """Where the text looked for is nowhere in a release, what stands there that is like it."""
        if self not in _SEARCHED or not value:
            return None
        labels, name = _SEARCHED[self]
        held = [node.properties.get(name, []) for label in labels for node in graph.labelled(label)]
        texts = {str(text).lower(): str(text) for each in held for text in (each if isinstance(each, list) else [each])}
        if any(value in text for text in texts):
            return None
        return f"no {self} contains '{value}'{_suggestion(texts[text] for text in _nearest(value, texts))}"


_ROOTS = {Parameter.DATA: "information", Parameter.PURPOSE: "any_purpose", Parameter.SDK: "third_party"}
_NOUNS = {
    Parameter.DATA: "type of data",
    Parameter.PURPOSE: "purpose",
    Parameter.SDK: "SDK, company or kind of recipient",
    Parameter.RULE: "rule",
}
_SEARCHED: dict[Parameter, tuple[tuple[NodeLabel, ...], str]] = {
    Parameter.TERM: (TERMS, "text"),
    Parameter.HEADING: ((NodeLabel.SECTION,), "heading"),
    Parameter.PERMISSION: ((NodeLabel.RELEASE,), "permissions"),
}


def _names(parameter: Parameter) -> Iterator[tuple[str, str]]:
    """Each name with its id, the surest first."""
    if parameter is Parameter.RULE:
        from smallprint.facts.finding import Rule

        yield from ((rule.value, rule.value) for rule in Rule)
    elif parameter is Parameter.SDK:
        from smallprint.ontology.sdks import load_catalogue

        names = load_catalogue().policy_names()
        yield from ((name.id, name.id) for name in names)
        yield from ((name.text, name.id) for name in names)
        yield from _concept_names(Kind.ENTITY)
    else:
        yield from _concept_names(Kind(parameter))
        for term in (play_types() if parameter is Parameter.DATA else play_purposes()).values():
            yield from ((name, term.concept) for name in (term.id, term.label, *term.also))


def _concept_names(kind: Kind) -> Iterator[tuple[str, str]]:
    concepts = load_ontology().of_kind(kind)
    yield from ((concept.id, concept.id) for concept in concepts)
    yield from ((concept.label, concept.id) for concept in concepts)
    yield from ((name, concept.id) for concept in concepts for name in (*concept.phrases, *concept.context_phrases))


def _folded(name: str) -> str:
    """Case, spaces and punctuation make no difference."""
    return "".join(re.findall(r"[^\W_]+", name.casefold()))


def _nearest(wanted: str, names: Iterable[str]) -> list[str]:
    names = list(names)
    holding = sorted((name for name in names if wanted in name), key=len) if len(wanted) > 2 else []
    return [*difflib.get_close_matches(wanted, names, n=8, cutoff=0.7), *holding]


def _suggestion(names: Iterable[str]) -> str:
    near = [f"'{name}'" for name in names][:3]
    return f"; did you mean {' or '.join(near)}?" if near else ""
