"""URLs as they may be shown and stored. A login, and any part of a query, may be a secret."""

import hashlib
import re

# One slash will do, since a Path makes one of two. A password may hold "/", "?" or "#" unescaped.
_URL = re.compile(
    r"(?P<scheme>[a-z][a-z\d+.-]+:/+)(?:[^/?#:\[]*:(?!\d*(?:[/?#]|$))[^@]*@)?(?:[^/?#]*@)?"
    r"(?P<place>[^?#;]*)[^?#]*(?:\?(?P<query>[^#]*))?.*",
    re.IGNORECASE | re.DOTALL,
)
_CREDENTIAL = re.compile(r"[^=]*(token|key|sig|secret|auth|pass|pwd|credential|session|expires|x-amz-|x-goog-)", re.I)


def is_address(text: str) -> bool:
    return _URL.fullmatch(text) is not None


def without_secrets(name: str) -> str:
    """A URL's scheme, host and path. Any other name is left as it is."""
    url = _URL.fullmatch(name)
    return url["scheme"] + url["place"] if url else name


def without_credentials(text: str) -> str:
    """Keeps the parameters that are not named like a credential, as they may say which page is meant."""
    if not (url := _URL.fullmatch(text)):
        return text
    query = "&".join(pair for pair in (url["query"] or "").split("&") if not _CREDENTIAL.match(pair))
    return without_secrets(text) + (f"?{query}" if query else "")


def url_key(url: str) -> str:
    """Tells two URLs apart, and gives nothing of their queries away."""
    place, _, query = without_credentials(url).partition("?")
    return f"{place}?{hashlib.sha256(query.encode(errors='replace')).hexdigest()[:16]}" if query else place
