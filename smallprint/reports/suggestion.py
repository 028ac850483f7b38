"""A suggestion for the terminal, as a page to follow in the Console, and as text for the policy."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

import tomlkit

from smallprint.facts.suggestion import Answer, OpenQuestion, Removal, Suggestion
from smallprint.kg.vocabulary import DONE
from smallprint.ontology.form import key_of, questions
from smallprint.ontology.play import play_purposes, play_types
from smallprint.reports.escaping import plain
from smallprint.reports.screen import Screen, styled
from smallprint.reports.summary import count
from smallprint.reports.terminal import draw_limits

MOST_EVIDENCE = 3
_CAPTIONS = {
    "collected_for": "collected for",
    "shared_for": "shared for",
    "control": "choice",
    "ephemeral": "ephemeral",
}


def draw_suggestion(screen: Screen, suggestion: Suggestion) -> None:
    screen.line(str(suggestion.app), "bold")
    draw_limits(screen, suggestion.not_checked)
    _draw_form(screen, suggestion)
    _draw_policy(screen, suggestion)
    if suggestion.left_open:
        screen.title(f"{count(len(suggestion.left_open), 'finding')} that these drafts leave open")
    for one in suggestion.left_open:
        screen.beside("!", f"{one.message} [{one.finding}]", gutter=2)
        screen.beside("", styled(one.fix, "dim"), gutter=2)
    if suggestion.questions:
        _draw_questions(screen, suggestion)


def render_page(suggestion: Suggestion) -> str:
    from smallprint.reports.html import render_page as render

    general = [one for one in suggestion.answers if one.play is None]
    return render(
        "form.html",
        ("page.js",),
        suggestion=suggestion,
        general=[one for one in general if not one.key.startswith("types.")],
        ticks=[one for one in general if one.key.startswith("types.")],
        types={play_types()[play].label: answers for play, answers in _by_type(suggestion).items()},
        wording={key: question.wording for key, question in questions().items()},
    )


def render_sentences(suggestion: Suggestion) -> str:
    """Markdown. What has to go is in a comment, so that the file can be pasted into the policy as it is."""
    blocks = []
    for heading, alike in groupby(suggestion.sentences, key=lambda one: one.heading):
        blocks += [f"## {plain(heading)}", *(plain(one.text) for one in alike)]
    for one in suggestion.removals:
        note = plain(f"Remove or narrow{_place(one)}: {one.text}").replace("--", "- -")
        blocks.append(f"<!-- {note} -->")
    return "\n\n".join(blocks)


def draw_evidence(screen: Screen, evidence: Sequence[str], gutter: int = 4) -> None:
    for text in evidence[:MOST_EVIDENCE]:
        screen.beside("", styled(text, "dim"), gutter=gutter)
    if len(evidence) > MOST_EVIDENCE:
        screen.beside("", styled(f"and {len(evidence) - MOST_EVIDENCE} more", "dim"), gutter=gutter)


def _by_type(suggestion: Suggestion) -> dict[str, list[Answer]]:
    answers = defaultdict(list)
    for answer in suggestion.answers:
        if answer.play:
            answers[answer.play].append(answer)
    return answers


def _draw_form(screen: Screen, suggestion: Suggestion) -> None:
    screen.title("Data safety form")
    for one in suggestion.answers:
        if one.play is None and not one.key.startswith("types."):
            screen.beside("", f"{one.question} {one.answer or '(open)'}", gutter=2)
            draw_evidence(screen, () if one.key == "collects" and one.answer == "Yes" else one.evidence)
    for play, (handling, *others) in _by_type(suggestion).items():
        rows = [row for row in suggestion.rows if row.play == play]
        title = f"{play_types()[play].label}: {(handling.answer or '').lower().replace(';', ' and')}"
        screen.beside("+" if rows else "", styled(title, "bold"), gutter=2)
        for one in others:
            screen.beside("", f"{_CAPTIONS[one.key.partition('.')[2]]}: {one.answer or '(open)'}", gutter=4)
        for row in rows:
            whole = next(one for one in others if one.key == key_of(play, f"{DONE[row.practice]}_for"))
            if row.purposes and len(row.purposes) <= (whole.answer or "").count(";"):
                added = "; ".join(play_purposes()[purpose].label for purpose in row.purposes)
                screen.beside("", f"newly {DONE[row.practice]} for: {added}", gutter=4)
        draw_evidence(screen, list(dict.fromkeys(text for one in (handling, *others) for text in one.evidence)))
    if cleared := [one for one in suggestion.export.edits if not one.new]:
        screen.line(f"Cleared in the export: {', '.join(one.response or one.question for one in cleared)}")


def _draw_policy(screen: Screen, suggestion: Suggestion) -> None:
    if suggestion.sentences or suggestion.removals:
        screen.title("Policy text to review")
    for heading, alike in groupby(suggestion.sentences, key=lambda one: (one.heading, one.section is None)):
        screen.line(f'Under {"a new heading, " * heading[1]}"{heading[0]}":')
        for sentence in alike:
            screen.beside("+", sentence.text, gutter=2)
    for one in suggestion.removals:
        screen.line(f"Remove or narrow{_place(one)}:")
        screen.beside("-", one.text, gutter=2)
        draw_evidence(screen, [one.reason])


def _place(removal: Removal) -> str:
    return (f', under "{removal.heading}"' if removal.heading else "") + (
        f", line {removal.line}" if removal.line else ""
    )


def _draw_questions(screen: Screen, suggestion: Suggestion) -> None:
    screen.title(f"For a person to answer: {count(len(suggestion.questions), 'question')}")
    screen.line("At a terminal, suggest asks them. Or correct these likely answers, and put them in smallprint.toml:")
    screen.line()
    screen.verbatim(f"[form.{tomlkit.key(suggestion.app.id).as_string()}]")
    for text, group in groupby(suggestion.questions, key=lambda one: one.question):
        alike = list(group)
        screen.comment(text + (f" Choose from: {', '.join(alike[0].choices)}." if alike[0].choices else ""))
        for one in alike:
            for evidence in one.evidence[:MOST_EVIDENCE]:
                screen.comment(f"- {evidence}")
            screen.verbatim(_assignment(one))


def _assignment(question: OpenQuestion) -> str:
    if question.likely is None:
        return f'# {question.key} = "..."'
    likely = list(question.likely) if isinstance(question.likely, tuple) else question.likely
    return f"{question.key} = {tomlkit.item(likely).as_string()}"
