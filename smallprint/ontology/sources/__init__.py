"""The APIs through which an app reads sensitive data, and those through which data leaves it."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from smallprint.ontology.fields import full_permission
from smallprint.ontology.files import ROOT, fingerprint, read_yaml
from smallprint.ontology.sources.entries import THIS, Copy, Platform, Relay, SinkApi, SinkKind, SourceApi, Yield

__all__ = ["THIS", "SinkApi", "SinkKind", "SourceApi", "Yield", "apis_version", "load_apis"]

_FOLDER = Path(__file__).parent
_SOURCE_FILES = [_FOLDER / f"{name}.yaml" for name in ("identifiers", "location", "personal", "media", "activity")]
_SINK_FILE = _FOLDER / "sinks.yaml"
_PLATFORM_FILE = _FOLDER / "platform.yaml"
PROJECT_FILE = _FOLDER / "projects.yaml"


@dataclass(frozen=True, slots=True)
class Apis:
    sources: tuple[SourceApi, ...]
    sinks: tuple[SinkApi, ...]
    platform: Platform


@cache
def load_apis() -> Apis:
    sources = [SourceApi(**_fields(*entry)) for path in _SOURCE_FILES for entry in read_yaml(path).items()]
    sinks = [SinkApi(**_fields(*entry)) for entry in read_yaml(_SINK_FILE).items()]
    platform = _frozen(read_yaml(_PLATFORM_FILE))
    platform["copies"] = tuple(Copy(**copy) for copy in platform["copies"])
    platform["relays"] = tuple(Relay(**relay) for relay in platform["relays"])
    return Apis(tuple(sources), tuple(sinks), Platform(**platform))


def apis_version() -> str:
    return fingerprint([*_SOURCE_FILES, _SINK_FILE, _PLATFORM_FILE, PROJECT_FILE, *(ROOT / "plugins").glob("*.yaml")])


def _fields(name: str, entry: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = _frozen(entry) | {"id": name}
    fields["permissions"] = tuple(map(full_permission, fields.get("permissions", ())))
    for key, kind in (("yields", Yield), ("kind", SinkKind)):
        if key in fields:
            fields[key] = kind(fields[key])
    return fields


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
