"""The policy and the label that lie in a project's folder."""

from pathlib import Path
from typing import NamedTuple

from smallprint.api.sources import local_name, naming_faults


class Documents(NamedTuple):
    policy: str | None
    label: str | None


def find_documents(folder: str, *, policy: bool, label: bool) -> Documents:
    """Of those asked for. Raises InputError where the folder holds several of one kind."""
    from smallprint.extractors.project.documents import find_label, find_policy
    from smallprint.extractors.project.files import Files

    name = local_name(folder)
    with naming_faults(name):
        files = Files(Path(folder), name)
    found = (find_policy(files) if policy else None, find_label(files) if label else None)
    return Documents(*(str(Path(folder, path)) if path else None for path in found))
