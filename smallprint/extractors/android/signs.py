"""What gives a framework or a packer away. See signs.yaml."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from fnmatch import translate
from functools import cache
from pathlib import Path

from smallprint.ontology.files import read_yaml


@cache
def any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)))


@dataclass(frozen=True, slots=True)
class Sign:
    name: str
    example: str
    language: str = ""
    files: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    code: tuple[str, ...] = ()

    def files_among(self, paths: Iterable[str]) -> list[str]:
        return list(filter(any_of(self.files).match, paths)) if self.files else []

    def code_among(self, paths: Iterable[str]) -> list[str]:
        return list(filter(any_of(self.code).match, paths)) if self.code else []

    def is_in(self, paths: Iterable[str], classes: Container[str]) -> bool:
        return bool(self.files_among(paths)) or any(name in classes for name in self.classes)


@cache
def load_signs() -> dict[str, list[Sign]]:
    return {
        section: [
            Sign(**{key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()})  # type: ignore[arg-type]
            for entry in entries
        ]
        for section, entries in read_yaml(Path(__file__).with_suffix(".yaml")).items()
    }
