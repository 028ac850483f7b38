"""A report, or one finding's proof, for the terminal."""

import re
from collections.abc import Iterable, Sequence

from rich.text import Text
from rich.tree import Tree

from smallprint.facts.finding import Finding, Rule, Severity, Status, Step
from smallprint.facts.flow import Flow
from smallprint.facts.release import InputKind, StoredApp
from smallprint.facts.report import Report
from smallprint.facts.standard import DEFAULT_STANDARD
from smallprint.kg.vocabulary import DONE, concept_name
from smallprint.ontology.play import play_types
from smallprint.reports import summary
from smallprint.reports.escaping import plain
from smallprint.reports.screen import BADGE_STYLES, Screen, styled

LISTED_PER_GROUP = 3
_LONG_NAME = re.compile(r"(?<!\S)(?=\S{62})((?:[a-z]\w*\.)+)(?=[A-Z])")


def draw_report(
    screen: Screen, report: Report, *, full: bool = False, stored: bool = True, options: Sequence[str] = ()
) -> None:
    """A screenful by cause; with `full`, every finding with its proof. `options` go into the commands it offers."""
    draw_heading(screen, report)
    draw_limits(screen, summary.limits(report, full=full))
    groups = summary.group_findings(report.findings)
    for group in groups:
        if full:
            for finding in group.findings:
                screen.line()
                draw_finding(screen, finding)
        else:
            _draw_group(screen, group)
    _draw_other_readings(screen, report, full)
    _draw_list(screen, "From reviewers", list(summary.reviewers_facts(report)))
    _draw_checklist(screen, report, full)
    if InputKind.APK in report.accounts:
        _draw_code(screen, report)
    elif len(report.accounts) == 1:
        _draw_lone_account(screen, report)
    if groups and not full:
        screen.line()
        screen.line("--full shows every finding with its proof" + (". For one:" if stored else "."), "dim")
        if stored:
            _draw_next_steps(screen, report, groups[0].lead, options)
    elif stored and report.label is None and report.accounts:
        screen.line()
        screen.line("To draft the Data safety form:", "dim")
        screen.command("suggest", str(report.app), *options)
    else:
        screen.line()
    if stored:
        screen.command("review", str(report.app), *options, lead=summary.IF_WRONG)
    else:
        screen.line(f"{summary.IF_WRONG} leave out --no-save, then {summary.if_wrong(report)}")


def _draw_next_steps(screen: Screen, report: Report, first: Finding, options: Sequence[str]) -> None:
    options = (*options, *(() if report.reading is DEFAULT_STANDARD else ("--reading", report.reading)))
    screen.command("explain", str(report.app), first.id, *options)
    if any(isinstance(one.rule, Rule) and one.status is Status.OPEN for one in report.findings):
        screen.line("To draft the Data safety form and the missing policy text:", "dim")
        screen.command("suggest", str(report.app), *options)


def draw_heading(screen: Screen, report: Report) -> None:
    screen.line(str(report.app), "bold")
    for kind, sources, contents in summary.describe_inputs(report):
        screen.beside(
            summary.input_title(kind, sources), f"{', '.join(source.name for source in sources)} ({contents})"
        )
    screen.title(summary.headline(report))
    if note := summary.reading_note(report):
        screen.line(note, "dim")


def draw_limits(screen: Screen, limits: Iterable[str]) -> None:
    for limit in limits:
        screen.beside("-", limit, gutter=2)


def draw_finding(screen: Screen, finding: Finding) -> None:
    _draw_badge(screen, finding, finding.message)
    screen.beside("", _identity(finding))
    if finding.contested:
        screen.beside("", summary.contested_text(finding))
    for decision in summary.decisions(finding):
        screen.beside("", decision)
    tree = Tree("", hide_root=True, guide_style="dim")
    _add_steps(tree, finding.proof)
    screen.beside("proof", tree)
    screen.beside("fix", finding.fix)
    if finding.bears_on:
        screen.beside("", styled(f"Bears on: {summary.citations(finding)}", "dim"))


def draw_apps(screen: Screen, apps: Iterable[StoredApp]) -> None:
    header = ("app", "latest", "releases", "inputs", "stored")
    rows = [
        (app.id, app.latest, str(len(app.releases)), " ".join(app.inputs), f"{app.stored:%Y-%m-%d}") for app in apps
    ]
    screen.listing(header, rows)


def _draw_group(screen: Screen, group: summary.Cause) -> None:
    lead = group.lead
    screen.line()
    _draw_badge(screen, lead, group.title)
    is_pressing = lead.status is Status.OPEN and lead.severity is not Severity.LOW
    most = LISTED_PER_GROUP if is_pressing else 1
    listed = [one for number, one in enumerate(group.findings) if number < most or one.decisions]
    for finding in listed:
        screen.beside("", Text.assemble(styled(finding.message), " ", _identity(finding)))
        for decision in summary.decisions(finding):
            screen.beside("", styled(decision, "italic"))
    if rest := [finding.contested for finding in group.findings if finding not in listed]:
        screen.beside("", styled(f"and {len(rest)} more of this cause" + f", {sum(rest)} contested" * any(rest), "dim"))
    if is_pressing:
        for fix in dict.fromkeys(finding.fix for finding in group.findings):
            screen.beside("fix", fix)


