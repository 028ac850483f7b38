"""One app's contribution to every table, as counts that can be summed over apps."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from smallprint.facts.claim import Action, Party, Scope
from smallprint.facts.document import Document
from smallprint.facts.finding import Rule, Status
from smallprint.facts.release import InputKind
from smallprint.facts.report import Report
from smallprint.kg.cache_version import derived_version
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.privstruct import PURPOSES
from smallprint.queries.rulebook import rulebook
from smallprint.reasoning import compliance_issues
from smallprint.reasoning.purpose_metrics import practice_of

OUTCOMES = ("well_disclosed", "understated", "overstated")
POSITIONS = 10
UNLABELLED = "unlabelled"
SEPARATOR = "\t"

Counts = dict[str, float]
_Amounts = Iterator[tuple[str, float]]


def key(*parts: object) -> str:
    return SEPARATOR.join(map(str, parts))


def count_report(report: Report) -> Counts:
    counts: Counts = defaultdict(int)
    for amounts in (_whole(report), _purposes(report), _scopes(report), _statements(report), _flows(report)):
        for name, amount in amounts:
            counts[name] += amount
    return dict(counts)


def pack_counts(report: Report) -> bytes:
    return zlib.compress(json.dumps([_version(), count_report(report)]).encode())


def unpack_counts(packed: bytes | None) -> Counts | None:
    """None where they must be made afresh: missing, damaged, or counted by another reasoner."""
    try:
        version, counts = json.loads(zlib.decompress(packed or b""))
    except (zlib.error, TypeError, ValueError):
        return None
    return counts if version == _version() else None


@cache
def _version() -> str:
    return derived_version("corpus/stats/counting.py")


def _whole(report: Report) -> _Amounts:
    yield "apps", 1
    yield from ((key("with", kind), 1) for kind in sorted(report.accounts))
    if report.accounts >= {InputKind.POLICY, InputKind.LABEL}:
        yield "pairs", 1
    found = {(finding.rule, finding.status) for finding in report.findings}
    for rule in rulebook(report.own_rules):
        statuses = [status for status in Status if (rule, status) in found]
        yield from ((key("finding", rule, status), 1) for status in statuses)
        if statuses or rule in report.checks_run:
            yield key("checked", rule), 1
    off_label = [one for one in report.findings if (one.rule, one.status) == (Rule.NAMED_SDK_NOT_IN_LABEL, Status.OPEN)]
    yield from ((key("sdk-off-label", sdk), 1) for sdk in sorted({one.entity.name for one in off_label if one.entity}))


def _purposes(report: Report) -> _Amounts:
    for one in report.purpose_comparisons:
        if one.scope is Scope.LOCAL:
            yield key("both", one.practice, one.item), 1
        for outcome in OUTCOMES:
            for purpose in getattr(one, outcome):
                yield key("purpose", one.practice, one.item, one.scope, outcome, purpose), 1
    compared = {one.practice for one in report.purpose_comparisons}
    diluted = {one.practice for one in report.dilutions}
    yield from ((key("both", practice), 1) for practice in sorted(compared))
    yield from ((key("diluted", practice), 1) for practice in sorted(diluted))
    for dilution in report.dilutions:
        yield key("diluted", dilution.practice, dilution.item), 1
        for stated, row in zip(PURPOSES, dilution.matrix, strict=True):
            for declared, share in zip(PURPOSES, row, strict=False):
                if share:
                    yield key("dilution", dilution.practice, dilution.item, stated, declared), round(share, 6)


def _scopes(report: Report) -> _Amounts:
    """Each link of an item to a class of purpose counts once, at the narrowest scope that makes it."""
    scopes: dict[tuple[str, str, str], set[Scope]] = defaultdict(set)
    for claim in report.counted_claims:
        item = _class_of(claim.data.concept)
        if item and not claim.negated and claim.action is not Action.ACCESS:
            for purpose in claim.purposes:
                scopes[practice_of(claim), item, _class_of(purpose.concept) or "other"].add(purpose.scope)
    for (practice, item, _), found in scopes.items():
        yield key("link", practice, item, min(found, key=list(Scope).index)), 1
    yield from ((key("linked", *start), 1) for start in sorted({link[:size] for link in scopes for size in (1, 2)}))


def _statements(report: Report) -> _Amounts:
    if report.document is None:
        return
    for kind in (Kind.DATA, Kind.PURPOSE):
        yield key("phrases", kind), len({term.text.casefold() for term in report.terms if term.kind is kind})
    said = {
        key("denies" if claim.negated else "states", claim.data.concept, claim.party)
        for claim in report.counted_claims
        if claim.data.concept and not _is_umbrella(claim.data.concept)
    }
    yield from ((name, 1) for name in sorted(said))
    yield from _positions(report.document)


def _positions(document: Document) -> _Amounts:
    """The share of each tenth of the text that lies under a heading of each practice."""
    width = len(document.text) / POSITIONS
    sections = sorted(document.sections, key=lambda section: section.start)
    ends = [*(section.start for section in sections[1:]), len(document.text)]
    for section, end in zip(sections, ends, strict=True):
        labelled = section
        while labelled.practice is None and labelled.parent is not None:
            labelled = document.sections[labelled.parent]
        for place in range(POSITIONS):
            overlap = min(end, (place + 1) * width) - max(section.start, place * width)
            if overlap > 0:
                yield key("position", place, labelled.practice or UNLABELLED), round(overlap / width, 6)


def _flows(report: Report) -> _Amounts:
    """MAPS's counts. Code is judged only beside a policy, or the word that the app has none."""
    has_no_policy = any(finding.rule is Rule.MISSING_POLICY for finding in report.findings)
    if InputKind.APK not in report.accounts or not (report.document or has_no_policy):
        return
    issues = compliance_issues(report)
    yield from (("judged", 1), (key("issues", len(issues)), 1))
    performed = {key("performs", flow.data.concept, flow.party) for flow in report.flows if flow.data.concept}
    yield from ((name, 1) for name in sorted(performed))
    yield from ((key("issue", issue.data, issue.party), 1) for issue in issues)
    undisclosed = {flow for issue in issues for flow in issue.flows}
    by_sdk = [flow for flow in report.flows if flow.party is Party.THIRD and flow.sdk]
    for name, flows in (("sdk", by_sdk), ("sdk-undisclosed", [flow for flow in by_sdk if flow.id in undisclosed])):
        yield from ((key(name, sdk), 1) for sdk in sorted({flow.sdk_name or flow.sdk or "" for flow in flows}))


def _class_of(concept: str | None) -> str | None:
    ontology = load_ontology()
    return ontology[concept].privstruct if concept is not None and concept in ontology else None


def _is_umbrella(concept: str) -> bool:
    return concept in load_ontology() and load_ontology()[concept].umbrella
