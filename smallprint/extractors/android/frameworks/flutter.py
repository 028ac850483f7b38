"""Flutter: the plugins that the dex registers, and the packages and names in the compiled Dart."""

import re
from collections.abc import Iterator, Mapping

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks.script import (
    FrameworkCode,
    PluginUse,
    bundled,
    called,
    dart_length,
    find_addresses,
    has_word,
    last_name,
)
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import load_plugins

_REGISTERED = re.compile(r"Error registering plugin (\w+), ")
_PACKAGE = re.compile(rb"package:([a-z0-9_]{1,80})/")


def read_flutter(framework: str, code: Mapping[str, bytes], _build: BuildFiles, program: Program) -> FrameworkCode:
    file, snapshot = next(iter(code.items()), ("the Flutter plugin list", b""))
    registered = [match[1] for match in map(_REGISTERED.match, program.constants) if match]
    # An obfuscated snapshot keeps its addresses, but names no package or method.
    compiled = sorted({name.decode() for name in _PACKAGE.findall(snapshot)})
    packages = tuple(dict.fromkeys([*compiled, *registered]))
    plugins = dict.fromkeys(filter(None, (load_plugins().by_dependency(Ecosystem.PUB, name) for name in packages)))
    uses: list[PluginUse] = []
    for plugin in plugins:
        if not compiled:
            uses += bundled([plugin])
        elif set(plugin.pub).intersection(compiled):
            is_imported = any(name in compiled and not name.endswith("_android") for name in plugin.pub)
            calls = called(plugin, lambda call: has_word(snapshot, last_name(call)))
            uses += calls or bundled([plugin] if is_imported else [])
    return FrameworkCode(
        framework=framework,
        ecosystem=Ecosystem.PUB,
        file=file,
        text=snapshot,
        addresses=tuple(_addresses(snapshot)),
        packages=packages,
        unused=tuple(name for name in registered if compiled and not any(one.startswith(name) for one in compiled)),
        uses=tuple(uses),
        is_shaken=bool(compiled),
    )


def _addresses(snapshot: bytes) -> Iterator[str]:
    for start, address in find_addresses(snapshot):
        # The next string's length may begin with a byte that reads as a letter.
        has_extra = dart_length(snapshot[start - 1 : start]) == len(address) - 1
        yield address[:-1] if has_extra else address
