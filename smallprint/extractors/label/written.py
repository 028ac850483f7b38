"""The small YAML form that a person can write."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from smallprint.extractors.label.booleans import parse_boolean
from smallprint.extractors.label.draft import LabelDraft
from smallprint.facts.label import Label, Practice
from smallprint.plumbing.errors import InputError

KEY = re.compile(r"""^\s*["']?(collect|share|encrypted|deletable)["']?\s*:""", re.MULTILINE | re.IGNORECASE)
MAX_CHARACTERS = 200_000
_MIXED_INDENTS = (re.compile(r"^ *\t[ \t]*[^\s#]", re.MULTILINE), re.compile(r"^\t* +[^\s#]", re.MULTILINE))


class _Loader(yaml.BaseLoader):
    """Reads every scalar as text, and refuses a repeated key, which would drop the earlier rows in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value.lower() in seen:
                raise yaml.MarkedYAMLError(problem="a key is repeated, or is not text", problem_mark=key.start_mark)
            seen.add(key.value.lower())
        return super().construct_mapping(node, deep)


def read(text: str, name: str) -> Label:
    fields = _fields(_parse(text, name), ("collect", "share", "encrypted", "deletable"), name)
    draft = LabelDraft(name, "yaml", shows_ephemeral=True)
    draft.encrypted = _flag(fields, "encrypted", name)
    draft.deletable = _flag(fields, "deletable", name)
    for practice in Practice:
        draft.exists |= fields.get(practice, "") != ""  # a key left blank is no answer
        for data_type, answers in _rows(fields.get(practice), practice, name):
            row = answers if isinstance(answers, dict) else {"purposes": answers}
            row = _fields(row, ("purposes", "optional", "ephemeral"), name)
            purposes = _texts(row.get("purposes"), f"the purposes of {data_type}", name)
            draft.declare(data_type, practice, purposes, _flag(row, "optional", name), _flag(row, "ephemeral", name))
    return draft.finish()


def _parse(text: str, name: str) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise InputError(name, f"is over the limit of {MAX_CHARACTERS:,} characters for a YAML label")
    if all(indent.search(text) for indent in _MIXED_INDENTS):
        raise InputError(name, "indents some lines with tabs and others with spaces, so its nesting is unclear")
    try:
        return yaml.load(text.expandtabs(2).replace("\xa0", " "), Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(name, f"is no valid YAML label: line {line}: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(name, "is no valid YAML label") from error


def _fields(value: Any, allowed: tuple[str, ...], name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(name, f"is no YAML label: expected the keys {', '.join(allowed)}")
    for key in value:
        if key.lower() not in allowed:
            raise InputError(name, f"has the unknown key '{key}'; expected {', '.join(allowed)}")
    return {key.lower(): item for key, item in value.items()}


def _rows(value: Any, practice: Practice, name: str) -> Iterator[tuple[str, Any]]:
    for item in value if isinstance(value, list) else [value]:
        yield from (item if isinstance(item, dict) else dict.fromkeys(_texts(item, f"'{practice}'", name))).items()


def _texts(value: Any, what: str, name: str) -> list[str]:
    items = value if isinstance(value, list) else [value or ""]
    if not all(isinstance(item, str) for item in items):
        raise InputError(name, f"{what} must be a list of names")
    return [item for item in items if item.lower() not in ("", "~", "null", "none")]


def _flag(fields: dict[str, Any], key: str, name: str) -> bool | None:
    value = fields.get(key, "")
    if value in ("", "~", "null"):
        return None
    flag = parse_boolean(value) if isinstance(value, str) else None
    if flag is None:
        raise InputError(name, f"'{key}' must be true or false")
    return flag
