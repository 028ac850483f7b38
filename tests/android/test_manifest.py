import random
import struct
from contextlib import suppress

import pytest

from smallprint.extractors.android.manifest import (
    AndroidManifest,
    Component,
    ComponentKind,
    FormatError,
    axml,
    protobuf,
    read_manifest,
)
from smallprint.extractors.android.manifest.tree import MAX_DEPTH, MAX_PARTS, Element, Reference
from tests.android.build_parts import COMPILED, binary_xml, chunk, compiled, protobuf_xml, string_pool

ENCODINGS = {
    "aapt.apk": (axml.read_xml, axml.ArscTable, "resources.arsc"),
    "aapt2.apk": (axml.read_xml, axml.ArscTable, "resources.arsc"),
    "sparse.apk": (axml.read_xml, axml.ArscTable, "resources.arsc"),
    "protobuf.zip": (protobuf.read_xml, protobuf.ProtobufTable, "resources.pb"),
}
EXPECTED = AndroidManifest(
    package="org.example.notes.free",
    version_name="2.1-β",
    version_code=42,
    min_sdk=26,
    target_sdk=29,
    permissions={
        "android.permission.CAMERA": None,
        "android.permission.INTERNET": None,
        "android.permission.READ_PHONE_STATE": 28,
    },
    components=(
        Component(ComponentKind.APPLICATION, "org.example.notes.free.App"),
        Component(ComponentKind.ACTIVITY, "org.example.notes.Main"),
        Component(
            ComponentKind.ACTIVITY, "org.example.notes.Main", launcher=True, actions=("android.intent.action.MAIN",)
        ),
        Component(
            ComponentKind.SERVICE,
            "org.example.notes.free.Sync",
            enabled=False,
            permission="android.permission.BIND_JOB_SERVICE",
            meta_data=("of_the_service",),
        ),
    ),
    meta_data={"off_everywhere": False, "off_in_germany": None, "literal": True, "number": 7},
)


def plain(*children, **attributes):
    root = axml.read_xml(binary_xml(("manifest", {"package": "a.b", **attributes}, *children)))
    return read_manifest(root, lambda _: [])


@pytest.mark.parametrize("name", ENCODINGS)
def test_every_encoding_gives_the_same_manifest(name):
    (read_xml, read_table, table), files = ENCODINGS[name], compiled(name)
    root = read_xml(files["AndroidManifest.xml"])
    assert read_manifest(root, read_table(files[table]).values) == EXPECTED


def test_attributes_are_found_by_id_when_an_obfuscator_blanks_their_names():
    root = ("manifest", {"package": "a.b", "versionCode": 3}, ("uses-permission", {"name": "P"}))
    read = read_manifest(axml.read_xml(binary_xml(root, blank_names=True)), lambda _: [])
    assert (read.version_code, read.permissions) == (3, {"P": None})


def test_a_wrong_outer_chunk_type_and_trailing_bytes_are_ignored():
    data = binary_xml(("manifest", {"package": "a.b"}))
    assert axml.read_xml(b"\0\0" + data[2:] + b"junk" * 5) == axml.read_xml(data)


@pytest.mark.parametrize("padding", [{"in_header": 8}, {"before_attributes": 12}, {"in_attributes": 4}])
def test_padding_that_android_allows_hides_nothing(padding):
    root = ("manifest", {"package": "a.b"}, ("uses-permission", {"name": "P", "maxSdkVersion": 28}))
    assert read_manifest(axml.read_xml(binary_xml(root, **padding)), lambda _: []).permissions == {"P": 28}


def test_the_host_can_still_use_androguard():
    plain()
    from androguard.core.apk import APK

    assert APK(str(COMPILED / "aapt2.apk")).get_services() == [EXPECTED.components[-1].name]


def test_androguard_is_silent_and_the_hosts_own_log_is_not():
    from loguru import logger

    heard = []
    handler = logger.add(heard.append, format="{message}")
    plain()
    logger.info("the host")
    logger.remove(handler)
    assert heard == ["the host\n"]


@pytest.mark.parametrize(("limits", "held"), [((18, 28), 28), ((18, None), None), ((None, 18), None)])
def test_a_permission_asked_for_twice_has_the_wider_limit(limits, held):
    asked = [("uses-permission", {"name": "P"} | ({"maxSdkVersion": limit} if limit else {})) for limit in limits]
    assert plain(*asked).permissions == {"P": held}


def test_levels_and_versions():
    assert plain(("uses-sdk", {"minSdkVersion": 21})).target_sdk == 21
    assert plain(("uses-sdk", {"minSdkVersion": 21, "targetSdkVersion": "Baklava"})).target_sdk is None
    assert plain(versionCode=2, versionCodeMajor=1).version_code == 2**32 + 2


def test_a_reference_to_itself_has_no_value():
    root = Element("manifest", {"package": "a.b", "versionName": Reference.of(0x7F010000)})
    assert read_manifest(root, lambda reference: [reference]).version_name is None


@pytest.mark.parametrize(
    ("flags", "offsets", "entry"),
    [
        (2, struct.pack("<HH", 0xFFFF, 0), struct.pack("<HHIHxBI", 8, 0, 0, 8, 0x10, 5)),
        (1, struct.pack("<4H", 1, 0, 9, 0), struct.pack("<HHIHxBI", 8, 0, 0, 8, 0x10, 5)),
        (0, struct.pack("<ii", -1, 0), struct.pack("<HHI", 0, 0x1008, 5)),
    ],
    ids=["short offsets", "sparse", "compact entry"],
)
def test_the_resource_encodings_of_newer_build_tools(flags, offsets, entry):
    config = struct.pack("<I", 28) + bytes(24)
    resource_type = chunk(0x201, struct.pack("<BB2xII", 1, flags, 2, 48 + len(offsets)) + config, offsets + entry)
    names = string_pool(["integer"])
    header = struct.pack("<I256x4I", 0x7F, 284, 0, 284 + len(names), 0)
    package = chunk(0x200, header, names + names + resource_type)
    table = axml.ArscTable(chunk(0x2, struct.pack("<I", 1), string_pool([]) + package))
    assert [table.values(Reference(0x7F, 1, number)) for number in range(3)] == [[], [5], []]


def test_deep_nesting_is_refused():
    root = ("a", {})
    for _ in range(MAX_DEPTH):
        root = ("a", {}, root)
    with pytest.raises(FormatError, match="nested"):
        axml.read_xml(binary_xml(root))
    with pytest.raises(FormatError, match="nested"):
        protobuf.read_xml(protobuf_xml(*root))


def test_endless_tiny_parts_are_refused():
    with pytest.raises(FormatError, match="fields"):
        protobuf.ProtobufTable(b"\x08\x00" * (MAX_PARTS + 1))


@pytest.mark.parametrize("name", ENCODINGS)
def test_mutated_files_are_read_or_refused(name):
    (read_xml, read_table, table), files = ENCODINGS[name], compiled(name)
    rng, read = random.Random(name), 0
    for _ in range(500):
        parts = [bytearray(files["AndroidManifest.xml"]), bytearray(files[table])]
        victim = rng.choice(parts)
        for _ in range(rng.randint(1, 4)):
            victim[rng.randrange(len(victim))] = rng.choice([0, 0x7F, 0x80, 0xFF, rng.randrange(256)])
        if rng.random() < 0.1:
            del victim[rng.randrange(len(victim)) :]
        with suppress(FormatError):
            read_manifest(read_xml(bytes(parts[0])), read_table(bytes(parts[1])).values)
            read += 1
    assert 0 < read < 500
