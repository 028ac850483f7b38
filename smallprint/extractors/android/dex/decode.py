"""Decoding one method into instructions and the jumps between them."""

import struct
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from smallprint.extractors.android.dex import opcodes
from smallprint.extractors.android.dex.file import CODE_HEADER_UNITS, Cursor, DexError
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.paging import page_out
from smallprint.extractors.android.dex.program import STATIC, DexPart, Program
from smallprint.extractors.android.dex.scan import instruction_starts, payload_length

# Branches and handlers multiply, so a crafted method could have billions of jumps.
MAX_JUMPS = 500_000

_WIDE = ("long", "double")
_WRITES_FIRST = frozenset(
    {Op.MOVE, Op.MOVE_RESULT, Op.CATCH, Op.NUMBER, Op.STRING, Op.CLASS, Op.NEW, Op.NEW_ARRAY, Op.ARRAY_GET}
    | {Op.GET, Op.STATIC_GET, Op.COMPUTE, Op.TEST}
)
_MAY_THROW = CALLS | {Op.CALL_DYNAMIC, Op.THROW, Op.ARRAY_GET, Op.ARRAY_PUT, Op.GET, Op.PUT, Op.NEW_ARRAY}
_FIELD_OPS = frozenset({Op.GET, Op.PUT, Op.STATIC_GET, Op.STATIC_PUT})


@dataclass(slots=True)
class Instruction:
    """A call's `reads` hold one register for each argument, the receiver first, and `writes` takes its result.

    A store reads the value, then the object, then an array's index.
    """

    op: Op
    opcode: int
    writes: int | None
    reads: Sequence[int]
    operand: int  # a number, or the program's id of a method, field, string or type
    successors: Sequence[int] = ()
    handlers: Sequence[int] = ()
    cases: dict[int, int] | None = None  # a switch's positions by number; its first successor is the default


def _signed(value: int, bits: int) -> int:
    return value - (1 << bits) if value >> (bits - 1) else value


def _int32(u: Sequence[int], at: int) -> int:
    return _signed(u[at] | u[at + 1] << 16, 32)


def _listed(u: Sequence[int], at: int) -> tuple[Sequence[int], int]:
    packed = u[at + 2]
    return (packed & 15, packed >> 4 & 15, packed >> 8 & 15, packed >> 12, u[at] >> 8 & 15)[: u[at] >> 12], u[at + 1]


def _ranged(u: Sequence[int], at: int) -> tuple[Sequence[int], int]:
    return range(u[at + 2], u[at + 2] + (u[at] >> 8)), u[at + 1]


# Each format's registers and operand, from the units `u` of the instruction that starts at `i`.
_FORMATS: dict[str, Callable[[Sequence[int], int], tuple[Sequence[int], int]]] = {
    "10x": lambda u, i: ((), 0),
    "10t": lambda u, i: ((), _signed(u[i] >> 8, 8)),
    "11n": lambda u, i: ((u[i] >> 8 & 15,), _signed(u[i] >> 12, 4)),
    "11x": lambda u, i: ((u[i] >> 8,), 0),
    "12x": lambda u, i: ((u[i] >> 8 & 15, u[i] >> 12), 0),
    "20t": lambda u, i: ((), _signed(u[i + 1], 16)),
    "21c": lambda u, i: ((u[i] >> 8,), u[i + 1]),
    "21h": lambda u, i: ((u[i] >> 8,), _signed(u[i + 1], 16) << 16),
    "21s": lambda u, i: ((u[i] >> 8,), _signed(u[i + 1], 16)),
    "21t": lambda u, i: ((u[i] >> 8,), _signed(u[i + 1], 16)),
    "21w": lambda u, i: ((u[i] >> 8,), _signed(u[i + 1], 16) << 48),
    "22b": lambda u, i: ((u[i] >> 8, u[i + 1] & 255), _signed(u[i + 1] >> 8, 8)),
    "22c": lambda u, i: ((u[i] >> 8 & 15, u[i] >> 12), u[i + 1]),
    "22s": lambda u, i: ((u[i] >> 8 & 15, u[i] >> 12), _signed(u[i + 1], 16)),
    "22t": lambda u, i: ((u[i] >> 8 & 15, u[i] >> 12), _signed(u[i + 1], 16)),
    "22x": lambda u, i: ((u[i] >> 8, u[i + 1]), 0),
    "23x": lambda u, i: ((u[i] >> 8, u[i + 1] & 255, u[i + 1] >> 8), 0),
    "30t": lambda u, i: ((), _int32(u, i + 1)),
    "31c": lambda u, i: ((u[i] >> 8,), u[i + 1] | u[i + 2] << 16),
    "31i": lambda u, i: ((u[i] >> 8,), _int32(u, i + 1)),
    "31t": lambda u, i: ((u[i] >> 8,), _int32(u, i + 1)),
    "32x": lambda u, i: ((u[i + 1], u[i + 2]), 0),
    "35c": _listed,
    "3rc": _ranged,
    "45cc": _listed,
    "4rcc": _ranged,
    "51l": lambda u, i: ((u[i] >> 8,), u[i + 1] | u[i + 2] << 16 | _int32(u, i + 3) << 32),
}
_DECODERS = [(op, _FORMATS[form]) for op, form in zip(opcodes.OPS, opcodes.FORMATS, strict=True)]


