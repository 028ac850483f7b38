"""ASDUS (Gopinath et al. 2018): raw pages, with the titles that people marked in them."""

import hashlib
import html
import re
from pathlib import Path

from smallprint.extractors.document.lines import letters
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError

_MARKED_TITLE = re.compile(r"<h2\b[^>]*>(.*?)</h2>", re.DOTALL | re.IGNORECASE)


def held_out_pages(root: Path) -> dict[Path, set[str]]:
    """Two in five, by a hash of the site's name; the others shaped the reader. Titles are given by their letters."""
    marked = sorted(root.glob("asdus/*/gold.html"))
    if not marked:
        raise InputError(str(root / "asdus"), f"not found; unpack the asdus corpus in {root}")
    return {
        gold.with_name("priv.html"): _marked_titles(gold)
        for gold in marked
        if hashlib.sha256(f"asdus-1:{gold.parent.name}".encode()).digest()[0] % 5 < 2
    }


def _marked_titles(gold: Path) -> set[str]:
    titles = _MARKED_TITLE.findall(decode_text(gold.read_bytes(), gold.name))
    return {letters(html.unescape(re.sub(r"<[^>]*>", "", title))) for title in titles} - {""}
