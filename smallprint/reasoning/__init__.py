"""Sets a release's policy, label and build against each other."""

from smallprint.reasoning.maps_issues import ComplianceIssue, compliance_issues
from smallprint.reasoning.reasoner import reason

__all__ = ["ComplianceIssue", "compliance_issues", "reason"]
