"""Every name is resolved by a stub, and every connection goes to this module's own server on loopback."""

import email.utils
import shutil
import ssl
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest

import smallprint
from smallprint.corpus.addresses import is_public
from smallprint.corpus.fetching import Fetcher, FetchError, Manners
from smallprint.plumbing.retry_after import retry_after
from smallprint.store import Store
from tests.corpus.manifests import APK, label_text, write_manifest

LOOPBACK = "127.0.0.1"
QUICK = Manners(pause=0, backoff=0)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append((self.headers["Host"].partition(":")[0], self.path, time.monotonic()))
        answers = site.pages[self.path]
        status, headers, body = answers.pop(0) if len(answers) > 1 else answers[0]
        time.sleep(site.delay)
        if status is None:
            return
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    """`pages` gives each path's answers in turn; the last repeats."""
    with ThreadingHTTPServer((LOOPBACK, 0), Handler) as server:
        server.requests, server.delay, server.pages = [], 0, {"/": [(200, {}, b"policy")]}
        server.url = lambda path="/", host="policies.test": f"http://{host}:{server.server_port}{path}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetcher(manners=QUICK, **stubs):
    return Fetcher(manners, **{"allows": lambda _: True, "resolve": lambda host, port: [LOOPBACK], **stubs})


def fetch(url, using=None):
    return (using or fetcher()).fetch(url, max_bytes=1000, deadline=60)


def gaps(site):
    return [later[2] - earlier[2] for earlier, later in pairwise(site.requests)]


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.1.2.3", "172.16.0.9", "192.168.1.9", "169.254.7.7", "100.64.0.9", "0.0.0.0", "224.0.0.9"),
        *("::1", "::", "fe80::9", "fd12::9", "fec0::9", "::ffff:127.0.0.1", "::10.1.2.3", "2002:a01:203::"),
        "64:ff9b::10.1.2.3",
    ],
)
def test_these_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.215.14", "::ffff:93.184.215.14", "64:ff9b::93.184.215.14", "2606:2800::1"])
def test_these_are_public(address):
    assert is_public(address)


def test_a_name_that_resolves_to_loopback_is_refused_unasked(site):
    with pytest.raises(FetchError, match="private or loopback"):
        fetch(site.url(), fetcher(allows=is_public))
    assert site.requests == []


def test_each_redirect_is_checked(site):
    site.pages["/old"] = [(302, {"Location": site.url(host="inner.test")}, b"")]
    # Two spellings of the one server's address, of which the first stands for a public one.
    names = {"policies.test": [LOOPBACK], "inner.test": [LOOPBACK, f"::ffff:{LOOPBACK}"]}
    with pytest.raises(FetchError, match="private or loopback"):
        fetch(site.url("/old"), fetcher(allows=LOOPBACK.__eq__, resolve=lambda host, port: names[host]))
    assert [request[:2] for request in site.requests] == [("policies.test", "/old")]


def test_the_connection_goes_to_the_address_that_was_checked(site):
    asked = []
    site.pages["/old"] = [(301, {"Location": "/"}, b"")]
    assert fetch(site.url("/old"), fetcher(resolve=lambda host, port: asked.append(host) or [LOOPBACK])) == b"policy"
    assert asked == [request[0] for request in site.requests] == ["policies.test"] * 2


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_is_held_against_the_urls_name_not_the_address(site, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=policies.test -addext subjectAltName=DNS:policies.test"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    site.get_request = lambda: (context.wrap_socket(site.socket.accept()[0], server_side=True), (LOOPBACK, 0))
    trusting = fetcher()
    trusting.tls.load_verify_locations(certificate)
    assert fetch(site.url().replace("http", "https"), trusting) == b"policy"
    with pytest.raises(FetchError, match="mismatch"):
        fetch(site.url(host="other.test").replace("http", "https"), trusting)


def test_a_redirect_to_another_scheme_is_refused(site):
    site.pages["/"] = [(302, {"Location": "ftp://policies.test/"}, b"")]
    with pytest.raises(FetchError, match="valid http"):
        fetch(site.url())


def test_retry_after_is_obeyed(site):
    site.pages["/"].insert(0, (429, {"Retry-After": "1"}, b""))
    assert fetch(site.url()) == b"policy"
    assert gaps(site)[0] >= 1


def test_a_host_that_asks_for_a_long_pause_is_left_alone(site):
    site.pages["/busy"] = [(503, {"Retry-After": "86400"}, b"")]
    shared = fetcher()
    for path in ("/busy", "/"):
        with pytest.raises(FetchError, match="long pause"):
            fetch(site.url(path), shared)
    assert len(site.requests) == 1
    assert fetch(site.url(host="other.test"), shared) == b"policy"


def test_retry_after_may_be_a_date_or_nonsense():
    assert 900 < retry_after(email.utils.formatdate(time.time() + 1000, usegmt=True)) <= 1000
    assert {retry_after(text) for text in ("", "soon", "-5", "²", "Wed, 21 Oct 2015 07:28:00 GMT")} == {0}


@pytest.mark.parametrize(("status", "requests"), [(500, 3), (None, 3), (404, 1)])
def test_only_what_may_pass_is_tried_again(site, status, requests):
    site.pages["/"] = [(status, {}, b"")]
    with pytest.raises(FetchError, match=str(status or "could not be fetched")):
        fetch(site.url(), fetcher(Manners(pause=0, backoff=0.05)))
    assert len(site.requests) == requests
    assert all(gap >= least for gap, least in zip(gaps(site), (0.05, 0.1), strict=False))


def test_a_host_gets_one_request_at_a_time(site):
    site.delay, shared = 0.05, fetcher()
    with ThreadPoolExecutor(5) as threads:
        assert set(threads.map(lambda _: fetch(site.url(), shared), range(5))) == {b"policy"}
    assert min(gaps(site)) >= site.delay


def test_requests_to_a_host_are_spaced(site):
    shared, started = fetcher(Manners(pause=0.2)), time.monotonic()
    for _ in range(3):
        fetch(site.url(), shared)
    assert time.monotonic() - started >= 0.4


def test_a_batch_fetches_each_url_once_and_only_when_allowed(tmp_path, site):
    site.pages = {"/label": [(200, {}, label_text().encode())], "/apk": [(200, {}, APK.read_bytes())]}
    urls = {name: site.url(f"/{name}", LOOPBACK) for name in ("label", "apk")}
    manifest = write_manifest(tmp_path, [{"app": f"app{number}", **urls} for number in range(70)])

    def batch(**options):
        return smallprint.batch(manifest, engine="rules", workers=1, host_delay=0, **options)

    assert (batch().failures[0].count, site.requests) == (70, [])
    assert (batch(allow_private=True).stored, len(site.requests)) == (70, 2)
    assert (batch(allow_private=True).unchanged, len(site.requests)) == (70, 2)
    assert (batch(allow_private=True, refetch=True).unchanged, len(site.requests)) == (70, 4)
    assert {source.name for source in smallprint.report("app69").inputs} == set(urls.values())
    assert not Store().path.with_suffix(".db.downloads").exists()
