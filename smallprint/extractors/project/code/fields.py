"""The keys and variables that are named after personal data. They show what users type, which no API call does."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.codebase import Codebase, Spot
from smallprint.extractors.project.code.file import CodeFile
from smallprint.extractors.project.code_tables import Field, code_tables

MAX_FILES = 25  # for one data type
_NEAR_A_SEND = frozenset(
    {"collection", "supabase", "http", "fetch", "dio", "Dio", "axios", "api", "post", "toJson", "toMap", "JSONObject"}
    | {"UnityWebRequest", "WWWForm", "setValue", "setDoc", "addDoc", "insert", "upsert", "okhttp3", "retrofit2"}
)
_NOT_NAMES_OF_VALUES = ("user_content",)  # a variable named `description` may hold anything


def named_values(code: Codebase, field: Field) -> Iterator[tuple[str, Spot]]:
    """Those in files that look close to a request come first."""
    camels = (re.sub(r"_(.)", lambda hump: hump[1].upper(), key) for key in field.keys)
    words = dict.fromkeys([*field.keys, *(one for camel in camels for one in (camel, camel[0].upper() + camel[1:]))])
    held = [(word, file) for word in words for file in code.holding(word) if _may_be_sent(file, field)]
    for word, file in sorted(held, key=lambda one: -len(_NEAR_A_SEND & one[1].words))[:MAX_FILES]:
        for offset in file.offsets(word):
            node = file.node_at(offset, len(word))
            if node and syntax.word(node) == word.replace("_", "").lower() and _is_sent_as(node, field):
                yield word, Spot(file, node)


def _may_be_sent(file: CodeFile, field: Field) -> bool:
    is_vague = field.beside or field.data in _NOT_NAMES_OF_VALUES
    return not is_vague or not _NEAR_A_SEND.isdisjoint(file.words)


def _is_sent_as(node: Node, field: Field) -> bool:
    key = node.parent if node.parent and node.parent.type in ("string", "string_literal", "label") else node
    holder = key if key.type == "shorthand_property_identifier" else key.parent
    if holder is None or not (node.type in syntax.NAMES or node.type in syntax.STRING_PARTS):
        return False
    if syntax.key_of(holder) == key:
        value = syntax.text(syntax.parts(holder)[-1]) if holder != key else "?"
        is_constant = re.fullmatch(r"""null|true|false|[\d.-]+|(["'`])[^$]*\1""", value)
        return not is_constant and _is_beside(holder.parent, holder, field)
    call = syntax.enclosing_call(key)
    arguments = syntax.arguments_of(call) if call else []
    if node.type in syntax.STRING_PARTS:
        is_added = len(arguments) > 1 and syntax.text(arguments[0]) == syntax.text(key)
        is_added = is_added and bool(code_tables().patterns["adder"].match(syntax.callee(call)))
        is_index = re.match(rf"[^=]*\[{re.escape(syntax.text(key))}\]\s*=[^=]", syntax.text(_statement(key)))
        return bool(is_added or is_index) and _is_beside(syntax.enclosing_function(key), key, field)
    is_passed = any(syntax.text(one) == syntax.text(key) and syntax.holds(one, key) for one in arguments)
    return is_passed and field.data not in _NOT_NAMES_OF_VALUES and _is_beside(call, key, field)


def _statement(node: Node) -> Node | None:
    return next((outer for outer in syntax.above(node) if outer.type.startswith("assignment")), None)


def _is_beside(record: Node | None, entry: Node, field: Field) -> bool:
    return not field.beside or re.search(field.beside, syntax.text(record).replace(syntax.text(entry), "")) is not None
