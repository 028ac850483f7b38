"""What Play scrapers write. They agree on Play's wording, but each has its own keys and nesting."""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any

from smallprint.extractors.label import pasted
from smallprint.extractors.label.booleans import parse_boolean
from smallprint.extractors.label.draft import LabelDraft
from smallprint.extractors.label.public import read_security_practice
from smallprint.facts.label import Label, Practice
from smallprint.plumbing.errors import InputError

MAX_PRINTED_CHARACTERS = 200_000
_PRACTICES = {
    "shareddata": Practice.SHARE,
    "datashared": Practice.SHARE,
    "collecteddata": Practice.COLLECT,
    "datacollected": Practice.COLLECT,
}
_TYPE_KEYS = ("data", "datatype", "name", "type")  # beside any of the others, `type` is the category
_PURPOSE_KEYS = ("purpose", "purposes", "usage")
_PRINTED = re.compile(r"[\[\s]*\{\s*['\w]")  # by Python's print or Node's console.log
_STRING_OR_WORD = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|\b([A-Za-z_]\w*)""")
_CONSTANTS = {"true": "True", "false": "False", "none": "None", "null": "None", "undefined": "None"}


def read(text: str, name: str) -> Label:
    root = _parse(text, name)
    objects = list(_objects(root))
    labels = [fields for fields in objects if fields.keys() & _PRACTICES.keys()]
    summaries = [fields["datasafety"] for fields in objects if isinstance(fields.get("datasafety"), list)]
    if len(labels or summaries) > 1:
        raise InputError(name, f"holds {len(labels or summaries)} labels; give one app's")
    if labels or not root:
        label = _read_fields(labels[0] if labels else {}, name)
    elif summaries:
        label = pasted.read("\n".join(item for item in _walk(summaries) if isinstance(item, str)), name, "scraper")
    else:
        raise InputError(name, "is JSON but no Data safety label: it has no 'collectedData' or 'sharedData'")
    # Only the label's own object and the outermost one are asked, as others may be of similar apps.
    apps = (fields.get("appid") for fields in labels + objects[:1])
    return label.model_copy(update={"app": next((app for app in apps if isinstance(app, str)), None)})


def _parse(text: str, name: str) -> Any:
    def as_python(token: re.Match[str]) -> str:
        return _CONSTANTS.get(token[1].lower(), repr(token[1])) if token[1] else token[0]

    is_printed = _PRINTED.match(text) and len(text) <= MAX_PRINTED_CHARACTERS
    try:
        return ast.literal_eval(_STRING_OR_WORD.sub(as_python, text)) if is_printed else json.loads(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError) as error:
        raise InputError(name, f"is not valid JSON ({error})") from error


def _read_fields(fields: dict[str, Any], name: str) -> Label:
    draft = LabelDraft(name, "scraper")
    for key, practice in _PRACTICES.items():
        for row in _rows(fields.get(key) or [], name):
            data_type = next((row[key] for key in _TYPE_KEYS if row.get(key)), None)
            if not isinstance(data_type, str):
                raise InputError(name, "has a row with no 'data', 'name' or 'type' field that names its type")
            purposes: Any = next((row[key] for key in _PURPOSE_KEYS if row.get(key)), [])
            listed = purposes if isinstance(purposes, list) else [purposes]
            draft.declare(data_type, practice, map(str, listed), optional=parse_boolean(row.get("optional")))
    for item in _walk(fields.get("securitypractices")):
        # A failed scrape leaves every list empty; a security practice shows that the page was really read.
        if isinstance(item, str):
            draft.exists = True
            read_security_practice(draft, item)
        elif isinstance(item, dict):
            flags = _fields(item)
            draft.encrypted = _flag(flags, "encrypt", draft.encrypted)
            draft.deletable = _flag(flags, "delet", draft.deletable)
            draft.exists |= draft.encrypted is not None or draft.deletable is not None
    return draft.finish()


def _rows(section: Any, name: str) -> Iterator[dict[str, Any]]:
    """A list of rows, which may be grouped by category: under its name, or in an object beside its name."""
    pending = [section]
    for group in pending:
        if isinstance(group, list):
            pending += group
        elif not isinstance(group, dict):
            raise InputError(name, "is no scraped label: its data must be lists of objects")
        else:
            fields = _fields(group)
            inner = [item for key, item in fields.items() if key not in _PURPOSE_KEYS and isinstance(item, list | dict)]
            pending += inner
            if not inner:
                yield fields


def _flag(fields: dict[str, Any], stem: str, default: bool | None) -> bool | None:
    return next((value for key, value in fields.items() if stem in key and isinstance(value, bool)), default)


def _walk(root: Any) -> Iterator[Any]:
    """Every value, outermost first."""
    pending = [root]
    for item in pending:
        yield item
        if isinstance(item, dict | list):
            pending += item.values() if isinstance(item, dict) else item


def _objects(root: Any) -> Iterator[dict[str, Any]]:
    return (_fields(item) for item in _walk(root) if isinstance(item, dict))


def _fields(item: dict[Any, Any]) -> dict[str, Any]:
    return {re.sub(r"[\W_]", "", str(key)).lower(): value for key, value in item.items()}
