"""Reading standards: how many expert readers must take a sentence as a disclosure before it counts as one."""

from enum import StrEnum

from smallprint.plumbing.errors import SmallprintError


class Standard(StrEnum):
    """From the laxest to the strictest."""

    LENIENT = "lenient"
    MAJORITY = "majority"
    STRICT = "strict"

    @property
    def least_agreement(self) -> float:
        return _LEAST_AGREEMENT[self]


# Where the estimate makes it likelier than not that two of three readers agree, and that all three do.
_LEAST_AGREEMENT = {Standard.LENIENT: 0.0, Standard.MAJORITY: 0.5, Standard.STRICT: 0.75}

DEFAULT_STANDARD = Standard.LENIENT


def standard_named(name: str) -> Standard:
    if name not in list(Standard):
        raise SmallprintError(f"there is no reading '{name}'; choose {', '.join(Standard)}")
    return Standard(name)
