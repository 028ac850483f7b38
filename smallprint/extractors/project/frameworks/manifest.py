"""AndroidManifest.xml as a developer writes it, before the build merges it with others."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from smallprint.extractors.project.declared import DeclaredApp, number
from smallprint.extractors.project.files import Files


def read_manifest(files: Files, app: DeclaredApp, path: str, values: Mapping[str, str]) -> None:
    """A later manifest overrides an earlier one. `values` has the placeholders, and resources such as `@bool/name`."""
    root = files.xml(path)
    app.package = app.package or root.get("package")
    add_elements(app, root, values)


def add_elements(app: DeclaredApp, root: Element, values: Mapping[str, str]) -> None:
    for element in root.iter():
        tag = local_name(element.tag)
        attributes = {local_name(key): value.strip() for key, value in element.items()}
        name, is_removed = attributes.get("name", ""), attributes.get("node") == "remove"
        if tag.startswith("uses-permission") and is_removed:
            app.removed.add(name)
            app.permissions.pop(name, None)
        elif tag.startswith("uses-permission") and re.fullmatch(r"[\w.]+", name):
            app.removed.discard(name)
            app.permissions[name] = number(attributes.get("maxSdkVersion"))
        elif tag == "meta-data" and is_removed:
            app.settings.pop(name, None)
        elif tag == "meta-data":
            value = attributes.get("value", "")
            app.settings[name] = as_switch(values.get(value.strip("${}"), value))


def as_switch(value: object) -> bool | None:
    """Any other value may be a key, and is not kept."""
    return {"true": True, "false": False}.get(str(value).lower())


def local_name(name: str) -> str:
    return name.rpartition("}")[2]
