"""Finding every instruction that names a method, field, string or class, without decoding the rest."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from smallprint.extractors.android.dex import opcodes
from smallprint.extractors.android.dex.arrays import Ints, join
from smallprint.extractors.android.dex.file import CODE_HEADER_UNITS, DexError, DexFile, check_indexes
from smallprint.extractors.android.dex.opcodes import Op

# Below this many unfinished methods, a plain loop beats a numpy step.
LOCKSTEP_MINIMUM = 48


class Use(IntEnum):
    VIRTUAL_CALL = 1
    EXACT_CALL = 2
    STRING = 3
    READ = 4
    WRITE = 5
    NEW = 6
    CLASS = 7


CALL_USES = (Use.VIRTUAL_CALL, Use.EXACT_CALL)
_USE_OF = {
    Op.CALL_VIRTUAL: Use.VIRTUAL_CALL,
    Op.CALL_DIRECT: Use.EXACT_CALL,
    Op.CALL_STATIC: Use.EXACT_CALL,
    Op.STRING: Use.STRING,
    Op.GET: Use.READ,
    Op.STATIC_GET: Use.READ,
    Op.PUT: Use.WRITE,
    Op.STATIC_PUT: Use.WRITE,
    Op.NEW: Use.NEW,
    Op.CLASS: Use.CLASS,
}
_USES = np.array([_USE_OF.get(op, 0) for op in opcodes.OPS], np.uint8)
# By an instruction's whole first unit, so that one look-up also tells a payload (0) from a `nop`.
_LENGTHS = np.tile(np.array(opcodes.LENGTHS, np.uint8), 256)
_LENGTHS[list(opcodes.PAYLOADS)] = 0


class Uses(NamedTuple):
    members: Ints  # rows of the file's members
    targets: Ints  # indexes into the file's table for this kind of use


def scan(dex: DexFile) -> dict[Use, Uses]:
    members, positions = _instructions(dex)
    codes = dex.units[positions] & 0xFF
    kinds = _USES[codes]
    tables = {
        "method": (len(dex.method_names), Use.VIRTUAL_CALL, Use.EXACT_CALL),
        "string": (len(dex.strings), Use.STRING),
        "field": (len(dex.field_names), Use.READ, Use.WRITE),
        "type": (len(dex.type_names), Use.NEW, Use.CLASS),
    }
    found = {}
    for what, (size, *uses) in tables.items():
        for use in uses:
            chosen = np.flatnonzero(kinds == use)
            targets = dex.units[positions[chosen] + 1].astype(np.int64)
            jumbo = codes[chosen] == opcodes.STRING_JUMBO
            targets[jumbo] |= dex.units[positions[chosen[jumbo]] + 2].astype(np.int64) << 16
            found[Use(use)] = Uses(members[chosen], check_indexes(targets, size, what))
    return found


def payload_length(units: Sequence[int], at: int) -> int:
    """In 16-bit units. A table whose own header is cut off is given a length that overruns."""
    kind, size, low, high = (*units[at : at + 4], 0, 0, 0)[:4]
    if kind == opcodes.PACKED_SWITCH:
        return 4 + 2 * size
    if kind == opcodes.SPARSE_SWITCH:
        return 2 + 4 * size
    return 4 + (size * (low | high << 16) + 1) // 2


def _instructions(dex: DexFile) -> tuple[Ints, Ints]:
    """Steps through all methods at once, an instruction at a time, since each one's start depends on the last."""
    members = np.flatnonzero(dex.members.sizes)
    at = (dex.members.code[members].astype(np.int64) >> 1) + CODE_HEADER_UNITS
    ends = at + dex.members.sizes[members]
    units = dex.units.astype(np.uint16, copy=False).data
    seen_members: list[Ints] = []
    seen_positions: list[Ints] = []
    while len(members) >= LOCKSTEP_MINIMUM:
        seen_members.append(members.astype(np.int32))
        seen_positions.append(at.astype(np.int32))
        lengths = _LENGTHS[dex.units[at]]
        at = at + lengths
        if not lengths.all():
            for row in np.flatnonzero(lengths == 0):
                at[row] += payload_length(units, int(at[row]))
        unfinished = at < ends
        if not unfinished.all():
            if (at > ends).any():
                raise DexError("has an instruction that overruns its method")
            members, at, ends = members[unfinished], at[unfinished], ends[unfinished]
    for member, start, end in zip(members.tolist(), at.tolist(), ends.tolist(), strict=True):
        positions = instruction_starts(units, start, end)
        seen_members.append(np.full(len(positions), member, np.int32))
        seen_positions.append(np.array(positions, np.int32))
    return join(seen_members), join(seen_positions)


def instruction_starts(units: Sequence[int], at: int, end: int) -> list[int]:
    starts = []
    while at < end:
        unit = units[at]
        if unit in opcodes.PAYLOADS:
            at += payload_length(units, at)
        else:
            starts.append(at)
            at += opcodes.LENGTHS[unit & 0xFF]
    if at > end:
        raise DexError("has an instruction that overruns its method")
    return starts
