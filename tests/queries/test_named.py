"""What the named queries mean, on policies small enough to answer by hand."""

import pytest

from smallprint import query
from smallprint.facts.claim import Scope
from smallprint.facts.flow import FoundSdk, SdkState
from smallprint.ontology import Kind, load_ontology
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.parameters import Parameter
from tests.queries.stores import small_release, stored
from tests.reasoning.builders import (
    Defines,
    Mentions,
    accesses,
    build,
    collects,
    flow,
    label,
    policy,
    release,
    row,
    shares,
    wording,
)


@pytest.fixture
def column(tmp_path):
    def column(name, wanted, *parts, **parameters):
        store = stored(tmp_path / "store.db", release(*parts))
        rows = query(name, app="com.example.app", via="sparql", parameters=parameters, db=store.path)
        return [tuple(each[name] for name in wanted.split()) for each in rows]

    return column


def test_who_receives_leaves_out_denials_access_and_umbrella_terms(column):
    text = policy(
        shares("gps_location", "advertiser"),
        shares("location", "affiliate"),
        shares("approximate_location", "partner"),
        shares("precise_location", "data_broker", negated=True),
        shares("personal_information", "acquirer"),
        accesses("precise_location"),
    )
    code = build(flow("gps_location", "appsflyer"), flow("imei", "unity_ads"))
    assert set(column("who-receives", "source recipient", text, code, data="precise location")) == {
        ("policy", wording("advertiser")),
        ("policy", wording("affiliate")),
        ("code", wording("appsflyer")),
    }


def test_one_releases_definition_does_not_answer_for_another(tmp_path):
    defines = release(policy(Defines("usage_data", "location"), shares("usage_data")), name="1")
    does_not = release(policy(shares("usage_data")), name="2")
    store = stored(tmp_path / "store.db", defines, does_not)
    rows = query("who-receives", via="sparql", parameters={"data": "location"}, db=store.path)
    assert [each["release"] for each in rows] == ["1"]


def test_a_purpose_stated_locally_anywhere_is_not_global_only(column):
    text = policy(
        collects("email_address", purposes=("analytics",)),
        collects("email_address", purposes=(("analytics", Scope.GLOBAL), ("advertising", Scope.GLOBAL))),
        collects("email_address", purposes=("research",), negated=True),
    )
    assert column("global-only-purposes", "purpose", text, data="email") == [("advertising",)]
    assert set(column("purposes-of", "scope purpose", text, data="email")) == {
        ("local", "analytics"),
        ("global", "analytics"),
        ("global", "advertising"),
    }


def test_a_local_purpose_stays_with_its_own_recipient(column):
    text = policy(shares("location", "advertiser", purposes=("targeted_advertising",)), shares("location", "authority"))
    assert column("data-for-purpose", "recipient", text, purpose="advertising") == [(wording("advertiser"),)]


def test_term_meaning_lists_terms_under_terms(column):
    text = policy(Defines("telemetry", "device_information"), Defines("device_information", "imei"))
    found = column("term-meaning", "included_concept", text, term="Telemetry")
    assert sorted(found) == [("device_information",), ("imei",)]


def test_apps_by_sdk_tells_build_from_policy_and_ignores_a_denied_name(column):
    off = FoundSdk(id="firebase_analytics", name="Analytics", state=SdkState.SWITCHED_OFF)
    text = policy(Mentions("google_admob"), Mentions("firebase_crashlytics", negated=True), Mentions("unity_ads"))
    assert set(column("apps-by-sdk", "sdk source state", text, build(sdks=[off]), sdk="Google")) == {
        ("firebase_analytics", "build", "switched_off"),
        ("google_admob", "policy", "named"),
    }


def test_label_rows_say_which_are_disclosed(column):
    parts = policy(collects("email_address")), label(row("EMAIL"), row("CONTACTS"))
    assert column("label-rows", "data disclosed", *parts) == [("Contacts", False), ("Email address", True)]


def test_an_app_means_its_latest_release_and_no_app_means_every_release(tmp_path):
    store = stored(tmp_path / "store.db", small_release(name="2"), small_release(name="1"))

    def releases(app):
        return [each["release"] for each in query("undisclosed-flows", via="sparql", app=app, db=store.path)]

    assert releases("com.example.small") == ["1"]
    assert releases("com.example.small@2") == ["2"]
    assert releases(None) == ["1", "2"]


@pytest.mark.parametrize(
    ("parameter", "words", "value"),
    [
        ("data", "Location", "location"),
        ("data", "e-mail addresses", "email_address"),
        ("data", "email", "email_address"),
        ("data", "advertising ID", "advertising_id"),
        ("data", "PSL_DEVICE_ID", "device_id"),
        ("data", "Device or other IDs", "device_id"),
        ("purpose", "PSL_ANALYTICS", "analytics"),
        ("sdk", "admob", "google_admob"),
        ("sdk", "ad networks", "advertiser"),
        ("rule", "Undisclosed flows", "undisclosed-flow"),
        ("heading", "  Third  Parties ", "third parties"),
    ],
)
def test_everyday_words_are_understood(parameter, words, value):
    assert Parameter(parameter).resolve(words) == value


@pytest.mark.parametrize("kind", [Kind.DATA, Kind.PURPOSE])
def test_every_concept_can_be_asked_for_and_lies_within_the_queries_bound(kind):
    ontology, parameter = load_ontology(), Parameter(kind)

    def depth(name):
        return max((depth(parent) + 1 for parent in ontology[name].parents), default=0)

    for concept in ontology.of_kind(kind):
        assert ontology.subsumes(parameter.everything, concept.id)
        assert depth(concept.id) <= 12
    assert all(parameter.resolve(concept.id) == concept.id for concept in ontology.of_kind(kind)[::10])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "who-recieves"}, "did you mean who-receives"),
        ({"name": "who-receives", "parameters": {"data": "locaton"}}, "did you mean 'location'"),
        ({"name": "who-receives", "parameters": {"data": ""}}, "no type of data"),
        ({"name": "who-receives", "parameters": {"sdk": "x"}}, "no parameter 'sdk'; it takes data"),
        ({"name": "findings", "via": "gremlin"}, "no engine"),
        ({"name": "findings", "cypher": "RETURN 1"}, "give one of"),
        ({}, "give one of"),
        ({"cypher": "RETURN 1", "via": "sparql"}, "not sparql"),
        ({"sparql": "ASK {}", "via": "neo4j"}, "not SPARQL"),
        ({"name": "findings", "app": "com.example.smal"}, "did you mean com.example.small"),
        ({"name": "findings", "timeout": float("nan")}, "timeout must be"),
        ({"name": "term-meaning", "parameters": {"term": "\udcff"}}, "not text"),
    ],
)
def test_a_bad_question_gets_one_helpful_line(small_store, arguments, message):
    with pytest.raises(SmallprintError, match=message):
        query(db=small_store.path, **arguments)


def test_words_that_the_policy_lacks_bring_its_nearest(small_store):
    with pytest.warns(UserWarning, match="no heading contains 'what we colect'; did you mean 'What we collect'"):
        rows = query(
            "data-under-heading", app="com.example.small", parameters={"heading": "What we colect"}, db=small_store.path
        )
    assert rows == []


def test_a_missing_store_is_an_error_and_is_not_created(tmp_path):
    with pytest.raises(SmallprintError, match="nothing is stored"):
        query("findings", db=tmp_path / "none.db")
    assert not list(tmp_path.iterdir())
