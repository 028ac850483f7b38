"""Policies from text, with nothing read in them, so that no test here rests on a model's weights."""

import numpy as np

from smallprint.extractors.document import read_document
from smallprint.extractors.versions.alignment import align
from smallprint.facts.claim import Policy
from smallprint.reasoning import reason
from smallprint.reasoning.diff import compare
from tests.reasoning.builders import release

OPENING = """# Marshlight Privacy Policy

Last updated: 2 March 2026

Marshlight Ltd makes the Marshlight app. This privacy policy says what personal data we collect and how we use it.

Questions about Marshlight's use of your information go to privacy@marshlight.example.

"""


def document(text, name="policy.md"):
    return read_document((text if "Privacy Policy" in text else OPENING + text).encode(), name)


def unlike(text):
    """An encoder to which no two texts are alike."""
    return np.random.default_rng(list(text.encode())).normal(size=384).astype(np.float32)


def aligned(old, new, embed=unlike, **options):
    return align(document(old), document(new), embed, **options)


def marked(edit):
    return tuple("".join(f"[{run.text}]" if run.changed else run.text for run in runs) for runs in (edit.old, edit.new))


def compared(old, new):
    return compare(*(reason(release(Policy(engine="rules", document=document(text)))) for text in (old, new)))
