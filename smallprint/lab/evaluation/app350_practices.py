"""APP-350: which of MAPS's 34 practices each policy describes, going by the claims that reach the graph."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import networkx

from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.claim import Party, Policy
from smallprint.facts.document import Document
from smallprint.lab.corpora import Split, app350
from smallprint.lab.corpora.app350 import MAPS_PRACTICES, SIGN_ON_TYPES, App350Policy, MapsPractice
from smallprint.lab.evaluation import maps_baseline
from smallprint.lab.evaluation.bench import BASELINE, BASELINE_SPLITS, Bench, Outcomes, system_name
from smallprint.lab.scores import Result, tally_sets
from smallprint.ontology import Kind, load_ontology

_LEAST_POSITIVES = 5
# The types that the corpus's annotators mark beside a concept's own, as its training policies and feature list show.
_ALSO_MARKED = {
    "precise_location": ("Location_GPS", "Location_WiFi"),
    "approximate_location": ("Location_Cell_Tower",),
    "gps_location": ("Location",),
    "wifi_location": ("Location",),
    "cell_tower_location": ("Location",),
    "bluetooth_location": ("Location",),
    "ip_location": ("Location",),
    "hardware_serial": ("Identifier_SIM_Serial",),
    "facebook_sign_on": ("SSO",),
}


def evaluate(bench: Bench) -> Outcomes:
    policies = app350.read(bench.root, Split.TEST)
    documents = [as_document(policy) for policy in policies]
    for engine in Engine:
        yield score(policies, system_name(engine), (read_policy(document, engine) for document in documents))
    training = [
        segment
        for split in BASELINE_SPLITS
        for policy in app350.read(bench.root, split)
        for segment in policy.segments
        if bench.held_out.without(segment.text)
    ]
    yield _result(BASELINE, policies, maps_baseline.classify(bench.root, training, policies))


def as_document(policy: App350Policy) -> Document:
    """The annotated text, not the original page, which lacks the corpus's synthetic denials."""
    return read_structure("\n\n".join(segment.text for segment in policy.segments).encode(), "policy.txt")


def performed_practices(policy: Policy) -> set[MapsPractice]:
    """What the developer takes includes what the policy defines it to be."""
    concepts = {term.text: term.concept for term in policy.terms if term.kind is Kind.DATA}
    definitions = networkx.DiGraph([(s.broader, s.narrower) for s in policy.subsumptions if s.kind is Kind.DATA])
    found: set[MapsPractice] = set()
    for claim in policy.claims:
        if claim.negated:
            continue
        found.update(practices_of(claim.data.concept, claim.party))
        if claim.party is Party.FIRST and claim.data.text in definitions:
            for member in networkx.descendants(definitions, claim.data.text):
                found.update(practices_of(concepts[member], Party.FIRST))
    return found


def practices_of(concept: str | None, party: Party) -> Iterator[MapsPractice]:
    if concept is not None:
        for data_type in (*load_ontology()[concept].app350, *_ALSO_MARKED.get(concept, ())):
            yield MapsPractice(data_type, Party.FIRST if data_type in SIGN_ON_TYPES else party)


def score(policies: Sequence[App350Policy], system: str, readings: Iterable[Policy]) -> Result:
    return _result(system, policies, map(performed_practices, readings))


def _result(system: str, policies: Sequence[App350Policy], found: Iterable[Collection[MapsPractice]]) -> Result:
    tally = tally_sets((_names(policy.practices) for policy in policies), map(_names, found))
    labels = [practice.name for practice in MAPS_PRACTICES]
    return tally.result("APP-350 practices", system, labels, least_support=_LEAST_POSITIVES, cases=len(policies))


def _names(practices: Collection[MapsPractice]) -> list[str]:
    return [practice.name for practice in MAPS_PRACTICES if practice in practices]
