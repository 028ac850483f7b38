"""smallprint.toml: a project's review, form answers, standards, rules and catalogues, and language model."""

import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from smallprint.api.form_answers import checked_answers
from smallprint.api.sources import Location, Locations, as_names, load_file
from smallprint.facts.base import Frozen
from smallprint.facts.checklist import Regime, regimes_named
from smallprint.facts.review import Correction, Review, StatedFlow
from smallprint.facts.standard import DEFAULT_STANDARD, Standard, standard_named
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.fields import Several, first_fault
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError, SmallprintError

DEFAULT_PATH = Path("smallprint.toml")


class LlmSettings(Frozen):
    url: str | None = None
    model: str | None = None
    concurrency: int | None = Field(None, ge=1, le=256)
    timeout: float | None = Field(None, gt=0, le=86_400)
    max_tokens: int | None = Field(None, ge=1)


class Config(Review):
    catalogues: Several[Path] = ()
    rules: Several[Path] = ()  # folders or files
    reading: Standard = DEFAULT_STANDARD
    regimes: Annotated[tuple[Regime, ...], BeforeValidator(regimes_named)] = (Regime.PLAY,)  # of the checklist
    form: dict[str, Annotated[dict[str, Any], AfterValidator(checked_answers)]] = Field(default_factory=dict)  # by app
    llm: LlmSettings = Field(default_factory=LlmSettings)

    def given(self, reading: str | None = None, rules: Locations = None, regimes: Sequence[str] | None = None) -> Self:
        """A `reading` and `regimes` override the file's, and `rules` add to its own."""
        chosen: dict[str, Any] = {"rules": (*self.rules, *map(Path, as_names(rules)))}
        chosen |= {} if reading is None else {"reading": standard_named(reading)}
        return self.model_copy(update=chosen | ({} if regimes is None else {"regimes": regimes_named(regimes)}))


def load_config(
    location: Location | None = None,
    reading: str | None = None,
    rules: Locations = None,
    regimes: Sequence[str] | None = None,
) -> Config:
    config = Config() if location is None and not DEFAULT_PATH.exists() else _read(Path(location or DEFAULT_PATH))
    return config.given(reading, rules, regimes)


def _read(path: Path) -> Config:
    source = load_file(str(path))
    config = parse_config(decode_text(source.content, source.name), source.name)
    files = {"catalogues": config.catalogues, "rules": config.rules}
    return config.model_copy(update={name: tuple(path.parent / one for one in own) for name, own in files.items()})


def parse_config(text: str, name: str) -> Config:
    try:
        tables = tomllib.loads(text)
        for table in (table for table in Review.model_fields if isinstance(tables.get(table), dict)):
            raise SmallprintError(f"write each entry under [[{table}]], with two brackets")
        config = Config.model_validate(tables)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(name, f"is not valid TOML ({error})") from error
    except SmallprintError as error:
        raise InputError(name, str(error)) from error
    except ValidationError as error:
        raise InputError(name, first_fault(error)) from error
    resolved = {}
    for table in ("corrections", "flows"):
        try:
            resolved[table] = tuple(map(_with_ids, getattr(config, table)))
        except SmallprintError as error:
            raise InputError(name, f"{table}: {error}") from error
    return config.model_copy(update=resolved)


def _with_ids(entry: Correction | StatedFlow) -> Correction | StatedFlow:
    data = tuple(concept_id(Kind.DATA, one) for one in entry.data)
    if isinstance(entry, StatedFlow) and (wide := [one for one in data if load_ontology()[one].umbrella]):
        raise SmallprintError(f"'{wide[0]}' is too wide to be held against a policy or label; name the data itself")
    purposes = tuple(concept_id(Kind.PURPOSE, one) for one in entry.purposes)
    recipient = concept_id(Kind.ENTITY, entry.recipient) if entry.recipient else None
    return entry.model_copy(update={"data": data, "purposes": purposes, "recipient": recipient})


@lru_cache
def concept_id(kind: Kind, words: str) -> str:
    """From an id, a Play id or everyday words. A recipient that no list holds keeps its name."""
    if words in load_ontology() and load_ontology()[words].kind is kind:
        return words
    from smallprint.queries.parameters import Parameter

    try:
        return (Parameter.SDK if kind is Kind.ENTITY else Parameter(kind)).resolve(words)
    except SmallprintError:
        if kind is Kind.ENTITY:
            return words
        raise
