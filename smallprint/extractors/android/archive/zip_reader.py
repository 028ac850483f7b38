"""Zip files, read as Android reads them.

Android ignores much that `zipfile` insists on: the encryption flag, disk numbers, versions, malformed extra fields
and unknown compression methods. Protected apps set these wrongly to keep tools out, and still install.
"""

import datetime
import io
import struct
import zlib
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from smallprint.plumbing.errors import InputError

MB = 2**20
MAX_ENTRIES = 500_000
MAX_DIRECTORY_BYTES = 64 * MB
MAX_UNPACKED_BYTES = 1024 * MB

END = struct.Struct("<4s8xII2x")
END64 = struct.Struct("<4s36xQQ")
END64_LOCATOR = struct.Struct("<4s4xQ4x")
CENTRAL_HEADER = struct.Struct("<4s4xHH2xHIIIHHH8xI")
LOCAL_HEADER = struct.Struct("<4s22xHH")
MAX_COMMENT_BYTES = 0xFFFF
STORED, DEFLATED = 0, 8
ENCRYPTED = 0x1
IN_ZIP64_FIELD = 0xFFFFFFFF


class ZipEntry(NamedTuple):
    flags: int
    method: int
    dos_date: int
    crc: int
    size: int
    packed_size: int
    offset: int

    @property
    def date(self) -> datetime.date | None:
        try:
            return datetime.date(1980 + (self.dos_date >> 9), self.dos_date >> 5 & 0xF, self.dos_date & 0x1F)
        except ValueError:
            return None


@dataclass(slots=True)
class UnpackBudget:
    """What may still be unpacked and listed, over all the archives of one build."""

    unpacked_bytes: int = MAX_UNPACKED_BYTES
    entries: int = MAX_ENTRIES


class DamagedEntryError(InputError):
    """One entry cannot be unpacked. The rest of the archive may be sound."""


