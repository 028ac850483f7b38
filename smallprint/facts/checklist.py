"""What a policy must contain, and whether this one does. Presence is all that it tells, never compliance."""

from enum import StrEnum

from smallprint.facts.base import Frozen
from smallprint.plumbing.errors import SmallprintError


class Regime(StrEnum):
    PLAY = "play"
    GDPR = "gdpr"
    CCPA = "ccpa"


def regimes_named(given: object) -> tuple[Regime, ...]:
    """From a list, or from names with commas between."""
    parts = given if isinstance(given, list | tuple) else [given]
    names = [name.strip().lower() for part in parts for name in str(part).split(",")]
    for name in (name for name in names if name not in list(Regime)):
        raise SmallprintError(f"there is no regime '{name}'; choose from {', '.join(Regime)}")
    return tuple(regime for regime in Regime if regime in names)


class Presence(StrEnum):
    FOUND = "found"
    NOT_FOUND = "not-found"
    UNCHECKED = "unchecked"  # the policy was not read whole, or the reader cannot look for this


class ChecklistItem(Frozen):
    id: str  # the same under each regime that asks for it
    regime: Regime
    regime_name: str
    title: str
    source: str  # the citation, such as "Art. 13(2)(a)"
    url: str
    applies: str | None = None  # where the source asks for it only in some cases, which
    presence: Presence
    statement: int | None = None
    quote: str | None = None
    reason: str | None = None  # why it is unchecked
