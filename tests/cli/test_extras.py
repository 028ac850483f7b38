"""A feature whose extra is missing names a command that installs it."""

import shlex
import sys
from importlib import metadata
from types import SimpleNamespace

import pytest

from smallprint.plumbing.extras import MissingExtraError, install_command, require_extra

REQUIRES = ["typer>=0.15", "torch>=2.3; extra == 'train'", 'onnx ; extra == "train"', "neo4j; extra == 'neo4j'"]


def installed_by(monkeypatch, installer):
    found = SimpleNamespace(requires=REQUIRES, read_text=lambda name: f"{installer}\n")
    monkeypatch.setattr(metadata, "distribution", lambda name: found)


def test_the_command_names_this_python_and_the_packages_of_the_extra(monkeypatch):
    installed_by(monkeypatch, "pip")
    assert shlex.split(install_command("train")) == [sys.executable, "-m", "pip", "install", "torch>=2.3", "onnx"]


def test_an_environment_of_uv_gets_its_command(monkeypatch):
    installed_by(monkeypatch, "uv")
    assert shlex.split(install_command("neo4j")) == ["uv", "pip", "install", "--python", sys.executable, "neo4j"]


def test_an_extra_newer_than_the_install_comes_from_the_checkout(monkeypatch, request):
    installed_by(monkeypatch, "pip")
    assert shlex.split(install_command("dask"))[-2:] == ["-e", f"{request.config.rootpath}[dask]"]


def test_only_the_missing_modules_are_named(monkeypatch):
    installed_by(monkeypatch, "pip")
    require_extra("train", "json")
    with pytest.raises(MissingExtraError, match=r"^training needs no_such_module, of the 'train' extra.*pip install"):
        require_extra("train", "json", "no_such_module", feature="training")
