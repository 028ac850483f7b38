"""What becomes of a model's labels and headings, be they right, wrong or planted."""

import random

import pytest

import smallprint
from smallprint.api.example import FOLDER
from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy.llm.chunks import MAX_TOKENS, count_tokens
from smallprint.extractors.policy.llm.labelling import parse_lines, questions
from smallprint.extractors.policy.llm.merging import merged
from smallprint.extractors.policy.llm.replies import MalformedReplyError
from smallprint.extractors.policy.notation import parse
from smallprint.extractors.policy.passages import Passage, Sentence, cut_passages
from tests.llm.scripted import saying

OPENING = (
    "# Privacy Policy\n\nThis privacy policy tells you how the Fernway app treats your privacy and your personal "
    "information. Please read it with care before you use the app. It applies to everyone who installs the app.\n\n"
    "## Information we collect\n\nWe collect and use crash logs. We store this data, and protect it.\n\n"
)
EXAMPLE = {"policy": FOLDER / "2.0/privacy.md", "apk": FOLDER / "2.0/app.apk", "label": FOLDER / "2.0/data_safety.csv"}
ODD = "Pinwheel Labs likes a good phone number"  # no sharing, to any careful reader


@pytest.fixture
def read(server, tmp_path):
    def read(text, *labels, opening=OPENING, headings="none"):
        (tmp_path / "policy.txt").write_text(opening + text)
        server.script = saying(*labels, headings=headings)
        return with_llm(server, policy="policy.txt")

    return read


def with_llm(server, **inputs):
    return smallprint.audit(**inputs, engine="llm", llm_url=server.url, llm_model="scripted", save=False)


def by_default():
    return smallprint.audit("policy.txt", save=False)


def about(report, concept):
    return [claim for claim in report.claims if claim.data.concept == concept]


def warned(report, code):
    return " ".join(notice.message for notice in report.warnings if notice.code == code)


def open_findings(report):
    return {finding.id: finding.severity.rank for finding in report.findings if finding.status == "open"}


def test_what_only_the_model_finds_is_added_as_unsure(read):
    report = read(f"{ODD}.", (ODD, "1 share: Phone Number; @pinwheel labs=partner"))
    (claim,) = [claim for claim in about(report, "phone_number") if claim.party == "third"]
    assert (claim.entity.text, claim.data.text, claim.action) == ("Pinwheel Labs", "phone number", "share")
    assert (claim.data.play, claim.confidence) == (("PSL_PHONE",), 0.6)
    assert not any(claim.entity.text == "Pinwheel Labs" for claim in by_default().claims)


@pytest.mark.parametrize(
    ("own", "theirs", "expected"),
    [
        ("collect: name", "use: name; ~ads=advertising", [(False, 2, 1.0)]),
        ("-collect: name", "-collect: name; ~ads=advertising", [(True, 1, 1.0)]),
        ("-collect: name", "collect: name", [(True, 1, 0.7)]),
        ("collect: name", "-collect: name", [(False, 1, 0.7)]),
        ("collect: name", "share: name", [(False, 1, 1.0), (False, 1, 0.6)]),
    ],
)
def test_the_default_reading_stands_whatever_the_model_says(own, theirs, expected):
    passage = Passage((Sentence("Your name, and ads.", 0, 0),))
    marks = merged(*(parse(f"first | 1 {line}", passage) for line in (own, theirs)))
    assert [(one.denied, len(one.phrases), one.confidence) for one in marks.assertions] == expected


@pytest.mark.parametrize(
    "invented",
    [
        "1 collect: fingerprints=biometrics",
        "1 share: name; @Facebook=advertiser",
        "1 collect: nam=name",
        "1 eat: name",
        "1 collect: name=soul",
        "2 collect: name",
        "1 collect: 1:0-900=name",
    ],
)
def test_what_the_text_does_not_say_is_dropped_and_counted(read, invented):
    report = read("We collect your name.", ("your name", invented))
    assert report.claims == by_default().claims
    assert "1 of the language model's 1 statements were dropped" in warned(report, "llm-dropped")


FLAT = (
    "This privacy policy tells you how the Fernway app treats your privacy and your personal information.\n\n"
    "the things we gather\n\nWe collect your email address when you make an account in the app.\n\n"
    "Where you are: we collect your location while the map is open on your screen.\n\n"
    "Contact Us\n\nWrite to us if you have any question about this privacy policy or your data.\n"
)


def test_the_models_headings_give_flat_text_its_structure(read):
    report = read(FLAT, opening="", headings="# The things we gather\n## Where you are\n# Your rights\n# Contact us")
    outline = [(section.heading, section.level) for section in report.sections[1:]]
    assert outline == [("the things we gather", 1), ("Where you are", 2), ("Contact Us", 1)]
    assert report.document.heading_path(about(report, "location")[0].section) == (
        "the things we gather",
        "Where you are",
    )
    assert "1 of the language model's 4 headings" in warned(report, "llm-dropped")


