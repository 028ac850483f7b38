"""Keeping a large build's dex files out of memory. Once they are indexed, only a few of their methods are read."""

import mmap
import tempfile

DexBytes = bytes | mmap.mmap

SMALLEST_BUILD = 50_000_000  # bytes of dex
SMALLEST_FILE = 2_500_000  # each mapping holds a file descriptor


def on_disk(data: bytes, build_size: int) -> DexBytes:
    if build_size < SMALLEST_BUILD or len(data) < SMALLEST_FILE:
        return data
    try:
        with tempfile.TemporaryFile() as file:
            file.write(data)
            file.flush()
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError:  # a full or read-only disk
        return data


def page_out(data: DexBytes) -> None:
    if isinstance(data, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):  # Windows has none
        data.madvise(mmap.MADV_DONTNEED)
