"""The tables of one dex file, versions 035 to 041. Every offset and index is checked before it is used."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from smallprint.extractors.android.dex.arrays import NONE, Ints, spans
from smallprint.extractors.android.dex.paging import DexBytes

VERSIONS = range(35, 42)
CONTAINER_VERSION = 41
HEADER_SIZE = 0x70
LITTLE_ENDIAN = 0x12345678
NO_INDEX = 0xFFFFFFFF
CODE_HEADER_UNITS = 8
# Compilers share equal lists and method bodies, so the parts may add up to more than the file, but not by this much.
MAX_SHARING = 8


class DexError(ValueError):
    """The file breaks the dex format. The message completes "the file ..."."""


class Lists(NamedTuple):
    """Many lists of ids, end to end."""

    counts: Ints
    items: Ints


class Members(NamedTuple):
    """The methods that a file's classes define."""

    classes: Ints  # rows of the class table
    methods: Ints
    flags: Ints
    code: Ints  # offsets of the code items; 0 where a method is abstract or native
    sizes: Ints  # of the instructions, in 16-bit units


class Cursor:
    """Reads the few parts that are not worth an array."""

    def __init__(self, data: DexBytes, offset: int) -> None:
        self._data = data
        self._offset = offset

    def unpack(self, layout: str) -> tuple[int, ...]:
        start, self._offset = self._offset, self._offset + struct.calcsize(layout)
        if self._offset > len(self._data):
            raise DexError("has an item past its end")
        return struct.unpack_from(layout, self._data, start)

    def uleb(self) -> int:
        value = 0
        for shift in range(0, 35, 7):
            (byte,) = self.unpack("B")
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise DexError("has a number longer than five bytes")

    def sleb(self) -> int:
        start, value = self._offset, self.uleb()
        bits = 7 * (self._offset - start)
        return value - (1 << bits) if value >> (bits - 1) else value


def read_dex(data: DexBytes) -> Iterator["DexFile"]:
    """The dex in a file or, from version 041, each dex of a container."""
    start = 0
    while True:
        dex = DexFile(data, start)
        yield dex
        start += dex.size
        if start >= dex.container_size:
            return


def check_indexes(indexes: Ints, size: int, what: str) -> Ints:
    if len(indexes) and int(indexes.max()) >= size:
        raise DexError(f"names a {what} that it does not hold")
    return indexes.astype(np.int32)


