"""AndroidManifest.xml, from an APK's binary XML or an app bundle's protobuf."""

from smallprint.extractors.android.manifest.declarations import AndroidManifest, Component, ComponentKind, read_manifest
from smallprint.extractors.android.manifest.tree import FormatError

__all__ = ["AndroidManifest", "Component", "ComponentKind", "FormatError", "read_manifest"]
