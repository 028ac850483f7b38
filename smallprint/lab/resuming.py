"""What the three kinds of training share to keep their progress on disk."""

import hashlib
import json
import os
from pathlib import Path

from smallprint.plumbing.errors import InputError


def digest(*causes: object) -> str:
    """A name for a result, from all that decides it."""
    return hashlib.sha256(json.dumps(causes).encode()).hexdigest()[:16]


def model_identity(name: str) -> object:
    """A model in a folder may be trained again under the same name."""
    if not os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return name
    files = sorted(file for file in Path(name).iterdir() if file.is_file())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def make_folder(folder: Path) -> None:
    """Refuses before the training, not after it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(str(folder), f"cannot be made a folder ({error.strerror})") from error
    if not os.access(folder, os.W_OK):
        raise InputError(str(folder), "cannot be written")
