"""A plugin that wraps an Android API reads for the app, so its accesses are the app's own."""

from collections.abc import Sequence

from smallprint.extractors.android.accesses import Access
from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.frameworks import FrameworkCode
from smallprint.extractors.android.owners import Owner, OwnerKind
from smallprint.extractors.android.owners.names import has_short_name
from smallprint.facts.flow import data_ref
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import Plugin, load_plugins


class PluginCode:
    def __init__(self, app: DexApp, scripts: Sequence[FrameworkCode]) -> None:
        self._app = app
        self._scripts = scripts
        listed = (load_plugins().by_dependency(one.ecosystem, name) for one in scripts for name in one.packages)
        self._present = {*filter(None, listed), *(use.plugin for one in scripts for use in one.uses)}
        if any(script.ecosystem is Ecosystem.PUB for script in scripts):  # R8 renames Flutter's engine too
            self._present.update(load_plugins().built_into(Ecosystem.PUB))

    def plugin_of(self, class_name: str) -> Plugin | None:
        return load_plugins().by_class(class_name) if self._scripts else None

    def owner(self, access: Access) -> Owner | None:
        """None for a plugin's access that the app is seen not to ask for, or that only does the plugin's own work."""
        owner, holder = self._app.owner(access.method), self._app.program.class_of(access.method)
        if owner.kind is not OwnerKind.UNKNOWN:
            return owner
        if plugin := self.plugin_of(holder):
            plugins = [plugin]
        elif has_short_name(holder):
            plugins = [one for one in self._present if any(_alike(access, it.source.data) for it in one.wraps)]
        else:
            plugins = []
        if not plugins:
            return owner
        uses = [use for script in self._scripts for use in script.uses if use.plugin in plugins]
        if any(script.is_shaken for script in self._scripts):
            sources = [use.source for use in uses]
        else:
            sources = [one.source for plugin in plugins for one in plugin.wraps]
        is_asked = any(_alike(access, source.data) for source in sources)
        return Owner(OwnerKind.FIRST, self._app.manifest.package) if is_asked else None


def _alike(access: Access, data: str) -> bool:
    """Of one Play type, where either precision of a location is the same."""
    kinds = [set(data_ref(name).play) or {name} for name in (access.source.data, data)]
    location = set(data_ref("location").play)
    return bool(kinds[0] & kinds[1]) or all(kind & location for kind in kinds)
