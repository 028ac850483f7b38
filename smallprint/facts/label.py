"""What a Play Data safety label declares."""

from enum import StrEnum

from smallprint.facts.base import Frozen, Notice


class Practice(StrEnum):
    COLLECT = "collect"
    SHARE = "share"


class LabelState(StrEnum):
    DECLARES = "declares"
    DECLARES_NONE = "declares-none"
    UNAVAILABLE = "unavailable"


class Declaration(Frozen):
    """One row. `optional` and `ephemeral` are None where the label's format does not say."""

    id: int
    play: str
    practice: Practice
    purposes: tuple[str, ...] = ()
    optional: bool | None = None
    ephemeral: bool | None = None


class LabelSummary(Frozen):
    state: LabelState
    encrypted: bool | None = None
    deletable: bool | None = None
    format: str = "console"
    shows_ephemeral: bool = True  # the public label hides ephemeral data; the Console form has it
    # Only a Console export tells these.
    families: bool | None = None
    has_accounts: bool | None = None
    missing_answers: tuple[str, ...] = ()  # the ids of questions over which Play refuses the file
    unasked_answers: tuple[str, ...] = ()


class Label(Frozen):
    summary: LabelSummary
    app: str | None = None  # the package that it is for, where the file says
    declarations: tuple[Declaration, ...] = ()
    warnings: tuple[Notice, ...] = ()
