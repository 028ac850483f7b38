"""Builds that other tools, and this one, have misread."""

import pytest

from smallprint.extractors.android import read_build
from smallprint.facts.claim import Party
from smallprint.facts.flow import Evidence, SdkState
from smallprint.ontology.sdks import load_catalogue
from tests.android.build_parts import MAIN, Class, build_of, calling
from tests.android.fixture_apps import FIXTURES, by_recipient


def case(name):
    folder = FIXTURES / "cases" / name
    return read_build([folder / "app.apk"], load_catalogue(list(folder.glob("trackers.json"))))


def test_a_wide_signature_does_not_take_the_makers_second_package():
    build = case("own-second-package")
    assert build.sdks == ()
    assert [(flow.party, flow.evidence) for flow in build.flows] == [(Party.FIRST, Evidence.TRANSMITTED)]


def test_the_same_signature_finds_the_tracker_in_anothers_app():
    catalogue = load_catalogue([FIXTURES / "cases" / "own-second-package" / "trackers.json"])
    assert [sdk.name for sdk in build_of(MAIN, "com.dv.get.Net", catalogue=catalogue).sdks] == ["Tone Beacon"]


def test_an_sdk_that_only_returns_its_own_objects_is_a_stub():
    build = case("no-op-sdk")
    assert ([(sdk.id, sdk.state) for sdk in build.sdks], build.flows) == ([("countly", SdkState.STUB)], ())


@pytest.mark.parametrize(("callee", "state"), [("ly.count.android.Events", "stub"), ("java.net.URL", "live")])
def test_one_call_out_of_an_sdk_makes_it_live(callee, state):
    front = calling("ly.count.android.Countly", callee, callee, strings=())
    assert build_of(MAIN, front, Class("ly.count.android.Events", ())).sdks[0].state == state


def test_a_renamed_sdk_is_named_by_its_strings():
    assert [(sdk.id, sdk.state) for sdk in case("renamed-sentry").sdks] == [("sentry", SdkState.LIVE)]


def test_a_phone_number_call_with_no_permission_is_noted_and_is_no_flow():
    build = case("phone-call-without-permission")
    (notice,) = build.warnings
    assert (notice.code, build.flows) == ("call-without-permission", ())
    assert "io.widgets.info" in notice.message and "getLine1Number" in notice.message


def test_a_typed_email_address_that_is_posted_is_a_lead():
    (flow,) = case("typed-email").flows
    assert (flow.data.concept, flow.evidence) == ("email_address", Evidence.TRANSMITTED)
    assert flow.lead


def test_a_layouts_field_counts_only_where_its_text_leaves_the_device():
    flows = by_recipient(read_build([FIXTURES / "typed.apk"]))
    assert {data for data, _ in flows} & {"email_address", "phone_number", "postal_address"} == {"email_address"}


def test_data_traced_to_a_known_host_is_transmitted_to_its_owner():
    build = read_build([FIXTURES / "typed.apk"])
    sent = {(flow.data.concept, flow.sdk) for flow in build.flows if flow.evidence is Evidence.TRANSMITTED}
    assert sent == {("email_address", None), ("gps_location", "nominatim")}
    assert [flow.data.concept for flow in build.flows if flow.sdk] == ["gps_location"]
    assert "secret" not in build.model_dump_json()
