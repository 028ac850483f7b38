"""smallprint.toml: a project's waivers, form answers, reading standard, rules and catalogues, and language model."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from smallprint.api.sources import Location, Locations, as_names, load_file
from smallprint.extractors.decoding import decode_text
from smallprint.facts.base import Frozen
from smallprint.facts.errors import InputError
from smallprint.facts.review import Waiver
from smallprint.facts.standard import DEFAULT_STANDARD, Standard, standard_named

DEFAULT_PATH = Path("smallprint.toml")


class LlmSettings(Frozen):
    url: str | None = None
    model: str | None = None
    concurrency: int | None = Field(None, ge=1, le=256)
    timeout: float | None = Field(None, gt=0, le=86_400)
    max_tokens: int | None = Field(None, ge=1)


_Paths = Annotated[tuple[Path, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Config(Frozen):
    waivers: tuple[Waiver, ...] = ()
    catalogues: _Paths = ()
    rules: _Paths = ()  # folders or files
    reading: Standard = DEFAULT_STANDARD
    form: dict[str, dict[str, Any]] = Field(default_factory=dict)  # a person's answers, by app
    llm: LlmSettings = Field(default_factory=LlmSettings)


def load_config(location: Location | None = None, reading: str | None = None, rules: Locations = None) -> Config:
    """A `reading` given here overrides the file's, and `rules` add to its own."""
    config = Config() if location is None and not DEFAULT_PATH.exists() else _read(Path(location or DEFAULT_PATH))
    config = config.model_copy(update={"rules": (*config.rules, *map(Path, as_names(rules)))})
    return config if reading is None else config.model_copy(update={"reading": standard_named(reading)})


def _read(path: Path) -> Config:
    from smallprint.reasoning.findings import ID_LENGTH  # not above: a query that the index answers loads no reasoner

    source = load_file(str(path))
    try:
        config = Config.model_validate(tomllib.loads(decode_text(source.content, source.name)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(source.name, f"is not valid TOML ({error})") from error
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(f"#{step + 1}" if isinstance(step, int) else step for step in fault["loc"])
        cause = "not a known setting" if fault["type"] == "extra_forbidden" else fault["msg"].lower()
        raise InputError(source.name, f"{place}: {cause}") from error
    for waiver in config.waivers:
        if not waiver.reason.strip():
            raise InputError(source.name, f"the waiver of {waiver.finding} needs a reason")
        if not re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", waiver.finding):
            raise InputError(
                source.name, f"'{waiver.finding}' is no finding's id: give all {ID_LENGTH} lower-case digits"
            )
        if "@" in (waiver.app or ""):
            raise InputError(source.name, f"the waiver of {waiver.finding} can name an app, but not a release")
    files = {"catalogues": config.catalogues, "rules": config.rules}
    return config.model_copy(update={name: tuple(path.parent / one for one in own) for name, own in files.items()})
