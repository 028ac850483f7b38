"""PrivCORPUS: a heading's practice and intent, with PrivSTRUCT's ablation and its agreement study."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from smallprint.extractors.policy import Engine, read_policy
from smallprint.extractors.policy.model.evidence import Surroundings, heading_evidence
from smallprint.extractors.policy.model.heading_text import heading_text
from smallprint.extractors.policy.model.trained import HEADING_HEADS
from smallprint.extractors.policy.passages import cut_passages
from smallprint.facts.document import Section, SectionPractice
from smallprint.lab.corpora import Split, privcorpus
from smallprint.lab.corpora.held_out import letters
from smallprint.lab.corpora.privcorpus import TeacherHeading
from smallprint.lab.evaluation import svm_baseline
from smallprint.lab.evaluation.bench import BASELINE, BASELINE_SPLITS, Bench, Figure, Outcomes, document_of, system_name
from smallprint.lab.scores import Result, tally_choices
from smallprint.lab.training.blend_cases import heading_label, titled
from smallprint.lab.training.refit import fit_heading_blend

_ABLATIONS = {Surroundings.NEIGHBOURS: "model, no section text", Surroundings.NOTHING: "model, heading alone"}
_OPENING = 500  # characters of each section that are read, about one of the paper's paragraphs

Policies = Sequence[Sequence[TeacherHeading]]


def evaluate(bench: Bench) -> Outcomes:
    policies = _policies(bench, Split.TEST)
    headings = [heading for policy in policies for heading in policy]
    training = [heading for split in BASELINE_SPLITS for policy in _policies(bench, split) for heading in policy]
    known = {letters(heading_text(heading.text)) for heading in training}
    is_new = [letters(heading_text(heading.text)) not in known for heading in headings]
    read = {engine: [section for policy in policies for section in _read(engine, policy)] for engine in Engine}
    for head in HEADING_HEADS:
        answers = [label for policy in policies for label, _ in bench.model.headings(head, titled(policy))]
        yield _score(head, "model", headings, answers)
        fresh = [(heading, answer) for heading, answer, new in zip(headings, answers, is_new, strict=True) if new]
        yield _score(head, "model, new wordings only", *zip(*fresh, strict=True))
        for surroundings, system in _ABLATIONS.items():
            yield _score(head, system, headings, _ablated(bench, head, policies, surroundings))
        for engine, sections in read.items():
            yield _score(head, system_name(engine), headings, [heading_label(head, section) for section in sections])
        labelled = [(heading.text, label) for heading in training if (label := heading_label(head, heading))]
        yield _score(
            head,
            BASELINE,
            headings,
            svm_baseline.classify_short_texts(labelled, [heading.text for heading in headings]),
        )
    yield from _agreement(bench, headings)


def _policies(bench: Bench, split: Split) -> Policies:
    return [headings for app in privcorpus.annotated_apps(bench.root, split) if (headings := app.headings())]


def _score(head: str, system: str, headings: Sequence[TeacherHeading], answers: Sequence[str | None]) -> Result:
    pairs = [
        (label, answer)
        for heading, answer in zip(headings, answers, strict=True)
        if (label := heading_label(head, heading))
    ]
    return tally_choices(*zip(*pairs, strict=True)).result(head.replace("_", " ").capitalize(), system)


def _read(engine: Engine, policy: Sequence[TeacherHeading]) -> Sequence[Section]:
    document = document_of((heading.text, heading.level, heading.body[:_OPENING]) for heading in policy)
    return read_policy(document, engine).document.sections[1:]


def _ablated(bench: Bench, head: str, policies: Policies, surroundings: Surroundings) -> list[str]:
    """Each ablation is a classifier of its own, fitted as the shipped one was."""
    model = bench.model
    blend = fit_heading_blend(model, head, bench.root, bench.held_out, surroundings)
    answers = []
    for sections in map(titled, policies):
        vectors = model.vectors([section.heading for section in sections])
        evidence = heading_evidence(sections, vectors, model.weights.heads[head], surroundings)
        answers += [blend.choose(case)[0] for case in evidence]
    return answers


def _agreement(bench: Bench, headings: Sequence[TeacherHeading]) -> Outcomes:
    """GPT-5's label for a heading against the model's for the paragraph under it, read without the heading."""
    test = "Heading and paragraph"
    pairs = []
    for heading in headings:
        passages = cut_passages(document_of([("", 0, heading.body[:_OPENING])]))
        if heading.practice and passages:
            pairs.append((heading.practice, bench.model.mark(passages[0]).practice))
    yield Figure(test=test, name="sections whose two labels agree", value=fmean(a == b for a, b in pairs))
    by_heading, by_text = (Counter(labels) for labels in zip(*pairs, strict=True))
    for practice in (SectionPractice.FIRST_PARTY, SectionPractice.THIRD_PARTY):
        if by_heading[practice]:
            agreed = fmean(a == b for a, b in pairs if a is practice)
            yield Figure(test=test, name=f"the same, under {practice} headings", value=agreed)
            fewer, more = sorted((by_heading[practice], by_text[practice]))
            yield Figure(test=test, name=f"smaller share of {practice} over the larger", value=fewer / more)
