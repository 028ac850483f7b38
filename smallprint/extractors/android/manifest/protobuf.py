"""An app bundle's XML and resources.pb: the messages of aapt2's Resources.proto."""

from collections.abc import Iterator
from typing import NamedTuple

from smallprint.extractors.android.manifest.tree import MAX_DEPTH, MAX_PARTS, Element, FormatError, Reference, Value

VARINT, FIXED64, BYTES, FIXED32 = 0, 1, 2, 5

# Field numbers, as MESSAGE_FIELD.
NODE_ELEMENT = 1
ELEMENT_NAME, ELEMENT_ATTRIBUTE, ELEMENT_CHILD = 3, 4, 5
ATTRIBUTE_NAME, ATTRIBUTE_TEXT, ATTRIBUTE_RESOURCE_ID, ATTRIBUTE_ITEM = 2, 3, 5, 6
ITEM_REFERENCE, ITEM_STRINGS, ITEM_PRIMITIVE = 1, (2, 3, 4), 7
REFERENCE_ID, STRING_TEXT = 2, 1
PRIMITIVE_INTEGERS, PRIMITIVE_BOOLEAN = (6, 7), 8
TABLE_PACKAGE, PACKAGE_TYPE, TYPE_ENTRY, ENTRY_OPTION = 2, 3, 3, 6
OPTION_CONFIGURATION, OPTION_VALUE, VALUE_ITEM = 1, 2, 4
ID = 1  # of a package, type or entry, and of the number inside that id


def _varint(data: memoryview, offset: int) -> tuple[int, int]:
    number = 0
    for position, byte in enumerate(data[offset : offset + 10]):
        number |= (byte & 0x7F) << (7 * position)
        if byte < 0x80:
            return number, offset + position + 1
    raise FormatError("a number is cut short or too long")


class Protobuf(NamedTuple):
    """A protobuf message, read one level at a time. An absent field has its default value."""

    data: memoryview

    def fields(self) -> Iterator[tuple[int, int | memoryview]]:
        offset = 0
        for _ in range(MAX_PARTS):
            if offset == len(self.data):
                return
            key, offset = _varint(self.data, offset)
            if key & 7 == VARINT:
                number, offset = _varint(self.data, offset)
                yield key >> 3, number
                continue
            if key & 7 == BYTES:
                size, offset = _varint(self.data, offset)
            elif key & 7 in (FIXED32, FIXED64):
                size = 4 if key & 7 == FIXED32 else 8
            else:
                raise FormatError("it is not protobuf")
            if offset + size > len(self.data):
                raise FormatError("a field is cut short")
            yield key >> 3, self.data[offset : offset + size]
            offset += size
        raise FormatError(f"a message has more than {MAX_PARTS:,} fields")

    def messages(self, field: int) -> Iterator["Protobuf"]:
        return (Protobuf(value) for key, value in self.fields() if key == field and isinstance(value, memoryview))

    def message(self, field: int) -> "Protobuf":
        return next(self.messages(field), _EMPTY)

    def number(self, field: int) -> int:
        return next((value for key, value in self.fields() if key == field and isinstance(value, int)), 0)

    def text(self, field: int) -> str:
        return str(self.message(field).data, "utf-8", "replace")


_EMPTY = Protobuf(memoryview(b""))


def read_xml(data: bytes) -> Element:
    root = Protobuf(memoryview(data)).message(NODE_ELEMENT)
    if not root.data:
        raise FormatError("it holds no element")
    return _element(root, depth=1)


def _element(message: Protobuf, depth: int) -> Element:
    if depth > MAX_DEPTH:
        raise FormatError(f"elements are nested more than {MAX_DEPTH} deep")
    element = Element(message.text(ELEMENT_NAME))
    for attribute in message.messages(ELEMENT_ATTRIBUTE):
        item = attribute.message(ATTRIBUTE_ITEM)
        value = _item(item) if item.data else attribute.text(ATTRIBUTE_TEXT)
        element.set(attribute.text(ATTRIBUTE_NAME), attribute.number(ATTRIBUTE_RESOURCE_ID), value)
    for node in message.messages(ELEMENT_CHILD):
        for child in node.messages(NODE_ELEMENT):
            element.children.append(_element(child, depth + 1))
    return element


def _item(item: Protobuf) -> Value:
    for field, content in item.fields():
        if isinstance(content, int):
            continue
        if field == ITEM_REFERENCE:
            return Reference.of(Protobuf(content).number(REFERENCE_ID))
        if field in ITEM_STRINGS:
            return Protobuf(content).text(STRING_TEXT)
        if field == ITEM_PRIMITIVE:
            return _primitive(Protobuf(content))
    return None


def _primitive(primitive: Protobuf) -> Value:
    for field, number in primitive.fields():
        if isinstance(number, int) and field == PRIMITIVE_BOOLEAN:
            return number != 0
        if isinstance(number, int) and field in PRIMITIVE_INTEGERS:
            return number & 0xFFFFFFFF  # as binary XML stores it
    return None


class ProtobufTable:
    def __init__(self, data: bytes) -> None:
        self._types = {
            (package_id, type_id): resource_type
            for package_id, package in _by_id(Protobuf(memoryview(data)), TABLE_PACKAGE).items()
            for type_id, resource_type in _by_id(package, PACKAGE_TYPE).items()
        }
        self._entries: dict[tuple[int, int], dict[int, Protobuf]] = {}

    def values(self, reference: Reference) -> list[Value]:
        """One for each configuration that defines it, the default configuration's first."""
        key = reference.package, reference.type
        if key not in self._entries:
            self._entries[key] = _by_id(self._types.get(key, _EMPTY), TYPE_ENTRY)
        options = self._entries[key].get(reference.entry, _EMPTY).messages(ENTRY_OPTION)
        default_first = sorted(options, key=lambda option: bool(option.message(OPTION_CONFIGURATION).data))
        return [_item(option.message(OPTION_VALUE).message(VALUE_ITEM)) for option in default_first]


def _by_id(parent: Protobuf, field: int) -> dict[int, Protobuf]:
    return {child.message(ID).number(ID): child for child in parent.messages(field)}
