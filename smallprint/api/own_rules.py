"""Reads the user's own rules from their folders."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from smallprint.api.sources import load_file
from smallprint.facts.finding import OwnRule, Rule
from smallprint.facts.release import Release
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError
from smallprint.queries.rulebook import SUFFIXES, parse_rule, rules_version

_LONGEST_RULE = 100_000  # bytes
_MISNAMED = (".sparql", ".cql", ".cyp", ".rq.txt", ".cypher.txt")


def load_rules(places: Iterable[Path]) -> tuple[OwnRule, ...]:
    """A rule is named by its file, so no two may share a name."""
    rules: dict[str, OwnRule] = {}
    for path in {file.resolve(): file for place in places for file in _files(place)}.values():
        source = load_file(str(path), _LONGEST_RULE)
        if path.stem in (*Rule, *rules):
            raise InputError(source.name, f"another rule is named {path.stem}; rename this file")
        text = decode_text(source.content, source.name)
        parse_rule(source.name, text)
        rules[path.stem] = OwnRule(file=source.name, text=text)
    return tuple(rules.values())


def checked_rules(places: Iterable[Path]) -> tuple[OwnRule, ...]:
    """So that a broken one stops a batch before it fails every row."""
    rules = load_rules(places)
    for rule in rules:
        try_out(rule)
    return rules


def try_out(rule: OwnRule) -> None:
    """Runs it on a graph with no app, and raises if it is broken."""
    from smallprint.kg.shared_graph import shared_graph
    from smallprint.reasoning.own_rules import matches

    matches(parse_rule(rule.file, rule.text), shared_graph())


def _files(place: Path) -> Iterator[Path]:
    within = (path for path in place.rglob("*") if not any(name[0] == "." for name in path.relative_to(place).parts))
    listed = sorted(path for path in within if not path.is_dir()) if place.is_dir() else [place]
    for path in (path for path in listed if path.name.lower().endswith(_MISNAMED)):
        raise InputError(str(path), f"would not be run; a rule's name ends in {' or '.join(SUFFIXES)}")
    files = [path for path in listed if path.suffix.lower() in SUFFIXES]
    if not files:  # a gate must not pass for want of the rules that it was given
        raise InputError(str(place), f"holds no {' or '.join(SUFFIXES)} file" if place.exists() else "not found")
    yield from files


def with_rules(release: Release, rules: tuple[OwnRule, ...]) -> Release:
    """Rules that are given now take the place of those that the release was audited with."""
    if not rules:
        return release
    versions = release.versions.model_copy(update={"rules": rules_version(rules)})
    return release.model_copy(update={"own_rules": rules, "versions": versions})
