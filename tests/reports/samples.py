"""Reports whose every piece of outside text tries to be more than text."""

from enum import StrEnum

from pydantic import BaseModel

from smallprint.facts.base import Notice
from smallprint.facts.finding import Status
from smallprint.facts.review import Waiver

MARKUP = (
    '=1+1 </script><script>document.title="run"</script><img src=x onerror=alert(1)> [red]x[/bold] \x1b[2J\u202e\n'
    "# [link](https://trap.example) @someone `a` | {{ 7*7 }}"
)
_OUTSIDE_TEXT = {"text", "message", "fix", "group", "quote", "heading", "name", "release", "reason", "sdk_name"}
_OUTSIDE_TEXT |= {"source", "target", "old_place", "new_place"}


def with_markup(value, field=None):
    if isinstance(value, BaseModel):
        return value.model_copy(update={name: with_markup(item, name) for name, item in value})
    if isinstance(value, tuple):
        return tuple(with_markup(item, "text" if field in ("old", "new", "headings") else field) for item in value)
    if isinstance(value, str) and not isinstance(value, StrEnum) and field in _OUTSIDE_TEXT:
        return MARKUP + value
    return value


def with_a_waiver_and_a_warning(report):
    *rest, last = report.findings
    waived = last.model_copy(update={"status": Status.WAIVED, "waiver": Waiver(finding=last.id, reason="Agreed")})
    return report.model_copy(update={"findings": (*rest, waived), "warnings": (Notice(code="x", message="Mind"),)})
