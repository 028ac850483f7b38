"""As much CSS as it takes to see which text is set as a heading."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import tinycss2  # type: ignore[import-untyped]

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.lines import PLAIN, Style

_SIMPLE_SELECTOR = re.compile(r"[a-z\d]*\.[\w-]+", re.IGNORECASE)
_MAX_SHEET = 500_000  # characters. A larger one is a framework's, and takes a second to parse.
_LENGTH = re.compile(r"(\d{1,4}(?:\.\d+)?|\.\d+)(px|pt|rem|em|%)")
_PIXELS = {"px": 1.0, "pt": 4 / 3, "rem": PLAIN.size}
_NAMED_SIZES = {"x-small": 10.0, "small": 13.0, "medium": 16.0, "large": 18.0, "x-large": 24.0, "xx-large": 32.0}
_FONT_SIZES = {"1": 10.0, "2": 13.0, "3": 16.0, "4": 18.0, "5": 24.0, "6": 32.0, "+1": 18.0, "+2": 24.0, "-1": 13.0}
_TAG_STYLES = {
    **dict.fromkeys(("b", "strong", "th", "dt", "summary", "legend"), (("font-weight", "bold"),)),
    **dict.fromkeys(("i", "em"), (("font-style", "italic"),)),
    "u": (("text-decoration", "underline"),),
    "big": (("font-size", "120%"),),
    "pre": (("white-space", "pre"),),
}


class StyleSheet:
    """The rules whose selector is one class, with or without a tag. Editors and generators write no others."""

    def __init__(self, css: str) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        for rule in tinycss2.parse_stylesheet(css[:_MAX_SHEET], skip_comments=True):
            if rule.type == "qualified-rule":
                for selector in filter(_SIMPLE_SELECTOR.fullmatch, map(str.strip, _written(rule.prelude).split(","))):
                    self._rules.setdefault(selector, {}).update(_declarations(rule.content))

    def declared(self, tag: str, attributes: Mapping[str, str | None]) -> dict[str, str]:
        """What an element declares by its tag, classes and `style`, the later overriding the earlier."""
        found = dict(_TAG_STYLES.get(tag, ()))
        if tag == "font" and (size := _FONT_SIZES.get(attributes.get("size") or "")):
            found["font-size"] = f"{size}px"
        if classes := attributes.get("class"):
            if cue("bold_class").search(classes):
                found["font-weight"] = "bold"
            for name in classes.split():
                found.update(self._rules.get(f".{name}", ()))
                found.update(self._rules.get(f"{tag}.{name}", ()))
        return found | _inline(attributes.get("style") or "")


def restyle(style: Style, declared: Mapping[str, str]) -> Style:
    for name, value in declared.items():
        if name == "font-weight" and value != "inherit":
            style = style._replace(bold=value in ("bold", "bolder", "600", "700", "800", "900"))
        elif name == "font-style":
            style = style._replace(italic=value in ("italic", "oblique"))
        elif name.startswith("text-decoration") and "underline" in value:
            style = style._replace(underline=True)
        elif name == "font-size":
            style = style._replace(size=_size(value, style.size))
    return style


def _declarations(css: str | list[Any]) -> dict[str, str]:
    parsed = tinycss2.parse_blocks_contents(css, skip_comments=True)
    return {one.lower_name: _written(one.value).strip().lower() for one in parsed if one.type == "declaration"}


_inline = lru_cache(maxsize=1024)(_declarations)


def _written(tokens: Iterable[Any]) -> str:
    """Less what stands in brackets, which may nest deeper than Python recurses."""
    return "".join("()" if token.type.endswith(("block", "function")) else token.serialize() for token in tokens)


def _size(value: str, inherited: float) -> float:
    length = _LENGTH.fullmatch(value)
    if not length:
        return _NAMED_SIZES.get(value, inherited)
    unit = _PIXELS.get(length[2]) or (inherited if length[2] == "em" else inherited / 100)
    return min(round(float(length[1]) * unit, 1), 200.0) or inherited
