"""Follows a value from where it is read to the calls that send it: through variables, records, calls and callbacks.

It climbs the syntax tree from each use, so its cost grows with the uses of the value and not with the app.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.codebase import Codebase, Spot
from smallprint.extractors.project.code.file import is_released
from smallprint.extractors.project.code.sends import Sends, Sent
from smallprint.extractors.project.code_tables import code_tables

MAX_STEPS = 800  # for one data type
MAX_STEPS_FROM_ONE = 160
MAX_HOPS = 12
MAX_KEYS = 4
MAX_CALLEES = 3
MAX_USES = 60  # of one variable

_DECLARATIONS = frozenset(
    {"variable_declarator", "initialized_variable_definition", "initialized_identifier", "property_declaration"}
    | {"static_final_declaration", "public_field_definition"}
)
_ASSIGNMENTS = frozenset({"assignment", "assignment_expression", "augmented_assignment_expression"})
_LOOPS = frozenset(
    {"for_loop_parts", "for_in_statement", "enhanced_for_statement", "foreach_statement", "for_statement"}
)
_CHOICES = frozenset({"conditional_expression", "ternary_expression", "if_expression", "if_element", "when_expression"})
_BODIES = frozenset({"function_body", "function_expression_body", "arrow_expression_clause"})
_RETURNS = frozenset({"return_statement", "return_expression"})
_ENDS = re.compile(
    r"statement$|^block$|_body$|^(?:equality|relational|logical|is_|type_test|instanceof|throw|jsx)|declaration$"
)
_COMPARES = frozenset({"==", "!=", "===", "!==", "<", ">", "<=", ">=", "!", "typeof", "instanceof", "is"})
_INDEXES = frozenset({"index_expression", "subscript_expression", "element_access_expression"})
_RETURNS_ITS_LAMBDAS = re.compile("map|let|then|with|run|use")
_GETTER = re.compile(r"(?:get|opt)(?!Bytes)[A-Z]")
_KEY = re.compile(r"""\[["'](\w+)["']\]$""")
_RECORDS = frozenset({"value", "data", "current", "body", "state", "fields"})  # members that hold a whole record


class Value(NamedTuple):
    spot: Spot
    keys: tuple[str, ...] = ()  # under which records hold it, the outermost first
    trail: tuple[Spot, ...] = ()
    calls: tuple[tuple[Spot, Spot], ...] = ()  # the functions that it was passed to, each with the call to return to

    def under(self, key: str) -> "Value":
        return self._replace(keys=(key, *self.keys)[:MAX_KEYS])

    def at(self, key: str) -> "Value | None":
        """What a member of it holds. Any member of the data itself is the data."""
        return self._replace(keys=self.keys[1:]) if self.keys[:1] in ((), (key,)) else None


class Leak(NamedTuple):
    sent: Sent
    trail: tuple[Spot, ...]


class Tracer:
    """One for each data type, so that a path is followed once however many reads share it."""

    def __init__(self, code: Codebase, sends: Sends) -> None:
        self._code, self._sends = code, sends
        self._seen: set[tuple[object, ...]] = set()
        self.was_cut = False
        self._patterns = code_tables().patterns

    @property
    def is_spent(self) -> bool:
        return len(self._seen) >= MAX_STEPS

    def leaks(self, start: Spot, callbacks: Iterable[str] = (), steps: int = MAX_STEPS_FROM_ONE) -> list[Leak]:
        pending = deque([Value(start), *self._delivered(start, callbacks)])
        leaks, limit = [], min(len(self._seen) + steps, MAX_STEPS)
        while pending and len(self._seen) < limit:
            value = pending.popleft()
            state = (value.spot, value.keys, value.calls[-1:])
            if state not in self._seen and len(value.trail) <= MAX_HOPS:
                self._seen.add(state)
                for found in self._climb(value._replace(trail=(*value.trail, value.spot))):
                    if isinstance(found, Value):
                        pending.append(found)
                    elif is_released(found.spot.node):
                        leaks.append(Leak(found, (*value.trail, value.spot)))
        self.was_cut |= bool(pending)
        return leaks

    def _delivered(self, start: Spot, callbacks: Iterable[str]) -> Iterator[Value]:
        """What a source hands to its lambda, or to a listener in the same file."""
        value = Value(start, trail=(start,))
        if start.node.type in syntax.CALLS:
            yield from self._into_lambdas(value, start.node)
        for name in callbacks:
            for parameter, function in start.file.first_parameters(name):
                yield from self._uses(value, parameter, function)

    def _climb(self, value: Value) -> Iterator[Value | Sent]:
        node = value.spot.node
        if node.type == "shorthand_property_identifier":
            value = value.under(syntax.word(node))
        for outer in syntax.above(node):
            if outer.type in syntax.CALLS:
                found, goes_on = self._at_call(value, node, outer)
                yield from found
                if not goes_on:
                    return
                value = self._constructed(value, node, outer)
            elif outer.type in syntax.MEMBERS and outer.end_byte != node.end_byte:
                if (inner := self._member(value, syntax.parts(outer)[-1])) is None:
                    return
                value = inner
            elif outer.type in _INDEXES and value.keys and (index := _KEY.search(syntax.text(outer))):
                if (inner := value.at(index[1].replace("_", "").lower())) is None:
                    return
                value = inner
            elif key := syntax.key_of(outer):
                value = value.under(syntax.word(key))
            elif (bound := self._bound(value, node, outer)) is not None:
                yield from bound
                return
            elif _ends_at(node, outer):
                return
            node = outer

    def _member(self, value: Value, member: Node) -> Value | None:
        if self._patterns["measure"].match(syntax.text(member)):
            return None
        is_whole = syntax.call_of(member) or syntax.text(member) in _RECORDS
        return value.at(syntax.word(member)) or (value if is_whole else None)

    def _constructed(self, value: Value, node: Node, call: Node) -> Value:
        """The app's own `Place(name, latitude)` holds it in one field, which mostly has the variable's name."""
        name = syntax.chain(call)[-1]
        is_own = name[0].isupper() and node.type in syntax.ARGUMENTS and self._code.has_class(name)
        argument = next((one for one in syntax.arguments_of(call) if syntax.holds(one, value.spot.node)), None)
        if not is_own or argument is None or syntax.key_of(argument):
            return value
        return value.under(re.findall(r"\w+", syntax.text(argument))[-1].replace("_", "").lower())

    def _bound(self, value: Value, node: Node, outer: Node) -> Iterator[Value] | None:
        """Where the value gets a name, or is returned."""
        children = syntax.parts(outer)
        if outer.type in _ASSIGNMENTS:
            is_key = node == children[0] and value.spot.node.type in syntax.STRING_PARTS  # as in `body['email'] = x`
            return self._assigned(value, children[0]) if node != children[0] or is_key else iter(())
        if outer.type in _DECLARATIONS or (outer.type in _LOOPS and node != outer.child_by_field_name("body")):
            name = outer.child_by_field_name("name") or outer.child_by_field_name("left")
            name = name or next((one for one in children if one.type in ("variable_declaration", "identifier")), None)
            if name is None or name == node:
                return iter(())
            name = syntax.parts(name)[0] if name.type == "variable_declaration" else name
            return self._uses(value, name, _scope(outer))
        is_last = outer.type in syntax.LAMBDAS and node == children[-1]
        if outer.type in _RETURNS or outer.type in _BODIES or is_last:
            function = syntax.nearest(node, syntax.FUNCTIONS | syntax.LAMBDAS)
            return self._returned(value, function) if function else iter(())
        return None

    def _returned(self, value: Value, function: Node) -> Iterator[Value]:
        file = value.spot.file
        if value.calls and value.calls[-1][0] == Spot(file, function):
            yield value._replace(spot=value.calls[-1][1], calls=value.calls[:-1])
        elif syntax.function_name(function):
            yield from (value._replace(spot=call) for call in self._code.callers(Spot(file, function)))
        elif (call := syntax.enclosing_call(function)) and _RETURNS_ITS_LAMBDAS.match(syntax.callee(call)):
            yield value._replace(spot=Spot(file, call))

    def _at_call(self, value: Value, node: Node, call: Node) -> tuple[list[Value | Sent], bool]:
        """What the call does with it, and whether the call's result holds it too."""
        file, names = value.spot.file, syntax.chain(call)
        if not names or call.type in syntax.ELEMENTS:
            return [], False
        is_argument = node.type in syntax.ARGUMENTS
        if sent := self._sends.at(Spot(file, call), names, of_receiver=not is_argument):
            return [sent], False
        if not is_argument:
            is_measure = self._patterns["measure"].match(names[-1])
            is_other = value.keys and _GETTER.match(names[-1]) and value.keys[0] not in syntax.word(call)
            return ([], False) if is_measure or is_other else (list(self._into_lambdas(value, call)), True)
        if functions := self._code.callees(file, names)[:MAX_CALLEES]:
            declared = filter(None, (self._sends.declared(Spot(file, call), names, one) for one in functions))
            passed = [found for one in functions for found in self._passed(value, call, one)]
            return [*declared, *passed], names[-1][0].isupper() or names[-1] == "copyWith"
        if state := re.fullmatch(r"set([A-Z])(\w*)", ".".join(names)):  # React's `setPhoto` sets `photo`
            return list(self._named(value, state[1].lower() + state[2], None)), False
        if self._patterns["adder"].match(names[-1]) and (receiver := syntax.receiver_of(call)):
            first, *rest = syntax.arguments_of(call)
            is_keyed = rest and syntax.text(first).startswith(("'", '"'))
            return list(self._assigned(value.under(syntax.word(first)) if is_keyed else value, receiver)), True
        return [], not self._patterns["measure"].match(names[-1])

    def _passed(self, value: Value, call: Node, function: Spot) -> Iterator[Value]:
        parameters = syntax.parameters_of(function.node)
        calls = (*value.calls, (function, Spot(value.spot.file, call)))
        for position, argument in enumerate(syntax.arguments_of(call)):
            if syntax.holds(argument, value.spot.node):
                key = syntax.key_of(argument)
                named = [one for one in parameters if syntax.word(one) == syntax.word(key)]
                # A named argument's name is the parameter's, and no key of a record.
                inside = Value(function, value.keys[1:] if key else value.keys, value.trail, calls)
                for parameter in named if key else parameters[position : position + 1]:
                    yield from self._uses(inside, parameter, function.node)

    def _into_lambdas(self, value: Value, call: Node) -> Iterator[Value]:
        """The first callback gets the result. Later ones get errors."""
        outer = call.parent
        if outer and outer.type in syntax.CALLS and syntax.parts(outer)[-1].type == "annotated_lambda":
            call = outer
        for argument in syntax.arguments_of(call):
            inner = argument if argument.type in syntax.LAMBDAS else [argument, *syntax.parts(argument)][-1]
            if inner.type in syntax.LAMBDAS:
                if parameters := syntax.parameters_of(inner):
                    yield from self._uses(value, parameters[0], inner)
                elif inner.type == "lambda_literal":
                    yield from self._named(value, "it", inner)
                return
            if inner.type == "identifier" and value.spot.node == call:
                for function in self._code.callees(value.spot.file, [syntax.text(inner)])[:1]:
                    for parameter in syntax.parameters_of(function.node)[:1]:
                        yield from self._uses(value._replace(spot=function), parameter, function.node)

    def _assigned(self, value: Value, target: Node) -> Iterator[Value]:
        while "[" in syntax.text(target) and syntax.parts(target):
            if syntax.chain(target) and target.type != "assignable_expression":
                break
            target = syntax.parts(target)[0]
        names = [name for name in syntax.chain(target) if name != "this"]
        if not names or (names[0][0].isupper() and len(names) > 1):
            return iter(())
        if len(names) > 1 and target.type in syntax.MEMBERS and names[1] not in _RECORDS | {"files", "text"}:
            value = value.under(names[1].replace("_", "").lower())
        return self._named(value, names[0], _declaring(value.spot, names[0]))

    def _uses(self, value: Value, name: Node, scope: Node | None) -> Iterator[Value]:
        """Of a variable, or of each that a pattern takes apart."""
        if name.type in syntax.NAMES:
            yield from self._named(value, syntax.text(name), scope)
            return
        for one in (one for one in syntax.below(name) if one.type in syntax.NAMES):
            is_whole = name.type == "array_pattern" or syntax.text(one) in _RECORDS
            inner = value.at(syntax.word(one)) or (value if is_whole else None)
            if inner and not self._patterns["measure"].match(syntax.text(one)):
                yield from self._named(inner, syntax.text(one), scope)

    def _named(self, value: Value, name: str, scope: Node | None) -> Iterator[Value]:
        file = value.spot.file
        for use in islice(file.names(name, scope), MAX_USES):
            expression, holder = syntax.expression_of(use), use.parent
            is_key = holder is not None and syntax.key_of(holder) == use
            receivers = syntax.chain(expression)[:-1]
            if is_key or receivers not in ([], ["this"]):
                continue
            if scope or receivers or _declaring(Spot(file, use), name) is None:
                yield value._replace(spot=Spot(file, expression))


def _scope(declaration: Node) -> Node | None:
    """The block in which a local variable lives; None for a field."""
    if declaration.type in _LOOPS:
        return declaration.parent if declaration.type == "for_loop_parts" else declaration
    for outer in syntax.above(declaration):
        if outer.type in ("block", "statement_block") or outer.type in syntax.LAMBDAS:
            return outer
        if outer.type in ("class_body", "declaration_list"):
            return None
    return None


def _declaring(spot: Spot, name: str) -> Node | None:
    """The function that has a variable or parameter of this name; None where it is a field."""
    function = syntax.enclosing_function(spot.node)
    for use in islice(spot.file.names(name, function), 2) if function else ():
        kind = use.parent.type if use.parent and use.parent.child_by_field_name("value") != use else ""
        if kind in _DECLARATIONS or kind == "variable_declaration" or "parameter" in kind:
            return function
    return None


def _ends_at(node: Node, outer: Node) -> bool:
    """A comparison or a condition only looks at the value."""
    if outer.type in _CHOICES:
        return node == syntax.parts(outer)[0]
    if outer.type in ("binary_expression", "unary_expression"):
        operators = {child.type for child in outer.children if not child.is_named}
        is_assertion = outer.start_byte == node.start_byte and outer.type == "unary_expression"
        is_guard = "&&" in operators and node == outer.children[0]
        return not is_assertion and (is_guard or not operators.isdisjoint(_COMPARES))
    return outer.type in syntax.LAMBDAS or outer.type in syntax.FUNCTIONS or _ENDS.search(outer.type) is not None