def _draw_list(screen: Screen, title: str, lines: Sequence[str]) -> None:
    if lines:
        screen.title(title)
        draw_limits(screen, lines)


def _draw_checklist(screen: Screen, report: Report, full: bool) -> None:
    if not full:
        if report.checklist:
            screen.title("What a policy must contain (presence, not compliance)")
        for title, items in summary.regimes(report).items():
            screen.line(f"{title}.")
            for presence, titles in summary.lacking(items):
                screen.beside(presence, titles, gutter=13, indent=2)
        return
    for title, items in summary.regimes(report).items():
        screen.title(title)
        screen.line(summary.PRESENCE_ONLY, "dim")
        for item in items:
            text = f"{summary.item_title(item)} [{item.source}] {summary.item_evidence(report, item)}"
            screen.beside(item.presence.replace("-", " "), text, gutter=11)


def _draw_other_readings(screen: Screen, report: Report, full: bool) -> None:
    if not (full and report.document and (contests := summary.unreported(report))):
        return
    screen.title("Under other readings")
    for contest in contests:
        identity = f"[{contest.rule} {contest.finding}, {summary.holds_under(contest.readings)}]"
        screen.beside("-", Text.assemble(styled(contest.message), " ", styled(identity, "dim")), gutter=2)
        for statement in contest.statements:
            screen.beside("", styled(summary.doubted_sentence(report.document, statement), "italic"), gutter=2)


def _draw_code(screen: Screen, report: Report) -> None:
    """Who takes which of Play's types: the answer to a rejection notice, with no policy or label needed."""
    nothing = "No known SDK, and no call that can give sensitive data, was found in the code that could be read."
    seen = summary.in_code(report.flows)
    screen.title("In the code" if seen or report.sdks else nothing)
    types: dict[tuple[str, ...], list[Flow]] = {}
    for flow in seen:
        types.setdefault(flow.data.play, []).append(flow)
    form = list(play_types())
    for plays in sorted(types, key=lambda plays: form.index(plays[0]) if plays else len(form)):
        label = " or ".join(play_types()[play].label for play in plays) or "Data that has no type on Play's form"
        screen.beside("-", styled(label, "bold"), gutter=2)
        for words, leaves in (("sent by", True), ("read by", False)):
            takers = _takers((flow for flow in types[plays] if bool(flow.leaves_device) is leaves), label)
            for position, taker in enumerate(takers):
                screen.beside("" if position else words, taker, gutter=11, indent=2)
    parties = set(map(summary.flow_party, seen))
    for sdk in report.sdks:
        if sdk.name not in parties:
            why = f"{sdk.state.replace('_', ' ')}: {sdk.reason}" if sdk.reason else "no flow seen"
            screen.beside("-", styled(f"{sdk.name}: {why}", "dim"), gutter=2)


def _takers(flows: Iterable[Flow], label: str) -> list[str]:
    """Each party, with what it takes where that says more than the type's label."""
    taken: dict[str, list[str]] = {}
    for flow in flows:
        taken.setdefault(summary.flow_party(flow), []).append(concept_name(flow.data.concept))
    return [party if data == [label.lower()] else f"{party} ({', '.join(data)})" for party, data in taken.items()]


def _draw_lone_account(screen: Screen, report: Report) -> None:
    """With nothing to compare it with, what was read from a policy or label is the result."""
    types: dict[str, list[str]] = {}
    for row in report.coverage:
        words = (
            [row.policy] if row.policy else [DONE[report.declarations[index].practice] for index in row.declarations]
        )
        for word in words:
            types.setdefault(word, []).append(play_types()[row.play].label)
    if types:
        screen.title("In the policy" if report.document else "On the label")
    for word, labels in types.items():
        screen.beside(word, ", ".join(labels), gutter=11)


def _draw_badge(screen: Screen, finding: Finding, title: str) -> None:
    badge = summary.badge(finding)
    screen.beside(badge.upper(), styled(title, "bold"), BADGE_STYLES[badge])


def _identity(finding: Finding) -> Text:
    return styled(f"[{finding.rule} {finding.id}{', contested' * finding.contested}]", "dim")


def _step_text(step: Step) -> Text:
    """In code, each call of a path gets a line, and a long name breaks before its class and not mid-word."""
    if step.kind != "code":
        return styled(step.text)
    lines = _LONG_NAME.sub(r"\1\n", plain(step.text)).replace(" -> ", "\n-> ")
    return Text(lines, overflow="fold")


def _add_steps(parent: Tree, steps: Iterable[Step]) -> None:
    for step in steps:
        label = Text.assemble((f"{step.kind}: ", "dim"), _step_text(step), overflow="fold")
        if step.quote:
            label.append("\n").append(styled(f"“{step.quote}”", "italic"))
        if place := summary.place(step):
            label.append("\n").append(styled(place, "dim"))
        _add_steps(parent.add(label), step.steps)
