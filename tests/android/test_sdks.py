from collections import namedtuple

import pytest

from smallprint.extractors.android.manifest import Component, ComponentKind
from smallprint.extractors.android.sdks import AD_ID
from smallprint.facts.flow import SdkState
from smallprint.ontology.sdks import load_catalogue
from tests.android.build_parts import INTERNET, MAIN, Class, build_of, calling, manifest

CATALOGUE = load_catalogue()
ANALYTICS = "com.google.firebase.analytics.FirebaseAnalytics"
AD_VIEW = "com.google.android.gms.ads.AdView"
AD_ACTIVITY = "com.google.android.gms.ads.AdActivity"


Seen = namedtuple("Seen", "found data")


def detect(*classes, main=MAIN, files=(), **declared):
    build = build_of(main, *classes, files=files, declared=manifest(**declared))
    return {
        sdk.id: Seen(sdk, {flow.data.concept for flow in build.flows if flow.sdk == sdk.id and not flow.lead})
        for sdk in build.sdks
    }


def states(*classes, **declared):
    return {name: detection.found.state for name, detection in detect(*classes, **declared).items()}


def bundled(detection):
    return detection.data


@pytest.mark.parametrize("sdk", [sdk for sdk in CATALOGUE.sdks.values() if sdk.has_signatures], ids=lambda sdk: sdk.id)
def test_each_entry_is_found_by_its_example_and_by_each_string_alone(sdk):
    newest = tuple(text for row in sdk.collects for text in row.only_with)
    found = detect(sdk.example, main=calling(MAIN, sdk.example, strings=newest))
    assert list(found) == [sdk.id]
    assert (found[sdk.id].found.state, found[sdk.id].data) == (SdkState.LIVE, {row.data for row in sdk.collects})
    assert found[sdk.id].found.matches == (f"class {sdk.example}",)
    for text in sdk.strings:
        assert states(Class("a.b", (text,))) == {sdk.id: SdkState.LIVE}


def test_messaging_is_not_analytics():
    connector = "com.google.firebase.analytics.connector.AnalyticsConnector"
    assert states("com.google.firebase.messaging.FirebaseMessaging", connector) == {
        "firebase_messaging": SdkState.LIVE,
        "firebase_analytics": SdkState.STUB,
    }


@pytest.mark.parametrize(
    "name",
    [
        "com.google.android.gms.ads.identifier.AdvertisingIdClient",
        "com.google.android.gms.internal.ads",  # a class with a shrinker's name, not AdMob's package
        "com.facebook.react.ReactActivity",
        "com.adjust.sdktools.Helper",
        "io.branchless.Tree",
    ],
)
def test_look_alikes_are_no_sdk(name):
    assert states(name) == {}


def test_a_prefix_never_matches_the_apps_own_package():
    own = "io.branch.banking.Main"
    assert states(main=own, package="io.branch.banking", launcher=own) == {}


def test_a_call_to_an_absent_sdk_or_a_string_in_the_apps_own_code_finds_nothing():
    assert states(main=calling(MAIN, AD_VIEW, strings=("COUNTLY_STORE",))) == {}


@pytest.mark.parametrize(
    ("classes", "services", "reason"),
    [
        ([Class(AD_VIEW, strings=())], [], "its classes are empty"),
        (["com.google.android.gms.ads.R$string"], [], "generated classes"),
        (["com.google.ads.mediation.Adapter"], [], "other libraries ship"),
        (["com.google.android.gms.ads.a.a"], [], "other libraries ship"),
        ([], [AD_ACTIVITY], "its code is not in the build"),
    ],
)
def test_stubs_collect_nothing(classes, services, reason):
    detection = detect(*classes, services=services)["google_admob"]
    assert (detection.found.state, detection.data) == (SdkState.STUB, set())
    assert reason in detection.found.reason
    assert detection.found.matches


def test_a_packed_app_is_judged_by_its_manifest():
    assert states(main="com.stub.StubApp", services=[AD_ACTIVITY]) == {"google_admob": SdkState.LIVE}


