"""PrivCORPUS's labels: the public page's lines, each behind a tag."""

import re

from smallprint.extractors.label.public import PublicLabel, read_security_practice
from smallprint.facts.label import Label
from smallprint.plumbing.errors import InputError

TAG = re.compile(r"<([ds]_(?:prac|detl|cata|attr|valu?))>", re.IGNORECASE)


def read(text: str, name: str) -> Label:
    label = PublicLabel(name, "tagged")
    pieces = TAG.split(text)[1:]
    lines = [(tag.lower(), " ".join(body.split())) for tag, body in zip(pieces[::2], pieces[1::2], strict=True)]
    for (tag, body), (next_tag, next_body) in zip(lines, [*lines[1:], ("", "")], strict=True):
        if tag == "d_prac":
            label.heading(body)
        elif tag == "d_attr":
            label.row(body, next_body if next_tag.startswith("d_val") else "")
        elif tag == "s_cata":
            read_security_practice(label.draft, body)
    if label.is_blank and any(tag == "d_attr" for tag, _ in lines):
        raise InputError(name, "has rows under no 'Data shared' or 'Data collected' heading; it must be in English")
    return label.finish()
