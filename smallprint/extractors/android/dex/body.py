"""Where the values in one method come from and go to. Each question walks only the part of the method it needs."""

from collections.abc import Iterator
from functools import cached_property

from smallprint.extractors.android.dex.decode import Instruction, decode
from smallprint.extractors.android.dex.file import DexError
from smallprint.extractors.android.dex.opcodes import Op
from smallprint.extractors.android.dex.program import STATIC, SYNTHETIC, Program

# A value is the position of the instruction that makes it, or `~n` for the method's nth parameter (`this` is the 0th).
Value = int

MAX_STEPS = 10_000_000  # several times the taint budget, which stops with a warning long before
MAX_OUTLINE_SIZE = 8  # in 16-bit units
_OUTLINE = STATIC | SYNTHETIC
_OUTLINED = (Op.CALL_VIRTUAL, Op.CALL_STATIC, Op.STATIC_GET)


class StepLimitError(Exception):
    """No more of the build's instructions may be visited."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.limit = limit


class Bodies:
    """Decodes each method once, and counts the instructions visited, which is what budgets are stated in."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.steps = 0
        self.damaged: list[int] = []
        self._decoded: dict[int, Body] = {}
        self._outlines: dict[int, Instruction | None] = {}

    def __getitem__(self, method: int) -> "Body":
        if method not in self._decoded:
            body = self._decoded[method] = self._decode(method)
            for at in body.find((Op.CALL_STATIC,)):
                call = body.code[at]
                if (outlined := self._outlined(call.operand)) and len(outlined.reads) == len(call.reads):
                    call.op, call.opcode, call.operand = outlined.op, outlined.opcode, outlined.operand
        return self._decoded[method]

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise StepLimitError(MAX_STEPS)

    def users(self, methods: list[int]) -> list[int]:
        """The methods that use something, given those whose own instructions do: an outline stands for its callers."""
        callers = self.program.callers
        return sorted(
            {user for method in methods for user in (callers(method) if self._outlined(method) else [method])}
        )

    def _decode(self, method: int) -> "Body":
        try:
            code, parameters = decode(self.program, method)
        except DexError:
            code, parameters = [], []
            self.damaged.append(method)
        self.spend(len(code))
        return Body(self, method, code, parameters)

    def _outlined(self, method: int) -> Instruction | None:
        """The one use of the platform that a method stands for.

        D8 and R8 move each use of a newer API into such a method, in a class that they name after any one of its users.
        """
        program = self.program
        if program.method_flags.item(method) & _OUTLINE != _OUTLINE or program.method_size[method] > MAX_OUTLINE_SIZE:
            return None
        if method not in self._outlines:
            body = self._decode(method)
            code = [instruction for instruction in body.code if instruction.op is not Op.NOP]
            self._outlines[method] = None
            if len(code) == 2 and code[0].op in _OUTLINED and list(code[0].reads) == body.parameters:
                holders = program.field_class if code[0].op is Op.STATIC_GET else program.method_class
                if not program.class_defined[holders[code[0].operand]]:
                    self._outlines[method] = code[0]
        return self._outlines[method]


