import contextlib
import gzip
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from smallprint.extractors.document.fetch import fetch_url
from smallprint.plumbing.errors import InputError, NoPolicyError

POLICY = b"We collect your email address."
RESPONSES = {
    "/policy": (200, {}, POLICY),
    "/moved": (301, {"Location": "/policy"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/to-file": (302, {"Location": "file:///policy.txt"}, b""),
    "/pdf": (200, {"Content-Type": "application/pdf; charset=utf-8"}, b"%PDF-1.4\xff\x00"),
    "/zipped": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 100_000)),
    "/announced": (200, {"Content-Length": "100000"}, b""),
    "/missing": (404, {}, b""),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/drip":
            with contextlib.suppress(OSError):
                for byte in b"HTTP/1.0 200 OK\r\n\r\n":
                    self.wfile.write(bytes([byte]))
                    time.sleep(0.05)
            return
        status, headers, body = RESPONSES[self.path]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    ("path", "body"),
    [("/policy", POLICY), ("/moved", POLICY), ("/pdf", b"%PDF-1.4\xff\x00")],
)
def test_fetching(site, path, body):
    assert fetch_url(site + path) == body


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/loop", "redirects more than"),
        ("/to-file", "valid http"),
        ("/zipped", "over the limit"),
        ("/announced", "over the limit"),
    ],
)
def test_failures_name_their_cause(site, path, cause):
    with pytest.raises(InputError, match=cause):
        fetch_url(site + path, max_bytes=1_000)


def test_an_error_status_is_no_policy(site):
    with pytest.raises(NoPolicyError, match="404 Not Found"):
        fetch_url(site + "/missing")


def test_a_dripping_server_meets_the_deadline(site):
    with pytest.raises(InputError, match="did not arrive within"):
        fetch_url(site + "/drip", deadline=0.2)


def test_a_closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="could not be fetched"):
            fetch_url(f"http://127.0.0.1:{reserved.getsockname()[1]}/")


@pytest.mark.parametrize("url", ["http://", "http://127.0.0.1:port/", "policy.html"])
def test_a_malformed_address(url):
    with pytest.raises(InputError, match="valid http"):
        fetch_url(url)


def test_a_transport_sees_every_hop_and_may_refuse_one(site):
    def answer(request):
        if request.url.path == "/policy":
            raise LookupError("refused")
        return httpx.Response(302, headers={"Location": "/policy"})

    with pytest.raises(LookupError, match="refused"):
        fetch_url(site + "/moved", transport=httpx.MockTransport(answer))
