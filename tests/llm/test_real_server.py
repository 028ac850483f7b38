"""Against llama.cpp with a small real model, which `scripts/llm.sh start` serves.

What so small a model says differs between processors, so these tests hold whatever it says.
"""

import os

import pytest

import smallprint
from smallprint.api.example import FOLDER
from smallprint.extractors.policy.llm.endpoint import is_loopback
from tests.cli.running import run

SERVED = {name: os.environ.get(f"SMALLPRINT_LLM_{name}", "") for name in ("URL", "MODEL", "KEY")}
POLICY = """Privacy Policy

What we collect

We collect your email address to create your account. We do not share your personal data with third parties.

Contact

Write to us about this privacy policy, and how we use and store your information.
"""


@pytest.fixture(autouse=True)
def _served(_own_settings, monkeypatch):
    if not is_loopback(SERVED["URL"]):  # a developer's hosted endpoint is not for tests to spend
        reason = "SMALLPRINT_LLM_URL names no server on this machine; see scripts/llm.sh"
        pytest.fail(reason) if os.environ.get("CI") == "true" else pytest.skip(reason)
    for name, value in SERVED.items():
        monkeypatch.setenv(f"SMALLPRINT_LLM_{name}", value)


def test_an_audit_counts_tokens_and_accuses_no_more_than_the_default(tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LLM_MAX_TOKENS", "24")  # bounds the test's time, if the model repeats itself
    (tmp_path / "policy.txt").write_text(POLICY)
    inputs = {"policy": "policy.txt", "label": FOLDER / "2.0/data_safety.csv", "save": False}
    spent = []
    report, default = smallprint.audit(**inputs, engine="llm", llm_progress=spent.append), smallprint.audit(**inputs)
    assert (spent[-1].questions, spent[-1].answered, spent[-1].completion_tokens > 0) == (2, 2, True)
    assert report.versions.model.startswith(SERVED["MODEL"])
    assert all(claim.sentence in POLICY for claim in report.claims)
    assert "email_address" in [claim.data.concept for claim in report.claims]
    accused = [{finding.id for finding in one.findings if finding.status == "open"} for one in (report, default)]
    assert accused[1] and accused[0] <= accused[1]


def test_a_wrong_key_is_exit_2(monkeypatch):
    if not SERVED["KEY"]:
        pytest.skip("this server takes any key")
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", "not-the-key")
    result = run("audit", "--policy", FOLDER / "2.0/privacy.md", "--engine", "llm")
    assert (result.code, f"{SERVED['URL']}: refused the key" in result.stderr) == (2, True)
