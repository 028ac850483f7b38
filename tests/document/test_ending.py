import pytest

from smallprint.extractors.document import read_document
from tests.document.builders import POLICY, as_pdf, as_text


def warnings(data):
    return [warning.code for warning in read_document(data, "policy").warnings]


@pytest.mark.parametrize(
    "ending",
    [
        ("p", "We may also share your precise location with"),
        ("p", "We may also share your precise"),
        ("p", "That is not all. Advertisers also receive"),
        ("p", "We share data with these companies:"),
        ("li", "your name, your email address,"),
    ],
)
def test_a_pdf_that_stops_mid_sentence_is_flagged(ending):
    assert warnings(as_pdf([*POLICY, ending])) == ["cut-short"]
    assert warnings(as_text([*POLICY, ending]).encode()) == []


@pytest.mark.parametrize(
    "ending",
    [
        ("p", "We never sell your data."),
        ("p", "If you have any questions about this policy, please write to privacy@example.com"),
        ("p", "This policy is effective and was last changed on 3 March 2024"),
        ("p", "Tidewater Ltd, 1 Harbour Road, Hull, England"),
        ("li", "Firebase Crashlytics"),
    ],
)
def test_an_ending_that_needs_no_full_stop_is_not(ending):
    assert warnings(as_pdf([*POLICY, ending])) == []
