"""What a policy must contain."""

from pathlib import Path

import pytest

import smallprint
from smallprint.facts.checklist import Presence, Regime
from smallprint.reasoning.checklist import load_checklist
from tests.cli.running import run

ITEMS = load_checklist().items
SOUGHT = [name for name, one in ITEMS.items() if one.topics or one.claims or one.document]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("policy.md").write_text("# Privacy policy\n\nWe collect your name to manage your account. We never sell it.")
    Path("label.yaml").write_text("collect: []")


def listed(*policies, regimes=tuple(Regime), **more):
    return {item.id: item for item in smallprint.audit(policies, regimes=regimes, save=False, **more).checklist}


@pytest.mark.parametrize("name", SOUGHT)
def test_each_item_is_found_in_its_example(name):
    example = ITEMS[name].example
    opening = "This policy covers our app. We collect information. We may store your information."
    Path("policy.md").write_text(f"# Privacy policy\n\n{opening}\n\n{example}")
    assert listed("policy.md")[name].quote == example.removeprefix("# ")


def test_what_is_absent_is_not_found_and_what_cannot_be_sought_is_unchecked():
    items = listed("policy.md")
    assert items.keys() == ITEMS.keys()
    assert {name for name in items if items[name].presence is Presence.FOUND} == {"title", "data", "purposes", "sale"}
    unchecked = {name for name in items if items[name].presence is Presence.UNCHECKED}
    assert unchecked == ITEMS.keys() - SOUGHT | {"controller"} and all(items[name].reason for name in unchecked)


def test_a_policy_that_collects_nothing_has_said_what_and_to_whom():
    Path("policy.md").write_text("# Privacy policy\n\nOur app does not collect any personal data.")
    items = listed("policy.md")
    assert {items[name].presence for name in ("data", "purposes", "recipients")} == {Presence.FOUND}


def test_nothing_is_called_missing_from_a_policy_that_was_not_read_whole():
    Path("wall.html").write_text("<title>Just a moment...</title><p>Checking your browser before accessing the site.")
    assert {one.presence for one in listed("wall.html", label="label.yaml").values()} == {Presence.UNCHECKED}
    assert {one.presence for one in listed("policy.md", "wall.html").values()} == {Presence.FOUND, Presence.UNCHECKED}
    assert not listed(label="label.yaml")


def test_the_flag_goes_before_the_file_and_play_is_the_default():
    def regimes(*flags):
        report = run("audit", "--policy", "policy.md", "--no-save", "--format", "json", *flags).json()
        return {item["regime"] for item in report["checklist"]}

    assert regimes() == {"play"}
    Path("smallprint.toml").write_text('regimes = ["GDPR"]')
    assert regimes() == {"gdpr"}
    assert regimes("--regime", "play,ccpa") == regimes("--regime", "play", "--regime", "ccpa") == {"play", "ccpa"}
    Path("smallprint.toml").write_text('regimes = "hipaa"')
    assert "smallprint.toml: there is no regime 'hipaa'" in run("audit", "--policy", "policy.md").stderr
