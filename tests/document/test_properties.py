"""Whatever the input, the reader either refuses it or gives a well-formed document."""

import contextlib
import io
import random
import re
import zipfile

import pytest

from smallprint.extractors.document import read_document
from smallprint.plumbing.errors import InputError
from tests.document import builders as build

PIECES = [
    *(
        "We collect your email address.",
        "We share:",
        "Privacy Policy",
        "CONTACT US",
        "Location data: we use it.",
        "and",
    ),
    *(
        "1.",
        "2.1",
        "(a)",
        "•",
        "- ",
        "o",
        ".",
        ":",
        "“",
        "”)",
        "infor-",
        "mation",
        "Ã©",
        "\u200b",
        "é",
        "中",
        "Home",
        "e.g.",
    ),
    *("\n", "\n", "\n", "\n\n", " ", " ", "\t", "    "),
]
MARKUP = {
    "text": [],
    "markdown": ["\n# ", "\n### ", "**", "[a](b)", "\n|a|b|\n|-|-|\n|", "|", "\n> ", "\n  1. ", "<br>"],
    "html": [
        *(
            f"<{slash}{tag}>"
            for tag in ("p", "b", "h2", "ul", "ol", "li", "table", "tr", "td", "th", "pre", "nav")
            for slash in ("", "/")
        ),
        *("<br>", '<a href="#x">', "</a>", '<td rowspan="3" colspan="2">', "<script></script>"),
    ],
}


def check_shape(document):
    for facts in (document.sections, document.blocks, document.statements):
        assert [fact.id for fact in facts] == list(range(len(facts)))
    for section in document.sections[1:]:
        assert build.text_of(document, section) == section.heading != ""
        assert section.parent < section.id and section.level == document.sections[section.parent].level + 1
    for block in document.blocks:
        assert block.lead_in is None or block.lead_in < block.id
        assert all(block.start <= link.start < link.end <= block.end for link in block.links)
    for statement in document.statements:
        block, sentence = document.blocks[statement.block], document.sentence(statement.id)
        assert block.start <= statement.start < statement.end <= block.end and statement.section == block.section
        assert sentence == sentence.strip() and "\n" not in sentence


def check_file(data):
    with contextlib.suppress(InputError):
        check_shape(build.read(data))
        read_document(data, "policy")


def jumble(kind, seed):
    rng = random.Random(seed)
    return "".join(rng.choices(PIECES + MARKUP[kind], k=rng.randint(1, 80))).encode()


def damage(data, seed):
    rng, damaged = random.Random(seed), bytearray(data)
    for _ in range(rng.randint(1, 8)):
        place = rng.randrange(len(damaged))
        damaged[place : place + rng.randint(1, 2)] = rng.choice([rng.randbytes(1), b"0", b"9", b"-"])
    return bytes(damaged)


def with_odd_values(word_file, seed):
    rng, file = random.Random(seed), io.BytesIO()

    def replace(value):
        return rng.choice([b'w:val=""', b'w:val="-1"', b'w:val="x"', b'w:val="99"']) if rng.random() < 0.1 else value[0]

    with zipfile.ZipFile(io.BytesIO(word_file)) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb'w:val="[^"]*"', replace, source.read(name)))
    return file.getvalue()


@pytest.mark.parametrize("kind", MARKUP)
def test_jumbled_text(kind):
    for seed in range(100):
        check_file(jumble(kind, seed))


@pytest.mark.parametrize("save", [build.as_pdf, build.as_docx, lambda: build.as_html().encode("utf-16")])
def test_damaged_files(save):
    data = save()
    for seed in range(30):
        check_file(damage(data, seed))


def test_word_files_with_odd_settings():
    data = build.as_docx()
    for seed in range(10):
        check_file(with_odd_values(data, seed))


@pytest.mark.parametrize("width", range(50, 125, 7))
def test_the_wrapping_width_never_changes_the_sentences(width):
    expected = build.sentences(build.read(build.as_text()))
    assert build.sentences(build.read(build.as_text(width=width))) == expected
    assert build.sentences(build.read(build.as_markdown(width=width))) == expected
