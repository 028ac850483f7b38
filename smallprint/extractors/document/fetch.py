"""Downloading a policy."""

import threading
from concurrent.futures import Future
from importlib.metadata import version

import httpx

from smallprint.extractors.document.limits import MAX_BYTES
from smallprint.plumbing.errors import InputError, NoPolicyError

DEADLINE_SECONDS = 60.0
SILENCE_SECONDS = 20.0
MAX_REDIRECTS = 10


def fetch_url(
    url: str,
    *,
    deadline: float = DEADLINE_SECONDS,
    max_bytes: int = MAX_BYTES,
    transport: httpx.BaseTransport | None = None,
) -> bytes:
    """The body at an http(s) address, for `read_document`.

    Every failure is an `InputError`; an HTTP error status is the milder `NoPolicyError`. A `transport` sees each
    request, redirects included, and its own exceptions reach the caller unchanged.
    """
    # httpx times each read, not the whole, so a server that drips its headers could hold the caller for ever.
    outcome: Future[bytes] = Future()

    def download() -> None:
        try:
            outcome.set_result(_download(url, outcome, max_bytes, transport))
        except Exception as error:
            if not outcome.cancelled():
                outcome.set_exception(error)

    threading.Thread(target=download, daemon=True).start()
    try:
        return outcome.result(deadline)
    except TimeoutError:
        outcome.cancel()
        raise InputError(url, f"did not arrive within {deadline:g} seconds") from None
    except httpx.TimeoutException as error:
        raise InputError(url, f"did not answer within {SILENCE_SECONDS:g} seconds") from error
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
        raise InputError(url, "is not, or does not lead to, a valid http(s) address") from error
    except httpx.HTTPError as error:
        raise InputError(url, f"could not be fetched: {error}") from error


def _download(url: str, outcome: Future[bytes], max_bytes: int, transport: httpx.BaseTransport | None) -> bytes:
    headers = {
        "User-Agent": f"Mozilla/5.0 (compatible; smallprint/{version('smallprint')})",
        "Accept-Language": "en",
        "Accept-Encoding": "gzip",
    }
    with httpx.Client(headers=headers, timeout=SILENCE_SECONDS, transport=transport) as client:
        request = client.build_request("GET", url)
        # Redirects are followed here, because httpx would read each one's body without a limit.
        for _ in range(MAX_REDIRECTS + 1):
            response = client.send(request, stream=True)
            if response.next_request is None:
                return _read_body(response, url, outcome, max_bytes)
            response.close()
            request = response.next_request
    raise InputError(url, f"redirects more than {MAX_REDIRECTS} times")


def _read_body(response: httpx.Response, url: str, outcome: Future[bytes], max_bytes: int) -> bytes:
    if not response.is_success:
        status = f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()
        raise NoPolicyError(url, f"answered with HTTP {status}", "error-page")
    too_large = InputError(url, f"is over the limit of {max_bytes:,} bytes")
    announced = response.headers.get("Content-Length", "")
    if announced.isdecimal() and int(announced) > max_bytes:
        raise too_large
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > max_bytes:
            raise too_large
        if outcome.cancelled():
            break
    return bytes(body)
