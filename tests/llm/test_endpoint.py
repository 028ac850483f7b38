"""Faults of the endpoint, and what is and is not sent to it."""

import email.utils
import logging
import threading
import time
from contextlib import closing

import diskcache
import pytest

from smallprint.extractors.policy.llm.asking import Asker, LlmQuestion, Unanswered
from smallprint.extractors.policy.llm.endpoint import Endpoint, EndpointError, key_for
from smallprint.extractors.policy.llm.headings import Heading, parse_headings
from tests.llm.scripted import Raw, Server, completion, error, in_turn

KEY = "sk-test-0123456789"
FOUND = [Heading("Cookies", 1)]


def question(text="Cookies"):
    messages = [{"role": "system", "content": "Read."}, {"role": "user", "content": text}]
    return LlmQuestion(messages, parse_headings)


def ask(url, *texts, model="scripted", **settings):
    with closing(Asker(Endpoint(url, model, **settings))) as asker:
        return asker.ask([question(text) for text in texts or ["Cookies"]]), asker.usage


def test_a_reply_is_paid_for_once(server):
    server.script = in_turn("# Cookies")
    (first, paid), (second, free) = ask(server.url), ask(server.url)
    assert first == second == [FOUND]
    assert (paid.prompt_tokens, paid.completion_tokens, paid.cached) == (100, 7, 0)
    assert (free.prompt_tokens, free.cached, len(server.requests)) == (0, 1, 1)
    ask(server.url, model="another")
    assert len(server.requests) == 2


@pytest.mark.parametrize("damage", ["in another form", ["# Pickled"]])
def test_a_damaged_or_pickled_cache_entry_is_asked_again(server, tmp_path, damage):
    server.script = in_turn("# Cookies")
    ask(server.url)
    with diskcache.Cache(tmp_path / "replies") as cache:
        (key,) = cache
        cache[key] = damage
    assert (ask(server.url)[0], len(server.requests)) == ([FOUND], 2)


def test_the_cache_can_be_off_and_must_be_writable(server, tmp_path, monkeypatch):
    server.script = in_turn("# Cookies")
    monkeypatch.setenv("SMALLPRINT_LLM_CACHE", "off")
    assert (ask(server.url)[0], list(tmp_path.iterdir())) == ([FOUND], [])
    (tmp_path / "file").touch()
    monkeypatch.setenv("SMALLPRINT_LLM_CACHE", "file/replies")
    with pytest.raises(EndpointError, match="file/replies: cannot hold"):
        ask(server.url)


def test_a_malformed_reply_is_tried_again_with_a_reminder(server):
    server.script = in_turn("Certainly!", "# Cookies")
    answers, usage = ask(server.url)
    assert (answers, usage.requests, usage.prompt_tokens) == ([FOUND], 2, 200)
    assert "exactly the form" in server.requests[1].text


def test_a_reply_that_is_cut_off_gets_more_room_and_is_never_used_or_kept(server, tmp_path):
    server.script = in_turn(completion("# Cookies\n# Coo", finish="length"))
    assert ask(server.url, max_tokens=50)[0] == [Unanswered("the reply was cut off at 100 tokens")]
    assert [request.body["max_tokens"] for request in server.requests] == [50, 100]
    with diskcache.Cache(tmp_path / "replies") as cache:
        assert not list(cache)


@pytest.mark.parametrize(
    ("refuses", "answer"),
    [
        (lambda body: "max_tokens" in body, error(400, "Not supported. Use 'max_completion_tokens' instead.")),
        (lambda body: "temperature" in body, error(400, "'temperature' does not support 0 with this model")),
        (lambda body: body["messages"][0]["role"] == "system", error(400, "System role not supported")),
    ],
)
def test_what_a_server_refuses_is_left_out_from_then_on(server, refuses, answer):
    server.script = lambda request: answer if refuses(request.body) else "# Cookies"
    assert ask(server.url, "one", "two", concurrency=1)[0] == [FOUND, FOUND]
    assert ["two" in request.text for request in server.requests].count(True) == 1
    assert "Read." in server.requests[-1].body["messages"][0]["content"]


@pytest.mark.parametrize(
    "answer", [error(400, "too long for the context"), error(500, "too long"), error(413, "too long")]
)
def test_one_rejected_text_costs_only_its_chunk(server, answer):
    server.script = lambda request: answer if request.text == "long" else "# Cookies"
    (rejected, fine), _ = ask(server.url, "long", "short", concurrency=1)
    assert ("too long" in rejected.cause, fine) == (True, FOUND)


