"""The names that a Gradle build gives to values and dependencies: version catalogs, properties and constants."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from smallprint.extractors.project.files import Files, join, mapping
from smallprint.extractors.project.frameworks.script import STRING, Script

_ASSIGNMENT = re.compile(rf"""\b(\w+)["']?\]?(?:: \w+)?\s*(?:[=:]|by extra\()\s*({STRING}|\d+\b)""")
_PROPERTY = re.compile(r"^[ \t]*([\w.]+)[ \t]*=[ \t]*(\S+)", re.MULTILINE)
_COORDINATES = re.compile(r"[\w.-]+:[\w.-]+(?=:|@|$)")
_MAP_FORM = re.compile(r"""group\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)""")
_LOOKUP = re.compile(r"""find(Library|Bundle)\(\s*["']([\w.-]+)""")
_INTERPOLATED = re.compile(r"\$\{?([\w.]+)\}?")


class Names:
    def __init__(self, files: Files, root: str, scripts: Iterable[Script]) -> None:
        self._values: dict[str, str] = {}
        self._aliases: dict[str, list[str]] = {}
        self.plugins: dict[str, str] = {}
        if properties := files.first(root, "gradle.properties"):
            self._values |= {
                name.rpartition(".")[2]: value for name, value in _PROPERTY.findall(files.text(properties))
            }
        for path in files.below(join(root, "gradle"), ".toml"):
            self._add_catalog(files.toml(path))
        for script in scripts:
            self.add_constants(script)

    def add_constants(self, script: Script) -> None:
        for name, value in _ASSIGNMENT.findall(script.text):
            value = value.strip("\"'")
            # `Versions.okhttp` and `Libs.okhttp` share their last name.
            if found := _COORDINATES.match(self._filled(value)):
                self._aliases[f"={name}"] = [found[0]]
            elif "$" not in value:
                self._values[name] = value

    def value(self, expression: str) -> str | None:
        """Of a literal, or of a name for one. None for whatever has to be computed."""
        expression = re.sub(r"\.(?:get|toInt|toInteger|toString)\(\)| as \w+", "", expression.strip())
        if re.fullmatch(STRING, expression):
            return None if "$" in (text := self._filled(expression[1:-1])) else text
        if not re.fullmatch(r"[\w.]+", expression) or expression.startswith("flutter."):
            return None
        if expression.isdecimal() or expression in ("true", "false"):
            return expression
        return self._values.get(alias_key(expression.partition(".")[2])) or self._values.get(expression.split(".")[-1])

    def coordinates(self, arguments: str) -> list[str]:
        """Each `group:artifact` that a configuration is given."""
        if found := _MAP_FORM.search(arguments):
            return [f"{found[1]}:{found[2]}"]
        if found := _LOOKUP.search(arguments):
            return self._aliases.get(alias_key(found[2] if found[1] == "Library" else f"bundles.{found[2]}"), [])
        literals = (_COORDINATES.match(self._filled(text[1:-1])) for text in re.findall(STRING, arguments))
        return [found[0] for found in literals if found] or list(self._named(arguments))

    def _named(self, arguments: str) -> Iterator[str]:
        for name in re.findall(r"[\w.]+", arguments.replace(".get()", "")):
            in_catalog = self._aliases.get(alias_key(name.partition(".")[2]))
            yield from in_catalog or self._aliases.get(f"={name.rpartition('.')[2]}") or []

    def _filled(self, text: str) -> str:
        return _INTERPOLATED.sub(lambda name: self._values.get(name[1].rpartition(".")[2], name[0]), text)

    def _add_catalog(self, catalog: dict[str, Any]) -> None:
        self._values |= {alias_key(f"versions.{key}"): str(one) for key, one in mapping(catalog, "versions").items()}
        for alias, entry in mapping(catalog, "libraries").items():
            if isinstance(entry, dict):
                entry = entry.get("module") or f"{entry.get('group')}:{entry.get('name')}"
            self._aliases[alias_key(alias)] = _COORDINATES.findall(str(entry))[:1]
        for alias, members in mapping(catalog, "bundles").items():
            listed = map(str, members if isinstance(members, list) else ())
            self._aliases[alias_key(f"bundles.{alias}")] = [
                name for member in listed for name in self._aliases.get(alias_key(member), ())
            ]
        for alias, entry in mapping(catalog, "plugins").items():
            self.plugins[alias_key(alias)] = str(mapping(entry).get("id", entry)).partition(":")[0]


def alias_key(name: str) -> str:
    return re.sub(r"[-_]", ".", name).lower()
