"""MAPS's potential compliance issues (Zimmeck et al. 2019), derived from a report."""

from smallprint.facts.base import Frozen
from smallprint.facts.claim import Party
from smallprint.facts.report import Relation, Report
from smallprint.ontology import load_ontology
from smallprint.reasoning.grouping import group


class ComplianceIssue(Frozen):
    """A practice that the app performs and its policy discloses neither generally nor specifically."""

    data: str  # a data concept
    party: Party
    practices: tuple[str, ...]  # APP-350's names for the data, where it has any
    flows: tuple[int, ...]


def compliance_issues(report: Report) -> tuple[ComplianceIssue, ...]:
    """One issue for each data type and party with a flow that no statement discloses, or with no policy at all.

    As in MAPS, a denial counts only as the lack of a disclosure. Flows that were not judged give no issue.
    """
    disclosed = {edge.flow for edge in report.inferences if edge.relation is Relation.DISCLOSED_BY}
    undisclosed = (one for one in report.flows if one.verdict and one.id not in disclosed and one.data.concept)
    issues, ontology = [], load_ontology()
    for (data, party), flows in sorted(group(undisclosed, lambda one: (str(one.data.concept), one.party)).items()):
        practices, ids = ontology[data].app350 if data in ontology else (), tuple(flow.id for flow in flows)
        issues.append(ComplianceIssue(data=data, party=party, practices=practices, flows=ids))
    return tuple(issues)
