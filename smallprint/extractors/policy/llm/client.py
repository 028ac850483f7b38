"""One chat completion from an OpenAI-compatible endpoint, with the waiting and adapting that servers need."""

import json
import re
import threading
import time
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

import openai
from tenacity import RetryCallState, Retrying

from smallprint.extractors.policy.llm.endpoint import KEY_VARIABLE, Endpoint, EndpointError, is_loopback, key_for
from smallprint.extractors.policy.llm.prompts import Message
from smallprint.plumbing.retry_after import retry_after

FIRST_PAUSE = 0.5  # seconds; it doubles with each try
LONGEST_PAUSE = 300.0
_TRIES = 3
_TRIES_WHEN_BUSY = 8
_BUSY = (429, 503)  # llama.cpp answers 503 while it loads its model
_REJECTED = (400, 413, 422, 500, 501)  # what one request can earn from a server that is well
_SILENCES = (openai.APIConnectionError, ConnectionError, TimeoutError)
_CONNECT_SECONDS = 10.0
_LARGEST_BODY = 4_000_000
_SHORTEST_SECRET = 8  # a shorter key is a placeholder, and blanking it would spoil ordinary words
# The client adds headers from OPENAI_* variables, which are meant for another host, and some about this machine.
_SENT_HEADERS = frozenset({"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"})
_CLIENTS_OWN_HEADER = "x-stainless-raw-response"  # by which it remembers that the body is to be streamed
_GREETING: list[Message] = [{"role": "user", "content": "Hello"}]


class Completion(NamedTuple):
    text: str
    is_cut_off: bool
    prompt_tokens: int
    completion_tokens: int


class RejectedError(Exception):
    """The endpoint works, but not for this text: it is too long for the model, say, or a filter stopped it."""


class _Quirk(Enum):
    """A part of the request that some servers refuse, by the words of their refusal."""

    RENAMED_LIMIT = r"max_completion_tokens['\"`]? instead|max_tokens['\"`]? is not supported"
    NO_TEMPERATURE = r"temperature"
    NO_SYSTEM_ROLE = r"system role|system message|roles must alternate"


