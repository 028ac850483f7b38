import os
import subprocess
import sys

import pytest

from smallprint.extractors.android import read_build
from smallprint.extractors.android.dex import body
from smallprint.extractors.android.flows import MAX_SITES
from smallprint.facts.claim import Party
from smallprint.facts.flow import Build, Evidence
from tests.android.fixture_apps import FIXTURES, analyse, by_recipient, files_of, permissions


@pytest.fixture(scope="module")
def build():
    return read_build([FIXTURES / "app.apk"])


def test_the_release_comes_from_the_manifest(build):
    assert (build.package, build.version_name, build.version_code) == ("com.acme.walks", "1.2", 7)
    assert build.unknown_packages == ("io.obscure.metrics",)
    assert Build.model_validate_json(build.model_dump_json()) == build


def test_each_flow_has_its_recipient_and_strongest_evidence(build):
    """Absent: night mode's location, a library's unused call, another setting, and URIs that are only written to."""
    assert {key: (flow.party, flow.evidence, flow.leaves_device) for key, flow in by_recipient(build).items()} == {
        ("android_id", "first"): (Party.FIRST, Evidence.REACHABLE, None),
        ("imei", "first"): (Party.FIRST, Evidence.CALLED, None),  # in a disabled service
        ("installed_apps", "first"): (Party.FIRST, Evidence.CALLED, None),
        ("phone_number", "first"): (Party.FIRST, Evidence.REACHABLE, None),  # through a neutral library
        ("precise_location", "first"): (Party.FIRST, Evidence.TRANSMITTED, True),
        ("advertising_id", "mixpanel"): (Party.THIRD, Evidence.REACHABLE, None),
        ("android_id", "mixpanel"): (Party.THIRD, Evidence.TRANSMITTED, True),
        ("user_id", "mixpanel"): (Party.THIRD, Evidence.CALLED, True),  # what `identify` is for
        ("mobile_carrier", "io.obscure.metrics"): (Party.UNKNOWN, Evidence.REACHABLE, None),
    }
    assert [flow.id for flow in build.flows] == list(range(len(build.flows)))


def test_what_an_sdk_collects_by_default_is_bundled(build):
    bundled = [flow for flow in build.flows if flow.evidence is Evidence.BUNDLED]
    assert bundled
    assert all(flow.sdk == "mixpanel" and flow.leaves_device and flow.basis and not flow.sites for flow in bundled)


def test_data_handed_to_an_sdk_names_the_call(build):
    (site,) = by_recipient(build)["android_id", "mixpanel"].sites
    assert (site.caller, site.argument) == ("com.acme.walks.Main.onCreate", "android_id")
    assert [(sink.kind, sink.api.rpartition(".")[2]) for sink in site.sinks] == [("sdk", "identify")]


def test_a_site_has_its_path_from_an_entry_point_and_its_permission(build):
    flows = by_recipient(build)
    path = flows["mobile_carrier", "io.obscure.metrics"].sites[0].path
    assert path == ("com.acme.walks.Main.onCreate", "io.obscure.metrics.Beacon.start")
    (clicked,) = flows["precise_location", "first"].sites
    assert (clicked.path, clicked.permission) == (
        ("com.acme.walks.Main.share",),
        "android.permission.ACCESS_FINE_LOCATION",
    )
    assert flows["installed_apps", "first"].sites[0].path == ()


def test_r8_hides_neither_the_apps_location_nor_the_sdks_id_and_adds_no_night_mode():
    analysis = analyse("app-shrunk")
    program, flows = analysis.app.program, by_recipient(analysis.build())
    assert not [name for name in program.class_sizes if "Twilight" in name or "Fused" in name or "Advertising" in name]
    assert program.classes_calling("android.location.LocationManager", "getLastKnownLocation")
    assert {data for data, _ in flows if "location" in data} == {"precise_location"}
    assert flows["precise_location", "first"].evidence is Evidence.TRANSMITTED
    assert {("advertising_id", "mixpanel"), ("android_id", "mixpanel")} <= flows.keys()