def decode(program: Program, method: int) -> tuple[list[Instruction], list[int]]:
    """The instructions, whose jumps are positions in that list, and the register of each parameter."""
    part, offset = program.parts[program.class_part[program.method_class[method]]], int(program.method_code[method])
    if not offset:
        return [], []
    registers, inputs, _, tries, _, size = struct.unpack_from("<4H2I", part.data, offset)
    first = offset // 2 + CODE_HEADER_UNITS
    units = struct.unpack_from(f"<{size}H", part.data, 2 * first)
    starts = instruction_starts(units, 0, size)
    code = [_instruction(program, part, units, at) for at in starts]
    positions = {at: position for position, at in enumerate(starts)}
    _join_results(code)
    _add_jumps(code, units, starts, positions)
    _add_handlers(code, starts, positions, _tries(part, 2 * (first + size + size % 2), tries))
    page_out(part.data)
    static = bool(program.method_flags[method] & STATIC)
    return code, _arguments(program, method, range(registers - inputs, registers), static)


def _instruction(program: Program, part: DexPart, units: Sequence[int], at: int) -> Instruction:
    opcode = units[at] & 0xFF
    op, read = _DECODERS[opcode]
    registers, operand = read(units, at)
    if op in CALLS:
        method = part.methods.item(operand)
        return Instruction(op, opcode, None, _arguments(program, method, registers, op is Op.CALL_STATIC), method)
    if op in _FIELD_OPS:
        operand = part.fields.item(operand)
    elif op is Op.STRING:
        operand = part.strings.item(operand)
    elif op is Op.NEW or op is Op.CLASS:
        operand = part.types.item(operand)
    if op in _WRITES_FIRST:
        return Instruction(op, opcode, registers[0], registers[1:], operand)
    return Instruction(op, opcode, registers[0] if op is Op.UPDATE else None, registers, operand)


def _arguments(program: Program, method: int, registers: Sequence[int], static: bool) -> list[int]:
    """A `long` or `double` takes two registers, and is known by the first."""
    at = int(not static)
    firsts = [0] * at
    for parameter in program.signature(method).parameters:
        firsts.append(at)
        at += 2 if parameter in _WIDE else 1
    if at != len(registers):
        raise DexError("has a method whose arguments do not fit its prototype")
    return [registers[first] for first in firsts]


def _join_results(code: list[Instruction]) -> None:
    for position, instruction in enumerate(code):
        if instruction.op is Op.MOVE_RESULT and position:
            code[position - 1].writes = instruction.writes
            instruction.op, instruction.writes = Op.NOP, None


def _add_jumps(code: list[Instruction], units: Sequence[int], starts: list[int], positions: dict[int, int]) -> None:
    jumps = 0
    for position, (instruction, at) in enumerate(zip(code, starts, strict=True)):
        op = instruction.op
        if op is Op.RETURN or op is Op.THROW:
            continue
        successors = [position + 1] if op is not Op.GOTO and position + 1 < len(code) else []
        if op is Op.GOTO or op is Op.IF or op is Op.SWITCH:
            steps = _cases(units, at + instruction.operand) if op is Op.SWITCH else {0: instruction.operand}
            jumps += len(steps)
            if jumps > MAX_JUMPS or any(at + step not in positions for step in steps.values()):
                raise DexError("has a jump that leads nowhere")
            targets = {number: positions[at + step] for number, step in steps.items()}
            successors += targets.values()
            instruction.cases = targets if op is Op.SWITCH else None
        instruction.successors = successors


def _cases(units: Sequence[int], at: int) -> dict[int, int]:
    """Each number of a switch, with the distance that it jumps."""
    if not 0 <= at < len(units) or units[at] not in (opcodes.PACKED_SWITCH, opcodes.SPARSE_SWITCH):
        raise DexError("has a switch without its table")
    end = at + payload_length(units, at)
    if end > len(units):
        raise DexError("has a switch table past its method's end")
    values = [_int32(units, word) for word in range(at + 2, end, 2)]
    if units[at] == opcodes.PACKED_SWITCH:
        return dict(enumerate(values[1:], values[0]))
    return dict(zip(values[: units[at + 1]], values[units[at + 1] :], strict=True))


def _tries(part: DexPart, offset: int, count: int) -> Iterator[tuple[range, list[int]]]:
    """The addresses that each `try` covers, and those of its handlers."""
    table, handlers_offset = Cursor(part.data, offset), offset + 8 * count
    for _ in range(count):
        start, length, handler = table.unpack("<I2H")
        cursor = Cursor(part.data, handlers_offset + handler)
        typed = cursor.sleb()
        addresses = []
        for _ in range(abs(typed)):
            cursor.uleb()  # the exception's type
            addresses.append(cursor.uleb())
        if typed <= 0:
            addresses.append(cursor.uleb())
        yield range(start, start + length), addresses


def _add_handlers(
    code: list[Instruction], starts: list[int], positions: dict[int, int], tries: Iterator[tuple[range, list[int]]]
) -> None:
    jumps = 0
    for covered, addresses in tries:
        jumps += (len(covered) + 1) * len(addresses)
        if jumps > MAX_JUMPS or any(address not in positions for address in addresses):
            raise DexError("has an exception handler that leads nowhere")
        handlers = [positions[address] for address in addresses]
        for position in range(bisect_left(starts, covered.start), bisect_left(starts, covered.stop)):
            if code[position].op in _MAY_THROW:
                code[position].handlers = handlers