def test_a_firebase_registrar_survives_renaming():
    registrar = "com.google.firebase.crashlytics.CrashlyticsRegistrar"
    discovery = Component(
        ComponentKind.SERVICE, "x.Discovery", meta_data=(f"com.google.firebase.components:{registrar}",)
    )
    found = detect(Class(registrar, strings=()), services=[discovery])["firebase_crashlytics"].found
    assert (found.state, found.matches[0]) == (SdkState.LIVE, f"manifest {registrar}")


@pytest.mark.parametrize(
    ("classes", "services", "state"),
    [
        pytest.param([], [], SdkState.STUB, id="not called"),
        pytest.param([calling("com.google.android.gms.internal.zzb", AD_VIEW)], [], SdkState.STUB, id="by its maker"),
        pytest.param([calling("com.acme.notes.Banner", AD_VIEW)], [], SdkState.LIVE, id="by the app"),
        pytest.param([calling("com.applovin.Adapter", AD_VIEW)], [], SdkState.LIVE, id="by a mediator"),
        pytest.param(["a.b"], [], SdkState.LIVE, id="perhaps by renamed code"),
        pytest.param(["com.unity3d.player.UnityPlayer"], [], SdkState.LIVE, id="perhaps by an engine"),
        pytest.param([], ["com.google.android.gms.ads.MobileAdsInitProvider"], SdkState.LIVE, id="starts itself"),
    ],
)
def test_an_sdk_that_came_with_a_bundle_of_libraries_needs_a_call(classes, services, state):
    admob = Class(AD_VIEW, CATALOGUE.sdks["google_admob"].strings * 2)
    assert states(admob, *classes, services=services)["google_admob"] is state


def test_a_container_starts_tag_manager():
    service = "com.google.android.gms.tagmanager.TagManagerService"
    assert states(service) == {"google_tag_manager": SdkState.STUB}
    assert states(service, files=("assets/containers/GTM-1.json",)) == {"google_tag_manager": SdkState.LIVE}


def test_an_old_version_does_not_collect_what_came_later():
    client = Class("com.google.android.gms.internal.appset.zzg", ("com.google.android.gms.appset.service.START",))
    assert "app_set_id" not in bundled(detect(AD_VIEW)["google_admob"])
    assert "app_set_id" in bundled(detect(AD_VIEW, client)["google_admob"])


@pytest.mark.parametrize(
    ("switches", "enables_later", "state"),
    [
        ({"firebase_analytics_collection_enabled": True}, False, SdkState.LIVE),
        ({"firebase_analytics_collection_enabled": None}, False, SdkState.LIVE),
        ({"firebase_analytics_collection_enabled": False}, False, SdkState.SWITCHED_OFF),
        ({"firebase_analytics_collection_enabled": False}, True, SdkState.LIVE),
        ({"firebase_analytics_collection_deactivated": True}, True, SdkState.SWITCHED_OFF),
    ],
)
def test_switches(switches, enables_later, state):
    main = Class(MAIN, calls=(f"{ANALYTICS}.setAnalyticsCollectionEnabled",) * enables_later)
    detection = detect(ANALYTICS, main=main, meta_data=switches)["firebase_analytics"]
    assert detection.found.state is state
    assert bool(detection.data) == (state is SdkState.LIVE)


def test_a_partial_switch_stops_only_its_data():
    detection = detect(ANALYTICS, meta_data={"google_analytics_adid_collection_enabled": False})["firebase_analytics"]
    assert bundled(detection) == {"installation_id", "ip_location", "app_interactions"}


@pytest.mark.parametrize(("target", "held", "gets_id"), [(32, [], True), (33, [], False), (33, [AD_ID], True)])
def test_the_advertising_id_needs_its_permission_from_android_13(target, held, gets_id):
    detection = detect(AD_VIEW, target_sdk=target, permissions=[INTERNET, *held])["google_admob"]
    assert ("advertising_id" in bundled(detection)) == gets_id


def test_without_internet_only_sdks_that_send_through_another_app_are_live():
    assert states(AD_VIEW, "com.android.billingclient.api.BillingClient", permissions=[]) == {
        "google_admob": SdkState.SWITCHED_OFF,
        "google_play_billing": SdkState.LIVE,
    }