@pytest.mark.parametrize("fault", [error(429), error(503), error(502), error(500), None])
def test_a_passing_fault_is_waited_out(server, fault):
    server.script = in_turn(fault, fault, "# Cookies")
    assert ask(server.url)[0] == [FOUND]


@pytest.mark.parametrize("header", [lambda: "0.3", lambda: email.utils.formatdate(time.time() + 1.5, usegmt=True)])
def test_retry_after_is_respected(server, header):
    times = []

    def script(_):
        times.append(time.monotonic())
        return error(429, retry_after=header()) if len(times) == 1 else "# Cookies"

    server.script = script
    assert ask(server.url)[0] == [FOUND]
    assert times[1] - times[0] >= 0.3


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(401, f"Incorrect key {KEY[:9]}***"), r"refused the key \(HTTP 401\)$"),
        (error(403), "refused the key"),
        (error(404, "model not found"), "no model 'scripted'.*model not found"),
        (error(400, f"bad model for {KEY}"), r"refuses every request.*bad model for \[key\]"),
        (error(500), "refuses every request"),
        (error(502), "keeps failing"),
        (error(429, retry_after="soon"), "keeps failing"),
        (error(429, retry_after="86400"), "pause of 86,400 s"),
        (Raw(200, "<html>Welcome</html>"), "no chat completion came back: <html>"),
        (Raw(200, {"choices": []}), "no chat completion"),
        (Raw(200, "[" * 100_000), "no chat completion"),
        (Raw(200, " " * 5_000_000), "over 4,000,000 bytes"),
        (Raw(200, "{", {"Content-Length": "99"}), "cannot be reached"),
        (None, "cannot be reached"),
    ],
)
def test_an_endpoint_that_serves_nothing_is_named(server, monkeypatch, answer, cause):
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", KEY)
    server.script = in_turn(answer)
    with pytest.raises(EndpointError, match=cause) as raised:
        ask(server.url)
    assert str(raised.value).startswith(f"{server.url}: ")
    assert KEY[:9] not in str(raised.value)


def test_a_missing_key_is_asked_for(server):
    server.script = in_turn(error(401))
    with pytest.raises(EndpointError, match="set SMALLPRINT_LLM_KEY"):
        ask(server.url)


@pytest.mark.parametrize("trickles", [False, True])
def test_a_server_that_never_finishes_is_given_up(server, trickles):
    def trickle():
        while not server.closing.wait(0.02):
            yield b" "

    server.script = lambda _: Raw(200, trickle()) if trickles else server.closing.wait() and None
    with pytest.raises(EndpointError, match=r"no reply within 0\.2 s|cannot be reached"):
        ask(server.url, timeout=0.2)


def test_requests_at_once_are_bounded_and_answers_keep_their_order(server):
    together, flying, most = threading.Barrier(3), set(), []

    def script(request):
        flying.add(request.text)
        most.append(len(flying))
        together.wait(60)
        flying.remove(request.text)
        return f"# {request.text}"

    server.script = script
    answers, _ = ask(server.url, *"abcdefghi", concurrency=3)
    assert ([answer[0].text for answer in answers], max(most)) == (list("abcdefghi"), 3)


def test_a_redirect_is_not_followed(server):
    with Server() as elsewhere:
        server.script = in_turn(error(307, location=f"{elsewhere.url}/chat/completions"))
        with pytest.raises(EndpointError, match="redirects"):
            ask(server.url)
        assert elsewhere.requests == []


def test_nothing_meant_for_another_host_is_used(server, monkeypatch):
    with Server() as elsewhere:
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.setenv(name, "")
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", KEY)
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Token: {KEY}\nAuthorization: {KEY}")
        ask(server.url)
        assert elsewhere.requests == []
    headers = server.requests[0].headers
    assert (KEY in str(headers), "authorization" in headers) == (False, False)


def test_openais_variable_is_for_its_own_host(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    urls = ["https://api.openai.com/v1", "http://api.openai.com/v1", "https://api.openai.com.example/v1"]
    assert list(map(key_for, urls)) == [KEY, "", ""]


def test_the_key_is_sent_but_neither_logged_nor_cached(server, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", f"{KEY}\n")
    server.script = lambda request: f"# {request.headers['authorization']}"
    with caplog.at_level(logging.DEBUG):
        ask(server.url)
    cached = b"".join(file.read_bytes() for file in tmp_path.glob("replies/*"))
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert caplog.text
    assert b"# Bearer [key]" in cached
    assert KEY not in caplog.text + cached.decode("latin-1")


def test_a_key_that_cannot_be_sent_is_not_shown(server, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LLM_KEY", f"{KEY}\nmore")
    with pytest.raises(EndpointError, match=r"holds a character that no key has$"):
        ask(server.url)
