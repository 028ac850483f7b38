"""What a person decided about an app, as smallprint.toml keeps it."""

import datetime
import hashlib
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field

from smallprint.facts.base import Frozen

ID_LENGTH = 10  # of a finding's id


def _an_app(name: str) -> str:
    if "@" in name:
        raise ValueError("can name an app, but not a release")
    return name


_App = Annotated[str, AfterValidator(_an_app)]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Signed(Frozen):
    by: str | None = None
    date: datetime.date | None = None

    @property
    def author(self) -> str:
        """ "Ana (2026-05-04)", or "a reviewer"."""
        return (self.by or "a reviewer") + (f" ({self.date})" if self.date else "")


class Waiver(Signed):
    """Dismisses a finding."""

    finding: str
    reason: str
    expires: datetime.date | None = None
    app: _App | None = None
    evidence: str | None = None  # a digest of what the finding rested on; it lapses when that changes


class Decision(Signed):
    """Confirms a finding, or only adds a note to it."""

    app: _App
    finding: str
    confirmed: bool = False
    note: str = ""
    evidence: str | None = None  # as a waiver's


class Says(StrEnum):
    COLLECTED = "collected"
    SHARED = "shared"
    WEBSITE = "website"  # what was read from the sentence is about a website, and not the app
    NOTHING = "nothing"  # what was read from it is not there


class Correction(Signed):
    """How a sentence is to be read, in every release that has its words."""

    app: _App
    sentence: str
    says: Says
    data: Names = ()  # concept ids; for `website` and `nothing`, none means all that the sentence names
    recipient: str | None = None
    purposes: Names = ()
    heading: str | None = None  # tells apart sentences that have the same words
    note: str = ""


class StatedFlow(Signed):
    """Data that leaves the device, though no code shows it."""

    app: _App
    data: Names = Field(min_length=1)
    recipient: str | None = None  # none for the developer's own servers
    shared: bool | None = None  # in Play's sense; by default what the recipient's kind suggests
    purposes: Names = ()
    note: str = ""


class Review(Frozen):
    waivers: tuple[Waiver, ...] = ()
    decisions: tuple[Decision, ...] = ()
    corrections: tuple[Correction, ...] = ()
    flows: tuple[StatedFlow, ...] = ()

    def of(self, app: str) -> Self:
        """With only the entries that hold for this app."""
        own = {
            name: tuple(one for one in getattr(self, name) if one.app in (None, app)) for name in Review.model_fields
        }
        return self.model_copy(update=own)

    @property
    def fingerprint(self) -> str:
        """Changes whenever the entries would change some report, and so when a waiver expires. Empty for none."""
        entries = [one.model_dump_json() for name in Review.model_fields for one in getattr(self, name)]
        entries += (one.finding for one in self.waivers if one.expires and one.expires < datetime.date.today())
        return hashlib.sha256("\n".join(entries).encode()).hexdigest()[:16] if entries else ""


class AppliedCorrection(Frozen):
    correction: Correction
    text: str  # what the person says of the sentence, in words, with who and when
    statements: tuple[int, ...]  # none where it has lapsed
