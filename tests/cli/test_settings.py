"""A setting in the wrong place is refused, since an audit without it could pass a gate that it should fail."""

from pathlib import Path

import pytest

from tests.cli.running import run


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[form."wren"]\nencrypted = true\nrules = ["ours"]', "settings go above the first table"),
        ("[form.com.example.wren]\nencrypted = true", "an app's id in quotes"),
        ('[form."wren"]\nencryptd = true', "did you mean encrypted?"),
        ('[waivers]\nfinding = "0123456789"\nreason = "Known"', "[[waivers]], with two brackets"),
    ],
)
def test_a_misplaced_setting_stops_an_audit(project, text, cause):
    Path("label.yaml").write_text("collect: [Name]")
    Path("smallprint.toml").write_text(text)
    result = run("audit", "--label", "label.yaml")
    assert result.code == 2
    assert result.stderr.startswith("error: smallprint.toml: ") and cause in result.stderr
