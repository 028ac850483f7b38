import random
import re
import struct
import zipfile
from contextlib import suppress

import pytest

from smallprint.extractors.android.archive import open_build
from smallprint.plumbing.errors import InputError
from tests.android.build_parts import COMPILED, apk, compiled, protobuf_xml, zipped

CODE = b"base code " * 20
BASE = apk({"classes.dex": CODE}, requiredSplitTypes="base__abi")
NATIVE = apk({"lib/x86/libfast.so": b""}, split="config.x86")
CAMERA = apk({"classes.dex": b"camera code"}, [("uses-permission", {"name": "CAMERA"})], split="camera")
SPLITS = {"base.apk": BASE, "camera.apk": CAMERA, "config.x86.apk": NATIVE}


@pytest.fixture
def opened(tmp_path):
    def open_files(*contents):
        paths = [tmp_path / f"app{number}.apk" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        return open_build(paths)

    return open_files


def with_header(archive, name, offset, layout, *values):
    """The archive, with a field of one entry's central header overwritten."""
    data = bytearray(archive)
    struct.pack_into(layout, data, data.rindex(name.encode()) - 46 + offset, *values)
    return bytes(data)


def codes(build):
    return [notice.code for notice in build.warnings]


def assert_whole_set(build):
    assert list(build.dex) == [("classes.dex", CODE), ("camera/classes.dex", b"camera code")]
    assert "CAMERA" in build.manifest.permissions
    assert "lib/x86/libfast.so" in build.files
    assert (build.manifest.split, build.warnings) == (None, ())


def test_dex_files_come_in_loading_order_and_assets_are_not_code(opened):
    names = ["classes10.dex", "classes2.dex", "classes.dex", "assets/classes3.dex"]
    build = opened(apk(dict.fromkeys(names, b"")))
    assert [blob.name for blob in build.dex] == ["classes.dex", "classes2.dex", "classes10.dex"]


@pytest.mark.parametrize("name", ["aapt.apk", "aapt2.apk"])
def test_layouts_name_handlers_and_classes(name):
    build = open_build([COMPILED / name])
    assert build.click_handlers == {"send"}
    assert build.layout_classes >= {"org.example.notes.Canvas", "org.example.notes.ListPane"}


def test_a_bundle_with_a_feature_module(opened):
    base = compiled("protobuf.zip")
    base["manifest/AndroidManifest.xml"] = base.pop("AndroidManifest.xml")
    feature = ("manifest", {"package": "org.example.notes.free"}, ("uses-permission", {"name": "AR"}))
    files = {f"base/{name}": content for name, content in base.items()} | {
        "base/dex/classes.dex": CODE,
        "base/root/LICENSE": b"",
        "ar/manifest/AndroidManifest.xml": protobuf_xml(*feature),
        "ar/dex/classes.dex": b"ar code",
        "ar/lib/x86/libar.so": b"",
    }
    build = opened(zipped(files))
    assert list(build.dex) == [("classes.dex", CODE), ("ar/classes.dex", b"ar code")]
    assert (build.manifest.version_name, build.click_handlers) == ("2.1-β", {"send"})
    assert build.layout_classes >= {"org.example.notes.Canvas", "org.example.notes.ListPane"}
    assert "AR" in build.manifest.permissions
    assert {"LICENSE", "lib/x86/libar.so"} <= set(build.files)


def test_splits_in_any_order_and_given_twice(opened):
    assert_whole_set(opened(NATIVE, CAMERA, BASE, CAMERA))


def test_a_folder_of_splits(tmp_path):
    for name, content in (SPLITS | {"._base.apk": b"macOS", "notes.txt": b""}).items():
        (tmp_path / name).write_bytes(content)
    assert_whole_set(open_build([tmp_path]))


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_xapk_and_apkm(opened, method):
    assert_whole_set(opened(zipped(SPLITS | {"manifest.json": b"{}", "__MACOSX/._base.apk": b"x"}, method)))


def test_bundletool_variants_are_read_once(opened):
    variant = apk({"classes.dex": b"for other devices"})
    files = {f"splits/{name}": content for name, content in SPLITS.items()}
    assert_whole_set(opened(zipped(files | {"splits/base_2.apk": variant, "standalones/x86.apk": variant})))


def test_a_base_without_its_splits_is_a_warning(opened):
    assert codes(opened(BASE)) == ["missing-splits"]


PLAIN = apk({"classes.dex": CODE})
STORED = zipped(compiled("aapt2.apk") | {"classes.dex": CODE}, zipfile.ZIP_STORED)


@pytest.mark.parametrize(
    "archive",
    [
        pytest.param(with_header(PLAIN, "classes.dex", 8, "<H", 1), id="false encryption flag"),
        pytest.param(with_header(PLAIN, "classes.dex", 6, "<H", 999), id="future version"),
        pytest.param(with_header(PLAIN, "classes.dex", 10, "<H", 77), id="unknown method, deflated"),
        pytest.param(with_header(STORED, "classes.dex", 10, "<H", 77), id="unknown method, stored"),
        pytest.param(with_header(STORED, "classes.dex", 20, "<I", 3), id="wrong packed size, stored"),
        pytest.param(with_header(PLAIN, "classes.dex", 20, "<I", 2**31), id="wrong packed size, deflated"),
        pytest.param(PLAIN[:-18] + b"\x07\x00\x09\x00" + PLAIN[-14:], id="disk numbers"),
        pytest.param(b"#!/bin/sh\n" + PLAIN, id="bytes before"),
        pytest.param(PLAIN + bytes(100), id="bytes after"),
    ],
)
def test_odd_headers(opened, archive):
    build = opened(archive)
    assert (build.dex[0].data, build.warnings) == (CODE, ())


def test_zip64(opened, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    archive = apk({"classes.dex": CODE})
    assert b"PK\x06\x06" in archive
    assert opened(archive).dex[0].data == CODE


def test_one_damaged_dex_among_several_is_a_warning(opened):
    build = opened(with_header(apk({"classes.dex": CODE, "classes2.dex": CODE}), "classes2.dex", 24, "<I", 5))
    assert (len(build.dex), codes(build)) == (1, ["bad-dex"])


def test_a_wrong_checksum_or_resource_table_is_a_warning(opened):
    assert codes(opened(with_header(PLAIN, "classes.dex", 16, "<I", 0))) == ["bad-checksum"]
    build = opened(zipped(compiled("aapt2.apk") | {"resources.arsc": b"broken table"}))
    assert (build.manifest.version_name, codes(build)) == (None, ["bad-resources"])


REFUSED = {
    "it is empty": [b""],
    "it is no zip file": [b"<html>Not found</html>"],
    "cut short": [PLAIN[:-30]],
    "directory is corrupt": [PLAIN.replace(b"PK\x01\x02", b"PK\x01\x03")],
    "holds no AndroidManifest.xml and no APK": [zipped({"word/document.xml": b""})],
    "a library (AAR)": [zipped({"AndroidManifest.xml": b"<manifest/>", "classes.jar": b""})],
    "text, not compiled XML": [zipped({"AndroidManifest.xml": b"<?xml version='1.0'?><manifest/>"})],
    "names no package": [apk(package="")],
    "inner.apk: not an APK": [zipped({"inner.apk": zipped({"deeper.apk": PLAIN})})],
    "only the split 'camera'": [CAMERA],
    "it is other.app": [PLAIN, apk(package="other.app")],
    "its version code is 2": [PLAIN, apk(versionCode=2, split="camera")],
    "its code differs": [PLAIN, apk({"classes.dex": b"a debug build"})],
    "classes.dex twice": [apk({"classes.dex": CODE, "classes.dey": b""}).replace(b".dey", b".dex")],
    "classes.dex is corrupt": [with_header(PLAIN, "classes.dex", 24, "<I", 5)],
    "limit of 128 MB": [with_header(PLAIN, "classes.dex", 24, "<I", 2**28)],
    "limit of 512 MB": [with_header(PLAIN, "classes.dex", 24, "<I", 2**30)],
    "limit of 1024 MB": [with_header(zipped({"base.apk": PLAIN}), "base.apk", 24, "<I", 2**31)],
    "limit of 500 splits": [zipped({f"{number}.apk": CAMERA for number in range(501)})],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_file_and_the_cause(opened, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as refusal:
        opened(*REFUSED[cause])
    assert re.search(r"app\d\.apk", refusal.value.name)


def test_missing_files_and_empty_folders(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        open_build([tmp_path / "gone.apk"])
    with pytest.raises(InputError, match="holds no APK"):
        open_build([tmp_path])


def test_nothing_is_unpacked(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opened(zipped({"../escaped.apk": apk({"../../escaped.dex": b"x"})}))
    assert [path.name for path in tmp_path.iterdir()] == ["app0.apk"]
    assert not list(tmp_path.parent.glob("escaped*"))


@pytest.mark.parametrize("archive", [STORED, zipped(SPLITS, zipfile.ZIP_STORED)], ids=["apk", "split set"])
def test_mutated_archives_are_read_or_refused(opened, archive):
    rng, read = random.Random(len(archive)), 0
    for _ in range(400):
        data = bytearray(archive)
        for _ in range(rng.randint(1, 4)):
            data[-rng.randint(1, rng.choice([400, len(data)]))] = rng.choice([0, 0xFF, rng.randrange(256)])
        with suppress(InputError):
            opened(data)
            read += 1
    assert 0 < read < 400
