"""A model-labelled reading of a whole policy. labels/findings/README.md defines each field."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from smallprint.facts.base import Frozen
from smallprint.lab.corpora.folder import labels_folder
from smallprint.ontology.files import read_yaml
from smallprint.ontology.play import play_purposes, play_types

PERSONAL, ANY = "personal", "any"


def _known(name: str) -> str:
    if name not in (*play_types(), *play_purposes(), PERSONAL, ANY):
        raise ValueError(f"{name} is no Play id")
    return name


PlayId = Annotated[str, AfterValidator(_known)]


class Denied(Frozen):
    type: PlayId
    party: Literal["first", "third"]
    action: Literal["access", "collect", "share"]


class Disclosed(Denied):
    grade: Literal["named", "implied"]
    exempt: Literal["service-provider", "legal", "user-initiated", "anonymous"] | None = None
    aside: bool = False
    purposes: tuple[PlayId, ...] = ()


class Quality(Frozen):
    template_blank: bool = False
    covers_app: bool = True
    contact: bool = True
    retention: bool = True


class AnswerKey(Frozen):
    app: str
    policy: str | None = None  # its file, where that is not PrivCORPUS's
    build: str | None = None
    is_policy: bool = True
    discloses: tuple[Disclosed, ...] = ()
    denies: tuple[Denied, ...] = ()
    general_purposes: dict[Literal["collect", "share"], tuple[PlayId, ...]] = Field(default_factory=dict)
    shares_in_general: bool = False
    sdks: tuple[str, ...] = ()
    deletion: Literal["offered", "refused", "silent"] = "silent"
    encryption: Literal["promised", "denied", "silent"] = "silent"
    contradictions: tuple[PlayId, ...] = ()
    quality: Quality = Quality()


def answer_keys(name: str) -> list[AnswerKey]:
    """Those of a draw, or of the builds."""
    return [
        AnswerKey.model_validate(read_yaml(path))
        for path in sorted((labels_folder() / "findings" / name).glob("*.yaml"))
    ]
