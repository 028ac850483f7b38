"""All of an app's dex files as one program, in which each string, type, method and field has one id."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from smallprint.extractors.android.dex.arrays import NONE, IdPairs, Ints, join, pair_keys
from smallprint.extractors.android.dex.file import DexError, DexFile, read_dex
from smallprint.extractors.android.dex.paging import DexBytes, page_out
from smallprint.extractors.android.dex.scan import CALL_USES, Use, Uses, scan
from smallprint.facts.base import Notice
from smallprint.plumbing.errors import InputError

# Access flags.
PUBLIC, PRIVATE, PROTECTED, STATIC = 0x1, 0x2, 0x4, 0x8
NATIVE, INTERFACE, SYNTHETIC, CONSTRUCTOR = 0x100, 0x200, 0x1000, 0x10000

_PRIMITIVES = {
    "V": "void",
    "Z": "boolean",
    "B": "byte",
    "S": "short",
    "C": "char",
    "I": "int",
    "J": "long",
    "F": "float",
    "D": "double",
}
Key = TypeVar("Key", bound=Hashable)
_Scanned = tuple[DexFile, dict[Use, Uses]]


def load_program(name: str, files: Iterable[tuple[str, DexBytes]]) -> "Program":
    """Indexes (file name, content) pairs. A bad file is a warning, unless the build called `name` has no good one."""
    faults = []

    def scanned() -> Iterator[_Scanned]:
        for file_name, data in files:
            try:
                yield from [(dex, scan(dex)) for dex in read_dex(data)]
            except DexError as error:
                faults.append(f"{file_name} {error}")
            page_out(data)

    program = Program(name, scanned())
    if faults and not program.parts:
        raise InputError(name, faults[0])
    program.warnings = tuple(Notice(code="bad-dex", message=f"{fault}, so its code was not read.") for fault in faults)
    return program


class Signature(NamedTuple):
    returns: str
    parameters: tuple[str, ...]


@dataclass(slots=True)
class DexPart:
    """One dex file, with the program's id for each of the file's own indexes."""

    data: DexBytes
    annotations: Ints  # each class's offset
    strings: Ints
    types: Ints
    methods: Ints
    fields: Ints


class Program:
    """Types are named as in Java, with `$` before an inner class. Arrays are indexed by id."""

    def __init__(self, name: str, scanned: Iterable[_Scanned]) -> None:
        self.name = name
        self.warnings: tuple[Notice, ...] = ()
        self.string_ids: dict[str, int] = {}
        self.type_ids: dict[str, int] = {}
        self._labels: dict[int, str] = {}
        self._signatures: dict[int, Signature] = {}
        files, found, self.parts = self._number(scanned)
        self.strings = list(self.string_ids)
        self.types = list(self.type_ids)
        kept = self._define(files)
        del files  # each step frees what it has used, for the memory that a large build takes
        self.uses = {use: self._link(use, [uses.pop(use) for uses in found], kept) for use in Use}

    def _number(self, scanned: Iterable[_Scanned]) -> tuple[list[DexFile], list[dict[Use, Uses]], list[DexPart]]:
        proto_ids: dict[bytes, int] = {}
        files, found, names, method_rows, field_rows = [], [], [], [], []
        for dex, uses in scanned:
            strings = _intern(self.string_ids, dex.strings)
            types = _intern(self.type_ids, [_java_name(dex.strings[name]) for name in dex.type_names.tolist()])
            protos = _intern(proto_ids, _proto_keys(dex, types))
            method_rows.append((types[dex.method_classes], strings[dex.method_names], protos[dex.method_protos]))
            field_rows.append((types[dex.field_classes], strings[dex.field_names], types[dex.field_types]))
            del dex.strings, dex.method_classes, dex.method_names, dex.method_protos, dex.proto_parameters
            files.append(dex)
            found.append(uses)
            names.append((dex.data, dex.annotations, strings, types))
        self._protos = list(proto_ids)
        methods, self.method_class, self.method_name, self.method_proto, self.method_selector = _number_members(
            method_rows
        )
        fields, self.field_class, self.field_name, self.field_type, self.field_selector = _number_members(field_rows)
        return files, found, [DexPart(*own, *members) for own, *members in zip(names, methods, fields, strict=True)]

    def _define(self, files: list[DexFile]) -> list[Ints]:
        """Records each class once: the first file to define it wins, as on a device.

        Returns, for each file, the id of each of its members, or NONE where an earlier class hides it.
        """
        self.class_part = np.full(len(self.types), NONE, np.int32)
        self.class_row, self.superclass = self.class_part.copy(), self.class_part.copy()
        self.class_flags = np.zeros(len(self.types), np.int32)
        self.method_defined = np.zeros(len(self.method_class), bool)
        self.field_defined = np.zeros(len(self.field_class), bool)
        self.method_flags, self.method_code, self.method_size = np.zeros((3, len(self.method_class)), np.int32)
        kept: list[Ints] = []
        implementers, interfaces = [], []
        for number, (part, dex) in enumerate(zip(self.parts, files, strict=True)):
            classes = part.types[dex.classes]
            fresh = self.class_part[classes] == NONE
            self.class_part[classes[fresh]] = number
            self.class_row[classes[fresh]] = np.flatnonzero(fresh)
            self.class_flags[classes[fresh]] = dex.class_flags[fresh]
            extending = fresh & (dex.superclasses != NONE)
            self.superclass[classes[extending]] = part.types[dex.superclasses[extending]]
            listed = np.repeat(fresh, dex.interfaces.counts)
            implementers.append(np.repeat(classes, dex.interfaces.counts)[listed])
            interfaces.append(part.types[dex.interfaces.items][listed])

            self.field_defined[part.fields[dex.defined_fields]] = True
            visible, methods = fresh[dex.members.classes], part.methods[dex.members.methods]
            self.method_defined[methods[visible]] = True
            self.method_flags[methods[visible]] = dex.members.flags[visible]
            self.method_code[methods[visible]] = dex.members.code[visible]
            self.method_size[methods[visible]] = dex.members.sizes[visible]
            kept.append(np.where(visible, methods, NONE))
        self.class_defined = self.class_part != NONE
        self.interfaces = IdPairs(join(implementers), join(interfaces))
        return kept

    def _link(self, use: Use, found: list[Uses], kept: list[Ints]) -> IdPairs:
        """(method, what it uses)."""
        users, targets = [], []
        for part, uses, methods in zip(self.parts, found, kept, strict=True):
            table = {
                Use.STRING: part.strings,
                Use.READ: part.fields,
                Use.WRITE: part.fields,
                Use.NEW: part.types,
                Use.CLASS: part.types,
            }.get(use, part.methods)
            user = methods[uses.members]
            users.append(user[user != NONE])
            targets.append(table[uses.targets[user != NONE]])
        return IdPairs(join(users), join(targets))

    def callers(self, named: int) -> list[int]:
        """The methods that call a method by exactly this name."""
        return sorted({caller for use in CALL_USES for caller in self.uses[use].inverse[named]})

    def callees(self, method: int) -> list[int]:
        return sorted({named for use in CALL_USES for named in self.uses[use][method]})

    @cached_property
    def methods_by_name(self) -> IdPairs:
        return IdPairs(self.method_name, np.arange(len(self.method_name), dtype=np.int32))

    def methods_named(self, name: str) -> list[int]:
        return self.methods_by_name[self.string_ids.get(name, NONE)]

    def methods_of(self, type_id: int) -> range:
        """Those that the class defines, and those that code names through it."""
        return _rows_of(self.method_class, type_id)

    def fields_of(self, type_id: int) -> range:
        return _rows_of(self.field_class, type_id)

    def class_of(self, method: int) -> str:
        return self.types[self.method_class.item(method)]

    def name_of(self, method: int) -> str:
        return self.strings[self.method_name.item(method)]

    def signature(self, method: int) -> Signature:
        proto = self.method_proto.item(method)
        if proto not in self._signatures:
            returns, *parameters = (self.types[at] for at in memoryview(self._protos[proto]).cast("i"))
            self._signatures[proto] = Signature(returns, tuple(parameters))
        return self._signatures[proto]

    def method_label(self, method: int) -> str:
        if method not in self._labels:
            self._labels[method] = f"{self.class_of(method)}.{self.name_of(method)}"
        return self._labels[method]

    def field_label(self, field: int) -> str:
        return f"{self.types[self.field_class[field]]}.{self.strings[self.field_name[field]]}"

    def methods_using_string(self, text: str) -> list[int]:
        return self.uses[Use.STRING].inverse[self.string_ids.get(text, NONE)]

    @cached_property
    def class_sizes(self) -> dict[str, int]:
        """Each class that the app defines, with the size of its instructions in 16-bit units."""
        sizes = np.bincount(self.method_class, self.method_size, len(self.types)).astype(np.int64).tolist()
        return {self.types[at]: sizes[at] for at in np.flatnonzero(self.class_defined).tolist()}

    @cached_property
    def constants(self) -> list[str]:
        """The strings that code loads, as opposed to the names of things."""
        loaded = np.bincount(self.uses[Use.STRING].right, minlength=len(self.strings))
        return [self.strings[at] for at in np.flatnonzero(loaded).tolist()]

    def classes_using_string(self, text: str) -> list[str]:
        return sorted({self.class_of(method) for method in self.methods_using_string(text)})

    def classes_calling(self, class_name: str, method_name: str | None = None) -> list[str]:
        """The classes that call the named method of a class, or any of its methods."""
        methods = self.methods_of(self.type_ids.get(class_name, NONE))
        return sorted(self.classes_calling_any([one for one in methods if method_name in (None, self.name_of(one))]))

    def classes_calling_any(self, methods: ArrayLike) -> set[str]:
        callers = join([self.uses[use].inverse.expand(methods)[1] for use in CALL_USES])
        return {self.types[at] for at in np.unique(self.method_class[callers]).tolist()}


def _rows_of(classes: Ints, type_id: int) -> range:
    return range(*classes.searchsorted(np.array((type_id, type_id + 1), np.int32)))


def _intern(ids: dict[Key, int], keys: list[Key]) -> Ints:
    return np.array([ids.setdefault(key, len(ids)) for key in keys], np.int32)


def _java_name(descriptor: str) -> str:
    if descriptor[:1] == "L":
        return descriptor[1:-1].replace("/", ".")
    element = descriptor.lstrip("[")
    if element != descriptor:
        return _java_name(element) + "[]" * (len(descriptor) - len(element))
    return _PRIMITIVES.get(descriptor, descriptor)


def _proto_keys(dex: DexFile, types: Ints) -> list[bytes]:
    """Each prototype's return and parameter type ids, packed."""
    counts, parameters = dex.proto_parameters
    packed = np.insert(types[parameters], np.cumsum(counts) - counts, types[dex.proto_returns]).tobytes()
    return [packed[start:end] for start, end in pairwise([0, *(4 * np.cumsum(counts + 1)).tolist()])]


def _number_members(tables: list[tuple[Ints, Ints, Ints]]) -> tuple[list[Ints], Ints, Ints, Ints, Ints]:
    """Numbers the files' (class, name, type) rows in order of class, then selector: a name with its type.

    Returns each file's ids, then the class, name, type and selector of each id.
    """
    classes, names, types = (join([table[column] for table in tables]) for column in range(3))
    bounds = np.cumsum([0, *(len(table[0]) for table in tables)])
    tables.clear()
    selectors = np.unique(pair_keys(names, types), return_inverse=True)[1].astype(np.int32)
    _, first, ids = np.unique(pair_keys(classes, selectors), return_index=True, return_inverse=True)
    per_file: list[Ints] = [ids[start:end].astype(np.int32) for start, end in pairwise(bounds)]
    return per_file, classes[first], names[first], types[first], selectors[first]
