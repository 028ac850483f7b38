"""Writes docs/reference.md from the commands, the exported functions, the rules' headers and the graph's schema."""

import inspect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import typer.main

import smallprint
from smallprint.cli.commands import app
from smallprint.kg.schema_rows import schema_rows
from smallprint.queries.library import named_queries
from smallprint.queries.rulebook import rulebook

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
_SHARED_FROM = 3  # commands that take an option, from which it is described once


def commands(group: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Every command, by the words that call it."""
    for name, command in getattr(group, "commands", {}).items():
        yield prefix + name, command
        yield from commands(command, f"{prefix}{name} ")


def table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [titles, ["---"] * len(titles), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def code(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def option_row(option: Any, context: Any) -> tuple[str, str]:
    """As `--help` shows it."""
    usage, meaning = option.get_help_record(context)
    return f"`{usage.removesuffix(' <str>')}`", " ".join(meaning.split())


def command_sections() -> Iterator[str]:
    root = typer.main.get_command(app)
    rows = {
        name: [option_row(option, typer.Context(command)) for option in command.params]
        for name, command in commands(root)
    }
    users = defaultdict(list)
    for name, own in rows.items():
        for row in own:
            users[row].append(name)
    shared = {row: names for row, names in users.items() if len(names) >= _SHARED_FROM}
    yield "## Commands"
    yield " ".join(str(root.help).rpartition("\n\n")[2].split())
    yield table(("Shared option", "Does", "Commands"), [(*row, ", ".join(names)) for row, names in shared.items()])
    for name, command in commands(root):
        yield f"### smallprint {name}"
        yield " ".join(command.help.partition("\b")[0].split())
        if own := [row for row in rows[name] if row not in shared]:
            yield table(("Takes", "Does"), own)


def python_section() -> Iterator[str]:
    yield "## Python"
    rows = []
    for name in smallprint.__all__:
        member = getattr(smallprint, name)
        if inspect.isfunction(member):
            parameters = inspect.signature(member).parameters.values()
            by_place = [one.name for one in parameters if one.kind is not one.KEYWORD_ONLY]
            by_name = [one.name for one in parameters if one.kind is one.KEYWORD_ONLY]
            name += f"({', '.join([*by_place, *['*'] * bool(by_name), *by_name])})"
            rows.append((f"`{name}`", " ".join(str(inspect.getdoc(member)).partition("\n\n")[0].split())))
    yield table(("Function of `smallprint`", "Gives"), rows)
    yield f"The classes are {code(name for name in smallprint.__all__ if name[0].isupper())}."


def rule_section() -> Iterator[str]:
    yield "## Rules"
    yield "`smallprint explain` shows a finding's rule in full. A rule runs only where it has what it needs."
    rows = [
        (
            f"`{name}`",
            rule.title,
            ", ".join(" or ".join(kinds) for kinds in rule.needs),
            rule.severity,
            "; ".join(f"[{one.title}]({one.url})" if one.url else one.title for one in rule.bears_on()),
        )
        for name, rule in rulebook().items()
    ]
    yield table(("Rule", "Reports", "Needs", "At most", "Bears on"), rows)


def graph_sections() -> Iterator[str]:
    yield "## Named queries"
    yield table(
        ("Query", "Gives", "Parameter", "Columns after `app` and `release`"),
        [
            (f"`{one.name}`", one.summary, code(one.parameters), code(one.columns[2:]))
            for one in named_queries().values()
        ],
    )
    yield "## Schema"
    yield "`smallprint query --schema` also gives each property's type and meaning."
    for kind, titles in (("node", ("Node", "Is", "Properties")), ("edge", ("Edge", "Means", "Joins", "Properties"))):
        yield table(titles, [schema_row(entry) for entry in schema_rows() if entry["kind"] == kind])


def schema_row(entry: dict[str, Any]) -> list[str]:
    own = [each["name"] for each in entry["properties"] if each["name"] not in ("key", "app", "release")]
    joins = ["; ".join(entry["joins"])] if "joins" in entry else []
    return [f"`{entry['name']}`", entry["meaning"], *joins, code(own)]


def reference() -> str:
    opening = ["# Reference", "`make generated` writes this page from the code."]
    return "\n\n".join([*opening, *command_sections(), *python_section(), *rule_section(), *graph_sections()]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
