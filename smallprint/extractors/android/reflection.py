"""Constants and reflection with constant names: within a method, or by way of a field, where both are often cached."""

from collections.abc import Iterator
from typing import NamedTuple

from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import CALLS, Op

INVOKE = "java.lang.reflect.Method.invoke"
INVOKE_RECEIVER, INVOKE_ARGUMENTS = 1, 2  # its slots
MAX_WRITERS = 4  # a field that more methods write is no constant
_METHOD_GETTERS = ("java.lang.Class.getMethod", "java.lang.Class.getDeclaredMethod")


class Reflected(NamedTuple):
    class_name: str | None  # None where the class is not a constant
    name: str


def constant_strings(app: DexApp, body: Body, at: int, slot: int) -> list[str]:
    return [app.program.strings[made.code[value].operand] for made, value in _makers(app, body, at, slot, Op.STRING)]


def reflected_methods(app: DexApp, body: Body, at: int) -> list[Reflected]:
    """What the call at a position runs, if it is `Method.invoke`."""
    label = app.program.method_label
    if label(body.code[at].operand) != INVOKE or len(body.code[at].reads) <= INVOKE_ARGUMENTS:
        return []
    return [
        Reflected(class_name, name)
        for made, getter in _makers(app, body, at, 0, Op.CALL_VIRTUAL)
        if label(made.code[getter].operand) in _METHOD_GETTERS and len(made.code[getter].reads) > 1
        for name in constant_strings(app, made, getter, 1)
        for class_name in class_names(app, made, getter, 0) or (None,)
    ]


def class_names(app: DexApp, body: Body, at: int, slot: int) -> list[str]:
    """The classes that a `Class` object stands for."""
    program = app.program
    names = [program.types[made.code[value].operand] for made, value in _makers(app, body, at, slot, Op.CLASS)]
    for made, call in _makers(app, body, at, slot, *CALLS):
        name, arguments = program.name_of(made.code[call].operand), len(made.code[call].reads)
        if name == "forName" and arguments:
            names += constant_strings(app, made, call, 0)
        elif name == "loadClass" and arguments > 1:
            names += constant_strings(app, made, call, 1)
        elif name == "getClass" and arguments:
            names += [program.types[home.code[new].operand] for home, new in _makers(app, made, call, 0, Op.NEW)]
    return names


def _makers(app: DexApp, body: Body, at: int, slot: int, *ops: Op) -> Iterator[tuple[Body, int]]:
    """The instructions of these kinds that make a slot's value."""
    yield from ((body, value) for value in body.made_by(at, slot, *ops))
    for read in body.made_by(at, slot, Op.GET, Op.STATIC_GET):
        for method, store in app.field_stores(body.code[read].operand, MAX_WRITERS):
            yield from ((app.bodies[method], value) for value in app.bodies[method].made_by(store, 0, *ops))
