"""Capacitor and Cordova: the list of plugins, and the scripts and pages of the app."""

import re
from collections.abc import Mapping

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks.script import (
    FrameworkCode,
    PluginUse,
    bundled,
    called,
    has_word,
    last_name,
    quoted_addresses,
)
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import load_plugins

_SHELLS_OWN = re.compile(r"assets/(capacitor\.|(www|public)/(plugins/|cordova(\.js|_plugins\.js|-js-src/))).*")
_LISTS = ("capacitor.plugins.json", "cordova_plugins.js")
_LISTED = re.compile(rb'"(?:pkg|pluginId)"\s*:\s*"([\w@/.-]{1,200})"')
_REMOTE = re.compile(rb'"server"\s*:\s*\{[^{}]{0,2000}"url"')


def read_web(framework: str, code: Mapping[str, bytes], _build: BuildFiles, _program: Program) -> FrameworkCode:
    listings = (content for path, content in code.items() if path.endswith(_LISTS))
    packages = tuple(dict.fromkeys(name.decode() for listing in listings for name in _LISTED.findall(listing)))
    own = {path: content for path, content in code.items() if not _SHELLS_OWN.fullmatch(path)}
    text = b"\n".join(own.values())
    is_elsewhere = not text or _REMOTE.search(code.get("assets/capacitor.config.json", b""))
    plugins = load_plugins()
    uses: list[PluginUse] = []
    for plugin in dict.fromkeys(filter(None, (plugins.by_dependency(Ecosystem.NPM, name) for name in packages))):
        # A minifier renames the plugin, and not its methods.
        calls = called(plugin, lambda call: has_word(text, f".{last_name(call)}"))
        uses += calls or bundled([plugin] if is_elsewhere else [])
    for plugin in plugins.built_into(Ecosystem.NPM):
        uses += called(plugin, lambda call: has_word(text, call))
    return FrameworkCode(
        framework=framework,
        ecosystem=Ecosystem.NPM,
        file="assets/public/" if framework == "Capacitor" else "assets/www/",
        text=text,
        addresses=tuple(quoted_addresses(text)),
        packages=packages,
        uses=tuple(uses),
    )
