"""Which app some inputs are of: the id to store them under, and the ids that they carry."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from smallprint.api.sources import is_url
from smallprint.facts.base import Notice
from smallprint.facts.claim import Policy
from smallprint.facts.flow import Build
from smallprint.facts.label import Label

_HOST = re.compile(r"//\[?([^/\]]*?)\]?(?::\d*)?(?:/|$)")
_APP_ID = r"((?-i:[a-z])\w*(?:\.[a-z]\w*)+)"
_IN_A_PLAY_LINK = re.compile(rf"play\.google\.com/store/apps/\w+\?(?:\S{{0,200}}?&)?id={_APP_ID}", re.IGNORECASE)
_IN_WORDS = re.compile(rf"\b(?:package (?:name|id)|app(?:lication)? ?id)(?: is)?\W{{1,4}}{_APP_ID}", re.IGNORECASE)
# Policies link to Play services, and to the advertisers' app for opting out.
_LINKED_BY_ALL = ("com.google.", "com.android.", "com.DAA.")


def plain_app_id(name: str) -> str:
    """Of an input's name as it is shown: a file's without its ending, or a URL's host."""
    host = _HOST.search(name.lower()) if is_url(name) else None
    return ((host[1] if host else Path(name).stem) or "app").replace("@", "_")


def default_app_id(name: str, origins: Sequence[str], origins_of: Callable[[str], set[str] | None]) -> str:
    """The plain id, unless an app from other places has it: many a policy is `privacy.md`, or on a shared host."""
    plain = plain_app_id(name)
    own = f"{plain}-{hashlib.sha256(repr(sorted(origins)).encode()).hexdigest()[:6]}"
    theirs = origins_of(plain)
    if theirs is not None and (theirs.issuperset(origins) or (theirs and theirs.issubset(origins))):
        return plain
    return plain if theirs is None and origins_of(own) is None else own


def mismatch_warnings(policy: Policy | None, label: Label | None, build: Build | None) -> Iterator[Notice]:
    if label and label.app and build and label.app != build.package:
        message = (
            f"The label is that of {label.app}, but the build is {build.package}. "
            "If they are two apps, the findings against the label mean nothing."
        )
        yield Notice(code="label-of-another-app", message=message)
    kind, package = ("build is", build.package) if build else ("label is that of", label.app if label else None)
    named = _named_in(policy) if policy and package else []
    if named and package not in named:
        message = (
            f"The policy names the app {', '.join(named[:3])}, but the {kind} {package}. "
            "If it is another app's policy, the findings against it mean nothing."
        )
        yield Notice(code="policy-of-another-app", message=message)


def _named_in(policy: Policy) -> list[str]:
    document = policy.document
    text = "\n".join([document.text, *(link.url for block in document.blocks for link in block.links)])
    found = {*_IN_A_PLAY_LINK.findall(text), *_IN_WORDS.findall(text)}
    return sorted(app for app in found if not app.startswith(_LINKED_BY_ALL))
