"""The kinds of value in the knowledge files, as pydantic checks them."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, StringConstraints, ValidationError

T = TypeVar("T")


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def full_permission(name: str) -> str:
    """The files leave out the platform's prefix."""
    return name if name.startswith(("com.", "android.")) else f"android.permission.{name}"


def first_fault(error: ValidationError) -> str:
    """Where it is and what is wrong, in one line."""
    fault = error.errors()[0]
    unknown = fault["type"] in ("extra_forbidden", "unexpected_keyword_argument")
    cause = "not a known setting" if unknown else fault["msg"].removeprefix("Value error, ")
    cause = cause[0].lower() + cause[1:]
    place = " ".join(f"#{step + 1}" if isinstance(step, int) else step for step in fault["loc"])
    return f"{place}: {cause}" if place else cause


def matching(pattern: str, fault: str) -> AfterValidator:
    """The text goes into the blank of `fault`, if that has one."""
    shape = re.compile(pattern)

    def check(text: str) -> str:
        if not shape.fullmatch(text):
            raise ValueError(fault.format(text))
        return text

    return AfterValidator(check)


Several = Annotated[tuple[T, ...], BeforeValidator(listed)]  # one alone needs no brackets
Text = Annotated[str, StringConstraints(pattern=r"\S")]
Texts = Several[Text]
Id = Annotated[str, matching(r"[a-z][a-z0-9_]*", "{!r} is no id: use lower-case letters, digits and underscores")]
Host = Annotated[
    str,
    matching(
        r"([a-z0-9*-]+\.)*[a-z0-9-]+\.[a-z]+(/\S*)?", "{!r} is no host, such as api.example.com or *.example.com/v1"
    ),
]
Permission = Annotated[Text, AfterValidator(full_permission)]
Packages = Several[
    Annotated[
        str,
        AfterValidator(lambda name: name.removesuffix("*").removesuffix(".")),
        matching(r"[\w$-]+(\.[\w$-]+)*", "{!r} is no package or class name, such as com.example.sdk"),
    ]
]
