"""One entry of the ontology."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    DATA = "data"
    ENTITY = "entity"
    PURPOSE = "purpose"


@dataclass(frozen=True, slots=True)
class Concept:
    """Ids are permanent, and unique across kinds."""

    id: str
    kind: Kind
    label: str
    parents: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()  # written as patterns in the YAML: see wording.yaml
    context_phrases: tuple[str, ...] = ()  # with an everyday sense too, so they count only where the context fits
    example: str = ""  # a sentence in which the lexicon must find this concept
    play: tuple[str, ...] = ()  # the Play types or purposes that it names
    implies: tuple[str, ...] = ()  # the Play types that it only suggests
    privstruct: str | None = None
    app350: tuple[str, ...] = ()
    dpv: str | None = None  # the same DPV term, as `pd:Name` or `dpv:Advertising`
    dpv_broader: str | None = None  # the nearest wider one, where DPV has no equal
    umbrella: bool = False  # so wide that it discloses nothing specific unless the policy defines it
    sensitive: bool = False
