"""How a heading is put to the encoder, in training and in use."""

import re

_NUMBERING = re.compile(r"^\W*(?:(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)]|\d{1,2}\s)(?:\d{1,2}\b\.?)*\W*", re.IGNORECASE)
_LONGEST_HEADING = 20  # words; a longer one has run into its paragraph


def heading_text(heading: str) -> str:
    """A heading without its number and its closing colon or stop, which say nothing of its subject."""
    return " ".join(_NUMBERING.sub("", heading).split()[:_LONGEST_HEADING]).rstrip(".: ")
