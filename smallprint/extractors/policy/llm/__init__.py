"""The `llm` engine: a language model behind an OpenAI-compatible endpoint reads headings and passages."""

from smallprint.extractors.policy.llm.prompts import prompts_version

NAME = "llm"


def version(encoder: str | None, model: str) -> str:
    """All that decides a reading. The address is left out: reports are shared, and a port may change."""
    return f"{model} (prompts {prompts_version()}, encoder {encoder})"