def data_read(**manifest):
    return {data for data, _ in by_recipient(analyse("app", **manifest).build())}


def test_no_flow_rests_on_a_missing_permission():
    assert data_read(permissions=permissions("INTERNET")) == {
        "android_id",
        "installed_apps",
        "mobile_carrier",
        "user_id",
    }


def test_coarse_location_is_approximate():
    assert "approximate_location" in data_read(permissions=permissions("ACCESS_COARSE_LOCATION"))
    assert "precise_location" not in data_read(permissions=permissions("ACCESS_COARSE_LOCATION"))


@pytest.mark.parametrize(("max_sdk", "held"), [(20, False), (21, True)])
def test_a_permission_counts_only_on_devices_that_the_app_runs_on(max_sdk, held):
    assert ("phone_number" in data_read(permissions={"android.permission.READ_PHONE_STATE": max_sdk})) == held


def test_an_sdk_that_is_switched_off_gets_no_flow():
    offline = {name: None for name in files_of("app").manifest.permissions if not name.endswith("INTERNET")}
    build = analyse("app", permissions=offline).build()
    assert [(sdk.id, sdk.state) for sdk in build.sdks] == [("mixpanel", "switched_off")]
    assert [flow for flow in build.flows if flow.party is Party.THIRD] == []


def test_outlined_calls_are_their_callers_and_data_crosses_dex_files():
    flows = by_recipient(read_build([FIXTURES / "bytecode.apk"]))
    assert {data: (flow.sites[0].caller, flow.evidence) for (data, _), flow in flows.items()} == {
        "android_id": ("com.acme.bytecode.Main.rareFormats", Evidence.TRANSMITTED),
        "imei": ("com.acme.bytecode.Second.outlined", Evidence.REACHABLE),
    }


def test_data_is_asked_for_and_sent_through_renamed_libraries():
    """Absent: the contract that the app never makes, and the API that its subclass replaces."""
    build = read_build([FIXTURES / "libraries.apk"])
    assert [(sdk.id, sdk.state) for sdk in build.sdks] == [("google_ml_kit", "live")]
    assert {key: flow.evidence for key, flow in by_recipient(build).items()} == {
        ("camera", "first"): Evidence.REACHABLE,
        ("photos", "first"): Evidence.REACHABLE,
        ("sim_serial", "first"): Evidence.REACHABLE,
        ("imei", "first"): Evidence.TRANSMITTED,
        ("imsi", "first"): Evidence.TRANSMITTED,
    }


@pytest.mark.parametrize("steps_short", [10**9, 1], ids=["while finding calls", "while tracing"])
def test_code_past_the_step_limit_is_analysed_without_taint(monkeypatch, steps_short):
    whole = analyse("app")
    expected = by_recipient(whole.build())
    monkeypatch.setattr(body, "MAX_STEPS", max(whole.app.bodies.steps - steps_short, 0))
    build = read_build([FIXTURES / "app.apk"])
    assert [notice.code for notice in build.warnings] == ["no-taint"]
    assert [sdk.id for sdk in build.sdks] == ["mixpanel"]
    flows = by_recipient(build)
    assert flows["precise_location", "first"].evidence is Evidence.REACHABLE
    assert flows["android_id", "first"].sites[0].caller == expected["android_id", "first"].sites[0].caller
    assert Evidence.TRANSMITTED not in {flow.evidence for flow in build.flows}


def test_sites_are_bounded_with_the_strongest_first():
    sites = by_recipient(analyse("taint").build())["imei", "first"].sites
    assert len(sites) == MAX_SITES
    assert all(site.sinks[0].kind == "network" for site in sites)


def test_reading_loads_no_nlp_and_ignores_the_hash_seed():
    script = (
        "import sys, pathlib; from smallprint.extractors.android import read_build;"
        "print(read_build([pathlib.Path(sys.argv[1])]).model_dump_json());"
        "assert not {'spacy', 'onnxruntime', 'androguard.core.dex', 'IPython'} & sys.modules.keys()"
    )
    command = [sys.executable, "-c", script, FIXTURES / "taint.apk"]
    outputs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1