class Body:
    def __init__(self, bodies: Bodies, method: int, code: list[Instruction], parameters: list[int]) -> None:
        self._bodies = bodies
        self.method = method
        self.code = code
        self.parameters = parameters
        self.live: dict[object, set[int]] = {}  # kept for constant_folding.live_positions
        self._uses: dict[Value, list[tuple[int, int]]] = {}
        self._origins: dict[tuple[int, int], list[Value]] = {}
        self._after: dict[tuple[int, frozenset[int]], set[int]] = {}

    def find(self, ops: frozenset[Op] | tuple[Op, ...], operand: int | None = None) -> list[int]:
        self._bodies.spend(len(self.code) // 32)  # far cheaper than a walk
        return [at for at, found in enumerate(self.code) if operand in (found.operand, None) and found.op in ops]

    def returns(self) -> list[int]:
        """The positions that return a value."""
        return [at for at in self.find((Op.RETURN,)) if self.code[at].reads]

    def uses(self, value: Value) -> list[tuple[int, int]]:
        """Each (position, slot in its `reads`) that may read the value. Moves are followed, and not listed."""
        if value not in self._uses:
            self._uses[value] = sorted(self._walk_forward(value))
        return self._uses[value]

    def origins(self, at: int, slot: int) -> list[Value]:
        """The values that an instruction may read in a slot."""
        if (at, slot) not in self._origins:
            self._origins[at, slot] = sorted(set(self._walk_back(at, self.code[at].reads[slot])))
        return self._origins[at, slot]

    def made_by(self, at: int, slot: int, *ops: Op) -> list[int]:
        """The origins that are instructions of these kinds."""
        return [value for value in self.origins(at, slot) if value >= 0 and self.code[value].op in ops]

    def _strings(self, at: int, slot: int) -> list[str]:
        return [self._bodies.program.strings[self.code[value].operand] for value in self.made_by(at, slot, Op.STRING)]

    def numbers(self, at: int, slot: int) -> list[int]:
        return [self.code[value].operand for value in self.made_by(at, slot, Op.NUMBER)]

    def constant(self, at: int, slot: int) -> str | int | None:
        """The one string or number that the slot always holds."""
        constants: list[str | int] = [*self._strings(at, slot), *self.numbers(at, slot)]
        return constants[0] if len(constants) == len(self.origins(at, slot)) == 1 else None

    def after(self, at: int, until: frozenset[int] = frozenset()) -> set[int]:
        """The positions that may run once this one has, and before any of `until` has."""
        if (at, until) not in self._after:
            seen: set[int] = set()
            pending = [at]
            while pending:
                instruction = self.code[pending.pop()]
                for following in (*instruction.successors, *instruction.handlers):
                    if following not in seen and following not in until:
                        seen.add(following)
                        pending.append(following)
            self._bodies.spend(len(seen))
            self._after[at, until] = seen
        return self._after[at, until]

    def _walk_forward(self, value: Value) -> Iterator[tuple[int, int]]:
        if value < 0:
            pending = [(0, self.parameters[~value])] if ~value < len(self.parameters) and self.code else []
        else:
            made = self.code[value]
            pending = [] if made.writes is None else [(at, made.writes) for at in made.successors]
        seen = set()
        while pending:
            state = at, register = pending.pop()
            if state in seen:
                continue
            seen.add(state)
            instruction = self.code[at]
            if register in instruction.reads:
                if instruction.op is Op.MOVE and instruction.writes is not None:
                    pending += [(following, instruction.writes) for following in instruction.successors]
                else:
                    yield from ((at, slot) for slot, read in enumerate(instruction.reads) if read == register)
            if instruction.writes != register:
                pending += [(following, register) for following in instruction.successors]
            if instruction.handlers:
                pending += [(handler, register) for handler in instruction.handlers]
        self._bodies.spend(len(seen))

    def _walk_back(self, start: int, wanted: int) -> Iterator[Value]:
        pending, seen = [(start, wanted)], set()
        while pending:
            state = at, register = pending.pop()
            if state in seen:
                continue
            seen.add(state)
            if at == 0 and register in self.parameters:
                yield ~self.parameters.index(register)
            for before, completed in self._predecessors[at]:
                instruction = self.code[before]
                if instruction.writes != register or not completed:
                    pending.append((before, register))
                elif instruction.op is Op.MOVE:
                    pending.append((before, instruction.reads[0]))
                else:
                    yield before
        self._bodies.spend(len(seen))

    @cached_property
    def _predecessors(self) -> list[list[tuple[int, bool]]]:
        """With each, whether it completed: an instruction that throws writes nothing."""
        predecessors: list[list[tuple[int, bool]]] = [[] for _ in self.code]
        for at, instruction in enumerate(self.code):
            for following in instruction.successors:
                predecessors[following].append((at, True))
            for handler in instruction.handlers:
                predecessors[handler].append((at, False))
        return predecessors
