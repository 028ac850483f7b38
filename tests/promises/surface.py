"""What the manual shows and users may rely on, as one line for each promise, and the script that pins what is new.

python -m tests.promises.surface
"""

import inspect
import sys
import typing
from enum import EnumType
from pathlib import Path

import smallprint
from smallprint.api.config import Config
from smallprint.corpus.batching import BatchSummary
from smallprint.facts.change import Diff
from smallprint.facts.finding import Rule
from smallprint.facts.report import Report
from smallprint.facts.suggestion import Suggestion
from smallprint.kg.schema_rows import schema_rows
from smallprint.lab.study.results import Study
from smallprint.ontology import load_ontology
from smallprint.ontology.sdks import load_catalogue
from smallprint.queries.library import named_queries
from smallprint.reasoning import compliance_issues
from tests.cli.commands import COMMANDS, ROOT_COMMAND

PINS = Path(__file__).parent / "pins.txt"
# The report's JSON is promised whole, by its schema. Of the others, only these fields are, without those within them.
FIELDS = {
    "batch": (BatchSummary, "failed llm"),
    "diff": (
        Diff,
        "changes changes[].kind changes[].change changes[].importance changes[].old_values changes[].new_values "
        "findings",
    ),
    "study": (
        Study,
        "scores means complete_minus_union agreement annotator_pairs contested schema corpus split models standards "
        "categories averaged warnings",
    ),
    "suggest": (Suggestion, "export.ready"),
}
MEMBERS = {"Report": "could_not_check", "Reviewer": "pending confirm dismiss note correct state_flow"}
# A demand on the caller is the reverse of a promise: it may be dropped, but not added.
NEEDS = " needs "


def present():
    lines = {*_of_the_library(), *of_json("json report", Report), *_of_the_graph(), *_of_ids()}
    for name, command in {"": ROOT_COMMAND, **COMMANDS}.items():
        lines.update(of_command(f"smallprint {name}".strip(), command))
    for name, (model, fields) in FIELDS.items():
        shown = {f"{name}.{field}" for field in fields.split()}
        lines.update(line for line in of_json(f"json {name}", model) if line.split()[1] in shown)
    return lines | {line for line in of_json("setting toml", Config) if not line.endswith("never null")}


def broken(pinned, now):
    demands = {line for line in now - pinned if NEEDS in line and line.partition(NEEDS)[0] in pinned}
    gone = {line for line in pinned - now if NEEDS not in line}
    return sorted([*(f"gone: {line}" for line in gone), *(f"new demand: {line}" for line in demands)])


def _of_the_library():
    for name in smallprint.__all__:
        yield from of_python(name, getattr(smallprint, name))
    for owner, members in MEMBERS.items():
        for name in members.split():
            yield from of_python(f"{owner}.{name}", getattr(getattr(smallprint, owner), name))
    yield from of_python("Reviewer", smallprint.Reviewer.__init__)
    yield from of_python("reasoning.compliance_issues", compliance_issues)


def of_python(name, value):
    owner = f"python {name}"
    yield owner
    parameters = inspect.signature(value).parameters.values() if inspect.isfunction(value) else ()
    for position, parameter in enumerate(one for one in parameters if one.name != "self"):
        yield f"{owner} takes {parameter.name}="
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{owner} takes {parameter.name} at {position}"
        if parameter.default is parameter.empty:
            yield f"{owner}{NEEDS}{parameter.name}"


def of_command(name, command):
    owner = f"command {name}"
    yield owner
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    for parameter in command.params:
        is_argument = parameter in arguments
        for word in [f"argument {arguments.index(parameter)}"] if is_argument else parameter.opts:
            yield f"{owner} {word} {'alone' if getattr(parameter, 'is_flag', False) else 'with a value'}"
            yield from (f"{owner} {word} = {choice}" for choice in _choices(command, parameter))
            if parameter.multiple:
                yield f"{owner} {word} repeats"
        yield from (f"{owner} {word} alone" for word in parameter.secondary_opts)
        if parameter.required:
            yield f"{owner}{NEEDS}{f'argument {arguments.index(parameter)}' if is_argument else parameter.opts[0]}"


def _choices(command, parameter):
    """From the function's annotation, as Typer's own classes change between its versions."""
    function = inspect.unwrap(command.callback) if command.callback else None
    waiting = [typing.get_type_hints(function).get(parameter.name)] if function else []
    while waiting:
        annotation = waiting.pop()
        waiting += typing.get_args(annotation)
        if isinstance(annotation, EnumType):
            yield from (member.value for member in annotation)


def of_json(name, model):
    schema = model.model_json_schema(mode="serialization")
    return _of_schema(name, schema, schema.get("$defs", {}), ())


def _of_schema(path, schema, definitions, within):
    if reference := schema.get("$ref"):
        if reference not in within:  # a proof's steps hold steps
            yield from _of_schema(path, definitions[reference.rpartition("/")[2]], definitions, (*within, reference))
        return
    options = schema.get("anyOf")
    if options:
        values = [option for option in options if option.get("type") != "null"]
        for option in values:
            lines = _of_schema(path, option, definitions, within)
            yield from (line for line in lines if values == options or line != f"{path} never null")
        return
    yield f"{path} {schema.get('type', 'any')}"
    yield f"{path} never null"
    yield from (f"{path} = {value}" for value in schema.get("enum", [schema["const"]] if "const" in schema else ()))
    for field, inner in schema.get("properties", {}).items():
        yield from _of_schema(f"{path}.{field}", inner, definitions, within)
    for key, suffix in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(key), dict):
            yield from _of_schema(path + suffix, schema[key], definitions, within)


def _of_the_graph():
    for name, query in named_queries().items():
        yield from (f"query {name} gives {column}" for column in query.columns)
        yield from (f"query {name} takes {parameter}" for parameter in query.parameters)
    for entry in schema_rows():
        owner = f"graph {entry['kind']} {entry['name']}"
        yield f"{owner} is {entry['rdf']}"
        yield from (f"{owner}.{each['name']} {each['type']}" for each in entry["properties"])
        for join in entry.get("joins", ()):
            start, _, ends = join.partition(" -> ")
            yield from (f"{owner} joins {start} -> {end}" for end in ends.split(", "))


def _of_ids():
    yield from (f"id {concept.kind} {concept.id}" for concept in load_ontology())
    yield from (f"id rule {rule}" for rule in Rule)
    catalogue = load_catalogue()
    for kind, names in (("sdk", catalogue.sdks), ("company", catalogue.companies), ("family", catalogue.families)):
        yield from (f"id {kind} {name}" for name in names)


def read_pins(path=PINS):
    return set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()


def add_pins(now, path=PINS):
    """Never removes a line, and pins nothing while a promise is broken."""
    pinned = read_pins(path)
    if faults := broken(pinned, now):
        sys.exit("\n".join(["Nothing was pinned, as promises are broken:", *faults]))
    path.write_text("".join(f"{line}\n" for line in sorted(pinned | now)), encoding="utf-8")
    return len(now - pinned)


if __name__ == "__main__":
    print(f"New pins: {add_pins(present())}")
