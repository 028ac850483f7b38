"""What the taint analysis knows of a value, and what it finds."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from smallprint.extractors.android.app import DexPlace
from smallprint.extractors.android.constant_folding import KnownField
from smallprint.extractors.android.dex.body import Value
from smallprint.ontology.sources import SinkKind

MAX_PATH = 5


class Key(NamedTuple):
    """A constant index of an array, or key of a map."""

    name: str | int


class Mark(Enum):
    URI = "uri"  # the value is where the data is kept; a query turns it into the data
    VIEW = "view"  # the value is a text field; its text is the data


Step = int | Key | Mark  # an int is a field's id
Path = tuple[Step, ...]
Trail = tuple[str, ...]


class Holds(NamedTuple):
    """A value leads to the data: everywhere, or only after the instruction that put the data in it."""

    method: int
    value: Value
    after: int | None = None


class Receives(NamedTuple):
    """The data is put in the object that an instruction reads, and so in whatever that object came from."""

    method: int
    at: int
    slot: int
    after: int


Fact = Holds | Receives


@dataclass(eq=False, slots=True)
class Frame:
    """One call, entered with one fact. Its callee is followed once, and what comes out goes to each that entered."""

    call: DexPlace | None
    entered_with: list["Taint"] = field(default_factory=list)
    exits: list[tuple[Fact, Path]] = field(default_factory=list)


CALLED_BACK = Frame(None)  # the platform made the call, so a result goes to none of the method's other callers


class Taint(NamedTuple):
    path: Path = ()  # from the value to the data; empty where the value is the data
    frame: Frame | None = None  # None where no known call led into this method, so that a result goes to every caller
    variant: KnownField | None = None  # which of the classes merged into one the method belongs to
    trail: Trail = ()  # the methods and fields passed through, to show as proof

    @property
    def is_data(self) -> bool:
        """The value is the data, or a collection of it: printing the value would show it."""
        return not self.path or all(isinstance(step, Key) for step in self.path)

    @property
    def is_marked(self) -> bool:
        return any(isinstance(step, Mark) for step in self.path)

    @property
    def field(self) -> int | None:
        """The field of this very object that leads to the data."""
        return self.path[0] if self.path and isinstance(self.path[0], int) else None

    @property
    def call(self) -> DexPlace | None:
        return self.frame.call if self.frame else None

    @property
    def key(self) -> str | int | None:
        return self.path[0].name if self.path and isinstance(self.path[0], Key) else None

    def at(self, path: Path) -> "Taint":
        return Taint(path, self.frame, self.variant, self.trail)

    def under(self, step: Step) -> "Taint":
        return self.at((step, *self.path))

    def inner(self) -> "Taint":
        return self.at(self.path[1:])

    def whole(self) -> "Taint":
        return self.at(())

    def detached(self) -> "Taint":
        """For data that turns up in a method by way of a field or a store, and not of a call."""
        return Taint(self.path, None, None, self.trail)

    def called_back(self, variant: KnownField | None = None) -> "Taint":
        return Taint(self.path, CALLED_BACK, variant, self.trail)

    def through(self, label: str) -> "Taint":
        return self if self.trail[-1:] == (label,) else Taint(self.path, self.frame, self.variant, (*self.trail, label))


class DexLeak(NamedTuple):
    kind: SinkKind
    method: int
    at: int
    api: str
    trail: Trail
    sdk: str | None = None  # the SDK that is handed the data


class Worklist:
    """Facts still to follow, oldest first so that the trails found are short, and the leaks so far."""

    def __init__(self) -> None:
        self.pending: deque[tuple[Fact, Taint]] = deque()
        self.leaks: dict[DexPlace, DexLeak] = {}
        self._seen: set[object] = set()
        self._frames: dict[object, Frame] = {}

    def add(self, fact: Fact, taint: Taint) -> None:
        if len(taint.path) <= MAX_PATH and self.is_new(fact, *taint[:-1]):
            self.pending.append((fact, taint))

    def enter(self, call: DexPlace, fact: Fact, taint: Taint) -> None:
        """Follows a fact of the callee's."""
        key = call, fact, taint.path, taint.variant
        if (frame := self._frames.get(key)) is None:
            frame = self._frames[key] = Frame(call)
            self.add(fact, Taint(taint.path, frame, taint.variant, taint.trail))
        if self.is_new(frame, taint.frame):
            frame.entered_with.append(taint)
            for result, path in frame.exits:
                self.add(result, taint.at(path))

    def leave(self, frame: Frame, fact: Fact, path: Path) -> None:
        """Follows a fact of the caller's."""
        if self.is_new(frame, fact, path):
            frame.exits.append((fact, path))
            for taint in frame.entered_with:
                self.add(fact, taint.at(path))

    def is_new(self, *key: object) -> bool:
        if key in self._seen:
            return False
        self._seen.add(key)
        return True

    def report(self, leak: DexLeak) -> None:
        self.leaks.setdefault(DexPlace(leak.method, leak.at), leak)
