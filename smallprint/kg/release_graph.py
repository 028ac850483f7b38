"""The graph of one release, made from its report: first the premises, then what the rules made of them."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence

import networkx

from smallprint.facts.claim import Channel, Party, Topic
from smallprint.facts.finding import Contest, Finding, Step
from smallprint.facts.flow import Evidence, Flow
from smallprint.facts.label import Declaration
from smallprint.facts.release import Input, InputKind
from smallprint.facts.report import Inference, Report
from smallprint.facts.review import Signed
from smallprint.facts.standard import Standard
from smallprint.kg.builder import Builder
from smallprint.kg.claim_readings import ClaimReading, readings_of
from smallprint.kg.graph import Graph, Node, key_of
from smallprint.kg.policy_graph import add_policy, add_wording
from smallprint.kg.recipients import flow_recipient, is_shared, purposes_of_entity
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.kg.shared_graph import with_concepts_used
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import answered_types
from smallprint.ontology import Kind
from smallprint.ontology.play import play_types
from smallprint.ontology.sdks import load_catalogue


def build_graph(report: Report) -> "networkx.MultiDiGraph[str]":
    """Nodes are named by their keys. `type` holds a node's label or an edge's name, beside its properties."""
    network = with_concepts_used(release_graph(report)).network
    network.graph.update(app=report.app.id, release=report.app.release)
    return network


def premises_graph(report: Report, readings: Sequence[ClaimReading]) -> Graph:
    """What the built-in rules run on. Its claims hold all that the policy's terms would tell."""
    builder = Builder(report.app)
    _add_premises(builder, report, readings)
    return builder.graph


def _add_premises(builder: Builder, report: Report, readings: Sequence[ClaimReading]) -> Node:
    release = _add_release(builder, report)
    for sdk in report.sdks:
        node = builder.sdk(sdk.id, sdk.name, sdk.company, sdk.roles)
        builder.link(EdgeName.BUNDLES, release, node, state=sdk.state)
    add_policy(builder, report, release, readings)
    for flow in report.flows:
        builder.link(EdgeName.CONTAINS, release, _add_flow(builder, flow, report))
    for declaration in report.declarations:
        builder.link(EdgeName.CONTAINS, release, _add_declaration(builder, declaration))
    return release


def release_graph(report: Report, tags: Mapping[str, str] | None = None) -> Graph:
    """What belongs to the release, with its app. Edges lead from it into the shared graph."""
    builder = Builder(report.app)
    release = _add_premises(builder, report, readings_of(report))
    add_wording(builder, report)
    for name, value in (tags or {}).items():
        builder.link(EdgeName.CONTAINS, release, builder.add(NodeLabel.TAG, name, name=name, value=value))
    for inference in dict.fromkeys(report.inferences):
        _add_inference(builder, inference)
    for finding in report.findings:
        builder.link(EdgeName.CONTAINS, release, _add_finding(builder, finding))
    for contest in report.contests:
        builder.link(EdgeName.CONTAINS, release, _add_contest(builder, contest, report.reading))
    for number, (kind, text, signed, label, subjects) in enumerate(_decisions(report)):
        details = {"reviewer": signed.by, "date": str(signed.date or "")} if signed else {}
        node = builder.add(NodeLabel.DECISION, number, kind=kind, text=text, **details)
        builder.link(EdgeName.CONTAINS, release, node)
        for subject in subjects:
            builder.link(EdgeName.ABOUT, node, builder.find(label, subject))
    return builder.graph


def _decisions(report: Report) -> Iterator[tuple[str, str | None, Signed | None, NodeLabel, Sequence[str | int]]]:
    """Each one's kind, words and author, and the nodes that it is about."""
    for finding in report.findings:
        if finding.waiver:
            yield "dismissed", finding.waiver.reason, finding.waiver, NodeLabel.FINDING, [finding.id]
        for one in finding.decisions:
            yield "confirmed" if one.confirmed else "noted", one.note, one, NodeLabel.FINDING, [finding.id]
    for applied in (one for one in report.corrections if one.statements):
        yield "corrected", applied.text, applied.correction, NodeLabel.STATEMENT, applied.statements
    for flow in (flow for flow in report.flows if flow.evidence is Evidence.STATED):
        yield "stated", flow.basis, None, NodeLabel.FLOW, [flow.id]


def newest_inputs(inputs: Iterable[Input]) -> list[tuple[datetime.date, InputKind, str]]:
    """The newest dated file of each kind, oldest first."""
    dated = sorted((source.date, source.kind, source.name) for source in inputs if source.date)
    return sorted({kind: (date, kind, name) for date, kind, name in dated}.values())


def _add_release(builder: Builder, report: Report) -> Node:
    app = builder.graph.add_node(NodeLabel.APP, key_of(NodeLabel.APP, report.app.id), id=report.app.id)
    in_use = {mention.concept for mention in report.mentions if mention.in_use and not mention.negated}
    label, dated = report.label, newest_inputs(report.inputs)
    release = builder.add(
        NodeLabel.RELEASE,
        0,
        inputs=[source.kind for source in report.inputs],
        engine=report.versions.engine,
        reading=report.reading,
        permissions=report.permissions,
        label_state=label.state if label else None,
        **{name: getattr(label, name, None) for name in ("encrypted", "deletable", "families", "has_accounts")},
        missing_answers=label.missing_answers if label else (),
        unasked_answers=label.unasked_answers if label else (),
        has_no_policy=report.has_no_policy,
        is_site_policy=_is_of_a_website(report),
        in_use=in_use,
        role_purposes=(purpose for concept in in_use for purpose in purposes_of_entity(concept)),
        general_purposes=(play for purpose in report.general_purposes for play in purpose.play),
        days_apart=(dated[-1][0] - dated[0][0]).days if dated else None,
    )
    builder.link(EdgeName.CONTAINS, app, release)
    return release


