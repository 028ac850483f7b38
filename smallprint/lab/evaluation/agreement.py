"""OPP-115's annotators one by one: scores under each standard of agreement, and the estimate of agreement."""

from collections import Counter
from collections.abc import Collection, Mapping
from statistics import fmean

from smallprint.extractors.policy import read_policy
from smallprint.facts.document import SectionPractice
from smallprint.facts.standard import Standard
from smallprint.lab.corpora import opp115_annotators
from smallprint.lab.corpora.held_out import letters
from smallprint.lab.corpora.opp115_annotators import Category
from smallprint.lab.evaluation import annotator_counts, calibration
from smallprint.lab.evaluation.bench import Bench, Figure, Outcomes, figures
from smallprint.lab.scores import tally_sets

_READERS = 3
# How many of the three annotators must have seen a category.
_STANDARDS = {"union": 1, "majority": 2, "complete agreement": 3}


def under_each_standard(bench: Bench, answers: Mapping[str, Mapping[str, Collection[str]]]) -> Outcomes:
    """`answers` has each system's practices for each test segment's text. Only the gold changes with the standard."""
    if not (bench.root / "opp115" / "annotations").is_dir():
        return
    votes: dict[str, Counter[Category]] = {}
    for policy in opp115_annotators.read(bench.root):
        for segment in policy.segments:
            votes.setdefault(letters(segment.text), Counter(one for saw in segment.labels.values() for one in saw))
    for standard, least in _STANDARDS.items():
        for system, practices in answers.items():
            texts = [text for text in practices if letters(text) in votes]
            gold = ([one for one, count in votes[letters(text)].items() if count >= least] for text in texts)
            chosen = ({_category(practice) for practice in practices[text]} for text in texts)
            yield tally_sets(gold, chosen).result(f"OPP-115 categories, {standard}", system)


def _category(practice: str) -> Category:
    """The published split has three classes in place of the annotators' "Other"."""
    return Category.__members__.get(SectionPractice(practice).name, Category.OTHER)


def evaluate(bench: Bench) -> Outcomes:
    """The estimates as a user gets them, against the share of annotators who marked each sentence."""
    every, affirming = [], []
    for policy in opp115_annotators.read(bench.root):
        document = annotator_counts.read_page(bench.root, policy)
        read = read_policy(document)
        claimed = {claim.statement for claim in read.claims if not claim.negated}
        for statement, count in annotator_counts.count_readers(document, list(policy.sentences)).items():
            every.append((read.document.statements[statement].agreement or 0.0, count / _READERS))
            affirming += every[-1:] * (statement in claimed)
    for name, rows in (("statements", every), ("statements that affirm a claim", affirming)):
        if rows:
            yield from figures(f"Agreement, {len(rows):,} {name}", calibration.measures(*zip(*rows, strict=True)))
    for standard in Standard:
        if counted := [share for estimate, share in affirming if estimate >= standard.least_agreement]:
            name = f"annotators who mark one of the {len(counted):,} that the {standard} reading counts"
            yield Figure(test="Agreement, by reading", name=name, value=fmean(counted))
