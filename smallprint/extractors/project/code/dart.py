"""Dart's syntax tree in the shape of the other grammars.

Its grammar lays `a.b(c)` out as three siblings, and a function's body beside its signature. The one that nests them
has no wheels. So they are nested here, and only in the parts of a tree that are visited.
"""

from functools import cached_property

from tree_sitter import Node

_SELECTORS = ("unconditional_assignable_selector", "conditional_assignable_selector")
_SUFFIXES = ("selector", "argument_part", *_SELECTORS)
_IN_A_CHAIN = ("assignable_expression", "cascade_section")  # where a suffix stands with no `selector` around it


class DartNode:
    """As much of tree-sitter's `Node` as this package uses."""

    def __init__(self, source: bytes, raw: Node, field: str | None = None) -> None:
        self._source, self._raw, self.field = source, raw, field
        self.type, self.start_byte, self.end_byte = raw.type, raw.start_byte, raw.end_byte
        self.is_named, self.is_extra = raw.is_named, raw.is_extra
        self.parent: DartNode | None = None

    @property
    def text(self) -> bytes:
        return self._source[self.start_byte : self.end_byte]

    @cached_property
    def children(self) -> list["DartNode"]:
        """Without the punctuation."""
        found: list[DartNode] = []
        follows_a_mark = False
        for index, raw in enumerate(self._raw.children):
            if raw.is_extra and raw.type != "ERROR":
                continue
            last, follows_a_mark = found[-1] if found and not follows_a_mark else None, not raw.is_named
            if follows_a_mark:
                continue
            child = DartNode(self._source, raw, self._raw.field_name_for_child(index))
            if last and (child.type == "selector" or (child.type in _SUFFIXES and self.type in _IN_A_CHAIN)):
                found[-1] = last._with_suffix(child)
            elif last and child.type == "cascade_section":
                before = last.children if last.type == "cascade_expression" else [last]
                found[-1] = last._joined("cascade_expression", [*before, child], child.end_byte)
            elif last and child.type == "function_body" and last.type.endswith("_signature"):
                found[-1] = last._joined("method_declaration", [last, child], child.end_byte)
                last.field = "signature"
            else:
                found.append(child)
        for child in found:
            child.parent = self
        return found

    @property
    def named_children(self) -> list["DartNode"]:
        return self.children

    def child_by_field_name(self, name: str) -> "DartNode | None":
        return next((child for child in self.children if child.field == name), None)

    def named_descendant_for_byte_range(self, start: int, end: int) -> "DartNode | None":
        """None in a comment."""
        if (raw := self._raw.named_descendant_for_byte_range(start, end)) is None or "comment" in raw.type:
            return None
        node = self
        while inner := next(
            (one for one in node.named_children if one.start_byte <= start and end <= one.end_byte), None
        ):
            node = inner
        return node

    def _with_suffix(self, suffix: "DartNode") -> "DartNode":
        inner = suffix.named_children[0] if suffix.type == "selector" and suffix.named_children else suffix
        if inner.type == "argument_part":
            return self._joined("method_invocation", [self, inner], suffix.end_byte)
        if inner.type not in _SELECTORS:  # `!`, or type arguments
            return self._joined("non_null_expression", [self], suffix.end_byte)
        is_index = any(one.type == "index_selector" for one in inner.named_children)
        kind = "index_expression" if is_index else "member_expression"
        return self._joined(kind, [self, *inner.named_children], suffix.end_byte)

    def _joined(self, kind: str, children: list["DartNode"], end: int) -> "DartNode":
        node = DartNode(self._source, self._raw, self.field)
        node.type, node.start_byte, node.end_byte, node.children = kind, self.start_byte, end, children
        self.field = None
        for child in children:
            child.parent = node
        return node
