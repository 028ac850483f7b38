"""One view of five tree-sitter grammars: calls, members, functions and strings."""

import re
from collections.abc import Container, Iterator

from tree_sitter import Node


def _types(names: str) -> frozenset[str]:
    return frozenset(names.split())


NAMES = _types(
    "identifier property_identifier type_identifier shorthand_property_identifier identifier_dollar_escaped "
    "shorthand_property_identifier_pattern implicit_parameter"
)
STRING_PARTS = _types(
    "string_fragment string_content string_literal_content string_literal verbatim_string_literal raw_string_content "
    "multiline_string_fragment"
)
MEMBERS = _types(
    "cascade_selector assignable_expression "
    "member_expression navigation_expression field_access scoped_type_identifier member_access_expression "
    "member_binding_expression qualified_name"
)
ELEMENTS = _types("jsx_self_closing_element jsx_opening_element")
CALLS = ELEMENTS | _types(
    "method_invocation call_expression invocation_expression new_expression object_creation_expression "
    "const_object_expression constructor_invocation"
)
ARGUMENTS = _types("argument_part arguments value_arguments argument_list annotated_lambda jsx_attribute")
LAMBDAS = _types("function_expression arrow_function lambda_literal lambda_expression anonymous_function")
FUNCTIONS = _types(
    "method_declaration function_declaration method_definition local_function_statement constructor_declaration"
)
PARAMETERS = _types(
    "formal_parameter_list formal_parameters function_value_parameters parameter_list lambda_parameters "
    "inferred_parameters"
)
IMPORTS = _types("import_or_export import_statement import import_declaration using_directive package_header")
_SEE_THROUGH = _types(
    "parenthesized_expression non_null_expression await_expression unary_expression postfix_expression generic_name "
    "user_type generic_type index_expression subscript_expression"
)
_MAX_CHAIN = 12


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def above(node: Node) -> Iterator[Node]:
    current = node.parent
    while current:
        yield current
        current = current.parent


def nearest(node: Node, types: Container[str]) -> Node | None:
    return next((outer for outer in above(node) if outer.type in types), None)


