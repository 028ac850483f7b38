"""A user's rules, from the folder to the gate."""

import json
import shutil

import pytest

import smallprint
from smallprint.api.example import FOLDER
from tests.cli.running import run

APP = "com.example.marshlight"
HEADER = "# severity: high\n# message: The code gives {what} to {who}.\n"
SPARQL = (
    'SELECT ?who ?what ?flow WHERE { ?flow sp:recipient ?who ; sp:data ?what ; sp:play "PSL_DEVICE_ID" ; a sp:Flow }'
)
CYPHER = "MATCH (flow:Flow) WHERE 'PSL_DEVICE_ID' IN flow.play RETURN flow.recipient AS who, flow.data AS what, flow"


@pytest.fixture(autouse=True)
def rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/no-ids.rq").write_text(HEADER + SPARQL)
    return tmp_path / "rules"


def audit(*flags, version="2.0"):
    return run("audit", "--apk", FOLDER / version / "app.apk", *flags)


def own(report):
    return [finding for finding in report["findings"] if finding["rule"] == "no-ids"]


def test_both_languages_give_the_same_findings_with_ids_and_proofs(rules):
    by_sparql = own(audit("--rules", rules, "--format", "json", "--no-save").json())
    (rules / "no-ids.rq").unlink()
    (rules / "no-ids.cypher").write_bytes(b"\xef\xbb\xbf" + (HEADER + CYPHER).replace("\n", "\r\n").encode())
    assert own(audit("--rules", rules, "--format", "json", "--no-save").json()) == by_sparql
    finding = next(one for one in by_sparql if "AdMob" in one["message"])
    assert finding["message"] == "The code gives advertising_id to Google AdMob."
    assert [step["kind"] for step in finding["proof"]][:2] == ["reason", "sdk"]


def test_a_finding_fails_the_gate_until_it_is_waived(rules, tmp_path):
    (tmp_path / "smallprint.toml").write_text('rules = ["rules"]\n')
    result = audit("--fail-on", "high", "--format", "json")
    assert result.code == 1
    waivers = "".join(
        f'[[waivers]]\nfinding = "{one["id"]}"\nreason = "Agreed"\n' for one in own(json.loads(result.stdout))
    )
    (tmp_path / "smallprint.toml").write_text(f'rules = ["rules"]\n{waivers}')
    assert audit("--fail-on", "high").code == 0


def test_a_stored_release_keeps_its_rules_in_every_format_and_in_diffs(rules):
    audit(version="1.0")
    finding = next(one for one in own(audit("--rules", rules, "--format", "json").json()) if "AdMob" in one["message"])
    shutil.rmtree(rules)
    for form in ("text", "html", "markdown", "sarif", "csv"):
        assert "to Google AdMob" in " ".join(run("report", APP, "--format", form, "--full").stdout.split()), form
    assert finding["id"] in run("diff", APP, "--format", "json").stdout
    explained = " ".join(run("explain", APP, finding["id"]).stdout.split())
    assert ("-SENT_TO-> (Sdk google_admob)" in explained, SPARQL in explained) == (True, True)


def test_a_batch_runs_them_and_runs_again_when_they_change(rules, tmp_path):
    (tmp_path / "apps.csv").write_text(f"apk\n{FOLDER / '2.0/app.apk'}\n")
    assert (
        smallprint.batch("apps.csv", workers=1).stored
        == smallprint.batch("apps.csv", workers=1, rules=rules).stored
        == 1
    )
    assert "no-ids" in run("stats", "--format", "json").stdout


def test_a_rule_about_the_policy_does_not_pass_for_want_of_one(rules):
    (rules / "no-ids.rq").write_text("# severity: low\n# message: A claim.\nSELECT ?claim WHERE { ?claim a sp:Claim }")
    assert audit("--rules", rules, "--fail-on", "low").code == 2


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("bad.rq", SPARQL, "line 1: the header lacks"),
        ("bad.rq", HEADER.replace("high", "grave") + SPARQL, "line 1: severity takes"),
        ("bad.rq", HEADER + "SELECT ?who\nWHERE { ?a ?b }", "line 4: "),
        ("bad.rq", HEADER + "\n" + SPARQL.replace("sp:Flow", "sp:Flwo"), "line 4: "),
        ("bad.rq", HEADER + SPARQL.replace("?who ?what", "?who"), "line 2: the query has no column for {what}"),
        ("bad.rq", HEADER + "DELETE WHERE { ?a ?b ?c }", "cannot use DELETE"),
        ("bad.cypher", HEADER + "MATCH (n) DETACH DELETE n", "line 3: a free query only reads"),
        ("bad.cypher", HEADER + "MATCH (n:Flow)\nRETURN n.id AS", "line 4: "),
        ("bad.rq", HEADER + "SELECT ?who ?what WHERE { ?claim a sp:Claim", "line 3: "),  # though it lacks its input
        ("bad.sparql", HEADER + SPARQL, "would not be run"),
        ("vague-flow.rq", HEADER + SPARQL, "another rule is named"),
    ],
)
def test_a_broken_rule_is_exit_2_with_its_file_and_line_and_stores_nothing(rules, name, text, cause):
    (rules / "no-ids.rq").unlink()
    (rules / name).write_text(text)
    result = audit("--rules", rules)
    said = " ".join(result.stderr.split())
    assert (result.code, f"{name}: " in said, cause in said) == (2, True, True), said
    assert smallprint.apps() == []


def test_the_rules_of_a_stored_release_are_known_to_queries_and_baselines(rules):
    audit(version="1.0")
    audit("--rules", rules)
    found = smallprint.query("findings", via="sparql", app=APP, parameters={"rule": "no-ids"})
    assert len(found) == 2
    failed = run("report", APP, "--baseline", f"{APP}@1.0+10").stderr
    assert [one["finding"] in failed for one in found] == ["AdMob" in one["message"] for one in found]
    assert "no rule 'no-id'" in run("query", "findings", "--param", "rule=no-id").stderr


def test_rules_in_subfolders_run_on_an_export_and_are_not_overwritten(rules):
    (rules / "ads").mkdir()
    rule = (rules / "no-ids.rq").rename(rules / "ads/no-ids.rq")
    audit()
    assert 'sp:rule "no-ids"' in run("export", APP, "--rules", rules).stdout
    assert (run("report", APP, "--rules", rules, "-o", rule).code, rule.read_text()) == (2, HEADER + SPARQL)


def test_a_folder_with_no_rule_is_refused(rules):
    (rules / "no-ids.rq").rename(rules / "no-ids.txt")
    assert "holds no .rq or .cypher file" in " ".join(audit("--rules", rules).stderr.split())
