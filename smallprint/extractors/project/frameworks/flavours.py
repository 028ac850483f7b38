"""Which of a Gradle module's flavours go to Google Play, and so which source sets and configurations count."""

import re
from dataclasses import dataclass

from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.frameworks.script import Script
from smallprint.plumbing.errors import InputError

_ALWAYS = ("main", "release", "android", "common")
_NO_FLAVOURS = ("all", "configureEach", "each", "forEach", "")


@dataclass(frozen=True)
class Variant:
    flavours: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # those taken together, though each has an application id of its own

    def has(self, name: str) -> bool:
        """Of a source set or a configuration's prefix, such as `playRelease`."""
        parts = "|".join(map(re.escape, (*self.flavours, *_ALWAYS)))
        return re.fullmatch(f"(?:{parts})*", name, re.IGNORECASE) is not None

    def rival_in(self, name: str) -> str | None:
        return next((rival for rival in self.rivals if rival.lower() in name.lower()), None)


def choose_variant(script: Script, wanted: str | None, shown: str) -> Variant:
    """`wanted` is one flavour, or one of each dimension run together, as in a variant's name."""
    bodies = {one.name: script.body(one) for one in script.inside("productFlavors") if one.name not in _NO_FLAVOURS}
    dimensions: dict[str, list[str]] = {}
    for name, body in bodies.items():
        dimension = re.search(r"\bdimension\W+(\w+)", body)
        dimensions.setdefault(dimension[1] if dimension else "", []).append(name)
    if wanted and bodies and not Variant(tuple(bodies)).has(wanted):
        raise InputError(shown, f"has no flavour '{wanted}'; it has {', '.join(bodies)}")
    patterns = code_tables().patterns
    flavours, rivals = [], []
    for names in dimensions.values():
        asked = [name for name in names if name.lower() in (wanted or "").lower()]
        released = [name for name in names if not patterns["other_flavour"].search(name)] or names
        for_play = [name for name in released if patterns["play_flavour"].search(name)]
        taken = [max(asked, key=len)] if asked else for_play or released
        flavours += taken
        if len(taken) > 1 and any("applicationId" in bodies[name] for name in taken):
            rivals += taken
    return Variant(tuple(flavours), tuple(rivals))
