"""Additions pass; a removal or a rename fails."""

from enum import StrEnum

import pytest
import typer
from pydantic import create_model

import smallprint
from tests.promises import surface


def test_every_pinned_promise_is_kept():
    pinned = surface.read_pins()
    assert {line.split()[0] for line in pinned} == {"command", "graph", "id", "json", "python", "query", "setting"}
    assert surface.broken(pinned, surface.present()) == []


def test_an_input_error_has_its_name_and_cause(tmp_path):
    with pytest.raises(smallprint.SmallprintError) as raised:
        smallprint.audit(label=tmp_path / "lost.csv", save=False)
    assert isinstance(raised.value, smallprint.InputError)
    assert raised.value.name.endswith("lost.csv") and raised.value.cause == "no such file"


def breaks(describe, old, new):
    return bool(surface.broken(set(describe("it", old)), set(describe("it", new))))


@pytest.mark.parametrize(
    ("new", "is_broken"),
    [
        (lambda app, old=None, more=None, *, db=None, other=None: 0, False),
        (lambda app=None, old=None, db=None: 0, False),
        (lambda name, old=None, *, db=None: 0, True),
        (lambda app, more=None, old=None, *, db=None: 0, True),
        (lambda app, *, old=None, db=None: 0, True),
        (lambda app, old=None: 0, True),
        (lambda app, old, *, db=None: 0, True),
        (lambda app, old=None, *, db=None, other: 0, True),
    ],
)
def test_a_signature_may_only_widen(new, is_broken):
    assert breaks(surface.of_python, lambda app, old=None, *, db=None: 0, new) is is_broken


@pytest.mark.parametrize(
    ("fields", "is_broken"),
    [
        ({"id": str, "rows": list[int], "more": int}, False),
        ({"id": str}, True),
        ({"id": int, "rows": list[int]}, True),
        ({"id": str, "rows": list[str]}, True),
        ({"id": str, "rows": list[int] | None}, True),
    ],
)
def test_a_field_keeps_its_name_and_type(fields, is_broken):
    old, new = (
        create_model("Outer", inner=create_model("Inner", **inner))
        for inner in ({"id": str, "rows": list[int]}, fields)
    )
    assert breaks(surface.of_json, old, new) is is_broken


def command(flag, choices):
    app, form = typer.Typer(add_completion=False), StrEnum("Form", choices)

    @app.command()
    def only(chosen: form | None = typer.Option(None, flag)):  # noqa: B008
        pass

    return typer.main.get_command(app)


@pytest.mark.parametrize(
    ("flag", "choices", "is_broken"),
    [("--format", "text json csv", False), ("--format", "text csv", True), ("--form", "text json", True)],
)
def test_a_flag_keeps_its_name_and_choices(flag, choices, is_broken):
    assert breaks(surface.of_command, command("--format", "text json"), command(flag, choices)) is is_broken


def test_the_script_only_adds(tmp_path):
    path = tmp_path / "pins.txt"
    assert [surface.add_pins(now, path) for now in ({"id sdk a"}, {"id sdk a", "id sdk b"})] == [1, 1]
    with pytest.raises(SystemExit, match="gone: id sdk a"):
        surface.add_pins({"id sdk b", "id sdk c"}, path)
    assert surface.read_pins(path) == {"id sdk a", "id sdk b"}
