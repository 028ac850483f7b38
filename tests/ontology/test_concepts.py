import re
from collections import defaultdict
from graphlib import CycleError

import pytest

from smallprint.ontology import Concept, Kind, Ontology, load_ontology, privstruct
from smallprint.ontology.phrase_forms import keys, load_wording
from smallprint.ontology.play import play_purposes, play_types

ONTOLOGY = load_ontology()
ROOTS = {Kind.DATA: "information", Kind.PURPOSE: "any_purpose", Kind.ENTITY: "anyone"}
APP350_TYPES = {
    *("Contact", "Contact_Address_Book", "Contact_City", "Contact_E_Mail_Address", "Contact_Password"),
    *("Contact_Phone_Number", "Contact_Postal_Address", "Contact_ZIP"),
    *("Demographic", "Demographic_Age", "Demographic_Gender"),
    *("Identifier", "Identifier_Ad_ID", "Identifier_Cookie_or_similar_Tech", "Identifier_Device_ID", "Identifier_IMEI"),
    *("Identifier_IMSI", "Identifier_IP_Address", "Identifier_MAC", "Identifier_Mobile_Carrier"),
    *("Identifier_SIM_Serial", "Identifier_SSID_BSSID"),
    *("Location", "Location_Bluetooth", "Location_Cell_Tower", "Location_GPS", "Location_IP_Address", "Location_WiFi"),
    *("SSO", "Facebook_SSO"),
}


@pytest.mark.parametrize("kind", list(Kind))
def test_each_kind_is_one_hierarchy_under_its_root(kind):
    for concept in ONTOLOGY.of_kind(kind):
        assert ONTOLOGY.subsumes(ROOTS[kind], concept.id), concept.id
        assert {ONTOLOGY[name].kind for name in ONTOLOGY.ancestors(concept.id)} <= {kind}, concept.id


def test_subsumption_follows_every_parent_and_only_upwards():
    assert ONTOLOGY.subsumes("identifier", "imei")
    assert ONTOLOGY.subsumes("device_information", "imei")
    assert not ONTOLOGY.subsumes("imei", "device_id")
    assert not ONTOLOGY.subsumes("precise_location", "approximate_location")


def test_a_cycle_is_refused():
    with pytest.raises(CycleError):
        Ontology([Concept("a", Kind.DATA, "a", parents=("b",)), Concept("b", Kind.DATA, "b", parents=("a",))])


def test_an_id_is_unique_across_kinds():
    with pytest.raises(ValueError, match="defined twice"):
        Ontology([Concept("a", Kind.DATA, "a"), Concept("a", Kind.PURPOSE, "a")])


def test_no_phrase_has_two_meanings():
    meanings = defaultdict(set)
    listed = [(concept.id, concept.phrases + concept.context_phrases) for concept in ONTOLOGY]
    for meaning, phrases in [*listed, ("stop phrase", load_wording().stop_phrases)]:
        for key in (key for phrase in phrases for key in keys(phrase)):
            meanings[key].add(meaning)
    assert {key: found for key, found in meanings.items() if len(found) > 1} == {}


@pytest.mark.parametrize(("kind", "terms", "size"), [(Kind.DATA, play_types(), 38), (Kind.PURPOSE, play_purposes(), 7)])
def test_play_is_covered_exactly(kind, terms, size):
    assert len(terms) == size
    assert {name for concept in ONTOLOGY.of_kind(kind) for name in concept.play + concept.implies} == set(terms)
    for name, term in terms.items():
        assert ONTOLOGY[term.concept].play == (name,)


def test_privstruct_is_covered_exactly():
    assert {concept.privstruct for concept in ONTOLOGY.of_kind(Kind.DATA)} == set(privstruct.ITEMS) - {"negative"}
    assert {concept.privstruct for concept in ONTOLOGY.of_kind(Kind.PURPOSE)} == set(privstruct.PURPOSES)


def test_app350_is_covered_exactly():
    assert {name for concept in ONTOLOGY for name in concept.app350} == APP350_TYPES


def test_every_concept_has_one_dpv_term():
    for concept in ONTOLOGY:
        (term,) = filter(None, (concept.dpv, concept.dpv_broader))
        assert re.fullmatch(r"(dpv|pd):[A-Z][A-Za-z]+", term), concept.id


def test_an_umbrella_names_and_implies_nothing():
    assert [concept.id for concept in ONTOLOGY if concept.umbrella and concept.play + concept.implies] == []


@pytest.mark.parametrize(
    ("name", "implies"),
    [
        ("ip_address", ("PSL_DEVICE_ID",)),
        ("usage_data", ("PSL_USER_INTERACTION",)),
        ("log_data", ("PSL_PERFORMANCE_DIAGNOSTICS",)),
        ("device_information", ("PSL_DEVICE_ID",)),
        ("device_properties", ()),
        ("cookies", ()),
    ],
)
def test_a_wide_term_names_no_play_type(name, implies):
    assert (ONTOLOGY[name].play, ONTOLOGY[name].implies) == ((), implies)
