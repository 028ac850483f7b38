"""The annotations on a class's methods."""

from smallprint.extractors.android.dex.file import Cursor, DexError
from smallprint.extractors.android.dex.program import Program

MAX_ANNOTATIONS = 64  # on one method


def method_annotations(program: Program, type_id: int) -> dict[int, list[str]]:
    """Each annotated method, with its annotations' class names. A damaged directory reads as empty."""
    if not program.class_defined[type_id]:
        return {}
    part = program.parts[program.class_part[type_id]]
    data, offset = part.data, int(part.annotations[program.class_row[type_id]])
    if not offset:
        return {}
    found = {}
    try:
        _, fields, methods, _ = Cursor(data, offset).unpack("<4I")
        entries = Cursor(data, offset + 16 + 8 * fields)
        for _ in range(min(methods, len(program.methods_of(type_id)))):
            method, set_offset = entries.unpack("<2I")
            items = Cursor(data, set_offset)
            (count,) = items.unpack("<I")
            # An annotation is a byte of visibility, then its type.
            types = [Cursor(data, item + 1).uleb() for item in items.unpack(f"<{min(count, MAX_ANNOTATIONS)}I")]
            found[int(part.methods[method])] = [program.types[part.types[index]] for index in types]
    except (DexError, IndexError):
        return {}
    return found
