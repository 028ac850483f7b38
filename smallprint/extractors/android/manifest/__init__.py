"""AndroidManifest.xml, from an APK's binary XML or an app bundle's protobuf."""

from smallprint.extractors.android.manifest.model import Component, ComponentKind, Manifest, read_manifest
from smallprint.extractors.android.manifest.tree import FormatError

__all__ = ["Component", "ComponentKind", "FormatError", "Manifest", "read_manifest"]