def _is_of_a_website(report: Report) -> bool:
    topics = {remark.topic for remark in report.remarks if not remark.negated}
    of_a_site = Topic.COVERS_SITE in topics or any(claim.channel is Channel.WEBSITE for claim in report.claims)
    return of_a_site and Topic.COVERS_APP not in topics


def _add_flow(builder: Builder, flow: Flow, report: Report) -> Node:
    recipient = flow_recipient(flow, report.sdks)
    node = builder.add(
        NodeLabel.FLOW,
        flow.id,
        id=flow.id,
        data=flow.data.concept,
        play=flow.data.play,
        party=flow.party,
        recipient=_recipient(flow),
        sdk=flow.sdk,
        evidence=flow.evidence,
        leaves_device=flow.leaves_device,
        verdict=flow.verdict,
        purposes=flow.purposes,
        sites=[f"{site.caller} -> {site.api}" for site in flow.sites],
        recipient_kinds=recipient.kinds,
        company=recipient.company,
        is_independent=recipient.independent,
        is_shared=is_shared(flow, recipient),
        is_unchecked=flow.unchecked,
        lead=flow.lead,
        purpose_kinds=(kind for purpose in flow.purposes for kind in lineage(purpose)),
    )
    builder.link(EdgeName.MEANS, node, builder.meaning(flow.data.concept, Kind.DATA))
    if flow.sdk and (flow.evidence is not Evidence.STATED or flow.sdk in load_catalogue().sdks):
        builder.link(EdgeName.SENT_TO, node, builder.sdk(flow.sdk, _recipient(flow)))
    return node


def _recipient(flow: Flow) -> str:
    if flow.party is Party.FIRST:
        return "the app"
    return flow.sdk_name or flow.sdk or flow.package or "unknown code"


def _add_declaration(builder: Builder, row: Declaration) -> Node:
    play_type = play_types().get(row.play)
    node = builder.add(
        NodeLabel.DECLARATION,
        row.id,
        id=row.id,
        play=[row.play],
        data=play_type.label if play_type else row.play,
        practice=row.practice,
        purposes=row.purposes,
        is_optional=row.optional,
        is_ephemeral=row.ephemeral,
        concept=play_type.concept if play_type else None,
        answers=answered_types(row.play),
    )
    if play_type:
        builder.link(EdgeName.MEANS, node, builder.meaning(play_type.concept, Kind.DATA))
    return node


def _add_inference(builder: Builder, inference: Inference) -> None:
    flow = builder.find(NodeLabel.FLOW, inference.flow)
    declaration = builder.find(NodeLabel.DECLARATION, inference.declaration)
    target = declaration if inference.claim is None else builder.find(NodeLabel.CLAIM, inference.claim)
    builder.link(EdgeName(inference.relation), flow or declaration, target, verdict=inference.verdict)


def _add_finding(builder: Builder, finding: Finding) -> Node:
    node = builder.add(
        NodeLabel.FINDING,
        finding.id,
        id=finding.id,
        rule=finding.rule,
        kind=finding.kind,
        severity=finding.severity,
        status=finding.status,
        data=finding.data.concept if finding.data else None,
        play=finding.data.play if finding.data else (),
        entity=finding.entity.name if finding.entity else None,
        purpose=finding.purpose.concept if finding.purpose else None,
        practice=finding.practice,
        message=finding.message,
        fix=finding.fix,
        contested=finding.contested,
    )
    for kind, subject in ((Kind.DATA, finding.data), (Kind.ENTITY, finding.entity), (Kind.PURPOSE, finding.purpose)):
        if subject:
            builder.link(EdgeName.ABOUT, node, builder.meaning(subject.concept, kind))
    for label, number in dict.fromkeys(_evidence(finding.proof)):
        builder.link(EdgeName.PROVED_BY, node, builder.find(label, number))
    return node


def _add_contest(builder: Builder, contest: Contest, reading: Standard) -> Node:
    node = builder.add(
        NodeLabel.CONTEST,
        contest.finding,
        finding=contest.finding,
        finding_rule=contest.rule,  # not `rule`, by which SPARQL queries know a Finding
        severity=contest.severity,
        message=contest.message,
        holds_under=", ".join(contest.readings),
        reported=reading in contest.readings,
    )
    for statement in contest.statements:
        builder.link(EdgeName.TURNS_ON, node, builder.find(NodeLabel.STATEMENT, statement))
    return node


def _evidence(steps: Iterable[Step]) -> Iterator[tuple[NodeLabel, int | None]]:
    for step in steps:
        yield NodeLabel.CLAIM, step.claim
        yield NodeLabel.STATEMENT, step.statement
        yield NodeLabel.FLOW, step.flow
        yield NodeLabel.DECLARATION, step.declaration
        yield from _evidence(step.steps)