class Client:
    """Threads may share one. `stop` ends their waiting."""

    def __init__(self, endpoint: Endpoint, stop: threading.Event) -> None:
        self._endpoint = endpoint
        self._stop = stop
        self._key = key_for(endpoint.url)
        self._quirks: frozenset[_Quirk] = frozenset()
        self._resume_at = 0.0
        self._api = openai.OpenAI(
            base_url=endpoint.url,
            api_key="unused",  # the real one is added as the request leaves, so no log of the client's can hold it
            max_retries=0,
            timeout=openai.Timeout(endpoint.timeout, connect=min(endpoint.timeout, _CONNECT_SECONDS)),
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,
                trust_env=not is_loopback(endpoint.url),  # a proxy would take a local request off the machine
                event_hooks={"request": [self._set_headers]},
            ),
        )

    def close(self) -> None:
        self._api.close()

    def complete(self, messages: Sequence[Message], max_tokens: int) -> Completion:
        try:
            return self._adapting(messages, max_tokens)
        except RejectedError:
            try:
                self._adapting(_GREETING, 16)
            except RejectedError as refusal:
                raise self._fault(f"refuses every request for '{self._endpoint.model}': {refusal}") from None
            raise

    def _adapting(self, messages: Sequence[Message], max_tokens: int) -> Completion:
        """What had to be left out for a request to succeed is left out from then on."""
        quirks = self._quirks
        while True:
            try:
                reply = self._persisting(self._request(messages, max_tokens, quirks))
            except RejectedError as refusal:
                named = {quirk for quirk in _Quirk if re.search(quirk.value, str(refusal), re.IGNORECASE)} - quirks
                if not named:
                    raise
                quirks |= named
            else:
                self._quirks |= quirks
                return reply

    def _request(self, messages: Sequence[Message], max_tokens: int, quirks: frozenset[_Quirk]) -> dict[str, Any]:
        if _Quirk.NO_SYSTEM_ROLE in quirks and messages[0]["role"] == "system":
            system, first, *rest = messages
            messages = [{"role": "user", "content": f"{system['content']}\n\n{first['content']}"}, *rest]
        request: dict[str, Any] = {"model": self._endpoint.model, "messages": messages}
        request["max_completion_tokens" if _Quirk.RENAMED_LIMIT in quirks else "max_tokens"] = max_tokens
        if _Quirk.NO_TEMPERATURE not in quirks:
            request["temperature"] = 0
        return request

    def _persisting(self, request: Mapping[str, Any]) -> Completion:
        attempts = Retrying(
            before=lambda _: self._await_turn(),
            retry=lambda state: state.attempt_number < _tries_for(_failure(state)),
            wait=self._pause,
            sleep=self._hold_off,
        )
        try:
            return self._reply_in(attempts(self._post, request))
        except openai.APIStatusError as error:
            raise self._refusal(error) from None
        except _SILENCES as error:
            raise self._fault(self._silence(error)) from None

    def _pause(self, state: RetryCallState) -> float:
        pause: float = FIRST_PAUSE * 2 ** (state.attempt_number - 1)
        if isinstance(error := _failure(state), openai.APIStatusError):
            pause = max(pause, retry_after(error.response.headers.get("retry-after", "")))
            if pause > LONGEST_PAUSE:
                raise self._fault(f"asks for a pause of {pause:,.0f} s (HTTP {error.status_code}); try later")
        return pause

    def _hold_off(self, pause: float) -> None:
        self._resume_at = max(self._resume_at, time.monotonic() + pause)  # for every thread

    def _await_turn(self) -> None:
        while (left := self._resume_at - time.monotonic()) > 0 and not self._stop.wait(left):
            pass
        if self._stop.is_set():
            raise self._fault("the run has ended")

    def _post(self, request: Mapping[str, Any]) -> bytes:
        """The client's time limit starts anew with every byte, so a server that trickles needs one of ours."""
        deadline = time.monotonic() + self._endpoint.timeout
        body = bytearray()
        try:
            with self._api.chat.completions.with_streaming_response.create(**request) as response:
                for piece in response.iter_bytes():
                    body += piece
                    if len(body) > _LARGEST_BODY or time.monotonic() > deadline:
                        break
        except Exception as error:
            # A broken body raises the transport's own errors, and that is httpx or httpx2 by the client's version.
            if type(error).__module__.startswith("httpx"):
                raise ConnectionError(str(error)) from error
            raise
        if len(body) > _LARGEST_BODY:
            raise RejectedError(f"the reply is over {_LARGEST_BODY:,} bytes")
        if time.monotonic() > deadline:
            raise TimeoutError
        return bytes(body)

    def _reply_in(self, body: bytes) -> Completion:
        try:
            completion = json.loads(body)
            choice = completion["choices"][0]
            content = choice["message"].get("content") or ""
            if isinstance(content, list):
                content = "".join(part.get("text", "") for part in content)
            usage = completion.get("usage") or {}
            tokens = [int(usage.get(f"{side}_tokens") or 0) for side in ("prompt", "completion")]
            return Completion(self._without_key(content), choice.get("finish_reason") == "length", *tokens)
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise RejectedError(
                f"no chat completion came back: {self._quoted(body.decode(errors='replace'))}"
            ) from None

    def _refusal(self, error: openai.APIStatusError) -> Exception:
        status = error.status_code
        if status in (401, 403):  # not quoted, since such a reply may show a part of the key
            return self._fault(
                f"refused the key (HTTP {status})" if self._key else f"needs a key (HTTP {status}): set {KEY_VARIABLE}"
            )
        if status < 400:
            return self._fault(f"redirects (HTTP {status}), which is not followed; give the final address")
        message = error.body.get("message") if isinstance(error.body, dict) else None
        said = f"HTTP {status}: {self._quoted(str(message or error.body or ''))}".rstrip(": ")
        if status == 404:
            return self._fault(f"has no chat API there, or no model '{self._endpoint.model}' ({said})")
        return RejectedError(said) if status in _REJECTED else self._fault(f"keeps failing ({said})")

    def _silence(self, error: Exception) -> str:
        if isinstance(error, openai.APITimeoutError | TimeoutError):
            return f"gave no reply within {self._endpoint.timeout:g} s (SMALLPRINT_LLM_TIMEOUT)"
        return f"cannot be reached ({self._quoted(str(error.__cause__ or error))})"

    def _fault(self, cause: str) -> EndpointError:
        return EndpointError(self._endpoint.url, cause)

    def _quoted(self, text: str) -> str:
        return " ".join(self._without_key(text).split())[:300]

    def _without_key(self, text: str) -> str:
        text = text.encode(errors="replace").decode()  # JSON can carry half of a surrogate pair
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text

    def _set_headers(self, request: Any) -> None:
        for name in set(request.headers) - _SENT_HEADERS - {_CLIENTS_OWN_HEADER}:
            del request.headers[name]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"


def _failure(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _tries_for(error: BaseException | None) -> int:
    if not isinstance(error, openai.APIStatusError):
        return _TRIES if isinstance(error, _SILENCES) else 1
    status = error.status_code
    if error.code == "insufficient_quota" or not (status in (408, 409, 429) or (status >= 500 and status != 501)):
        return 1
    return _TRIES_WHEN_BUSY if status in _BUSY else _TRIES
