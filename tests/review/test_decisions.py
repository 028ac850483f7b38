"""What a person's entries do to a report, on hand-built facts."""

import random

import pytest

from smallprint.facts.claim import Topic
from smallprint.facts.finding import Severity, Status, StepKind
from smallprint.facts.review import Correction, Decision, Review, StatedFlow, Waiver
from smallprint.facts.standard import Standard
from smallprint.kg.release_graph import release_graph
from smallprint.kg.schema import NodeLabel
from smallprint.reasoning import reason
from smallprint.reasoning.decisions import evidence_of
from smallprint.reasoning.gate import failing_findings, open_findings
from tests.reasoning import builders as b

APP = "com.example.app"
SNAPS = "We keep the snaps that you take."
NEVER = b.collects("photos", negated=True, sentence="We never look at your photos.")
PHOTOS = b.label(b.row("PHOTOS"))


def judged(*parts, reading=Standard.LENIENT, **entries):
    return reason(b.release(*parts), reading, Review(**entries))


def correction(sentence, says, *data, **more):
    return Correction(app=APP, sentence=sentence, says=says, data=data, by="Ana", **more)


def of_rule(report, rule):
    return [one for one in report.findings if one.rule == rule]


def codes(report):
    return [one.code for one in report.warnings]


@pytest.mark.parametrize("reading", Standard)
def test_a_disclosure_closes_its_finding_but_never_in_silence(reading):
    parts = b.policy(b.collects("name", sentence=SNAPS, agreement=0.1)), PHOTOS
    (before,) = of_rule(judged(*parts), "label-not-in-policy")
    report = judged(*parts, reading=reading, corrections=[correction(SNAPS, "collected", "photos")])
    assert not of_rule(report, "label-not-in-policy")
    assert before.id in [one.id for one in report.cleared_by_corrections]
    assert before.id in next(one.message for one in report.warnings if one.code == "review-cleared")
    assert [one.corrected_by for one in report.claims] == [None, "Ana"]


def test_a_proof_never_words_a_persons_reading_as_the_engines():
    report = judged(b.policy(b.Prose(SNAPS)), b.label(), corrections=[correction(SNAPS, "collected", "photos")])
    (found,) = of_rule(report, "policy-not-in-label")
    (step,) = (one for one in found.proof if one.quote)
    assert step.kind is StepKind.PERSON and "corrected by Ana" in step.text and "reviewer's correction" in found.message


@pytest.mark.parametrize("says", ["website", "nothing"])
def test_a_sentence_set_aside_neither_denies_nor_discloses(says):
    report = judged(b.policy(NEVER), PHOTOS, corrections=[correction(NEVER.sentence, says)])
    assert not of_rule(report, "label-denied-by-policy")
    policy = b.policy(b.collects("photos", sentence=SNAPS))
    (found,) = of_rule(judged(policy, PHOTOS, corrections=[correction(SNAPS, says)]), "label-not-in-policy")
    assert (found.proof[-1].kind, found.proof[-1].quote) == (StepKind.PERSON, SNAPS)


def test_a_dropped_definition_takes_its_play_type_from_the_term():
    policy = b.policy(b.Defines("personal_information", "photos"), b.collects("personal_information"))
    assert not of_rule(judged(policy, PHOTOS), "label-not-in-policy")
    wrong = correction(policy.document.sentence(0), "nothing", "photos")
    assert of_rule(judged(policy, PHOTOS, corrections=[wrong]), "label-not-in-policy")


@pytest.mark.parametrize("changed", ["We never keep the snaps that you take.", f"{SNAPS[:-1]}, unless you opt out."])
def test_a_correction_lapses_when_its_sentence_changes(changed):
    report = judged(b.policy(b.Prose(changed)), PHOTOS, corrections=[correction(SNAPS, "collected", "photos")])
    assert of_rule(report, "label-not-in-policy")
    assert [changed in one.message for one in report.warnings if one.code == "review-lapsed"] == [True]


def test_a_correction_follows_a_sentence_that_is_split_or_restyled():
    policy = b.policy(b.Prose("First."), b.Prose("WE KEEP the \u201csnaps\u201d"), b.Prose("that you ta-\nke"))
    report = judged(policy, PHOTOS, corrections=[correction(SNAPS, "collected", "photos")])
    assert report.corrections[0].statements == (1, 2)


def test_another_apps_entries_change_nothing():
    other = {"app": "com.example.other"}
    entries = {
        "corrections": [correction(SNAPS, "collected", "photos").model_copy(update=other)],
        "flows": [StatedFlow(data="contacts", **other)],
    }
    assert judged(b.policy(b.Prose(SNAPS)), PHOTOS, **entries) == judged(b.policy(b.Prose(SNAPS)), PHOTOS)


