"""Statistics over hand-built releases, whose figures can be worked out on paper."""

import csv
import math
import random
import sqlite3
from contextlib import closing

import pytest

import smallprint
from smallprint.corpus.stats import bootstrap, counting, gathering
from smallprint.facts.claim import Scope
from smallprint.facts.document import SectionPractice
from smallprint.facts.release import AppRef, Input, InputKind
from smallprint.reasoning import reason
from smallprint.store import Store
from smallprint.store.batch_log import BatchLog
from smallprint.store.record import ReleaseRecord
from smallprint.store.selection import select_apps
from smallprint.store.tag_numbers import rank_reader
from tests.cli.running import run
from tests.reasoning.builders import build, collects, flow, label, policy, random_release, release, row, shares


def store(*releases, db=None, cached=True, **columns):
    """Each further argument is a manifest column, with a value for each release."""
    with BatchLog(Store(db).path, "apps.csv", releases[0].versions).writing() as write:
        for number, one in enumerate(releases):
            summary = counting.pack_counts(reason(one)) if cached else None
            ReleaseRecord.of(one, {}, summary).insert(write.database)
            write.tag(one.app, {name: values[number] for name, values in columns.items()})


def values(table_id, **selection):
    table = smallprint.stats(**selection).groups[0].tables[table_id]
    return {row.name: {column: cell.value for column, cell in row.cells.items()} for row in table.rows}


def email_app(app, purposes, *declared):
    return release(policy(collects("email_address", purposes=purposes)), label(row("EMAIL", *declared)), app=app)


@pytest.fixture
def three_apps():
    store(
        email_app("a", ("analytics", "advertising"), "ANALYTICS", "PERSONALIZATION"),
        email_app("b", (("analytics", Scope.GLOBAL), ("advertising", Scope.FLOATING)), "ANALYTICS"),
        release(policy(collects("email_address", purposes=("analytics",))), label(row("NAME", "ANALYTICS")), app="c"),
    )


def test_table_2_counts_items_that_both_give_over_eight_purposes(three_apps):
    one = 1 / 16
    assert values("purposes.collect.well_disclosed")["email"] == {"local": one, "+global": one, "+floating": one}
    assert values("purposes.collect.understated")["email"] == {"local": 2 * one, "+global": -one, "+floating": -one}
    overstated = values("purposes.collect.overstated")
    assert overstated["email"] == overstated["average"] == {"local": one, "+global": 0, "+floating": one}
    assert overstated["relative"] == {"+global": 0, "+floating": 1}
    assert values("purposes.collect.overstated.by_purpose")["email"]["advertising"] == 0.5
    cell = smallprint.stats().groups[0].tables["purposes.collect.overstated"].rows[0].cells["local"]
    assert (cell.count, cell.of) == (1, 16)


def test_the_average_weighs_each_item_the_same():
    named = release(policy(collects("name", purposes=("analytics",))), label(row("NAME", "ANALYTICS")), app="n")
    store(named, *(email_app(app, (), "ANALYTICS") for app in "abc"))
    assert values("purposes.collect.well_disclosed")["average"]["local"] == 1 / 16


def test_scopes_and_dilution(three_apps):
    assert values("scopes.collect")["email"] == {"local": 0.6, "global": 0.2, "floating": 0.2}
    matrix = values("dilution.collect.email")
    assert matrix["advertising"]["personalization"] == sum(sum(cells.values()) for cells in matrix.values()) == 1


def test_position_follows_the_text_and_subsections_inherit():
    one = release(policy(collects("name")))
    document = one.policy.document
    root, first, second = document.sections
    sections = (
        root,
        first.model_copy(update={"start": 25, "practice": SectionPractice.SECURITY}),
        second.model_copy(update={"start": 60, "parent": 1}),
    )
    document = document.model_copy(update={"text": document.text.ljust(100)[:100], "sections": sections})
    store(one.model_copy(update={"policy": one.policy.model_copy(update={"document": document})}))
    assert list(values("position")["data_security"].values()) == [0, 0, 0.5, *[1] * 7]


def test_maps_counts_only_builds_that_could_be_judged():
    code = build(flow("advertising_id", "google_admob"), flow("gps_location"))
    store(
        release(policy(shares("advertising_id", "google_admob"), collects("gps_location")), code, app="open"),
        release(policy(collects("gps_location")), code, app="quiet"),
        release(code, app="policyless", has_no_policy=True),
        release(policy(collects("name")), build(), app="idle"),
        release(code, app="unjudged"),
    )
    assert values("practices")["advertising_id, third"] == {
        "performs": 0.75,
        "discloses": 0.25,
        "fails to disclose": 0.5,
    }
    assert values("issues")["issues"] == {"mean": 0.75, "median": 0}
    assert [cells["share"] for cells in values("issues.distribution").values()] == [0.5, 0.25, 0.25]
    assert values("sdks.undisclosed") == {"Google AdMob": {"gets data": 0.75, "undisclosed": 0.5}}


def test_an_interval_matches_the_textbook_one():
    totals = bootstrap.Totals({"apps": 1, "yes": number % 10 < 3} for number in range(1000))
    found = bootstrap.share(totals.of("yes"), totals.of("apps"))
    margin = 1.96 * math.sqrt(0.3 * 0.7 / 1000)
    assert (found.value, found.count, found.of) == (0.3, 300, 1000)
    assert (found.low, found.high) == pytest.approx((0.3 - margin, 0.3 + margin), abs=0.004)


