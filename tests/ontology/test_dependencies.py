"""What serves builds and projects alike: dependencies, hosts, conditions and plugins."""

import re
from collections import Counter

import pytest

from smallprint.facts.flow import Evidence, Flow
from smallprint.ontology.dependencies import Ecosystem, call_key
from smallprint.ontology.plugins import load_plugins
from smallprint.ontology.sdks import Collected, Sdk, SdkUsage, load_catalogue

CATALOGUE = load_catalogue()
PLUGINS = load_plugins()


@pytest.mark.parametrize(
    ("ecosystem", "name", "sdks"),
    [
        ("maven", "com.google.firebase:firebase-auth:23.0.0", {"firebase_auth"}),
        ("maven", "com.google.firebase:firebase-auth-interop", set()),
        ("maven", "com.google.android.gms:play-services-ads-identifier", set()),
        ("maven", "com.google.ads.mediation:applovin", {"google_admob", "applovin"}),
        ("npm", "@sentry/react-native", {"sentry"}),
        ("npm", "sentry_flutter", set()),
        ("pub", "purchases_flutter", {"revenuecat", "google_play_billing"}),
        ("unity", "GoogleMobileAds.Core", {"google_admob"}),
    ],
)
def test_dependencies_bring_sdks(ecosystem, name, sdks):
    assert {sdk.id for sdk in CATALOGUE.by_dependency(Ecosystem(ecosystem), name)} == sdks


def test_every_host_leads_to_its_own_entry():
    for sdk in CATALOGUE.sdks.values():
        for host in sdk.hosts:
            assert CATALOGUE.by_url(f"https://{host.replace('*', 'x1')}") is sdk, host


@pytest.mark.parametrize(
    ("url", "sdk"),
    [
        ("https://API.openai.com:443/v1/audio/transcriptions", "openai"),
        ("api.openai.com", "openai"),
        ("https://key@o1.ingest.us.sentry.io/2", "sentry"),
        ("https://maps.googleapis.com/maps/api/place/details", "google_places"),
        ("https://platform.openai.com/docs", None),
        ("https://docs.sentry.io/platforms/", None),
        ("https://supabase.com/docs", None),
        ("https://openrouter.ai/docs", None),
        ("https://api.openai.com.example.org/", None),
        ("https://example.org/?next=api.openai.com", None),
        ("see api.openai.com", None),
    ],
)
def test_only_an_api_host_names_a_recipient(url, sdk):
    assert getattr(CATALOGUE.by_url(url), "id", None) == sdk


@pytest.mark.parametrize(
    ("condition", "usage"),
    [
        ({"calls": ("setUserId",)}, SdkUsage(calls={call_key("FirebaseAnalytics.SetUserIdAsync")})),
        ({"calls": ("signUp",), "endpoints": ("/signup",)}, SdkUsage(urls=["https://a.example/v1/signup"])),
        ({"permissions": ("a", "b")}, SdkUsage(permissions={"b"})),
        ({"billing": True}, SdkUsage(permissions=["com.android.vending.BILLING"])),
        ({"setting": "pii"}, SdkUsage(settings={"pii": True})),
    ],
)
def test_a_row_holds_only_on_its_condition(condition, usage):
    sdk = Sdk(id="x", name="X", collects_if=(Collected("user_id", **condition),))
    assert [row.data for row in sdk.collected(usage)] == ["user_id"]
    assert sdk.collected(SdkUsage(calls={"other"}, settings={"pii": False})) == ()


def test_a_flow_carries_how_far_the_catalogue_can_be_trusted():
    row = Collected("ad_interactions", shared=False, filed_as=("other_app_activity",))
    unchecked, checked = Sdk(id="x", name="X"), Sdk(id="x", name="X", shares=True, checked=("docs",))
    flow = Flow.by_makers_account(0, checked, row)
    assert (flow.unchecked, flow.shared) == (False, False)
    assert flow.data.play == ("PSL_OTHER_APP_ACTIVITY", "PSL_USER_INTERACTION")
    assert Flow.by_makers_account(0, unchecked, row).unchecked
    assert not Flow.by_makers_account(0, unchecked, row, Evidence.TRANSMITTED).unchecked


def test_each_plugins_example_calls_its_first_source():
    for plugin in (plugin for plugin in PLUGINS.all if plugin.wraps):
        calls = re.findall(r"[\w.]+", plugin.example.replace("()", ""))
        assert plugin.wraps[0].source in [source for call in calls for source in plugin.sources_of(call)], plugin.id


def test_a_plugins_names_lead_to_it_alone():
    for plugin in PLUGINS.all:
        names = [(ecosystem, name) for ecosystem in Ecosystem for name in plugin.names_in(ecosystem)]
        assert bool(names) != bool(plugin.built_into), plugin.id
        assert all(PLUGINS.by_dependency(*name) is plugin for name in names), plugin.id
        assert all(PLUGINS.by_class(f"{package}.Module") is plugin for package in plugin.packages), plugin.id
    assert max(Counter(module for plugin in PLUGINS.all for module in plugin.modules).values()) == 1


def test_a_common_method_name_needs_its_receiver():
    (unity,) = PLUGINS.built_into(Ecosystem.UNITY)
    assert [source.data for source in unity.sources_of("UnityEngine.Microphone.Start")] == ["voice_recordings"]
    assert unity.sources_of("Start") == unity.sources_of("myMicrophone.Start") == ()
