import dataclasses
import random
import struct
import zlib
from collections import Counter

import pytest

from benchmarks.call_sites import androguard_call_sites, our_call_sites
from smallprint.extractors.android.analysis import Analysis
from smallprint.extractors.android.dex import load_program, paging, scan
from smallprint.extractors.android.dex.body import Bodies
from smallprint.extractors.android.dex.opcodes import Op
from smallprint.plumbing.errors import InputError
from tests.android.fixture_apps import files_of

FIXTURES = ["app", "app-shrunk", "bytecode", "catalogue", "taint"]


def dex_of(name, number=0):
    return files_of(name).dex[number].data


def load(*blobs):
    return load_program("app.apk", [(f"classes{at or ''}.dex", blob) for at, blob in enumerate(blobs)])


def with_checksum(data):
    return bytes(data[:8]) + struct.pack("<I", zlib.adler32(data[12:])) + bytes(data[12:])


def labels(program):
    label = program.method_label
    return Counter(
        (label(one), label(other)) for one in range(len(program.method_class)) for other in program.callees(one)
    )


@pytest.mark.parametrize("lockstep_minimum", [1, 10**9], ids=["numpy", "loop"])
@pytest.mark.parametrize("name", FIXTURES)
def test_call_sites_equal_androguards(name, lockstep_minimum, monkeypatch):
    monkeypatch.setattr(scan, "LOCKSTEP_MINIMUM", lockstep_minimum)
    for blob in files_of(name).dex:
        ours = our_call_sites(blob.data)
        assert ours
        assert ours == androguard_call_sites(blob.data)


@pytest.mark.parametrize("version", [b"035", b"037", b"038", b"039", b"040"])
def test_every_plain_version_reads_the_same(version):
    data = dex_of("taint")
    assert labels(load(data[:4] + version + data[7:])) == labels(load(data))


def container(first):
    """One dex as a version 041 container of two, which share every table but that of the classes."""
    header = bytearray(first[:0x70])
    # The first header grows by 8 bytes over the start of the string table, so the table moves to the end.
    strings, at = struct.unpack_from("<2I", first, 0x38)
    moved = first[at : at + 4 * strings]
    size = len(first) + len(moved) + 0x78
    classes, classes_at = struct.unpack_from("<2I", first, 0x60)

    def headed(start, file_size, class_count, class_offset):
        head = bytearray(header[:4] + b"041" + header[7:] + struct.pack("<2I", size, start))
        struct.pack_into("<2I", head, 0x20, file_size, 0x78)
        struct.pack_into("<I", head, 0x3C, len(first))
        struct.pack_into("<2I", head, 0x60, class_count, class_offset)
        return bytes(head)

    split = size - 0x78
    return headed(0, split, 1, classes_at) + first[0x78:] + moved + headed(split, 0x78, classes - 1, classes_at + 32)


def test_a_version_041_container_gives_all_its_files():
    data = dex_of("taint")
    program = load(container(data))
    assert len(program.parts) == 2
    assert labels(program) == labels(load(data))


def test_a_large_build_is_read_alike_from_disk(monkeypatch):
    files = files_of("taint")
    monkeypatch.setattr(paging, "SMALLEST_FILE", 0)
    mapped = tuple(blob._replace(data=paging.on_disk(blob.data, paging.SMALLEST_BUILD)) for blob in files.dex)
    assert not isinstance(mapped[0].data, bytes)
    assert Analysis(dataclasses.replace(files, dex=mapped)).build() == Analysis(files).build()


def test_strings_are_modified_utf8():
    assert "nul \0, é and 😀" in load(dex_of("bytecode")).constants


def test_the_first_file_to_define_a_class_wins():
    program = load(dex_of("bytecode"), dex_of("bytecode", 1))
    assert program.types[program.superclass[program.type_ids["com.acme.bytecode.Round"]]] == "com.acme.bytecode.Circle"
    assert program.classes_calling("android.telephony.TelephonyManager", "getSubscriberId") == []


def test_rare_formats_decode():
    program = load(dex_of("bytecode"))
    code = Bodies(program)[program.methods_named("rareFormats")[0]].code
    assert [one.operand for one in code if one.op is Op.NUMBER] == [0x6E106E106E106E10, 2**62, 0x7F000000, 3]
    assert [sorted(one.cases) for one in code if one.op is Op.SWITCH] == [[-1, 0], [0x106E, 0x7FFFFFFF]]
    assert [len(one.handlers) for one in code if one.op is Op.CALL_STATIC] == [2, 2]


def patched(offset, value):
    data = bytearray(dex_of("taint"))
    struct.pack_into("<I", data, offset, value)
    return with_checksum(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is not a dex file"),
        (lambda: dex_of("taint")[:50], "is cut short"),
        (lambda: dex_of("taint")[:-1], "is cut short"),
        (lambda: b"dex\n042" + dex_of("taint")[7:], "is dex version 042, and only 035 to 041 can be read"),
        (lambda: dex_of("taint")[:-1] + b"\xff", "fails its checksum"),
        (lambda: patched(0x28, 0x78563412), "has a damaged header"),
        (lambda: patched(0x58, 0xFFFFFFFF), "has a table past its end"),
        (lambda: patched(0x40, 1), "names a type that it does not hold"),
    ],
)
def test_a_bad_dex_is_an_error_alone_and_a_warning_among_others(make, cause):
    with pytest.raises(InputError, match=f"^app.apk: classes.dex {cause}$"):
        load(make())
    program = load(make(), dex_of("app"))
    assert [(notice.code, cause in notice.message) for notice in program.warnings] == [("bad-dex", True)]
    assert labels(program) == labels(load(dex_of("app")))


@pytest.mark.parametrize("name", ["app-shrunk", "bytecode", "taint"])
def test_a_mutated_dex_gives_a_result_or_a_clear_error(name):
    files, rng, outcomes = files_of(name), random.Random(name), Counter()
    for _ in range(80):
        data = bytearray(files.dex[0].data)
        for _ in range(rng.choice([1, 1, 2, 6])):
            at = rng.randrange(0x20, len(data))
            data[at] = rng.choice([0, 0xFF, 0x80, rng.randrange(256), data[at] ^ 1 << rng.randrange(8)])
        blob = files.dex[0]._replace(data=with_checksum(data))
        try:
            Analysis(dataclasses.replace(files, dex=(blob,))).build()
            outcomes["read"] += 1
        except InputError:
            outcomes["refused"] += 1
    assert outcomes["read"]
    assert outcomes["refused"]
