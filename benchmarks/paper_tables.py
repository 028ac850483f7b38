"""Why our Table 2 and phrase counts differ from PrivSTRUCT's: the same figures under other definitions.

    python benchmarks/paper_tables.py STORE [--sample 1000]

STORE holds privcorpus, run from the manifest that privcorpus_manifest.py writes. `smallprint stats` gives the figures
proper; nothing here feeds back into them.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean

from smallprint.corpus.stats.counting import OUTCOMES
from smallprint.corpus.stats.privstruct import FREQUENT_ITEMS
from smallprint.facts.claim import Claim, ClaimPurpose, Policy, Scope
from smallprint.facts.label import Practice
from smallprint.facts.release import Release
from smallprint.facts.report import PurposeComparison
from smallprint.kg.claim_readings import readings_of
from smallprint.ontology import Kind
from smallprint.ontology.privstruct import PURPOSES
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.purpose_metrics import compare
from smallprint.reasoning.reasoner import facts_of
from smallprint.store import Store
from smallprint.store.selection import select_apps, summaries

CHUNK_CHARACTERS = 2500  # about the 512 tokens that the paper's language model reads at once
LONG_CHARACTERS = 10_000


def local_within(place_of: Callable[[Policy, int], object], policy: Policy) -> Policy:
    """Every purpose that is worded in the same place as a claim becomes local to it."""
    nearby: dict[object, dict[str | None, ClaimPurpose]] = defaultdict(dict)
    for purpose in (purpose for claim in policy.claims if not claim.negated for purpose in claim.purposes):
        nearby[place_of(policy, purpose.statement)][purpose.concept] = purpose.model_copy(update={"scope": Scope.LOCAL})

    def widened(claim: Claim) -> Claim:
        added = () if claim.negated else nearby[place_of(policy, claim.statement)].values()
        return claim.model_copy(update={"purposes": (*claim.purposes, *added)})

    return policy.model_copy(update={"claims": tuple(map(widened, policy.claims))})


def section(policy: Policy, statement: int) -> object:
    return policy.document.statements[statement].section


def chunk(policy: Policy, statement: int) -> object:
    return policy.document.statements[statement].start // CHUNK_CHARACTERS


def averages(comparisons: Sequence[PurposeComparison], purposes: int) -> Iterable[str]:
    for practice in Practice:
        found: Counter[tuple[object, ...]] = Counter()
        for one in (one for one in comparisons if one.practice is practice):
            found[one.item, one.scope] += purposes
            found.update({(one.item, one.scope, outcome): len(getattr(one, outcome)) for outcome in OUTCOMES})
        items = [item for item in FREQUENT_ITEMS if found[item, Scope.LOCAL]]
        chance = {
            (scope, outcome): mean(found[item, scope, outcome] / found[item, scope] for item in items)
            for scope in Scope
            for outcome in OUTCOMES
        }
        yield " / ".join(f"{chance[Scope.LOCAL, outcome]:.3f}" for outcome in OUTCOMES)
        yield f"{chance[Scope.FLOATING, 'overstated'] / chance[Scope.LOCAL, 'overstated'] - 1:+.0%}"


def compared(release: Release) -> tuple[PurposeComparison, ...]:
    assert release.policy and release.label
    return compare(PolicyIndex(release.policy, readings_of(facts_of(release))), release.label)


def table_2(releases: Iterable[Release]) -> None:
    variants: dict[str, list[PurposeComparison]] = defaultdict(list)
    lengths = []
    for release in releases:
        if release.policy and release.label:
            lengths.append(len(release.policy.document.text))
            ours = compared(release)
            variants["ours"] += ours
            variants["long policies only"] += ours if lengths[-1] > LONG_CHARACTERS else ()
            for place in (section, chunk):
                widened = release.model_copy(update={"policy": local_within(place, release.policy)})
                variants[f"local to the {place.__name__}"] += compared(widened)
    print(f"{len(lengths)} policies of {mean(lengths):,.0f} characters on average")
    print("variant | collect WD / US / OS | OS change | share WD / US / OS | OS change")
    for name, comparisons in variants.items():
        print(name, *averages(comparisons, len(PURPOSES)), sep=" | ")
    print("divided by seven purposes", *averages(variants["ours"], len(PURPOSES) - 1), sep=" | ")


def phrases(releases: Iterable[Release]) -> None:
    counts: dict[Kind, list[int]] = defaultdict(list)
    for policy in (release.policy for release in releases if release.policy):
        for kind in (Kind.DATA, Kind.PURPOSE):
            counts[kind].append(sum(term.kind is kind for term in policy.terms))
    for kind, found in counts.items():
        print(f"{kind} phrases: {mean(found):.1f} over {len(found)} test policies")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("store", type=Path)
    parser.add_argument("--sample", type=int, default=1000)
    arguments = parser.parse_args()
    store = Store(arguments.store)

    def releases(tags: dict[str, str]) -> Iterable[Release]:
        chosen = select_apps(store.path, tags, one_per_policy=True, rank_by=None)
        chosen = random.Random(0).sample(chosen, min(arguments.sample, len(chosen)))
        return (store.load(ref) for ref, _ in summaries(store.path, chosen))

    table_2(releases({}))
    phrases(releases({"split": "test"}))


if __name__ == "__main__":
    main()
