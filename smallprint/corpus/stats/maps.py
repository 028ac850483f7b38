"""The tables of MAPS (Zimmeck et al. 2019), code against policy, and how common each finding and SDK is."""

from collections.abc import Iterator

import numpy as np

from smallprint.corpus.stats.bootstrap import Totals, estimate, share, total
from smallprint.corpus.stats.results import Form, StatsTable, StatsTopic, table, topic
from smallprint.facts.finding import Rule, Status

_COMMONEST = 15  # the rest are a detail
_MOST_ISSUES = 10  # this many and more share a row


def topics(totals: Totals) -> Iterator[StatsTopic]:
    yield topic(
        "practices",
        "Practices, code against policy",
        "A practice is one type of data going to one party. Of the apps whose build could be set against a policy (or"
        " the lack of one): the share that perform it, that do so and disclose it, and that do so and do not. Each of"
        " the last is a potential compliance issue. What policies state or deny needs no build.",
        [*_split(_performed(totals)), *_issue_tables(totals), *_split(_described(totals))],
    )
    yield topic(
        "sdks",
        "Commonest undisclosed SDKs",
        "An SDK is undisclosed where the policy does not disclose some data that it gets. Without a build, a policy may"
        " still name an SDK whose data the label lacks.",
        [*_split(_undisclosed_sdks(totals)), *_split(_sdks_off_label(totals))],
    )
    yield topic(
        "findings",
        "Findings",
        "Of the apps on which a rule could run, the share with at least one finding. Waivers are not applied.",
        [_findings(totals)],
    )


def _performed(totals: Totals) -> StatsTable:
    judged = totals.of("judged")
    rows = []
    for data, party in totals.under("performs"):
        performs, issue = totals.of("performs", data, party), totals.of("issue", data, party)
        parts = {"performs": performs, "discloses": performs - issue, "fails to disclose": issue}
        rows.append((f"{data}, {party}", totals.observed("judged"), {n: share(x, judged) for n, x in parts.items()}))
    return table("practices", "Performed, by data and party", Form.SHARES, rows)


def _described(totals: Totals) -> StatsTable:
    policies, apps = totals.of("with", "policy"), totals.observed("with", "policy")
    verbs = ("states", "denies")
    rows = [
        (f"{data}, {party}", apps, {verb: share(totals.of(verb, data, party), policies) for verb in verbs})
        for data, party in dict.fromkeys(practice for verb in verbs for practice in totals.under(verb))
    ]
    return table("described", "Described in policies, by data and party", Form.SHARES, rows)


def _issue_tables(totals: Totals) -> Iterator[StatsTable]:
    judged, apps = totals.of("judged"), totals.observed("judged")
    if not apps:
        return
    with_so_many = {n: totals.of("issues", n) for n in sorted(int(n) for (n,) in totals.under("issues"))}
    # The lower median: the first number of issues that half of the apps do not exceed.
    reaches_half = np.cumsum(list(with_so_many.values()), axis=0) * 2 >= judged
    median = np.where(judged > 0, np.array(list(with_so_many))[reaches_half.argmax(axis=0)], np.nan)
    cells = {"mean": share(total(n * found for n, found in with_so_many.items()), judged), "median": estimate(median)}
    yield table("issues", "Potential compliance issues per app", Form.NUMBERS, [("issues", apps, cells)])
    rows = [
        (
            f"{bucket} or more" if bucket == _MOST_ISSUES else str(bucket),
            apps,
            {"share": share(total(x for n, x in with_so_many.items() if min(n, _MOST_ISSUES) == bucket), judged)},
        )
        for bucket in range(min(max(with_so_many), _MOST_ISSUES) + 1)
    ]
    yield table("issues.distribution", "Apps by their number of issues", Form.SHARES, rows)


def _undisclosed_sdks(totals: Totals) -> StatsTable:
    judged, apps = totals.of("judged"), totals.observed("judged")
    columns = {"gets data": "sdk", "undisclosed": "sdk-undisclosed"}
    rows = [
        (" ".join(sdk), apps, {name: share(totals.of(head, *sdk), judged) for name, head in columns.items()})
        for sdk in totals.under("sdk-undisclosed")
    ]
    return table("sdks.undisclosed", "In the build, and undisclosed by the policy", Form.SHARES, rows)


def _sdks_off_label(totals: Totals) -> StatsTable:
    pairs, apps = totals.of("pairs"), totals.observed("pairs")
    rows = [
        (" ".join(sdk), apps, {"share": share(totals.of("sdk-off-label", *sdk), pairs)})
        for sdk in totals.under("sdk-off-label")
    ]
    return table("sdks.not_in_label", "Named by the policy, and missing from the label", Form.SHARES, rows)


def _findings(totals: Totals) -> StatsTable:
    statuses = (Status.OPEN, Status.NEEDS_REVIEW)
    rows = [
        (
            str(rule),
            totals.observed("checked", rule),
            {one.value: share(totals.of("finding", rule, one), totals.of("checked", rule)) for one in statuses},
        )
        for rule in dict.fromkeys((*Rule, *(name for (name,) in totals.under("checked"))))
    ]
    return table("findings", "Apps with a finding, by rule", Form.SHARES, rows)


def _split(whole: StatsTable) -> Iterator[StatsTable]:
    yield whole.model_copy(update={"rows": whole.rows[:_COMMONEST]})
    rarer = {"id": f"{whole.id}.rarer", "title": f"{whole.title}: the rarer ones", "is_detail": True}
    yield whole.model_copy(update={"rows": whole.rows[_COMMONEST:], **rarer})
