"""Manifests, dex files and archives, written in Python so that a test can state just the part that it is about."""

import hashlib
import io
import struct
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from smallprint.extractors.android.analysis import Analysis
from smallprint.extractors.android.archive import BuildFiles, DexBlob
from smallprint.extractors.android.dex import load_program
from smallprint.extractors.android.manifest import AndroidManifest, Component, ComponentKind
from smallprint.extractors.android.manifest.tree import ANDROID_ATTRIBUTES

COMPILED = Path(__file__).parents[1] / "fixtures" / "packaging"
INTERNET = "android.permission.INTERNET"
MAIN = "com.acme.notes.Main"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def compiled(name):
    """The files that aapt or aapt2 wrote."""
    with zipfile.ZipFile(COMPILED / name) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def chunk(kind, header, body):
    return struct.pack("<HHI", kind, 8 + len(header), 8 + len(header) + len(body)) + header + body


def string_pool(strings):
    encoded = [struct.pack("<H", len(text)) + text.encode("utf-16-le") + b"\0\0" for text in strings]
    offsets = b"".join(struct.pack("<I", sum(map(len, encoded[:at]))) for at in range(len(encoded)))
    return chunk(0x1, struct.pack("<5I", len(strings), 0, 0, 28 + len(offsets), 0), offsets + b"".join(encoded))


def binary_xml(root, blank_names=False, in_header=0, before_attributes=0, in_attributes=0):
    """An element is (tag, attributes, *children)."""
    strings = list(ANDROID_ATTRIBUTES.values())

    def index(text):
        if text not in strings:
            strings.append(text)
        return strings.index(text)

    def attribute(name, value):
        kind = {str: 0x03, int: 0x10, bool: 0x12}[type(value)]
        raw, data = (index(value),) * 2 if kind == 0x03 else (-1, value)
        return struct.pack("<iIiHxBI", -1, index(name), raw, 8, kind, data) + bytes(in_attributes)

    def element(tag, attributes, *children):
        start = struct.pack("<iI3H6x", -1, index(tag), 20 + before_attributes, 20 + in_attributes, len(attributes))
        start += bytes(before_attributes)
        start += b"".join(attribute(*pair) for pair in attributes.items())
        inner = b"".join(element(*child) for child in children)
        return chunk(0x102, bytes(8 + in_header), start) + inner + chunk(0x103, bytes(8), bytes(8))

    elements = element(*root)
    if blank_names:
        strings[: len(ANDROID_ATTRIBUTES)] = [""] * len(ANDROID_ATTRIBUTES)
    ids = struct.pack(f"<{len(ANDROID_ATTRIBUTES)}I", *ANDROID_ATTRIBUTES)
    return chunk(0x3, b"", string_pool(strings) + chunk(0x180, b"", ids) + elements)


def field(number, value):
    """One protobuf field."""
    if isinstance(value, int):
        return uleb(number << 3) + uleb(value)
    content = value.encode() if isinstance(value, str) else value
    return uleb(number << 3 | 2) + uleb(len(content)) + content


def protobuf_xml(tag, attributes, *children):
    body = field(3, tag)
    body += b"".join(field(4, field(2, name) + field(3, value)) for name, value in attributes.items())
    return field(1, body + b"".join(field(5, protobuf_xml(*child)) for child in children))


def apk(files=None, children=(), **attributes):
    root = ("manifest", {"package": "com.acme.notes", "versionCode": 1, **attributes}, *children)
    return zipped({"AndroidManifest.xml": binary_xml(root), **(files or {})})


def uleb(number):
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + uleb(number >> 7)


@dataclass
class Class:
    """A class with one method, which loads some strings and then calls some methods, each as `a.b.Class.method`."""

    name: str
    strings: tuple = ("some work", "more work", "done")
    calls: tuple = ()
    extends: str = "java.lang.Object"


def calling(name, *classes, **more):
    return Class(name, calls=tuple(f"{callee}.run" for callee in classes), **more)


def dex(*classes):
    def descriptor(name):
        return f"L{name.replace('.', '/')};"

    def method(label):
        owner, _, name = label.rpartition(".")
        return descriptor(owner), name

    methods = sorted({method(label) for one in classes for label in (f"{one.name}.run", *one.calls)})
    types = sorted({"V", *(owner for owner, _ in methods), *(descriptor(one.extends) for one in classes)})
    strings = sorted({*types, *(name for _, name in methods), *(text for one in classes for text in one.strings)})
    sizes = [4 * len(strings), 4 * len(types), 12, 0, 8 * len(methods), 32 * len(classes)]
    starts = [0x70 + sum(sizes[:at]) for at in range(7)]
    data = bytearray()

    def place(content):
        data.extend(bytes(-len(data) % 4) + content)
        return starts[6] + len(data) - len(content)

    tables = b"".join(struct.pack("<I", place(uleb(len(text)) + text.encode() + b"\0")) for text in strings)
    tables += b"".join(struct.pack("<I", strings.index(name)) for name in types)
    tables += struct.pack("<3I", strings.index("V"), types.index("V"), 0)
    tables += b"".join(struct.pack("<HHI", types.index(owner), 0, strings.index(name)) for owner, name in methods)
    for one in classes:
        code = b"".join(struct.pack("<HH", 0x1A, strings.index(text)) for text in one.strings)
        code += b"".join(struct.pack("<3H", 0x71, methods.index(method(label)), 0) for label in one.calls) + b"\x0e\0"
        code_at = place(struct.pack("<H10xI", 1, len(code) // 2) + code)
        members = place(b"\0\0\1\0" + uleb(methods.index(method(f"{one.name}.run"))) + b"\x09" + uleb(code_at))
        own, parent = types.index(descriptor(one.name)), types.index(descriptor(one.extends))
        tables += struct.pack("<4Ii3I", own, 1, parent, 0, -1, 0, members, 0)
    map_at = place(bytes(4))
    counts = [len(strings), len(types), 1, 0, len(methods), len(classes), len(data)]
    body = struct.pack("<3I8xI", starts[6] + len(data), 0x70, 0x12345678, map_at)
    body += b"".join(struct.pack("<II", *pair) for pair in zip(counts, starts, strict=True)) + tables + data
    signed = hashlib.sha1(body).digest() + body
    return b"dex\n035\0" + struct.pack("<I", zlib.adler32(signed)) + signed


def program(*classes):
    """Each is a Class, or just a name."""
    defined = [Class(one) if isinstance(one, str) else one for one in classes]
    return load_program("app.apk", [("classes.dex", dex(*defined))] if defined else [])


def build_of(*classes, declared=None, catalogue=None, **contents):
    """The facts of a build with these classes, and these further fields of BuildFiles."""
    blob = DexBlob("classes.dex", dex(*(Class(one) if isinstance(one, str) else one for one in classes)))
    contents.setdefault("files", (*contents.get("code", ()), *contents.get("native", ())))
    return Analysis(BuildFiles("app.apk", declared or manifest(), dex=(blob,), **contents), catalogue).build()


def manifest(package="com.acme.notes", launcher=MAIN, services=(), permissions=(INTERNET,), **more):
    components = [Component(ComponentKind.ACTIVITY, launcher, launcher=True)] if launcher else []
    components += (Component(ComponentKind.SERVICE, one) if isinstance(one, str) else one for one in services)
    return AndroidManifest(package, permissions=dict.fromkeys(permissions), components=tuple(components), **more)
