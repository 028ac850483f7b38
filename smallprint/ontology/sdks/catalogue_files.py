"""Catalogue files to entries, with errors that say which file and entry is at fault."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from smallprint.ontology.fields import first_fault
from smallprint.ontology.files import read_yaml
from smallprint.ontology.sdks.entries import Company, Family, Library, Sdk
from smallprint.plumbing.errors import InputError

Entry = Sdk | Company | Family | Library

MAX_FILE_BYTES = 4 * 2**20
MAX_NESTING = 20
SECTIONS: dict[str, TypeAdapter[Any]] = {
    "sdks": TypeAdapter(Sdk),
    "companies": TypeAdapter(Company),
    "families": TypeAdapter(Family),
    "libraries": TypeAdapter(Library),
}


def parse_user_file(path: Path) -> Any:
    """The JSON or YAML in a file that may hold anything."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(str(path), f"a catalogue may be at most {MAX_FILE_BYTES // 2**20} MB")
        content = path.read_bytes()
        try:
            return json.loads(content)
        except ValueError:
            _refuse_deep_nesting(path, content)
            return read_yaml(path)
    except OSError as error:
        raise InputError(str(path), error.strerror or "cannot be read") from error
    except yaml.MarkedYAMLError as error:
        line = f" on line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(str(path), f"not valid YAML or JSON{line}: {error.problem}") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(str(path), "not valid YAML or JSON") from error


def _refuse_deep_nesting(path: Path, content: bytes) -> None:
    # libyaml's loader recurses on the C stack, where running out is a crash; its event stream does not.
    depth = 0
    for event in yaml.parse(content, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise InputError(str(path), f"nested more than {MAX_NESTING} levels deep")


def read_entries(path: Path, document: Any) -> Iterator[Entry]:
    if not isinstance(document, dict) or not document or not document.keys() <= SECTIONS.keys():
        raise InputError(str(path), f"not a catalogue: expected the sections {', '.join(SECTIONS)}, or Exodus JSON")
    for section, entries in document.items():
        if not isinstance(entries, dict):
            raise InputError(str(path), f"{section}: expected entries by id")
        for name, fields in entries.items():
            try:
                given = fields | {"id": name} if isinstance(fields, dict) else fields
                yield SECTIONS[section].validate_python(given, extra="forbid")
            except ValidationError as error:
                raise InputError(str(path), f"{name}: {first_fault(error)}") from error
