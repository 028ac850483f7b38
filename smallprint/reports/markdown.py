"""Markdown for a pull request."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from smallprint.facts.change import Change, Diff, HistoryEntry
from smallprint.facts.finding import Finding
from smallprint.facts.report import Report
from smallprint.reports import change_summary, summary
from smallprint.reports.escaping import markdown, plain

MAX_CHARACTERS = 60_000  # GitHub refuses a comment of more than 65,536
_MOST_FACTS = 40  # so that the findings keep most of that room


def render_report(report: Report) -> str:
    head = [f"## Smallprint: {markdown(str(report.app))}", "", f"**{summary.headline(report)}**", ""]
    head += _limits(summary.limits(report))
    for kind, sources, contents in summary.describe_inputs(report):
        noun = summary.input_title(kind, sources)
        head.append(f"- {noun}: {markdown(', '.join(source.name for source in sources))} ({contents})")
    if note := summary.reading_note(report):
        head += ["", note]
    if facts := list(summary.reviewers_facts(report)):
        head += ["", "From reviewers:", "", *(f"- {markdown(fact)}" for fact in facts[:_MOST_FACTS])]
        head += [f"- and {len(facts) - _MOST_FACTS} more"] * (len(facts) > _MOST_FACTS)
    blocks = []
    for group in summary.group_findings(report.findings):
        title = ["", f"### {markdown(group.title)}"]
        blocks += [[*(title if finding is group.lead else ()), *_finding(finding)] for finding in group.findings]
    tail = ["", f"{summary.IF_WRONG} {_code(summary.if_wrong(report))}", "", f"_{summary.CAVEAT}_"]
    return _assemble(head, blocks, [*_checklist(report), *tail], "finding")


def render_diff(diff: Diff, full: bool = False) -> str:
    head = [f"## Smallprint: {markdown(str(diff.old))} → {markdown(str(diff.new))}", ""]
    head += [f"**{change_summary.headline(diff)}**", "", *_limits(warning.message for warning in diff.warnings)]
    return _assemble(head, list(_changes(diff.changes, "###", full)), [], "change")


def render_history(entries: Sequence[HistoryEntry], full: bool = False) -> str:
    blocks = []
    for entry in entries:
        title, headline = change_summary.entry_title(entry), change_summary.entry_headline(entry)
        limits = _limits(warning.message for warning in entry.warnings)
        blocks += [["", f"### {markdown(title)}", "", f"**{markdown(headline)}**", "", *limits]]
        blocks += _changes(entry.changes, "####", full)
    return _assemble([f"## Smallprint: {markdown(entries[0].app.id)}"], blocks, [], "item")


def _changes(changes: Sequence[Change], level: str, full: bool) -> Iterator[list[str]]:
    for title, members in change_summary.by_title(changes, full).items():
        for change in members:
            block = ["", f"{level} {title}", ""] if change is members[0] else []
            block.append(f"- **{change.change}** {markdown(change.message)}")
            for side, evidence in (("Old", change.old), ("New", change.new)):
                block += [f"  - {side}: {markdown(text)}" for text in evidence[:1]]
            yield block


def _finding(finding: Finding) -> Iterator[str]:
    yield from (
        "",
        f"**{summary.badge(finding).upper()}** {markdown(finding.message)} {_code(finding.rule)} `{finding.id}`",
    )
    if finding.contested:
        yield from ("", f"_{summary.contested_text(finding)}_")
    for line in (*summary.decisions(finding), *[f"Fix: {finding.fix}"] * (not finding.waiver)):
        yield from ("", markdown(line))
    if finding.bears_on:
        yield from ("", "Bears on: " + "; ".join(_link(one.title, one.url) for one in finding.bears_on))
    yield from ("", "<details><summary>Proof</summary>", "")
    for depth, step in summary.walk(finding.proof):
        yield f"{'  ' * depth}- {step.kind}: {markdown(summary.step_text(step))}"
    yield from ("", "</details>")


def _checklist(report: Report) -> Iterator[str]:
    for title, items in summary.regimes(report).items():
        yield from ("", f"### {markdown(title)}", "", f"What a policy must contain. {summary.PRESENCE_ONLY}", "")
        for item in items:
            evidence = markdown(summary.item_evidence(report, item))
            source = _link(item.source, item.url)
            yield f"- **{item.presence}** {markdown(summary.item_title(item))} ({source}) {evidence}"


def _link(title: str, url: str | None) -> str:
    return f"[{markdown(title)}]({quote(url, safe=':/?#=&%+')})" if url else markdown(title)


def _code(text: str) -> str:
    return "`" + plain(text).replace("`", "'") + "`"


def _limits(limits: Iterable[str]) -> Iterator[str]:
    if lines := [f"> - {markdown(limit)}" for limit in limits]:
        yield from (*lines, "")


def _assemble(head: list[str], blocks: list[list[str]], tail: list[str], noun: str) -> str:
    """Blocks come most serious first, so those past the limit are the ones to leave out."""
    lines = list(head)
    room = MAX_CHARACTERS - len("\n".join(head + tail))
    for shown, block in enumerate(blocks):
        room -= len("\n".join(block)) + 1
        if room < 0:
            lines += ["", f"{summary.count(len(blocks) - shown, f'further {noun}')} left out; the HTML report has all."]
            break
        lines += block
    return "\n".join(lines + tail) + "\n"