def below(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending += reversed(current.named_children)


def holds(outer: Node | None, inner: Node) -> bool:
    return outer is not None and outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def chain(node: Node | None, depth: int = _MAX_CHAIN) -> list[str]:
    """The names in `a.b(x).c`. Arguments and literals are left out, so it holds no secret."""
    if node is None or not depth:
        return []
    if node.type in NAMES or node.type == "this":
        return [text(node)]
    children = parts(node)
    if node.type in _SEE_THROUGH:
        return chain(children[0], depth - 1) if children else []
    if node.type not in MEMBERS and node.type not in CALLS:
        return []
    start = []
    if node.type in ("cascade_selector", "member_binding_expression"):  # their receivers stand further out
        owner = nearest(node, ("cascade_expression", "conditional_access_expression"))
        start = chain(parts(owner)[0], depth - 1) if owner else []
    named = (child for child in children if child.type not in ARGUMENTS)
    return start + [name for child in named for name in chain(child, depth - 1)]


def callee(call: Node | None) -> str:
    """The `c` of `a.b(x).c(y)`."""
    return "".join(chain(call)[-1:])


def expression_of(name: Node) -> Node:
    """The member access that a name ends, or the name itself."""
    node = name
    while node.parent and (
        node.parent.type in ("generic_name", "user_type", "generic_type")
        or (node.parent.type in MEMBERS and node.parent.end_byte == node.end_byte)
    ):
        node = node.parent
    return node


def call_of(name: Node) -> Node | None:
    """The call that a name is the callee of."""
    called = expression_of(name)
    call = called.parent
    return call if call and call.type in CALLS and call.child_by_field_name("object") != called else None


def receiver_of(call: Node) -> Node | None:
    called = parts(call)[0]
    if call.child_by_field_name("name") is not None:  # Java's call has no member access inside it
        return call.child_by_field_name("object")
    while called.type in _SEE_THROUGH and parts(called):
        called = parts(called)[0]
    return parts(called)[0] if called.type in MEMBERS and len(parts(called)) > 1 else None


def arguments_of(call: Node) -> list[Node]:
    found, pending = [], [child for child in parts(call) if child.type in ARGUMENTS]
    while pending:
        node = pending.pop(0)
        if node.type in ARGUMENTS and node.type != "jsx_attribute":
            pending[:0] = parts(node)
        elif node.type != "type_arguments":
            found.append(node)
    return found


def enclosing_call(node: Node) -> Node | None:
    """The nearest call that has it among its arguments."""
    is_argument = False
    for outer in above(node):
        if outer.type in LAMBDAS or outer.type in FUNCTIONS:
            return None
        if is_argument and outer.type in CALLS:
            return outer
        is_argument |= outer.type in ARGUMENTS
    return None


def function_name(function: Node) -> Node | None:
    """Also of a lambda that is given a name: `const save = useCallback(() => ...)`."""
    if function.type in FUNCTIONS:
        head = function.child_by_field_name("signature") or function
        while not head.child_by_field_name("name") and head != function and parts(head):
            head = parts(head)[0]
        return head.child_by_field_name("name")
    holder = function.parent
    if holder and holder.type == "arguments" and holder.parent and callee(holder.parent) == "useCallback":
        holder = holder.parent.parent
    if holder and holder.type in ("variable_declarator", "pair", "public_field_definition"):
        return holder.child_by_field_name("name") or holder.child_by_field_name("key")
    return None


def function_named(name: Node) -> Node | None:
    """The function that this name defines."""
    holder = name.parent
    if holder and (value := holder.child_by_field_name("value")):
        candidates = [value, *(arguments_of(value)[:1] if value.type in CALLS else ())]
        return next((one for one in candidates if one.type in LAMBDAS and function_name(one) == name), None)
    while holder and holder.type.endswith("_signature"):
        holder = holder.parent
    return holder if holder and holder.type in FUNCTIONS and function_name(holder) == name else None


def enclosing_function(node: Node) -> Node | None:
    """The nearest one with a name, else the outermost lambda."""
    outermost = None
    for outer in above(node):
        if outer.type in FUNCTIONS or (outer.type in LAMBDAS and function_name(outer)):
            return outer
        outermost = outer if outer.type in LAMBDAS else outermost
    return outermost


def parameters_of(function: Node) -> list[Node]:
    """Each one's name, or in JavaScript its pattern."""
    lone = function.child_by_field_name("parameter") or function.child_by_field_name("parameters")
    if lone and lone.type in NAMES:
        return [lone]
    head = function.child_by_field_name("signature")
    listed = next((one for one in (below(head) if head else parts(function)) if one.type in PARAMETERS), None)
    found = []
    for entry in parts(listed) if listed else ():
        for one in parts(entry) if entry.type == "optional_formal_parameters" else [entry]:
            name = one.child_by_field_name("pattern") or one.child_by_field_name("name")
            name = name or next((child for child in (one, *parts(one)) if child.type == "identifier"), None)
            found += [name] if name else []
    return found


def key_of(entry: Node) -> Node | None:
    """Of a record's entry or a named argument."""
    children = parts(entry)
    is_keyed = (
        entry.type in ("pair", "named_argument", "jsx_attribute")
        or (entry.type in ("value_argument", "argument") and len(children) == 2)
        or (entry.type == "infix_expression" and len(children) == 3 and text(children[1]) == "to")
        or (entry.type == "assignment_expression" and entry.parent and entry.parent.type == "initializer_expression")
    )
    return children[0] if is_keyed and children else entry if entry.type == "shorthand_property_identifier" else None


def word(node: Node | None) -> str:
    """A key as one spelling: `'first_name':` is `firstName`."""
    return re.sub(r"[\W_]", "", text(node)).lower()
