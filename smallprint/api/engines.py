"""Which engine reads a policy and, for `llm`, at which endpoint: by argument, environment or smallprint.toml."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pydantic import ValidationError

from smallprint.api.config import DEFAULT_PATH, LlmSettings, load_config
from smallprint.api.sources import Location
from smallprint.extractors.policy import Engine, llm
from smallprint.extractors.policy.llm.asking import Asker, Progress
from smallprint.extractors.policy.llm.endpoint import Endpoint, base_url, is_loopback
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.plumbing.extras import require_extra

Choice = str | Endpoint  # an `Engine` or the llm engine, as plain data that a worker can be sent
Reader = str | Asker  # the same, ready to read


def choose_engine(
    engine: str, url: str | None = None, model: str | None = None, config: Location | None = None
) -> Choice:
    if engine == llm.NAME:
        require_extra("llm", "openai", feature="--engine llm")
        return _endpoint(url, model, config)
    if engine not in set(Engine):
        raise SmallprintError(f"there is no engine '{engine}'; choose {', '.join(Engine)} or {llm.NAME}")
    if url is not None or model is not None:
        raise SmallprintError("--llm-url and --llm-model need --engine llm")
    return Engine(engine)


@contextmanager
def opened(choice: Choice, progress: Progress | None = None) -> Iterator[Reader]:
    if isinstance(choice, Endpoint):
        with closing(Asker(choice, progress)) as asker:
            yield asker
    else:
        yield choice


def _endpoint(url: str | None, model: str | None, config: Location | None) -> Endpoint:
    filed, exported = load_config(config).llm, _exported()
    settings = filed.model_dump(exclude_none=True) | exported.model_dump(exclude_none=True)
    if url is not None:
        settings["url"] = base_url(url, "--llm-url")
    elif exported.url:
        settings["url"] = base_url(exported.url, _variable("url"))
    elif filed.url:
        settings["url"] = base_url(filed.url, f"{config or DEFAULT_PATH}: llm url")
        # The file in the working folder may be anyone's, and must not choose who gets the policy and the key.
        if config is None and not is_loopback(settings["url"]):
            cause = f"names {settings['url']}, which is not on this machine; to send the policy there, pass "
            raise InputError(str(DEFAULT_PATH), f"{cause}--llm-url, or --config {DEFAULT_PATH}")
    if model is not None:
        settings["model"] = model
    for name in ("url", "model"):
        if not settings.get(name, "").strip():
            raise SmallprintError(
                f"--engine llm needs --llm-{name}, {_variable(name)}, or {name} under [llm] in {DEFAULT_PATH}"
            )
    if not settings["model"].isprintable():
        raise SmallprintError("--llm-model must be printable text")
    return Endpoint(**settings)


def _exported() -> LlmSettings:
    values = {name: value for name in LlmSettings.model_fields if (value := os.environ.get(_variable(name)))}
    try:
        return LlmSettings.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        raise SmallprintError(f"{_variable(str(fault['loc'][0]))}: {fault['msg'].lower()}") from None


def _variable(setting: str) -> str:
    return f"SMALLPRINT_LLM_{setting.upper()}"
