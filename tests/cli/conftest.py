import shutil

import pytest

from smallprint.api.example import FOLDER


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The working folder, with the files of the example's second release, and its first under old/."""
    shutil.copytree(FOLDER / "2.0", tmp_path, dirs_exist_ok=True)
    shutil.copytree(FOLDER / "1.0", tmp_path / "old")
    monkeypatch.chdir(tmp_path)
    return tmp_path
