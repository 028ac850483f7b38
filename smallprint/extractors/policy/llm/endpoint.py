"""Where a language model answers, and what asking it has cost."""

import ipaddress
import os
from dataclasses import dataclass
from urllib.parse import urlsplit, urlunsplit

from smallprint.facts.base import Frozen
from smallprint.plumbing.errors import InputError, SmallprintError

KEY_VARIABLE = "SMALLPRINT_LLM_KEY"


class EndpointError(InputError):
    """The endpoint or its cache serves no question, so there is no use in going on to another policy."""


@dataclass(frozen=True)
class Endpoint:
    """It holds no key, so it may be shown, hashed and sent to a worker."""

    url: str
    model: str
    concurrency: int = 4
    timeout: float = 300  # seconds for one reply
    max_tokens: int = 2048  # of one reply


class Usage(Frozen):
    questions: int = 0  # one for each chunk and each thing asked of it
    answered: int = 0  # of them so far, well or not
    cached: int = 0
    requests: int = 0  # replies received, second tries included
    prompt_tokens: int = 0  # as the endpoint counts them; a cached reply costs none
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})

    def __str__(self) -> str:
        tokens = f"{self.prompt_tokens:,} tokens in, {self.completion_tokens:,} out"
        if self.requests and not self.prompt_tokens:
            tokens = "the endpoint counts no tokens"
        return f"{self.answered:,} of {self.questions:,} questions, {self.cached:,} from the cache; {tokens}"


def base_url(url: str, origin: str) -> str:
    """The API's root. A refusal names `origin` and never quotes the URL, which may hold a secret."""
    try:
        parts = urlsplit(url.strip())
        is_sound = parts.scheme in ("http", "https") and parts.port != 0 and bool((parts.hostname or "").encode("idna"))
    except ValueError:
        is_sound = False
    if not is_sound or not url.strip().isprintable() or any(mark in url.strip() for mark in " \\"):
        raise SmallprintError(f"{origin} must be an http or https URL, such as http://127.0.0.1:8080/v1")
    if "@" in url or parts.query or parts.fragment:
        raise SmallprintError(f"{origin} cannot hold a user, password or query; put the key in {KEY_VARIABLE}")
    path = parts.path.rstrip("/")
    return urlunsplit((parts.scheme, parts.netloc, path.removesuffix("/chat/completions") if path else "/v1", "", ""))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def key_for(url: str) -> str:
    """OpenAI's own variable is used for OpenAI's own host alone."""
    parts = urlsplit(url)
    is_openai = (parts.scheme, parts.hostname) == ("https", "api.openai.com")
    for variable in (KEY_VARIABLE, "OPENAI_API_KEY") if is_openai else (KEY_VARIABLE,):
        if key := os.environ.get(variable, "").strip():
            if not (key.isascii() and key.isprintable()):
                raise EndpointError(url, f"{variable} holds a character that no key has")
            return key
    return ""
