"""The cells that a PDF page's drawn lines enclose, by pdfplumber's table finder."""

import logging
from typing import TYPE_CHECKING, Any

from smallprint.extractors.document.limits import UnreadableError

if TYPE_CHECKING:
    from io import BytesIO

    from pdfplumber.page import Page

_THICKEST = 3  # points; a thicker shape that has no outline is a background
_MAX_RULES = 150  # each way. More are a drawing, on which the finder would take minutes.


def open_pages(file: "BytesIO") -> list["Page"]:
    import pdfplumber

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on fonts, which are not asked of it
    return pdfplumber.open(file).pages


def ruled_cells(page: "Page") -> list[list[tuple[float, float, float, float]]]:
    """Each table's cells as (left, top, right, bottom), from the page's top left corner."""
    from pdfplumber.table import merge_edges
    from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException
    from pdfplumber.utils.geometry import rect_to_edges

    rules = page.filter(_is_rule)
    try:
        edges = merge_edges([edge for edge in rules.edges if edge["orientation"]], *[_THICKEST] * 4)
    except (MalformedPDFException, PdfminerException) as error:
        raise UnreadableError("is a damaged PDF") from error
    page.close()  # frees its parsed characters
    walls = [edge for edge in edges if edge["orientation"] == "v" and edge["height"] > 2 * _THICKEST]
    floors = [edge for edge in edges if edge["orientation"] == "h" and edge["width"] > 2 * _THICKEST]
    if max(len(walls), len(floors)) > _MAX_RULES:
        return []
    frames = [edge for wall in walls if (frame := _frame(wall, floors)) for edge in rect_to_edges(frame)]
    tables = rules.find_tables({"explicit_vertical_lines": frames, "explicit_horizontal_lines": frames})
    x, y = page.bbox[:2]
    return [[(left - x, top - y, right - x, bottom - y) for left, top, right, bottom in t.cells] for t in tables]


def _is_rule(shape: dict[str, Any]) -> bool:
    return bool(shape.get("stroke")) or min(shape["width"], shape["height"]) <= _THICKEST


def _frame(wall: dict[str, Any], floors: list[dict[str, Any]]) -> dict[str, Any] | None:
    """The box around a vertical line and those that meet it. It closes a row cut by the page's end, and open sides."""
    met = [
        floor
        for floor in floors
        if floor["x0"] - _THICKEST < wall["x0"] < floor["x1"] + _THICKEST
        and wall["top"] - _THICKEST < floor["top"] < wall["bottom"] + _THICKEST
    ]
    if not met:
        return None
    left, right = max(floor["x0"] for floor in met), min(floor["x1"] for floor in met)
    return wall | {"x0": left, "x1": right, "width": right - left, "y0": 0, "y1": wall["height"], "doctop": 0}
