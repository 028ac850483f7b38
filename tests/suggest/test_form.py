from pathlib import Path

import pytest

from smallprint import InputError
from smallprint.facts.claim import Topic
from smallprint.reasoning import reason
from tests.reasoning.builders import (
    Mentions,
    Remarks,
    build,
    collects,
    flow,
    label,
    policy,
    random_release,
    release,
    row,
    shares,
)
from tests.suggest.drafting import APP, agreeing, asked, drafted_label, rows, suggested

ADMOB = flow("advertising_id", "google_admob", purposes=["advertising"])


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def keep(text):
    Path("smallprint.toml").write_text(f'[form."{APP}"]\n{text}\n')


def public(*parts, **summary):
    return label(*parts, format="yaml", **summary)


def test_a_build_alone_gives_the_rows_with_their_evidence_and_no_guess():
    suggestion = suggested(build(ADMOB))
    assert rows(suggestion) == {"DEVICE_ID collect": ["ADVERTISING"], "DEVICE_ID share": ["ADVERTISING"]}
    answers = {one.key: one for one in suggestion.answers}
    assert "AdMob" in answers["device_id.handling"].evidence[0]
    assert [key for key, one in answers.items() if one.answer is None] == [
        *("encrypted", "accounts", "deletion", "device_id.ephemeral", "device_id.control")
    ]
    assert asked(suggestion).keys() >= {"other_data", "accounts", "device_id.optional"}
    assert not suggestion.export.ready


def test_a_policy_alone_gives_rows_purposes_and_promises():
    text = policy(
        collects("email_address", purposes=["account_management"]),
        shares("precise_location", "advertiser"),
        Remarks(Topic.ENCRYPTION),
    )
    suggestion = suggested(text)
    assert rows(suggestion) == {
        "PRECISE_LOCATION collect": ["ADVERTISING"],
        "PRECISE_LOCATION share": ["ADVERTISING"],
        "EMAIL collect": ["ACCOUNT_MANAGEMENT"],
    }
    assert drafted_label(suggestion).summary.encrypted
    assert "encrypted" not in asked(suggestion)


def test_an_sdk_that_the_policy_names_brings_its_makers_rows():
    assert "ADVERTISING" in rows(suggested(policy(Mentions("google_admob"))))["DEVICE_ID share"]


@pytest.mark.parametrize(
    ("weak", "likely"),
    [
        (ADMOB.model_copy(update={"unchecked": True}), True),
        (ADMOB.model_copy(update={"lead": "only with consent"}), True),
        (flow("android_id"), False),
    ],
)
def test_weak_evidence_gives_only_a_question(weak, likely):
    suggestion = suggested(build(weak), policy())
    assert (rows(suggestion), asked(suggestion)["device_id.collected"]) == ({}, likely)
    assert not (likely and suggestion.sentences)
    keep("device_id.collected = true")
    assert "DEVICE_ID collect" in rows(suggested(build(weak)))


@pytest.mark.parametrize(("sdk", "shared"), [("google_admob", False), ("firebase_analytics", True)])
def test_the_makers_word_on_sharing_goes_first(sdk, shared):
    told = flow("advertising_id", sdk, purposes=["analytics"]).model_copy(update={"shared": shared})
    assert ("DEVICE_ID share" in rows(suggested(build(told)))) is shared


def test_an_sdks_purposes_do_not_answer_for_the_apps_own_use():
    suggestion = suggested(build(ADMOB, flow("android_id", sent=True)))
    assert "app_functionality" in asked(suggestion)["device_id.collected_for"]


def test_nothing_seen_is_no_answer_until_a_person_says_so():
    suggestion = suggested(build())
    assert (drafted_label(suggestion).summary.state, list(asked(suggestion))) == ("unavailable", ["other_data"])
    keep("other_data = []\nencrypted = true")
    suggestion = suggested(build())
    assert suggestion.export.ready
    assert [(edit.question, edit.new) for edit in suggestion.export.edits] == [
        ("PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA", "false")
    ]


def test_a_person_overrules_a_reading_and_a_label_but_code_only_by_a_waiver():
    keep("photos.collected = false\nname.collected = false\ndevice_id.collected = false")
    parts = policy(collects("photos")), public(row("NAME")), build(ADMOB)
    suggestion = suggested(*parts)
    assert list(rows(suggestion)) == ["DEVICE_ID collect", "DEVICE_ID share"]
    (finding,) = (one for one in reason(release(*parts)).findings if one.rule == "undeclared-flow")
    assert any(f"waive {finding.id}" in text for one in suggestion.answers for text in one.evidence)
    with Path("smallprint.toml").open("a") as file:
        file.write(f'[[waivers]]\nfinding = "{finding.id}"\nreason = "Never started"')
    assert rows(suggested(*parts)) == {}


def test_a_label_of_any_format_keeps_its_answers():
    given = public(row("NAME", "PERSONALIZATION", optional=True, ephemeral=False), encrypted=True, deletable=False)
    suggestion = suggested(given)
    assert drafted_label(suggestion).declarations == given.declarations
    assert (list(asked(suggestion)), suggestion.rows) == (["accounts"], ())


def test_an_answer_that_the_policy_contradicts_is_asked_and_then_mends_the_policy():
    parts = policy(collects("name"), Remarks(Topic.ENCRYPTION)), public(row("NAME"), encrypted=False)
    suggestion = suggested(*parts)
    assert (asked(suggestion)["encrypted"], suggestion.removals) == (True, ())
    keep("encrypted = false")
    assert [one.text for one in suggested(*parts).removals] == ["On encryption: on request."]


def test_a_purpose_given_at_large_is_placed_by_a_person():
    parts = policy(collects("email_address", purposes=[("advertising", "global")])), public(row("EMAIL", "ANALYTICS"))
    assert asked(suggested(*parts))["data_for.advertising"] == ("email_address",)
    assert rows(suggested(*parts, ask=agreeing))["EMAIL collect"] == ["ANALYTICS", "ADVERTISING"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("encrypt = true", "did you mean encrypted"),
        ('encrypted = "yes"', "true or false"),
        ('accounts = ["none", "oauth"]', "none only by itself"),
        ("accounts = [[]]", "a list of"),
        ('deletion_url = "example.com"', "https://"),
        ("photos.collected_for = []", "a list of app_functionality"),
    ],
)
def test_a_bad_answer_names_the_file_and_the_key(line, cause):
    keep(line)
    with pytest.raises(InputError, match=f"^smallprint.toml: form: .*{cause}"):
        suggested(build())


@pytest.mark.parametrize("seed", range(12))
def test_a_draft_passes_the_forms_rules_and_its_own_audit(seed):
    drawn = random_release(seed)
    parts = [part for part in (drawn.policy, drawn.build) if part]
    given = [public(*drawn.label.declarations)] if drawn.label else []
    suggestion = suggested(*parts, *given, ask=agreeing)
    assert suggestion.export.ready
    findings = reason(release(*parts, drafted_label(suggestion))).findings
    rules = ("undeclared-flow", "policy-not-in-label", "named-sdk-not-in-label", "overstated-purpose", "label-quality")
    faults = [one for one in findings if one.rule in rules and one.status == "open" and one.severity != "low"]
    assert [one.message for one in faults] == []
