"""What a person decided about an app, as smallprint.toml keeps it."""

import datetime
import hashlib
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from smallprint.facts.base import Frozen
from smallprint.ontology.fields import matching

ID_LENGTH = 10  # of a finding's id
LAPSED, CLEARED = "review-lapsed", "review-cleared"  # codes of warnings


_App = Annotated[str, matching("[^@]+", "it can name an app, but not a release")]
_Id = Annotated[str, matching("[0-9a-f]{10}", "'{}' is no finding's id: give all 10 lower-case digits")]
_Seen = Annotated[str, matching(r"(low|medium|high)/\w+", "only `smallprint review` writes this; leave it out")]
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

    finding: _Id
    reason: Annotated[str, matching(r".*\S.*", "a waiver needs a reason")]
    expires: datetime.date | None = None
    app: _App | None = None
    evidence: _Seen | None = None  # a digest of what the finding rested on; it lapses when that changes


class Decision(Signed):
    """Confirms a finding, or only adds a note to it."""

    app: _App
    finding: _Id
    confirmed: bool = False
    note: str = ""
    evidence: _Seen | None = None  # as a waiver's


class Says(StrEnum):
    COLLECTED = "collected"
    SHARED = "shared"
    WEBSITE = "website"  # what was read from the sentence is about a website, and not the app
    NOTHING = "nothing"  # what was read from it is not there


class Correction(Signed):
    """How a sentence is to be read, in every release that has its words."""

    app: _App
    sentence: Annotated[str, matching(r".*[^\W_].*", "give the policy's words")]
    says: Says
    data: Names = ()  # concept ids; for `website` and `nothing`, none means all that the sentence names
    recipient: str | None = None
    purposes: Names = ()
    under: str | None = None  # the lead-in, column title or heading that it must stand under
    note: str = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        discloses = self.says in (Says.COLLECTED, Says.SHARED)
        if discloses and not self.data:
            raise ValueError(f"say which `data` is {self.says}")
        if (self.recipient and self.says is not Says.SHARED) or (self.purposes and not discloses):
            raise ValueError('only "shared" takes a `recipient`, and only it and "collected" take `purposes`')
        return self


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


NO_REVIEW = Review.model_construct()


class AppliedCorrection(Frozen):
    correction: Correction
    text: str  # what the person says of the sentence, in words, with who and when
    statements: tuple[int, ...]  # none where it has lapsed
