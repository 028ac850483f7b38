"""What is known of projects, from ontology/sources/projects.yaml."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from smallprint.ontology.fields import full_permission
from smallprint.ontology.files import read_yaml
from smallprint.ontology.sources import PROJECT_FILE


@dataclass(frozen=True, kw_only=True)
class Send:
    """Calls whose arguments leave the device."""

    id: str
    calls: Sequence[str] = ()
    made_by: str = ""  # a function that returns the one to call
    only_in: Sequence[str] = ()  # ecosystems
    receiver: str = ""  # a pattern that what stands before the call must hold
    beside: Sequence[str] = ()  # words, one of which the file must hold
    sdk: str | None = None  # the recipient, which the app must have
    to_imported: bool = False  # the recipient is the SDK that the file imports
    of_receiver: bool = False  # what is sent is the object that it is called on
    stores: str | None = None  # the data that it is taken to send, as a lead, where none is traced to it
    example: dict[str, str]  # by file name: code that sends `data`


@dataclass(frozen=True, kw_only=True)
class Field:
    """The keys under which code sends one type of data."""

    data: str
    keys: list[str]
    beside: str = ""  # a pattern that another key of the same record must match
    example: str  # a JavaScript object


@dataclass(frozen=True, kw_only=True)
class Narrowing:
    """A call that reads one source or another by what it is passed."""

    calls: list[str]
    sources: dict[str, str]  # each with a pattern over the arguments
    only: bool = False  # where no pattern matches, it reads nothing
    example: dict[str, str]  # by file name: code that reads the first source


@dataclass(frozen=True)
class CodeTables:
    patterns: dict[str, re.Pattern[str]]
    settings: dict[str, str]
    constants: dict[str, str]
    merged: dict[str, list[str]]
    reports: dict[str, list[str]]
    sends: tuple[Send, ...]
    fields: tuple[Field, ...]
    narrowings: tuple[Narrowing, ...]


@cache
def code_tables() -> CodeTables:
    tables = read_yaml(PROJECT_FILE)
    return CodeTables(
        patterns={name: re.compile(entry["pattern"], re.VERBOSE) for name, entry in tables["patterns"].items()},
        settings=tables["settings"],
        constants={str(value): name for name, value in tables["constants"].items()},
        merged={full_permission(name): libraries for name, libraries in tables["merged"].items()},
        reports=tables["reports"],
        sends=tuple(Send(id=name, **entry) for name, entry in tables["sends"].items()),
        fields=tuple(Field(**entry) for entry in tables["fields"]),
        narrowings=tuple(Narrowing(**entry) for entry in tables["narrowings"]),
    )
