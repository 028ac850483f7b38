import random

import pytest

from smallprint.facts.claim import Action, Channel, ConditionKind, Scope, Subject
from smallprint.facts.finding import Rule, Severity
from smallprint.reasoning import reason
from smallprint.reasoning.diff import compare
from tests.reasoning.builders import (
    Defines,
    Mentions,
    Prose,
    Says,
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

EMAIL = collects("email_address")


def between(old, new):
    return compare(reason(old), reason(new))


def told(old_lines, new_lines):
    diff = between(release(policy(EMAIL, *old_lines)), release(policy(EMAIL, *new_lines)))
    return [change for change in diff.changes if change.kind not in ("finding", "passage")]


def outline(changes):
    return [(change.kind, change.change) for change in changes]


def test_a_denial_that_became_a_practice_comes_first_with_both_sentences():
    flip, added = told([collects("location", negated=True)], [collects("name"), collects("gps_location")])
    assert outline([flip, added]) == [("claim", "flipped"), ("claim", "added")]
    assert (flip.importance, flip.data[0].concept) == (Severity.HIGH, "gps_location")
    assert (flip.old, flip.new) == (("we may never collect location.",), ("we may collect GPS location.",))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ([collects("contacts")], [], [("claim", "removed")]),
        ([collects("contacts")], [collects("contacts", negated=True)], [("claim", "flipped")]),
        ([collects("contacts")], [Says("contacts", action=Action.USE)], []),
        ([collects("information")], [], []),
        ([], [collects("contacts", confidence=0.6)], []),
        ([collects("contacts", confidence=0.6)], [collects("contacts")], []),
        (
            [Says("contacts", "third_party", Action.SELL, negated=True)],
            [shares("contacts")],
            [("claim", "added"), ("claim", "removed"), ("topic", "removed")],
        ),
        (
            [shares("contacts", negated=True)],
            [shares("contacts", negated=True, condition=ConditionKind.EXCEPTION)],
            [("claim", "changed")],
        ),
        ([shares("contacts", condition=ConditionKind.CONSENT)], [shares("contacts")], [("claim", "changed")]),
        (
            [shares("contacts", negated=True)],
            [Says("contacts", "third_party", Action.SELL)],
            [("claim", "flipped"), ("topic", "added")],
        ),
        ([collects("device_id")], [collects("device_id"), collects("android_id")], []),
        ([shares("contacts")], [shares("contacts"), collects("contacts")], []),
        (
            [collects("location", "google_admob")],
            [collects("location", "google_admob"), collects("location")],
            [("claim", "added")],
        ),
        ([collects("approximate_location")], [collects("location")], [("claim", "widened")]),
        ([collects("approximate_location")], [collects("precise_location")], [("claim", "widened")]),
        ([collects("location")], [collects("approximate_location")], [("claim", "narrowed")]),
        (
            [collects("contacts")],
            [
                collects("contacts"),
                collects("contacts", subject=Subject.CHILDREN, sentence="Children give us contacts."),
            ],
            [("claim", "added")],
        ),
        (
            [collects("contacts", sentence="We collect contacts on our website.", fields={"channel": Channel.WEBSITE})],
            [collects("contacts", sentence="We collect contacts.")],
            [("claim", "widened")],
        ),
        ([shares("name")], [shares("name"), shares("name", "employers")], [("recipient", "added")]),
        ([shares("name", "merchants")], [shares("name", "sellers")], []),
        (
            [collects("name")],
            [collects("name"), collects("name", sentence="Raffle tickets bear your name.")],
            [("claim", "widened")],
        ),
        ([collects("precise_location", negated=True)], [collects("location")], [("claim", "flipped")]),
        (
            [shares("location", "service_provider"), shares("location", "advertiser", negated=True)],
            [shares("location", "service_provider"), shares("location", "google_admob")],
            [("claim", "flipped"), ("recipient", "added")],
        ),
        (
            [collects("email_address", negated=True, purposes=("advertising",))],
            [collects("email_address", purposes=("advertising",))],
            [("claim", "flipped"), ("purpose", "added")],
        ),
        (
            [shares("name", "advertiser", negated=True), shares("name", "data_broker", negated=True)],
            [shares("name", "data_broker", negated=True)],
            [("claim", "removed")],
        ),
        ([], [shares("personal_information")], [("claim", "added")]),
        (
            [shares("name", "Acme Corp")],
            [shares("name", "Acme Corp"), shares("name", "Wren Ltd")],
            [("recipient", "added")],
        ),
        ([], [Mentions("google_admob")], [("recipient", "added")]),
        (
            [shares("contacts", "service_provider")],
            [shares("contacts", "advertiser")],
            [("recipient", "added"), ("recipient", "removed")],
        ),
        ([], [collects("email_address", purposes=("direct_marketing",))], [("purpose", "added")]),
        ([collects("name", purposes=("debugging",))], [collects("name", purposes=("analytics",))], []),
        (
            [collects("name", purposes=("analytics",))],
            [collects("name", purposes=(("analytics", Scope.GLOBAL),))],
            [("purpose", "widened")],
        ),
        (
            [Defines("usage_data", "crash_logs")],
            [Defines("usage_data", "crash_logs"), Defines("usage_data", "location")],
            [("definition", "widened")],
        ),
    ],
)
def test_changes_of_meaning_in_the_policy(old, new, expected):
    changes = told(old, new)
    assert sorted(outline(changes)) == expected
    assert all(change.old or change.new for change in changes)


@pytest.mark.parametrize("edited", ["We hold your contacts safely.", "We hold your contacts very safely."])
def test_words_that_were_read_another_way_are_no_change(edited):
    now = [shares("contacts", sentence=edited)]
    assert told([Prose("We hold your contacts safely.")], now) == []
    assert told([collects("contacts", negated=True, sentence="We hold your contacts safely.")], now) == []