@pytest.mark.parametrize("reply", ["none", "I cannot help.", f"# {FLAT.splitlines()[0]}"])
def test_where_the_model_finds_no_heading_the_default_reader_does(read, reply):
    report = read(FLAT, opening="", headings=reply)
    assert report.sections == by_default().sections
    assert "Contact Us" in [section.heading for section in report.sections]


def test_a_file_that_marks_its_headings_keeps_them(read, server):
    read("We collect your name.")
    assert [request.asks_for_headings for request in server.requests] == [False]
    assert "H: Privacy Policy > Information we collect\n[1] We collect and use crash logs." in server.requests[0].text


@pytest.mark.parametrize(("reply", "code"), [("1 intro", "llm-found-nothing"), ("Sorry.", "llm-unanswered")])
def test_a_model_that_says_nothing_leaves_the_default_findings(server, reply, code):
    server.script = lambda _: reply
    report, default = with_llm(server, **EXAMPLE), smallprint.audit(**EXAMPLE, save=False)
    assert (report.findings, report.claims) == (default.findings, default.claims)
    assert [notice.code for notice in report.warnings if notice.code.startswith("llm")] == [code]


def test_a_finding_that_rests_on_the_model_needs_review_and_one_that_it_clears_is_told(server, tmp_path):
    (tmp_path / "policy.txt").write_text(OPENING + "We do not share your location with third parties.")
    inputs = EXAMPLE | {"policy": "policy.txt", "label": None}
    server.script = saying(("not share", "1 share: location; @third parties=third_party"))
    report, default = with_llm(server, **inputs), smallprint.audit(**inputs, save=False)
    (new,) = [finding for finding in report.findings if finding.id not in {one.id for one in default.findings}]
    assert (new.rule, new.status) == ("undisclosed-flow", "needs-review")
    assert "denied-flow)" in warned(report, "llm-cleared")


@pytest.mark.parametrize("seed", range(6))
def test_no_reply_makes_an_accusation_or_a_claim_without_a_source(server, tmp_path, seed):
    chance = random.Random(seed)
    text = EXAMPLE["policy"].read_text().replace("#", "")
    (tmp_path / "policy.txt").write_text(text)

    def words(line):
        found = line.split()
        start = chance.randrange(len(found))
        return chance.choice([" ".join(found[start : start + chance.randint(1, 5)])] * 4 + ["", "we", "invented"])

    def script(request):
        lines = request.text.splitlines()
        if request.asks_for_headings:
            return "\n".join(f"{'#' * chance.randint(1, 2)} {line}" for line in chance.sample(lines, 5))
        return "\n".join(
            " | ".join([f"{number} first", *(statement(shown) for _ in range(12))])
            for number, shown in request.passages.items()
        )

    def statement(shown):
        verb = chance.choice(["collect", "-collect", "share", "-share", "sell"])
        items = f"{words(shown)}={chance.choice(['name', 'health', 'location'])}; ~{words(shown)}=advertising"
        return f"1 {verb}: {items}"

    server.script = script
    inputs = EXAMPLE | {"policy": "policy.txt"}
    report, default = with_llm(server, **inputs), smallprint.audit(**inputs, save=False)
    assert len(report.claims) > len(default.claims)
    assert all(rank <= open_findings(default).get(name, -1) for name, rank in open_findings(report).items())
    assert "invented" not in report.model_dump_json()
    known = {term.text for term in default.terms} | {"we", "third parties"}
    assert all(term.text in known or term.text in " ".join(text.split()) for term in report.terms)


ONE = "2 first | 1 use: name"


@pytest.mark.parametrize(
    "reply",
    [ONE, f"Here they are:\n```\n{ONE}\n```\nDone.", f"<think>Perhaps\n2 junk</think>{ONE}", f"## {ONE}\r\n"],
)
def test_a_reply_is_read_however_it_is_wrapped(reply):
    assert parse_lines(reply) == {2: "first | 1 use: name"}


@pytest.mark.parametrize("reply", ["", "{}", "1 " * 50_000, "2 apples | 1 use: name"], ids=range(4))
def test_a_reply_in_another_form_is_malformed(reply):
    with pytest.raises(MalformedReplyError):
        parse_lines(reply)


def test_chunks_fit_hold_every_word_and_come_with_the_guide():
    items = "".join(f"- Item number {number} of a rather long list\n" for number in range(120))
    text = f"# Fernway\n\n## Lists\n\nWe never keep these:\n\n{items}\n## Long\n\n{'word ' * 1500}end.\n\n{'x' * 9000}"
    passages = cut_passages(read_structure(text.encode(), "policy.md"))
    runs, asked = zip(*questions(passages), strict=True)
    assert all(count_tokens(one.messages[1]["content"]) <= MAX_TOKENS for one in asked)
    assert [index for run in runs for index in run] == list(range(len(passages)))
    assert asked[1].messages[0]["content"].startswith("# Labelling passages")
    assert asked[1].messages[1]["content"].startswith("## 1\nH: Fernway > Lists\nLEAD: We never keep these:\n[1] Item")
