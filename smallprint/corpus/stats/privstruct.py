"""The tables of PrivSTRUCT (Silva et al. 2026): purposes in the policy against those on the label."""

from collections.abc import Iterator, Sequence

from smallprint.corpus.stats.bootstrap import Samples, Totals, estimate, mean, ratio, share, total
from smallprint.corpus.stats.counting import OUTCOMES, POSITIONS, UNLABELLED
from smallprint.corpus.stats.results import Form, StatsCell, StatsTable, StatsTopic, table, topic
from smallprint.facts.claim import Scope
from smallprint.facts.document import SectionPractice
from smallprint.facts.label import Practice
from smallprint.kg.vocabulary import DONE
from smallprint.ontology import Kind
from smallprint.ontology.privstruct import ITEMS, PURPOSES
from smallprint.reasoning.purpose_metrics import LABEL_PURPOSES

# The eight that the paper's Table 2 averages.
FREQUENT_ITEMS = (
    *("name", "email", "user_account", "financial"),
    *("location", "app_activity", "device_identifier", "generic"),
)
_OTHER_ITEMS = tuple(item for item in ITEMS if item not in FREQUENT_ITEMS)
_TITLES = dict(zip(OUTCOMES, ("Well disclosed (P_WD)", "Understated (P_US)", "Overstated (P_OS)"), strict=True))
_WIDER = {"+global": Scope.GLOBAL, "+floating": Scope.FLOATING}

_Row = tuple[str, int, dict[str, StatsCell | None]]


def topics(totals: Totals) -> Iterator[StatsTopic]:
    yield topic(
        "purposes",
        "Purposes, policy against label",
        "Where policy and label both give an item: the chance that a purpose is in both (well disclosed), on the label"
        " alone (understated) or in the policy alone (overstated), averaged over eight purposes. Local counts"
        " purposes stated with the item; +global is the change on adding those under a Why heading, and"
        " +floating on adding those and all others. The last row divides the average change by the local average.",
        [one for practice in Practice for outcome in OUTCOMES for one in _outcome_tables(totals, practice, outcome)],
    )
    yield topic(
        "scopes",
        "How purposes are tied to data",
        "Each policy's links from an item to a class of purpose, by the narrowest scope that makes the link.",
        [_scope_table(totals, practice) for practice in Practice],
    )
    yield topic(
        "dilution",
        "Purpose dilution",
        "Where each gives a purpose that the other lacks: how often the policy's (row) meets the label's (column).",
        [one for practice in Practice for one in _dilution_tables(totals, practice)],
    )
    yield topic(
        "structure",
        "How policies are written",
        "The share of each tenth of a policy's text that stands under a heading of each practice, and the number of"
        " different phrases for data and purposes. Every policy weighs the same.",
        [_position_table(totals), _phrase_table(totals)],
    )


def _outcome_tables(totals: Totals, practice: Practice, outcome: str) -> Iterator[StatsTable]:
    def found(item: str, scope: Scope) -> Samples:
        return total(totals.of("purpose", practice, item, scope, outcome, purpose) for purpose in PURPOSES)

    def chances(item: str) -> Samples:
        return totals.of("both", practice, item) * len(PURPOSES)

    def item_row(item: str) -> _Row:
        local = found(item, Scope.LOCAL)
        changes = {name: share(found(item, scope) - local, chances(item)) for name, scope in _WIDER.items()}
        return item, totals.observed("both", practice, item), {"local": share(local, chances(item)), **changes}

    average = {scope: mean([ratio(found(item, scope), chances(item)) for item in FREQUENT_ITEMS]) for scope in Scope}
    base = average[Scope.LOCAL]
    rows = list(map(item_row, FREQUENT_ITEMS))
    apps = totals.observed("both", practice) if any(row[1] for row in rows) else 0
    rows += [
        (
            "average",
            apps,
            {"local": estimate(base)} | {name: estimate(average[s] - base) for name, s in _WIDER.items()},
        ),
        ("relative", apps, {name: estimate(ratio(average[s] - base, base)) for name, s in _WIDER.items()}),
    ]
    name, title = f"purposes.{practice}.{outcome}", f"{_TITLES[outcome]}, data {DONE[practice]}"
    yield table(name, title, Form.PROBABILITIES, rows)
    rarer = list(map(item_row, _OTHER_ITEMS))
    yield table(f"{name}.rarer", f"{title}: the rarer items", Form.PROBABILITIES, rarer, is_detail=True)
    by_purpose = [_purpose_row(totals, practice, item, outcome) for item in FREQUENT_ITEMS]
    yield table(f"{name}.by_purpose", f"{title}: each local purpose", Form.MATRIX, by_purpose, is_detail=True)


def _purpose_row(totals: Totals, practice: Practice, item: str, outcome: str) -> _Row:
    both = totals.of("both", practice, item)
    cells = {one: share(totals.of("purpose", practice, item, Scope.LOCAL, outcome, one), both) for one in PURPOSES}
    return item, totals.observed("both", practice, item), cells


def _scope_table(totals: Totals, practice: Practice) -> StatsTable:
    def cells(items: Sequence[str]) -> dict[str, StatsCell | None]:
        links = {scope: total(totals.of("link", practice, item, scope) for item in items) for scope in Scope}
        return {scope.value: share(found, total(links.values())) for scope, found in links.items()}

    rows = [(item, totals.observed("linked", practice, item), cells([item])) for item in FREQUENT_ITEMS]
    rows.append(("all items", totals.observed("linked", practice), cells(ITEMS)))
    return table(f"scopes.{practice}", f"Data {DONE[practice]}", Form.SHARES, rows)


def _dilution_tables(totals: Totals, practice: Practice) -> Iterator[StatsTable]:
    def matrix(items: Sequence[str], apps: int) -> list[_Row]:
        matrices = total(totals.of("diluted", practice, item) for item in items)

        def cell(stated: str, declared: str) -> StatsCell | None:
            return share(total(totals.of("dilution", practice, item, stated, declared) for item in items), matrices)

        return [(stated, apps, {one: cell(stated, one) for one in LABEL_PURPOSES}) for stated in PURPOSES]

    everything = matrix(ITEMS, totals.observed("diluted", practice))
    yield table(f"dilution.{practice}", f"All data {DONE[practice]}", Form.MATRIX, everything)
    for item in ITEMS:
        if apps := totals.observed("diluted", practice, item):
            title = f"{item.replace('_', ' ').capitalize()}, {DONE[practice]}"
            yield table(f"dilution.{practice}.{item}", title, Form.MATRIX, matrix([item], apps), is_detail=True)


def _position_table(totals: Totals) -> StatsTable:
    policies, apps = totals.of("with", "policy"), totals.observed("with", "policy")
    starts = {f"{place * 100 // POSITIONS}%": place for place in range(POSITIONS)}
    rows = [
        (
            str(practice),
            apps,
            {name: share(totals.of("position", at, practice), policies) for name, at in starts.items()},
        )
        for practice in (*SectionPractice, UNLABELLED)
    ]
    return table("position", "Practice by position in the policy", Form.PROFILE, rows)


def _phrase_table(totals: Totals) -> StatsTable:
    policies, apps = totals.of("with", "policy"), totals.observed("with", "policy")
    kinds = (Kind.DATA, Kind.PURPOSE)
    rows = [(kind.value, apps, {"mean": share(totals.of("phrases", kind), policies)}) for kind in kinds]
    return table("phrases", "Unique phrases per policy", Form.NUMBERS, rows)
