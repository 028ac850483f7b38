import pytest

from smallprint.ontology.phrase_forms import expand, fold, gerund, keys, split_words, stems


def test_a_pattern_stands_for_each_choice_once():
    assert expand(["(unique) device/phone id", "device id"]) == (
        "device id",
        "phone id",
        "unique device id",
        "unique phone id",
    )


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("personalised", "Personalized"),
        ("analysing", "analyzing"),
        ("behavioural", "behavioral"),
        ("licence", "license"),
    ],
)
def test_spellings_fold_together(british, american):
    assert fold(british) == fold(american)


@pytest.mark.parametrize(
    ("plural", "singular"),
    [
        ("cookies", "cookie"),
        ("queries", "query"),
        ("addresses", "address"),
        ("searches", "search"),
        ("Identifiers", "id"),
    ],
)
def test_a_plural_is_also_read_as_its_singular(plural, singular):
    assert fold(singular) in stems(plural)


def test_hyphens_and_spaces_make_no_difference_to_a_key():
    assert keys("e-mail address") == keys("Email Address") == keys("e mail-address")


def test_a_determiner_is_optional():
    assert keys("improve the app") == ["improvetheapp", "improveapp"]


def test_a_web_address_is_one_word():
    assert split_words("example.com/location") == ("example.com/location",)
    assert split_words("ACCESS_FINE_LOCATION") == ("ACCESS", "FINE", "LOCATION")


@pytest.mark.parametrize(
    ("phrase", "form"),
    [
        ("improve the app", "improving the app"),
        ("run it", "running it"),
        ("fix bugs", "fixing bugs"),
        ("debug", "debugging"),
    ],
)
def test_gerund(phrase, form):
    assert gerund(phrase) == form
