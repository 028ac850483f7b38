"""What both encodings of compiled XML and resources are read into."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_DEPTH = 200
MAX_PARTS = 100_000  # fields in a message; a resource type holds at most 65,536 entries

# Android finds its own attributes by id, so obfuscators are free to blank or swap their names.
ANDROID_ATTRIBUTES = {
    0x01010003: "name",
    0x01010006: "permission",
    0x0101000C: "hasCode",
    0x0101000E: "enabled",
    0x01010024: "value",
    0x010100D0: "id",
    0x01010202: "targetActivity",
    0x0101020C: "minSdkVersion",
    0x0101021B: "versionCode",
    0x0101021C: "versionName",
    0x01010220: "inputType",
    0x0101026F: "onClick",
    0x01010270: "targetSdkVersion",
    0x01010271: "maxSdkVersion",
    0x01010576: "versionCodeMajor",
    0x01010591: "isSplitRequired",
    0x0101064E: "requiredSplitTypes",
}


class FormatError(ValueError):
    """Bytes that are not what their format says. The caller knows which file they came from."""


class Reference(NamedTuple):
    """A resource id, 0xPPTTEEEE."""

    package: int
    type: int
    entry: int

    @classmethod
    def of(cls, number: int) -> "Reference":
        return cls(number >> 24, number >> 16 & 0xFF, number & 0xFFFF)


Scalar = str | int | bool | None
Value = Scalar | Reference


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, Value] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)

    def find(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.tag in tags]

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def set(self, name: str, resource_id: int, value: Value) -> None:
        """Keeps the attributes listed above, and those with no id, such as `package`."""
        if resource_id in ANDROID_ATTRIBUTES:
            self.attributes[ANDROID_ATTRIBUTES[resource_id]] = value
        elif not resource_id:
            self.attributes.setdefault(name, value)