def test_neither_the_order_stored_nor_the_cache_changes_a_figure(tmp_path, monkeypatch):
    releases = [random_release(seed) for seed in range(20)]
    store(*releases, cached=False)
    store(*random.Random(0).sample(releases, 20), db=tmp_path / "other.db")
    afresh = smallprint.stats()
    monkeypatch.setattr(gathering, "reason", None)
    assert smallprint.stats(db=tmp_path / "other.db") == afresh


def test_counts_from_another_reasoner_are_not_used(monkeypatch):
    packed = counting.pack_counts(reason(random_release(1)))
    assert counting.unpack_counts(packed)
    monkeypatch.setattr(counting, "_version", lambda: "later")
    assert counting.unpack_counts(packed) is None


def test_selection():
    shared = policy(collects("name"))
    store(
        release(policy(collects("email_address")), app="a", name="old"),
        release(shared, app="a"),
        release(shared, label(row("NAME")), app="b"),
        release(label(row("NAME")), app="c"),
        category=["old", "tools", "games", "tools"],
        installs=["", "5,000+", "1,000,000+", "10"],
    )

    def sizes(**selection):
        return {group.name: (group.apps, group.labels) for group in smallprint.stats(**selection).groups}

    assert sizes() == {"all": (3, 2)}
    assert sizes(by="Category") == {"category=games": (1, 1), "category=tools": (2, 1)}
    assert sizes(where={"category": "tools", "installs": "10"}) == {"category=tools, installs=10": (1, 1)}
    assert sizes(one_per_policy=True) == {"all": (1, 0)}
    assert sizes(one_per_policy=True, rank_by="installs") == {"all": (1, 1)}


@pytest.mark.parametrize("mark", ["", ",", ".", " ", "\u00a0", "\u202f", "'"])
def test_a_rank_is_read_whatever_parts_its_thousands(mark):
    release = next(one for one in map(random_release, range(20)) if one.policy)
    policy = Input(kind=InputKind.POLICY, name="policy", sha256="0" * 64)
    ledger = BatchLog(Store().path, "apps.csv", release.versions)
    for app, installs in (("a", "500"), ("b", f"1{mark}000+")):
        ref = Store().save(release.model_copy(update={"app": AppRef(id=app, release="1"), "inputs": (policy,)}), {})
        with ledger.writing() as write:
            write.tag(ref, {"installs": installs})
    assert list(select_apps(Store().path, {}, one_per_policy=True, rank_by="installs")) == [2]


@pytest.mark.parametrize(
    "column",
    [
        {"500+": 500, "1.000+": 1000, "5.000.000+": 5e6},
        {"4.125": 4.125, "4.5": 4.5, "5": 5},
        {"4,125": 4.125, "0,875": 0.875, "1.234,5": 1234.5, "1.000": 1000},
        {"10,00,000": 1e6, "1,000": 1000, "1,234.567": 1234.567, "-1": -1},
        {"500+": 500, "10K+": 1e4, "1.5M": 1.5e6, "1 B+": 1e9, "1e+06": 1e6, "7 months": 7},
        {"": 0, "n/a": 0, ".": 0, ".5": 0.5, "²": 0},
    ],
)
def test_a_column_decides_its_own_decimal_mark(column):
    assert {text: rank_reader(column)(text) for text in column} == column


def test_a_damaged_record_is_left_out_with_a_warning():
    store(random_release(1), random_release(2), cached=False)
    with closing(sqlite3.connect(Store().path, isolation_level=None)) as database:
        database.execute("UPDATE releases SET facts = x'00' WHERE position = 1")
    stats = smallprint.stats()
    assert (stats.groups[0].apps, stats.warnings[0].code) == (1, "damaged-record")


def test_every_format_gives_the_same_figures_and_keeps_text_inert(tmp_path):
    hostile = "<script>[bold]\x1b[2J"
    store(*map(random_release, range(12)), **{"=kind": [hostile] * 12})
    options = ("stats", "--by", "=kind")
    (group,) = run(*options, "--format", "json").json()["groups"]
    tables = [table for topic in group["topics"] for table in topic["tables"]]
    cells = [cell for table in tables for one in table["rows"] for cell in one["cells"].values()]
    assert all(cell["low"] <= cell["high"] for cell in cells)
    rows = list(csv.DictReader(run(*options, "--format", "csv").stdout.splitlines()))
    assert [float(one["value"]) for one in rows] == [cell["value"] for cell in cells]
    assert rows[0]["group"].startswith("'=kind")
    text = run(*options, "--full").stdout
    assert ("\x1b" in text, "[bold]" in text, max(map(len, text.splitlines())) <= 80) == (False, True, True)
    assert run(*options, "-o", tmp_path / "stats.html").code == 0
    page = (tmp_path / "stats.html").read_text()
    assert ("<script>[" in page, "&lt;script&gt;[" in page, "<svg" in page) == (False, True, True)
    assert page.count("<table") == len(tables)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--by", "genre"), "there are: category"),
        (("--where", "category"), "COLUMN=VALUE"),
        (("--where", "category=games"), "no stored app"),
        (("--where", "category=a", "--where", "category=b"), "twice"),
        (("--rank-by", "category"), "--one-per-policy"),
    ],
)
def test_a_bad_selection_gets_one_line(options, message):
    store(random_release(1), category=["tools"])
    result = run("stats", *options)
    assert (result.code, result.stderr.count("\n"), message in result.stderr) == (2, 1, True)
