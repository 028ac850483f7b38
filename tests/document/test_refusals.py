import io
import zipfile

import pytest

from smallprint.extractors.document import limits, read_document
from smallprint.plumbing.errors import InputError, NoPolicyError
from tests.document.builders import as_docx, as_pdf, as_text, pdf

GERMAN = "Wir erheben Ihre Daten und geben sie nicht an Dritte weiter, wenn Sie die App nutzen.\n"


def archive(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as opened:
        opened.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "policy",
    [
        "We collect nothing",
        "No data collected.",
        "We use cookies.",
        "Crash logs go to Sentry.",
        "We share step counts with Fitbit.",
        "Ad networks, such as AdMob, collect your advertising ID.",
        "Photos stay on the phone.",
        "If a page is not found, we collect the error code and your IP address.",
        "# We do not collect any data",
        "## What we collect\n- Email address\n- Device identifiers",
        "| Data | Purpose |\n|---|---|\n| Email address | Receipts |",
        "Privacy Policy\n\nTorch does not track you, has no ads and needs no account.",
        "<html><h1>Privacy</h1><p>Torch has no ads or trackers.</p><script src='menu.js'></script></html>",
        "Torch works entirely offline.",
        "Torch privacy policy\nTorch shows ads from AdMob.",
        "Data collected: none\nAds: none\nAccount: not needed",
        "Privacy\nQ: Does Torch track me?\nA: No.\nQ: Are there ads?\nA: No.",
        "Privacy Policy\nWhat data do we collect?\nNone.\nWho do we share your data with?\nNobody.",
        "Privacy Policy\nOur apps do not:\n- Track you\n- Show any adverts",
    ],
)
def test_a_short_policy_is_read(policy):
    assert read_document(policy.encode(), "policy").statements


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (GERMAN, "not-english"),
        ("我们会收集您的位置信息，并与第三方共享。", "not-english"),
        ("Keräämme sähköpostiosoitteesi ja sijaintisi palvelun tarjoamista varten sekä mainontaan.", "not-english"),
        (pdf([[], []]), "scanned-pdf"),
        ('<html><body><div id="app"></div><script src="app.js"></script></body></html>', "javascript-shell"),
        ("Privacy Policy\nYou need to enable JavaScript to run this app.", "javascript-shell"),
        ("<html><body><h1>404 Not Found</h1><hr>nginx<script></script></body></html>", "error-page"),
        ("Privacy policy for Tidewater AS | Data protection | tide.no", "not-a-policy"),
        ("Privacy Policy\nCookies are not enabled in your browser.", "not-a-policy"),
        ("Privacy Policy", "not-a-policy"),
        ("Privacy Policy\nHome\nApp Store\nDo Not Sell My Personal Information\nCareers", "not-a-policy"),
        ("Read our privacy policy to learn how we collect and use your data.", "not-a-policy"),
        ("Heat the oven. Mix the flour and sugar. Store the cookies in a jar.", "not-a-policy"),
        ("Terms of Use\n" + "You must not copy the app. " * 30 + "We may use your information.", "not-a-policy"),
        ('{"sharedData": [{"data": "Email address", "purpose": "We collect your data"}]}', "not-a-policy"),
    ],
    ids=lambda value: repr(value[:25]),
)
def test_a_sound_file_that_is_no_policy(source, code):
    with pytest.raises(NoPolicyError) as raised:
        read_document(source.encode() if isinstance(source, str) else source, "policy")
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("source", "language"),
    [
        (GERMAN, "German"),
        (
            '<html lang="pt-BR"><script src="a.js"></script><h1>Política de Privacidade</h1>'
            "<p>Não coletamos dados pessoais. O aplicativo usa cookies.</p></html>",
            "Portuguese",
        ),
        ("Privacy Policy\nWe verzamelen uw e-mailadres. We delen geen data met derden.", "Dutch"),
        ("Informativa privacy\nRaccogliamo il tuo indirizzo email per gestire l'account.", "Italian"),
        ("当社は、お客様の位置情報を収集します。", "Japanese"),
    ],
    ids=lambda value: value[:10],
)
def test_another_language_is_named(source, language):
    with pytest.raises(NoPolicyError, match=f"is in {language}, not in English"):
        read_document(source.encode(), "policy")


def test_a_bilingual_policy_is_read_with_a_warning():
    document = read_document((as_text() + "\n\n" + GERMAN * 6).replace("nutzen.\n", "nutzen. ").encode(), "policy")
    assert [warning.code for warning in document.warnings] == ["partly-not-english"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"\xef\xbb\xbf \r\n", "is empty"),
        (lambda: bytes(range(256)), "binary"),
        (lambda: as_pdf()[:200], "damaged PDF"),
        (lambda: as_docx()[:2000], "damaged DOCX"),
        (lambda: archive("classes.dex", "x"), "no Word document"),
        (lambda: b"{\\rtf1 We collect data.}", "RTF"),
        (lambda: b"x" * (limits.MAX_BYTES + 1), "limit of 50,000,000 bytes"),
        (lambda: b"word " * (limits.MAX_CHARACTERS // 4), "characters"),
        (lambda: b"a\n" * (limits.MAX_LINES + 1), "lines"),
        (lambda: b"<html>" + b"<div>" * (limits.MAX_NESTING + 1), "nested elements"),
        (lambda: b"# Policy\n" + b"> " * 50 + b"We collect data.", "nested Markdown"),
        (lambda: pdf([[]] * (limits.MAX_PAGES + 1)), "pages"),
        (lambda: archive("word/document.xml", bytes(limits.MAX_UNPACKED_BYTES + 1)), "when unpacked"),
    ],
)
def test_a_bad_file_is_an_input_error(make, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_document(make(), "policy")
    assert not isinstance(raised.value, NoPolicyError)
    assert raised.value.name == "policy"
