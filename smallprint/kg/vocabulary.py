"""Look-ups in the ontology and Play's form that tolerate unknown ids, and the wording that messages share."""

from collections.abc import Iterable
from functools import cache

from smallprint.facts.base import ConceptRef
from smallprint.facts.label import Practice
from smallprint.ontology import load_ontology
from smallprint.ontology.play import play_purposes, play_types

APPROXIMATE = "PSL_APPROX_LOCATION"
PRECISE = "PSL_PRECISE_LOCATION"
DEVICE_ID = "PSL_DEVICE_ID"
CRASH_LOGS = "PSL_CRASH_LOGS"
DIAGNOSTICS = "PSL_PERFORMANCE_DIAGNOSTICS"
ADVERTISING = "PSL_ADVERTISING"

DONE = {Practice.COLLECT: "collected", Practice.SHARE: "shared"}


def is_under(concept: str | None, *broader: str) -> bool:
    """Whether the concept is one of the broader ones, or lies below one."""
    return concept is not None and not {concept, *load_ontology().ancestors(concept)}.isdisjoint(broader)


def is_umbrella(concept: str | None) -> bool:
    return concept is not None and concept in load_ontology() and load_ontology()[concept].umbrella


def is_specific(concept: str | None) -> bool:
    return concept is not None and not is_umbrella(concept)


def is_sensitive(concept: str | None) -> bool:
    return concept is not None and concept in load_ontology() and load_ontology()[concept].sensitive


def play_ids(concept: str | None) -> tuple[str, ...]:
    """The Play types or purposes that a concept names."""
    return load_ontology()[concept].play if concept is not None and concept in load_ontology() else ()


def plays_of(concepts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(play for concept in concepts for play in play_ids(concept)))


def implied_ids(concept: str) -> tuple[str, ...]:
    """The Play types that a concept only suggests."""
    return load_ontology()[concept].implies if concept in load_ontology() else ()


def answered_types(play: str) -> tuple[str, ...]:
    """The types that a label's row answers for. One for precise location does for approximate too."""
    return (PRECISE, APPROXIMATE) if play == PRECISE else (play,)


def concept_name(concept: str | None) -> str:
    if concept is None:
        return "data"
    return load_ontology()[concept].label if concept in load_ontology() else concept.replace("_", " ")


@cache
def play_ref(play: str) -> ConceptRef:
    """A Play type or purpose as a finding holds it."""
    return ConceptRef(concept=(play_types().get(play) or play_purposes()[play]).concept, play=(play,))


def play_name(play: str) -> str:
    """A Play type or purpose as the Console words it, in quotes."""
    return f'"{(play_types().get(play) or play_purposes()[play]).label}"'


def in_form_order(plays: Iterable[str]) -> tuple[str, ...]:
    """Play types or purposes, each once, as the Console lists them."""
    wanted = set(plays)
    return tuple(play for play in (*play_types(), *play_purposes()) if play in wanted)


def play_names(plays: Iterable[str], joiner: str = "and") -> str:
    return listed(map(play_name, in_form_order(plays)), joiner)


def listed(words: Iterable[str], joiner: str = "and", most: int = 5) -> str:
    """Distinct words as a list in prose: "a, b and c"."""
    distinct = list(dict.fromkeys(words))
    if len(distinct) > most:
        distinct[most - 1 :] = [f"{len(distinct) - most + 1} more"]
    return f" {joiner} ".join(filter(None, [", ".join(distinct[:-1]), *distinct[-1:]]))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