@pytest.mark.parametrize("recipient", [None, "google_admob", "google", "advertiser", "Acme Ltd"])
def test_a_stated_flow_is_judged_with_no_build_and_a_correction_can_disclose_it(recipient):
    parts, flows = (b.policy(b.Prose(SNAPS)), b.label()), [StatedFlow(app=APP, data="contacts", recipient=recipient)]
    report = judged(*parts, flows=flows)
    for rule in ("undisclosed-flow", "undeclared-flow"):
        (found,) = of_rule(report, rule)
        assert found.status is Status.OPEN and found.message.startswith("A reviewer states")
        assert {one.kind for one in found.proof if one.flow is not None} == {StepKind.PERSON}
        assert rule in [one.rule for one in report.checks_not_run]  # the code is still unchecked
    told = correction(SNAPS, "shared" if recipient else "collected", "contacts", recipient=recipient)
    report = judged(*parts, flows=flows, corrections=[told])
    assert report.flows[0].verdict == "clear"
    kinds = [node.properties["kind"] for node in release_graph(report).labelled(NodeLabel.DECISION)]
    assert kinds == ["corrected", "stated"]


def test_confirming_opens_a_finding_that_needed_review():
    parts = b.build(b.flow("contacts")), b.label()
    report = judged(*parts)
    (found,) = report.findings
    assert found.status is Status.NEEDS_REVIEW
    noted = Decision(app=APP, finding=found.id, note="ask the team")
    assert not failing_findings(judged(*parts, decisions=[noted]), Severity.LOW)
    confirmed = Decision(app=APP, finding=found.id, confirmed=True, evidence=evidence_of(found, report))
    (failing,) = failing_findings(judged(*parts, decisions=[noted, confirmed]), Severity.LOW)
    assert failing.decisions == (noted, confirmed)


def test_a_dismissal_holds_until_the_evidence_changes_or_the_finding_grows_graver():
    def dismissal(*parts):
        report = judged(*parts)
        found = report.findings[0]
        return Waiver(finding=found.id, reason="misread", app=APP, evidence=evidence_of(found, report))

    def outcome(waiver, *parts):
        report = judged(*parts, waivers=[waiver])
        return next(one.status for one in report.findings if one.id == waiver.finding), codes(report)

    waiver = dismissal(b.policy(NEVER), PHOTOS)
    assert outcome(waiver, b.policy(b.collects("name"), NEVER), PHOTOS) == (Status.WAIVED, [])
    reworded = b.policy(b.collects("photos", negated=True, sentence="We never collect photos."))
    assert outcome(waiver, reworded, PHOTOS) == (Status.OPEN, ["review-lapsed"])
    assert outcome(waiver.model_copy(update={"evidence": None}), reworded, PHOTOS) == (Status.WAIVED, [])
    waiver = dismissal(b.policy(b.Mentions("photos")), PHOTOS)
    assert outcome(waiver, b.policy(b.Remarks(Topic.SALE)), PHOTOS) == (Status.OPEN, ["review-lapsed"])


def test_what_a_language_model_clears_fails_the_gate_until_it_is_waived():
    misled = b.policy(b.collects("photos")).model_copy(update={"default_reading": b.policy(NEVER)})
    report = judged(misled, PHOTOS)
    (failing,) = failing_findings(report, Severity.HIGH)
    assert not report.findings and failing.id in report.warnings[0].message
    waived = judged(misled, PHOTOS, waivers=[Waiver(finding=failing.id, reason="the model is right", app=APP)])
    assert not failing_findings(waived, Severity.LOW) and "waiver-unused" not in codes(waived)


@pytest.mark.parametrize("seed", range(25))
def test_no_correction_loses_an_open_finding_without_naming_it(seed):
    rng, release = random.Random(seed), b.random_release(seed)
    sentences = [one.sentence for one in release.policy.claims] if release.policy else [SNAPS]
    entries = [
        Correction(app=release.app.id, sentence=rng.choice(sentences), says=says, data=rng.choice(b.DATA))
        if says in ("collected", "shared")
        else Correction(app=release.app.id, sentence=rng.choice(sentences), says=says)
        for says in rng.choices(["collected", "shared", "website", "nothing"], k=4)
    ]
    report = reason(release, review=Review(corrections=entries))
    assert open_findings(reason(release)).keys() <= {
        *open_findings(report),
        *(x.id for x in report.cleared_by_corrections),
    }
    assert [one.id for one in report.claims] == list(range(len(report.claims)))
    assert len(release_graph(report).labelled(NodeLabel.DECISION)) == len(report.corrections)
