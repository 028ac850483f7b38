"""Classes that R8 merged into one.

R8 folds many lambdas into a single class, whose constructor takes a number and whose methods switch on it. Without
this, data captured by one lambda would seem to reach what all the others do.
"""

from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.constant_folding import KnownField
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import Op
from smallprint.extractors.android.dex.scan import Use


def variant_of(app: DexApp, body: Body, made: int) -> KnownField | None:
    """The constant that the `new` at this position is given for good, in an `int` field."""
    program = app.program
    for at, slot in body.uses(made):
        call = body.code[at]
        if slot or call.op is not Op.CALL_DIRECT or (definition := app.hierarchy.definition.item(call.operand)) == NONE:
            continue
        constructor = app.bodies[definition]
        for argument, type_name in enumerate(program.signature(call.operand).parameters, 1):
            if type_name in ("int", "byte") and isinstance(number := body.constant(at, argument), int):
                for store, stored in constructor.uses(~argument):
                    field = constructor.code[store].operand
                    if constructor.code[store].op is Op.PUT and not stored and _is_set_once(app, field):
                        return KnownField(field, number)
    return None


def _is_set_once(app: DexApp, field: int) -> bool:
    return all(app.program.name_of(method) == "<init>" for method in app.program.uses[Use.WRITE].inverse[field])