class Zip:
    """An archive in `size` bytes of `file` from `start`, so that an APK stored inside another is never copied."""

    def __init__(self, name: str, file: BinaryIO, start: int, size: int, budget: UnpackBudget) -> None:
        self.name = name
        self.entries: dict[str, ZipEntry] = {}
        self.bad_checksums: list[str] = []
        self._file, self._start, self._size, self._budget = file, start, size, budget
        self._repeated: set[str] = set()
        try:
            self._read_directory()
        except struct.error as error:
            raise InputError(name, "the archive's directory is corrupt") from error

    def read(self, name: str, limit: int) -> bytes:
        entry = self.entries[name]
        if name in self._repeated:
            raise InputError(self.name, f"it holds {name} twice, which Android refuses")
        if entry.size > limit:
            raise InputError(self.name, f"{name} unpacks to more than the limit of {limit // MB} MB")
        self._budget.unpacked_bytes -= entry.size
        if self._budget.unpacked_bytes < 0:
            raise InputError(self.name, f"the build unpacks to more than the limit of {MAX_UNPACKED_BYTES // MB} MB")
        data = self._unpack(entry, self._data_offset(name))
        if len(data) != entry.size:
            cause = "is encrypted" if entry.flags & ENCRYPTED else "is corrupt"
            raise DamagedEntryError(self.name, f"{name} {cause} and cannot be unpacked")
        if zlib.crc32(data) != entry.crc:  # Android does not check, so this alone is no reason to refuse
            self.bad_checksums.append(name)
        return data

    def open_inner(self, name: str) -> "Zip":
        entry, label = self.entries[name], f"{self.name}/{name}"
        if entry.method != STORED:
            return Zip(label, io.BytesIO(self.read(name, MAX_UNPACKED_BYTES)), 0, entry.size, self._budget)
        offset = self._data_offset(name)
        return Zip(label, self._file, self._start + offset, min(entry.size, self._size - offset), self._budget)

    def _bytes(self, offset: int, size: int) -> bytes:
        if not 0 <= offset < self._size:
            return b""
        self._file.seek(self._start + offset)
        return self._file.read(min(size, self._size - offset))

    def _data_offset(self, name: str) -> int:
        offset = self.entries[name].offset
        header = self._bytes(offset, LOCAL_HEADER.size)
        if len(header) < LOCAL_HEADER.size or not header.startswith(b"PK\x03\x04"):
            raise DamagedEntryError(self.name, f"{name} is not where the archive's directory says")
        _, name_size, extra_size = LOCAL_HEADER.unpack(header)
        return int(offset + LOCAL_HEADER.size + name_size + extra_size)

    def _unpack(self, entry: ZipEntry, offset: int) -> bytes:
        """Android versions differ on whether an unknown method means stored or deflated, so both are tried."""
        if entry.method != STORED:
            # The packed size may be false, and deflate never comes near doubling its input.
            packed = self._bytes(offset, min(entry.packed_size, 2 * entry.size + 1024))
            try:
                data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, entry.size + 1)
            except zlib.error:
                data = b""
            if entry.method == DEFLATED or len(data) == entry.size:
                return data
        return self._bytes(offset, entry.size)

    def _find_directory(self) -> tuple[int, int, int]:
        """The directory's stated offset and size, and where it really ends."""
        tail_start = max(0, self._size - END.size - MAX_COMMENT_BYTES)
        tail = self._bytes(tail_start, self._size)
        found = tail.rfind(b"PK\x05\x06", 0, len(tail) - END.size + 4)
        if found < 0:
            if self._bytes(0, 2) == b"PK":
                raise InputError(self.name, "the archive is cut short: its directory is missing")
            raise InputError(self.name, "not an APK or app bundle: " + ("it is no zip file" if tail else "it is empty"))
        _, size, offset = END.unpack_from(tail, found)
        end = tail_start + found
        locator = self._bytes(end - END64_LOCATOR.size, END64_LOCATOR.size)
        if locator.startswith(b"PK\x06\x07"):
            _, end = END64_LOCATOR.unpack(locator)
            _, size, offset = END64.unpack(self._bytes(end, END64.size))
        return offset, size, end

    def _read_directory(self) -> None:
        offset, size, end = self._find_directory()
        if size > MAX_DIRECTORY_BYTES:
            raise InputError(self.name, f"its directory is larger than the limit of {MAX_DIRECTORY_BYTES // MB} MB")
        # Where bytes were put before the archive, every offset is short by their number.
        shift = 0 if self._bytes(offset, 4) == b"PK\x01\x02" else end - size - offset
        directory = self._bytes(offset + shift, size)
        position = 0
        while position < size:
            magic, flags, method, date, crc, packed, unpacked, name_size, extra_size, comment_size, start = (
                CENTRAL_HEADER.unpack_from(directory, position)
            )
            if magic != b"PK\x01\x02":
                raise InputError(self.name, "the archive's directory is corrupt")
            name_end = position + CENTRAL_HEADER.size + name_size
            name = directory[name_end - name_size : name_end].decode("utf-8", "replace")
            if IN_ZIP64_FIELD in (unpacked, packed, start):
                unpacked, packed, start = _widen(directory[name_end : name_end + extra_size], [unpacked, packed, start])
            self._add(name, ZipEntry(flags, method, date, crc, unpacked, packed, start + shift))
            position = name_end + extra_size + comment_size

    def _add(self, name: str, entry: ZipEntry) -> None:
        self._budget.entries -= 1
        if self._budget.entries < 0:
            raise InputError(self.name, f"the build holds more than the limit of {MAX_ENTRIES:,} files")
        if self.entries.setdefault(name, entry) is not entry:
            self._repeated.add(name)


def _widen(extra: bytes, numbers: list[int]) -> list[int]:
    """Replaces each number too large for its field with the next one in the Zip64 extra field."""
    position = 0
    while position + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, position)
        if kind == 1:
            wide = iter(struct.unpack_from(f"<{numbers.count(IN_ZIP64_FIELD)}Q", extra, position + 4))
            return [next(wide) if number == IN_ZIP64_FIELD else number for number in numbers]
        position += 4 + size
    return numbers
