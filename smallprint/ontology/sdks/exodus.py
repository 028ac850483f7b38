"""Exodus Privacy's tracker list as catalogue entries. It gives signatures and categories, never the data collected."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from smallprint.ontology.sdks.entries import Sdk
from smallprint.plumbing.errors import InputError

ROLES = {"Advertisement": "advertiser", "Analytics": "analytics_provider", "Crash reporting": "crash_reporter"}
_PACKAGE = re.compile(r"[\w$]+(\.[\w$]+)+")
_DOMAIN = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+")


def is_exodus(document: Any) -> bool:
    return isinstance(document, dict) and "trackers" in document


def read_trackers(path: Path, document: dict[str, Any]) -> Iterator[Sdk]:
    trackers = document["trackers"]
    if isinstance(trackers, dict):
        trackers = list(trackers.values())
    if not isinstance(trackers, list):
        raise InputError(str(path), "trackers: expected Exodus's trackers, by id or as a list")
    for position, tracker in enumerate(trackers, 1):
        try:
            yield _tracker(tracker)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            cause = f"tracker {position}: expected an id, a name, and signatures as text"
            raise InputError(str(path), cause) from error


def _tracker(tracker: dict[str, Any]) -> Sdk:
    number, name = int(tracker["id"]), tracker["name"].strip()
    roles = (ROLES[category] for category in tracker.get("categories") or () if category in ROLES)
    return Sdk(
        id=f"exodus_{number}",
        name=name,
        # Nobody has checked which of these names are ordinary words, and dozens are.
        common_names=(name,),
        roles=tuple(roles),
        packages=_literals(tracker.get("code_signature"), _PACKAGE),
        domains=_literals(tracker.get("network_signature"), _DOMAIN),
        source=f"https://reports.exodus-privacy.eu.org/trackers/{number}/",
        exodus=(number,),
    )


def _literals(signature: str | None, shape: re.Pattern[str]) -> tuple[str, ...]:
    """The alternatives of a signature that are plain names. It is a regular expression, but is never run as one."""
    alternatives = (part.replace("\\", "").strip(" .*") for part in (signature or "").split("|"))
    return tuple(dict.fromkeys(name for name in alternatives if shape.fullmatch(name)))
