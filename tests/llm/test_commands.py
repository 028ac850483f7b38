"""The engine as users reach it: settings, audit, reanalyze, diff and batch."""

import pickle

import pytest

import smallprint
from smallprint.api.engines import choose_engine
from smallprint.api.example import FOLDER
from smallprint.corpus.batching import failures
from smallprint.extractors.policy.llm.endpoint import Endpoint
from smallprint.plumbing.errors import SmallprintError
from smallprint.store import Store
from tests.cli.running import run
from tests.corpus.manifests import POLICY, write_manifest
from tests.llm.scripted import error, in_turn, saying

pytest.importorskip("openai")

KEY = "sk-test-0123456789"
HOSTED = "https://models.example/v1"  # only ever resolved to settings, never asked


def said(result):
    return " ".join(result.stderr.split())


def test_an_audit_shows_tokens_and_stores_the_models_name_but_no_key(server, tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", KEY)
    server.script = saying(("email address", "1 collect: email address"))
    first, again = (run("audit", "--policy", POLICY, "--app", "a", "--format", "json", *server.flags) for _ in "12")
    assert "1 of 1 questions, 0 from the cache; 100 tokens in, 7 out" in said(first)
    assert "1 from the cache; 0 tokens in" in said(again)
    assert first.json() == again.json() == run("report", "a", "--format", "json").json()
    assert (first.json()["versions"]["engine"], first.json()["versions"]["model"].split()[0]) == ("llm", "scripted")
    stored = Store().load(Store().resolve("a")).model_dump_json()
    assert not any(secret in stored + first.stdout + first.stderr for secret in (KEY, server.url))


def test_an_endpoint_that_is_down_is_exit_2_and_nothing_is_stored(server, silent_url):
    result = run("audit", "--policy", POLICY, "--engine", "llm", "--llm-url", silent_url, "--llm-model", "m")
    assert (result.code, smallprint.apps()) == (2, [])
    assert f"error: {silent_url}: cannot be reached" in result.stderr


def test_only_a_policy_that_the_engine_is_to_read_is_sent(server, tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LLM_URL", server.url)
    monkeypatch.setenv("SMALLPRINT_LLM_MODEL", "scripted")
    (tmp_path / "notes.txt").write_text("Shopping: eggs, flour.")
    assert run("audit", "--policy", POLICY).code == 0
    assert run("audit", "--policy", "notes.txt", "--engine", "llm").code == 2
    assert run("audit", "--label", FOLDER / "2.0/data_safety.csv", "--engine", "llm").code == 0
    assert server.requests == []


def test_diff_warns_of_another_model_until_both_are_read_alike(server):
    for release, model in (("1.0", "small"), ("2.0", "large")):
        policy = FOLDER / release / "privacy.md"
        smallprint.audit(policy, app="a", release=release, engine="llm", llm_url=server.url, llm_model=model)
    (warning,) = smallprint.diff("a").warnings
    assert ("small" in warning.message, "large" in warning.message) == (True, True)
    assert "again with the llm engine: 2" in run("reanalyze", *server.flags).stdout
    assert smallprint.diff("a").warnings == ()


def test_a_failed_reanalysis_keeps_what_was_stored(server):
    smallprint.audit(POLICY, app="a")
    before = Store().digests()
    server.script = in_turn(error(401))
    assert (run("reanalyze", *server.flags).code, Store().digests()) == (2, before)


def test_a_batch_stops_with_its_endpoint_then_resumes_skips_and_counts(server, tmp_path, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", KEY)
    rows = [{"app": f"app{release}", "policy": FOLDER / release / "privacy.md"} for release in ("1.0", "2.0")]
    command = ["batch", write_manifest(tmp_path, rows), "--workers", "1", "--format", "json", *server.flags]
    server.script = in_turn("1 intro", error(401))
    stopped = run(*command, "--failures", "failed.csv")
    assert (stopped.code, f"{server.url}: refused the key" in stopped.stderr) == (2, True)

    server.script = saying()
    resumed = run(*command).json()
    assert (resumed["stored"] + resumed["unchanged"], resumed["failed"]) == (2, 0)
    assert (resumed["llm"]["requests"], resumed["llm"]["prompt_tokens"]) == (1, 100)
    assert run(*command).json()["unchanged"] == 2
    assert run(*command, "--llm-model", "another").json()["stored"] == 2
    assert {request.headers["authorization"] for request in server.requests} == {f"Bearer {KEY}"}


def test_waiting_for_the_model_is_not_held_against_an_app(server, tmp_path):
    server.script = lambda _: server.closing.wait(4) or "1 intro"
    manifest = write_manifest(tmp_path, [{"policy": POLICY}])
    summary = smallprint.batch(manifest, engine="llm", llm_url=server.url, llm_model="m", workers=1, timeout=4)
    assert (summary.stored, summary.failed) == (1, 0)


def test_what_a_worker_is_sent_holds_no_key(monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", KEY)
    assert KEY.encode() not in pickle.dumps(choose_engine("llm", HOSTED, "m"))


def test_an_argument_beats_the_environment_and_that_the_file(tmp_path, monkeypatch):
    (tmp_path / "smallprint.toml").write_text('[llm]\nurl = "http://localhost:1"\nmodel = "filed"\nconcurrency = 2\n')
    assert choose_engine("llm") == Endpoint("http://localhost:1/v1", "filed", concurrency=2)
    monkeypatch.setenv("SMALLPRINT_LLM_URL", f"{HOSTED}/chat/completions/")
    monkeypatch.setenv("SMALLPRINT_LLM_CONCURRENCY", "9")
    assert choose_engine("llm") == Endpoint(HOSTED, "filed", concurrency=9)
    assert choose_engine("llm", "http://[::1]:2/api", "given") == Endpoint("http://[::1]:2/api", "given", concurrency=9)


@pytest.mark.parametrize("url", [HOSTED, "http://localhost.example/v1", "http://127.0.0.1.example/v1"])
def test_a_file_that_the_user_did_not_name_cannot_send_text_away(tmp_path, url):
    (tmp_path / "smallprint.toml").write_text(f'[llm]\nurl = "{url}"\nmodel = "m"\n')
    with pytest.raises(SmallprintError, match="not on this machine"):
        choose_engine("llm")
    assert choose_engine("llm", config="smallprint.toml").url == url


def test_a_key_in_the_file_is_refused_unseen(tmp_path):
    (tmp_path / "smallprint.toml").write_text(f'[llm]\nkey = "{KEY}"\n')
    with pytest.raises(SmallprintError, match=r"llm key: not a known setting$"):
        choose_engine("llm")


@pytest.mark.parametrize(
    ("engine", "url", "model", "cause"),
    [
        ("llm", None, "m", "needs --llm-url"),
        ("llm", HOSTED, None, "needs --llm-model"),
        ("llm", HOSTED, " ", "needs --llm-model"),
        ("llm", HOSTED, "a\x1b", "printable"),
        ("model", HOSTED, None, "need --engine llm"),
        ("gpt", None, None, "choose model, rules or llm"),
        *(
            ("llm", url, "m", "http or https URL")
            for url in ("", KEY, "localhost:80", "file:///x", "http://", "http://a:b")
        ),
        *(("llm", url, "m", "http or https URL") for url in ("http://[", "http://a..b", "http://a b", "http://a\nb")),
        ("llm", f"https://me:{KEY}@models.example", "m", "cannot hold a user, password"),
        ("llm", f"{HOSTED}?key={KEY}", "m", "cannot hold a user, password"),
    ],
)
def test_bad_settings_are_refused_without_their_secrets(monkeypatch, engine, url, model, cause):
    monkeypatch.setenv("OPENAI_BASE_URL", HOSTED)
    with pytest.raises(SmallprintError, match=cause) as raised:
        choose_engine(engine, url, model)
    assert KEY not in str(raised.value)


@pytest.mark.parametrize(("name", "value"), [("CONCURRENCY", "0"), ("TIMEOUT", "nan"), ("MAX_TOKENS", "many")])
def test_a_bad_number_names_its_variable(monkeypatch, name, value):
    monkeypatch.setenv(f"SMALLPRINT_LLM_{name}", value)
    with pytest.raises(SmallprintError, match=f"^SMALLPRINT_LLM_{name}: "):
        choose_engine("llm", HOSTED, "m")


def test_a_cluster_stops_with_its_endpoint_too(server, tmp_path, silent_url):
    distributed = pytest.importorskip("distributed")
    manifest = write_manifest(tmp_path, [{"policy": POLICY}])
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    ) as cluster:
        options = ["--scheduler", cluster.scheduler_address, "--llm-url", silent_url, "--llm-model", "m"]
        result = run("batch", manifest, "--engine", "llm", *options)
    assert (result.code, f"{silent_url}: cannot be reached" in result.stderr) == (2, True)
    assert failures(manifest) == []
