"""Numbers that a method always computes the same, and the branches that they rule out.

A build that was not optimised keeps code behind a flag that is always false.
"""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from smallprint.extractors.android.app import PLATFORM, DexApp
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import CALLS, Op

MAX_DEPTH = 8
MAX_GETTER_SIZE = 32  # in 16-bit units; a longer method is not decoded in the hope of a constant

Operator = Callable[[int, int], int]
# In the order of their opcodes.
_COMPARISONS: tuple[Operator, ...] = (operator.eq, operator.ne, operator.lt, operator.ge, operator.gt, operator.le)
_FIRST_COMPARISON = 0x32
# The `int` instructions, as add-int, add-int/2addr, add-int/lit16 and add-int/lit8.
_ARITHMETIC: dict[int, Operator] = {
    **dict.fromkeys((0x90, 0xB0, 0xD0, 0xD8), operator.add),
    **dict.fromkeys((0x91, 0xB1), operator.sub),
    **dict.fromkeys((0x92, 0xB2, 0xD2, 0xDA), operator.mul),
    **dict.fromkeys((0x95, 0xB5, 0xD5, 0xDD), operator.and_),
    **dict.fromkeys((0x96, 0xB6, 0xD6, 0xDE), operator.or_),
    **dict.fromkeys((0x97, 0xB7, 0xD7, 0xDF), operator.xor),
}


class KnownField(NamedTuple):
    """An `int` field of `this` whose value is known."""

    field: int
    number: int


def fold(
    app: DexApp, body: Body, at: int, slot: int, known: KnownField | None = None, depth: int = MAX_DEPTH
) -> int | None:
    """The number that a slot always holds, if there is one."""
    origins = body.origins(at, slot)
    if not depth or len(origins) != 1 or origins[0] < 0:
        return None
    value = origins[0]
    made = body.code[value]
    if made.op is Op.NUMBER:
        return made.operand
    if made.op is Op.GET and known and made.operand == known.field:
        return known.number if body.origins(value, 0) == [~0] else None
    if made.opcode in _ARITHMETIC:
        left = fold(app, body, value, 0, known, depth - 1)
        right = fold(app, body, value, 1, known, depth - 1) if len(made.reads) > 1 else made.operand
        if left is None or right is None:
            return None
        return (_ARITHMETIC[made.opcode](left, right) + 2**31) % 2**32 - 2**31
    return _returned(app, made.operand, depth - 1) if made.op in CALLS else None


def _returned(app: DexApp, named: int, depth: int) -> int | None:
    method = app.hierarchy.definition.item(named)
    if method == NONE or app.program.method_size[method] > MAX_GETTER_SIZE or app.hierarchy.overriders[named]:
        return None
    if app.owner(method) == PLATFORM:
        return None
    returns = app.bodies[method].returns()
    return fold(app, app.bodies[method], returns[0], 0, None, depth) if len(returns) == 1 else None


def live_positions(app: DexApp, body: Body, known: KnownField | None = None) -> set[int]:
    """The part of a method that can run."""
    if known in body.live:
        return body.live[known]
    live, pending = {0}, [0] if body.code else []
    while pending:
        at = pending.pop()
        fresh = {*_taken(app, body, at, known), *body.code[at].handlers} - live
        live |= fresh
        pending += fresh
    app.bodies.spend(len(live))
    body.live[known] = live
    return live


def _taken(app: DexApp, body: Body, at: int, known: KnownField | None) -> Sequence[int]:
    branch = body.code[at]
    if branch.op not in (Op.IF, Op.SWITCH) or (left := fold(app, body, at, 0, known)) is None:
        return branch.successors
    if branch.cases is not None:
        return [branch.cases[left]] if left in branch.cases else branch.successors[:1]
    right = fold(app, body, at, 1, known) if len(branch.reads) > 1 else 0
    if right is None:
        return branch.successors
    jumps = _COMPARISONS[(branch.opcode - _FIRST_COMPARISON) % len(_COMPARISONS)](left, right)
    return branch.successors[-1:] if jumps else branch.successors[:1]
