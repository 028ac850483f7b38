"""Fetching a manifest's URLs politely, and only from addresses that the user allows."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field

import httpx
from tenacity import Retrying, retry_if_exception, stop_after_attempt

from smallprint.corpus import addresses
from smallprint.extractors.document.fetch import fetch_url
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.retry_after import retry_after

_TRY_AGAIN = frozenset({408, 429, 500, 502, 503, 504})
_HOSTS_REMEMBERED = 1_000


class FetchError(InputError):
    """A URL that gave no content."""


@dataclass(frozen=True)
class Manners:
    """One request to a host at a time. All times are in seconds."""

    pause: float = 1.0  # from the start of one request to a host to the start of the next
    attempts: int = 3
    backoff: float = 2.0  # before the second attempt; it doubles after that
    longest_wait: float = 120.0  # a host that asks for more is left alone, and its URLs fail at once


@dataclass
class _Host:
    turn: threading.Lock = field(default_factory=threading.Lock)
    not_before: float = 0.0
    users: int = 0

    def hold_off(self, seconds: float) -> None:
        self.not_before = max(self.not_before, time.monotonic() + seconds)


class _RefusedError(Exception):
    """No further attempt would help."""


class _BusyError(Exception):
    """A later attempt may succeed."""


class Fetcher:
    """Safe to share between threads."""

    def __init__(
        self,
        manners: Manners,
        allows: Callable[[str], bool] = addresses.is_public,
        resolve: Callable[[str, int], Sequence[str]] = addresses.resolve,
    ) -> None:
        self.manners, self._allows, self._resolve = manners, allows, resolve
        self.tls = httpx.create_ssl_context()
        self._hosts: dict[str, _Host] = {}
        self._lock = threading.Lock()

    def fetch(self, url: str, *, max_bytes: int, deadline: float) -> bytes:
        # The pause between attempts is the host's, which other URLs share, so each visit waits for it itself.
        attempts = Retrying(
            retry=retry_if_exception(_may_pass), stop=stop_after_attempt(self.manners.attempts), reraise=True
        )
        try:
            for attempt in attempts:
                backoff = self.manners.backoff * 2 ** (attempt.retry_state.attempt_number - 1)
                with attempt, closing(_Visit(self, backoff)) as visit:
                    content = visit.download(url, max_bytes, deadline)
        except (httpx.InvalidURL, UnicodeError) as error:
            raise FetchError(url, "is not a valid http(s) address") from error
        except _RefusedError as error:
            raise FetchError(url, str(error)) from error
        except _BusyError as error:
            raise FetchError(url, f"{error}, in {self.manners.attempts} attempts") from error
        except InputError as error:
            raise FetchError(url, error.cause) from error
        return content

    def checked_addresses(self, url: httpx.URL) -> Sequence[str]:
        try:
            found = self._resolve(url.raw_host.decode(), url.port or (443 if url.scheme == "https" else 80))
        except OSError as error:
            raise _BusyError("its host's name could not be resolved") from error
        if not all(map(self._allows, found)):
            raise _RefusedError("leads to a private or loopback address; --allow-private permits that")
        return found

    def join(self, name: str) -> _Host:
        with self._lock:
            if len(self._hosts) > _HOSTS_REMEMBERED:
                now = time.monotonic()
                self._hosts = {key: host for key, host in self._hosts.items() if host.users or host.not_before > now}
            host = self._hosts.setdefault(name, _Host())
            host.users += 1
            return host

    def leave(self, host: _Host) -> None:
        with self._lock:
            host.users -= 1


class _Visit(httpx.BaseTransport):
    """One attempt at one URL. Every request passes through here, so each redirect is checked and takes its turn."""

    def __init__(self, fetcher: Fetcher, backoff: float) -> None:
        self._fetcher, self._backoff = fetcher, backoff
        self._held: dict[str, _Host] = {}  # at most one, so that two visits cannot wait for each other
        self._last: _Host | None = None
        self._connections: list[httpx.HTTPTransport] = []

    def download(self, url: str, max_bytes: int, deadline: float) -> bytes:
        self._await_turn(httpx.URL(url).host)  # before the download's clock starts
        try:
            return fetch_url(url, deadline=deadline, max_bytes=max_bytes, transport=self)
        except Exception as error:
            if self._last and _may_pass(error):
                self._last.hold_off(self._backoff)
            raise

    def _await_turn(self, name: str) -> _Host:
        if name not in self._held:
            self._end_turn()
            host = self._last = self._fetcher.join(name)
            host.turn.acquire()
            self._held[name] = host
            wait = host.not_before - time.monotonic()
            if wait > self._fetcher.manners.longest_wait:
                raise _RefusedError("its host asks for a long pause (Retry-After); run the batch again later")
            time.sleep(max(0.0, wait))
        return self._held[name]

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if request.url.scheme not in ("http", "https") or not request.url.host:
            raise httpx.UnsupportedProtocol(str(request.url))
        host = self._await_turn(request.url.host)
        host.hold_off(self._fetcher.manners.pause)
        response = self._send(request, self._fetcher.checked_addresses(request.url))
        if response.status_code in _TRY_AGAIN:
            response.close()
            host.hold_off(max(self._backoff, retry_after(response.headers.get("Retry-After", ""))))
            raise _BusyError(f"answered with HTTP {response.status_code}")
        return response

    def close(self) -> None:
        self._end_turn()
        with suppress(IndexError):  # a download that ran out of time closes from its own thread too
            while True:
                self._connections.pop().close()

    def _send(self, request: httpx.Request, checked: Sequence[str]) -> httpx.Response:
        """Connects to a checked address itself, since a second look-up of the name could give another.

        The Host header and the certificate's name stay those of the URL.
        """
        # A pool of its own: one keyed by address would reuse a connection that was verified for another name.
        connection = httpx.HTTPTransport(verify=self._fetcher.tls)
        self._connections.append(connection)
        extensions = {**request.extensions, "sni_hostname": request.url.raw_host.decode()}
        failure: Exception = httpx.ConnectError("its host has no address")
        for address in checked:
            url = request.url.copy_with(host=address)
            try:
                return connection.handle_request(
                    httpx.Request(request.method, url, headers=request.headers, extensions=extensions)
                )
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                failure = error
        raise failure

    def _end_turn(self) -> None:
        with suppress(KeyError):
            _, host = self._held.popitem()
            host.turn.release()
            self._fetcher.leave(host)


def _may_pass(error: BaseException) -> bool:
    is_broken = isinstance(error.__cause__, httpx.TimeoutException | httpx.NetworkError | httpx.RemoteProtocolError)
    return is_broken or isinstance(error, _BusyError)