class DexFile:
    def __init__(self, data: DexBytes, start: int) -> None:
        self.data = data
        self.size, self.container_size = _check_header(data, start)
        self._bytes = np.frombuffer(data, np.uint8)
        self.units = np.frombuffer(data, "<u2", len(data) // 2)
        tables = struct.unpack_from("<12I", data, start + 0x38)
        strings, types, protos, fields, methods, classes = zip(tables[::2], tables[1::2], strict=True)

        self.strings = self._strings(self._table(*strings, "<u4", 1)[:, 0])
        self.type_names = self._string_ids(self._table(*types, "<u4", 1)[:, 0])

        rows = self._table(*protos, "<u4", 3)
        self.proto_returns = self._type_ids(rows[:, 1])
        self.proto_parameters = self._type_lists(rows[:, 2])

        rows = self._table(*fields, "<u2", 4)
        self.field_classes = self._type_ids(rows[:, 0])
        self.field_types = self._type_ids(rows[:, 1])
        self.field_names = self._string_ids(rows[:, 2] | rows[:, 3] << 16)

        rows = self._table(*methods, "<u2", 4)
        self.method_classes = self._type_ids(rows[:, 0])
        self.method_protos = check_indexes(rows[:, 1], len(self.proto_returns), "prototype")
        self.method_names = self._string_ids(rows[:, 2] | rows[:, 3] << 16)

        rows = self._table(*classes, "<u4", 8)
        self.classes = self._type_ids(rows[:, 0])
        self.class_flags = rows[:, 1].astype(np.int32)
        self.superclasses = self._type_ids(np.where(rows[:, 2] == NO_INDEX, NONE, rows[:, 2]))
        self.interfaces = self._type_lists(rows[:, 3])
        self.annotations = rows[:, 5].astype(np.uint32)
        self.defined_fields, self.members = self._class_data(rows[:, 6])

    def _string_ids(self, indexes: Ints) -> Ints:
        return check_indexes(indexes, len(self.strings), "string")

    def _type_ids(self, indexes: Ints) -> Ints:
        return check_indexes(indexes, len(self.type_names), "type")

    def _within(self, ends: Ints, what: str) -> None:
        if len(ends) and int(ends.max()) > len(self.data):
            raise DexError(f"has {what} past its end")

    def _fits(self, total: int, what: str) -> None:
        if total > MAX_SHARING * len(self.data):
            raise DexError(f"has {what} that overlap")

    def _table(self, count: int, offset: int, dtype: str, columns: int) -> Ints:
        if not count:
            return np.empty((0, columns), np.int64)
        if offset + count * columns * np.dtype(dtype).itemsize > len(self.data):
            raise DexError("has a table past its end")
        return np.frombuffer(self.data, dtype, count * columns, offset).reshape(count, columns).astype(np.int64)

    def _words(self, offsets: Ints, what: str) -> Ints:
        self._within(offsets + 4, what)
        if (offsets & 1).any():
            raise DexError(f"has {what} at an odd offset")
        words: Ints = self.units[offsets >> 1] | self.units[(offsets >> 1) + 1].astype(np.int64) << 16
        return words

    def _ulebs(self, offsets: Ints) -> tuple[Ints, Ints]:
        """The variable-length number at each offset, and the offset after it."""
        values, ends = np.zeros(len(offsets), np.int64), offsets.copy()
        unfinished = np.arange(len(offsets))
        for shift in range(0, 35, 7):
            self._within(ends[unfinished] + 1, "a number")
            byte = self._bytes[ends[unfinished]].astype(np.int64)
            values[unfinished] |= (byte & 0x7F) << shift
            ends[unfinished] += 1
            unfinished = unfinished[byte > 0x7F]
            if not len(unfinished):
                return values, ends
        raise DexError("has a number longer than five bytes")

    def _strings(self, offsets: Ints) -> list[str]:
        if not len(offsets):
            return []
        starts = self._ulebs(offsets)[1]
        first, last = int(starts.min()), self.data.find(b"\0", int(starts.max()))
        if last < 0:
            raise DexError("has a string past its end")
        zeros = np.flatnonzero(self._bytes[first : last + 1] == 0) + first
        ends = zeros[zeros.searchsorted(starts)]
        self._fits(int((ends - starts).sum()), "strings")
        raw = [self.data[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        return [text.decode() if text.isascii() else _modified_utf8(text) for text in raw]

    def _type_lists(self, offsets: Ints) -> Lists:
        counts = np.where(offsets > 0, self._words(offsets, "a type list"), 0)
        self._within(offsets + 4 + 2 * counts, "a type list")
        self._fits(int(counts.sum()), "type lists")
        return Lists(counts, self._type_ids(self.units[spans((offsets >> 1) + 2, counts)]))

    def _class_data(self, offsets: Ints) -> tuple[Ints, Members]:
        """Class data is a run of variable-length numbers, so its nth number starts after the nth final byte."""
        rows = np.flatnonzero(offsets)
        static_fields, starts = self._ulebs(offsets[rows])
        instance_fields, starts = self._ulebs(starts)
        direct, starts = self._ulebs(starts)
        virtual, starts = self._ulebs(starts)
        field_counts, method_counts = static_fields + instance_fields, direct + virtual
        numbers = 2 * field_counts + 3 * method_counts
        if int(numbers.sum()) > len(self.data):
            raise DexError("has classes with more members than it can hold")
        low, high = int(starts.min(initial=len(self.data))) - 1, int((starts + 5 * numbers).max(initial=0))
        boundaries = np.flatnonzero(self._bytes[low:high] < 0x80) + low + 1
        first = boundaries.searchsorted(starts)
        if (first + numbers >= len(boundaries)).any():
            raise DexError("has class data past its end")

        steps = self._ulebs(boundaries[spans(first, field_counts, step=2)])[0]
        fields = check_indexes(_running_totals(steps, static_fields, instance_fields), len(self.field_names), "field")

        entries = spans(first + 2 * field_counts, method_counts, step=3)
        steps, flags, code = (self._ulebs(boundaries[entries + column])[0] for column in range(3))
        methods = check_indexes(_running_totals(steps, direct, virtual), len(self.method_names), "method")
        owners = np.repeat(rows, method_counts)
        if (self.method_classes[methods] != self.classes[owners]).any():
            raise DexError("has a class that defines another's method")
        sizes = np.where(code > 0, self._words(code + 12, "code"), 0)
        self._within(code + 2 * (CODE_HEADER_UNITS + sizes), "code")
        self._fits(2 * int(sizes.sum()), "methods")
        return fields, Members(*(column.astype(np.int32) for column in (owners, methods, flags, code, sizes)))


def _running_totals(steps: Ints, first_counts: Ints, second_counts: Ints) -> Ints:
    """Each class has two lists of members, in which an index is stored as a step from the one before."""
    counts = np.column_stack((first_counts, second_counts)).ravel()
    totals = np.concatenate(([0], np.cumsum(steps)))
    indexes: Ints = totals[1:] - np.repeat(totals[np.cumsum(counts) - counts], counts)
    return indexes


def _check_header(data: DexBytes, start: int) -> tuple[int, int]:
    """The size of this dex, and of the container that it is part of."""
    magic = data[start : start + 8]
    if magic[:4] != b"dex\n" or not magic[4:7].isdigit():
        raise DexError("is not a dex file")
    version = int(magic[4:7])
    if version not in VERSIONS:
        raise DexError(f"is dex version {version:03}, and only 035 to 041 can be read")
    contained = version >= CONTAINER_VERSION
    if len(data) < start + HEADER_SIZE + 8 * contained:
        raise DexError("is cut short")
    checksum, size, header_size, byte_order = struct.unpack_from("<I20x3I", data, start + 8)
    if byte_order != LITTLE_ENDIAN or size < HEADER_SIZE:
        raise DexError("has a damaged header")
    has_container = contained and header_size > HEADER_SIZE
    container_size = struct.unpack_from("<I", data, start + HEADER_SIZE)[0] if has_container else size
    if max(start + size, container_size) > len(data):
        raise DexError("is cut short")
    if not contained and zlib.adler32(memoryview(data)[start + 12 : start + size]) != checksum:
        raise DexError("fails its checksum")
    return size, container_size


def _modified_utf8(raw: bytes) -> str:
    """Dex writes NUL in two bytes, and a character past U+FFFF as two surrogates."""
    try:
        halves = raw.replace(b"\xc0\x80", b"\0").decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return raw.decode("utf-8", "replace")
    return halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