def test_the_same_words_read_another_way_bring_no_finding():
    sentence = "We never pass on contacts."
    readings = (
        [shares("contacts"), line] for line in (Prose(sentence), shares("contacts", negated=True, sentence=sentence))
    )
    diff = between(*(release(policy(*lines)) for lines in readings))
    assert (diff.changes, [one.rule for one in diff.findings.not_compared]) == ((), [Rule.CONTRADICTION])


def test_a_denial_about_children_is_never_one_about_everybody():
    denial = collects("personal_information", negated=True, sentence="We collect no personal information from minors.")
    assert [change.message for change in told([], [denial])] == [
        "The policy now says: children's personal information not collected or used by the developer."
    ]


def test_a_denial_of_some_use_is_never_told_as_one_of_all():
    (change,) = told([], [Says("personal_information", action=Action.USE, negated=True)])
    assert change.message.endswith("not collected or used by the developer in some cases.")


def test_a_narrower_promise_is_worse_and_has_both_edges():
    (change,) = told([shares("location", negated=True)], [shares("approximate_location", negated=True)])
    assert (change.change, change.importance) == ("narrowed", Severity.MEDIUM)
    assert [(edge.relation, edge.target, edge.added) for edge in change.edges] == [
        ("NOT_COLLECT", "location", False),
        ("NOT_COLLECT", "approximate location", True),
    ]


def test_label_rows_and_their_purposes():
    old = release(label(row("EMAIL", "ANALYTICS"), row("NAME")))
    new = release(label(row("EMAIL", "ANALYTICS", "ADVERTISING"), row("PHOTOS")))
    assert [(change.change, change.data[0].play) for change in between(old, new).changes] == [
        ("added", ("PSL_PHOTOS",)),
        ("widened", ("PSL_EMAIL",)),
        ("removed", ("PSL_NAME",)),
    ]


ADMOB = build(flow("advertising_id", "google_admob"))


def test_a_flow_that_the_disclosures_did_not_follow_leads():
    disclosures = policy(EMAIL), label(row("EMAIL"))
    diff = between(release(*disclosures, build()), release(*disclosures, ADMOB))
    first = diff.changes[0]
    assert (first.kind, first.entity.concept) == ("unfollowed-flow", "google_admob")
    assert first.message.endswith("the policy and the label did not follow.")
    assert {("sdk", "added"), ("flow", "added")} <= set(outline(diff.changes))
    assert {finding.rule for finding in diff.findings.new} >= {Rule.UNDISCLOSED_FLOW, Rule.UNDECLARED_FLOW}


def test_a_flow_that_the_policy_followed_is_only_a_new_flow():
    followed = policy(EMAIL, collects("advertising_id", "google_admob"))
    kinds = {change.kind for change in between(release(policy(EMAIL), build()), release(followed, ADMOB)).changes}
    assert "flow" in kinds
    assert "unfollowed-flow" not in kinds


def test_leaving_out_the_build_fixes_nothing():
    diff = between(release(policy(EMAIL), ADMOB), release(policy(EMAIL)))
    assert (diff.changes, diff.findings.fixed) == ((), ())
    assert Rule.UNDISCLOSED_FLOW in {finding.rule for finding in diff.findings.not_compared}
    assert [warning.code for warning in diff.warnings] == ["not-compared"]


def test_a_flow_that_went_from_omitted_to_denied_is_not_fixed():
    denying = policy(EMAIL, shares("advertising_id", negated=True))
    findings = between(release(policy(EMAIL), ADMOB), release(denying, ADMOB)).findings
    assert [[one.rule for one in part] for part in (findings.new, findings.replaced, findings.fixed)] == [
        [Rule.DENIED_FLOW],
        [Rule.UNDISCLOSED_FLOW],
        [],
    ]


def test_leaving_out_the_label_fixes_no_diluted_purpose():
    facts = policy(collects("email_address", purposes=("analytics",))), build()
    findings = between(release(*facts, label(row("EMAIL", "ADVERTISING"))), release(*facts)).findings
    assert Rule.DILUTED_PURPOSE in {finding.rule for finding in findings.not_compared}
    assert findings.fixed == ()


def test_another_engine_is_warned_of():
    old = release(policy(EMAIL))
    new = old.model_copy(update={"versions": old.versions.model_copy(update={"model": "newer"})})
    assert [warning.code for warning in between(old, new).warnings] == ["different-engines"]


@pytest.mark.parametrize("seed", range(20))
def test_the_order_of_sentences_makes_no_change(seed):
    chance = random.Random(seed)
    lines = [
        chance.choice([collects, shares])(
            chance.choice(["name", "location", "gps_location", "device_id"]),
            negated=chance.random() < 0.3,
            purposes=tuple(chance.sample(["analytics", "advertising"], chance.randrange(2))),
        )
        for _ in range(8)
    ]
    assert between(release(policy(*lines)), release(policy(*chance.sample(lines, 8)))).changes == ()


@pytest.mark.parametrize("seed", range(20))
def test_going_back_undoes_what_going_forward_did(seed):
    old, new = reason(random_release(seed)), reason(random_release(seed + 100))
    forward, back = compare(old, new), compare(new, old)
    assert compare(old, old).changes == ()
    assert set(forward.findings.new) == {*back.findings.fixed, *back.findings.replaced}

    def named(diff, direction):
        kinds = ("sdk", "permission", "flow", "label", "recipient")
        picked = [one for one in diff.changes if one.kind in kinds and one.change == direction]
        return {(one.kind, one.entity, one.data) for one in picked}

    assert named(forward, "added") == named(back, "removed")
