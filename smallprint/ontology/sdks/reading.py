"""Catalogue files to entries, with errors that say which file and entry is at fault."""

import dataclasses
import datetime
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from smallprint.ontology.dependencies import full_permission
from smallprint.ontology.files import read_yaml
from smallprint.ontology.sdks.entries import Check, Collected, Company, Family, Library, Sdk, Switch

Entry = Sdk | Company | Family | Library

MAX_FILE_BYTES = 4 * 2**20
MAX_NESTING = 20
SECTIONS: dict[str, type[Entry]] = {"sdks": Sdk, "companies": Company, "families": Family, "libraries": Library}
_ID = re.compile(r"[a-z][a-z0-9_]*")
_HOST = re.compile(r"([a-z0-9*-]+\.)*[a-z0-9-]+\.[a-z]+(/\S*)?")
_JAVA_NAME = re.compile(r"[\w$-]+(\.[\w$-]+)*")


class CatalogueError(ValueError):
    """A catalogue file that cannot be used."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name = name
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"


def parse_user_file(path: Path) -> Any:
    """The JSON or YAML in a file that may hold anything."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise CatalogueError(str(path), f"a catalogue may be at most {MAX_FILE_BYTES // 2**20} MB")
        content = path.read_bytes()
        try:
            return json.loads(content)
        except ValueError:
            _refuse_deep_nesting(path, content)
            return read_yaml(path)
    except OSError as error:
        raise CatalogueError(str(path), error.strerror or "cannot be read") from error
    except yaml.MarkedYAMLError as error:
        line = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise CatalogueError(str(path), f"not valid YAML or JSON{line}: {error.problem}") from error
    except CatalogueError:
        raise
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise CatalogueError(str(path), "not valid YAML or JSON") from error


def _refuse_deep_nesting(path: Path, content: bytes) -> None:
    # libyaml's loader recurses on the C stack, where running out is a crash; its event stream does not.
    depth = 0
    for event in yaml.parse(content, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise CatalogueError(str(path), f"nested more than {MAX_NESTING} levels deep")


def read_entries(path: Path, document: Any) -> Iterator[Entry]:
    if not isinstance(document, dict) or not document or not document.keys() <= SECTIONS.keys():
        raise CatalogueError(str(path), f"not a catalogue: expected the sections {', '.join(SECTIONS)}, or Exodus JSON")
    for section, entries in document.items():
        if not isinstance(entries, dict):
            raise CatalogueError(str(path), f"{section}: expected entries by id")
        for name, fields in entries.items():
            try:
                yield _entry(SECTIONS[section], name, fields)
            except ValueError as error:
                raise CatalogueError(str(path), f"{name}: {error}") from error


def _entry(kind: type[Entry], name: Any, fields: Any) -> Entry:
    if not isinstance(name, str) or not _ID.fullmatch(name):
        raise ValueError("an id is lower-case letters, digits and underscores")
    return kind(id=name, **_fields(fields, _field_names(kind) - {"id"}, required={"name"}))


def _field_names(kind: Any) -> set[str]:
    return {field.name for field in dataclasses.fields(kind)}


def _fields(fields: Any, allowed: set[str], required: set[str]) -> dict[str, Any]:
    if not isinstance(fields, dict):
        raise ValueError(f"expected fields such as {', '.join(sorted(required))}")
    if missing := required - fields.keys():
        raise ValueError(f"{min(missing)} is missing")
    converted = {}
    for key, value in fields.items():
        if key not in allowed:
            raise ValueError(f"unknown field {key!r}; the fields are {', '.join(sorted(allowed))}")
        try:
            converted[key] = _CONVERTERS[key](value) if key in _CONVERTERS else _texts(value)
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from error
    return converted


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError("expected text")
    return value


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, _listed(value)))


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("expected true or false")
    return value


def _numbers(value: Any) -> tuple[int, ...]:
    if not all(isinstance(number, int) for number in _listed(value)):
        raise ValueError("expected whole numbers")
    return tuple(_listed(value))


def _packages(value: Any) -> tuple[str, ...]:
    names = tuple(name.removesuffix("*").removesuffix(".") for name in _texts(value))
    for name in names:
        if not _JAVA_NAME.fullmatch(name):
            raise ValueError(f"{name!r} is no package or class name, such as com.example.sdk")
    return names


def _date(value: Any) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(value))
    except ValueError:
        raise ValueError("expected a date, such as 2026-01-31") from None


def _hosts(value: Any) -> tuple[str, ...]:
    for host in _texts(value):
        if not _HOST.fullmatch(host):
            raise ValueError(f"{host!r} is no host, such as api.example.com or *.example.com/v1")
    return _texts(value)


def _rows(value: Any) -> Iterator[Collected]:
    """A file groups the data types that have the same purposes; an entry has one row for each type."""
    for row in _listed(value):
        group = _fields(row, _field_names(Collected), required={"data"})
        for data in group.pop("data"):
            yield Collected(data, **group)


def _collects(value: Any) -> tuple[Collected, ...]:
    rows: dict[str, Collected] = {}
    for row in _rows(value):
        if row.is_conditional:
            raise ValueError(f"{row.data} has a condition, so it belongs under collects_if")
        if rows.setdefault(row.data, row) is not row:
            raise ValueError(f"{row.data} is listed twice")
    return tuple(rows.values())


def _collects_if(value: Any) -> tuple[Collected, ...]:
    rows = tuple(_rows(value))
    for row in rows:
        if not row.is_conditional:
            raise ValueError(f"{row.data} has no condition, so it belongs under collects")
    return rows


def _switches(value: Any) -> tuple[Switch, ...]:
    return tuple(Switch(**_fields(row, _field_names(Switch), required={"name", "value"})) for row in _listed(value))


_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("name", "company", "source", "artifact", "example", "setting", "lead"), _text),
    **dict.fromkeys(("shared", "billing"), _flag),
    **dict.fromkeys(("shares", "value", "permanent", "needs_call", "sends_through_app", "calls_by_name"), _flag),
    **dict.fromkeys(("packages", "stubs", "wrappers"), _packages),
    "collects": _collects,
    "collects_if": _collects_if,
    "hosts": _hosts,
    "permissions": lambda value: tuple(map(full_permission, _texts(value))),
    "checked_on": _date,
    "switches": _switches,
    "checked": lambda value: tuple(map(Check, _texts(value))),
    "exodus": _numbers,
}
