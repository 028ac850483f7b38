"""The prompts, which are files beside this one."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Literal, TypedDict

_FOLDER = Path(__file__).with_name("texts")


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


@cache
def prompt(name: str) -> str:
    return (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").strip()


@cache
def guide() -> str:
    """The one by which the shipped model's passages were labelled."""
    return (_FOLDER.parent.parent / "guide.md").read_text(encoding="utf-8").strip()


def prompts_version() -> str:
    texts = (guide(), *(prompt(file.stem) for file in sorted(_FOLDER.glob("*.txt"))))
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:8]
