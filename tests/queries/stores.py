"""Stores and servers for the query tests."""

import os

import pytest

from smallprint.facts.claim import Action, Scope
from smallprint.facts.flow import FoundSdk, SdkState
from smallprint.store import Store
from tests.reasoning.builders import Defines, Mentions, build, collects, flow, label, policy, release, row, shares

needs_neo4j = pytest.mark.skipif(not os.environ.get("NEO4J_URI"), reason="NEO4J_URI is not set; see scripts/neo4j.sh")
EMBEDDED = ("cypher", "sparql")

AWKWARD = "a \"quoted\", 'odd' \\ [term]; \x1b[31m=1+1 <b>&amp; }) DETACH DELETE n // \\u0027 名前 😀"


def stored(path, *releases):
    store = Store(path)
    for each in releases:
        store.save(each, {}, replace=True)
    return store


def small_release(app="com.example.small", name="1.0", data="email_address"):
    return release(policy(collects(data)), build(flow("advertising_id", "google_admob")), app=app, name=name)


def telling_release():
    """Has an answer to every named query's example."""
    text = policy(
        collects("email_address", purposes=("account_management",)),
        collects("email_address", purposes=(("analytics", Scope.GLOBAL),)),
        Defines("personal_information", "profile data"),
        Defines("profile data", "gps_location"),
        shares("profile data", "affiliate"),
        collects("location", "data_broker", action=Action.SELL, negated=True),
        collects("contacts"),
        collects("contacts", negated=True),
        collects("health"),
        collects("crash_logs", "firebase_crashlytics", agreement=0.6, sentence="Crash logs help Crashlytics."),
    )
    code = build(flow("advertising_id", "google_admob"), flow("crash_logs", "firebase_crashlytics"))
    code = code.model_copy(update={"permissions": ("android.permission.ACCESS_FINE_LOCATION",)})
    return release(text, code, label(row("EMAIL", "ADVERTISING")), app="com.example.telling")


def deep_release():
    """Definitions that run deeper than any bound on a path's length, and in a circle."""
    chain = [Defines(f"bundle {number}", f"bundle {number + 1}") for number in range(20)]
    lines = (*chain, Defines("bundle 20", "gps_location"), Defines("bundle 20", "bundle 0"))
    return release(policy(*lines, shares("bundle 0", "advertiser")), app="com.example.deep")


def awkward_release():
    """Names and text that break naive quoting, and an SDK from a user's own catalogue."""
    own = FoundSdk(id="own sdk/1", name=AWKWARD, company="own_company", roles=("advertiser",), state=SdkState.LIVE)
    code = build(flow("advertising_id", own.id), flow("imei", package=AWKWARD), sdks=[own])
    code = code.model_copy(update={"permissions": ("android.permission.ACCESS_FINE_LOCATION", AWKWARD)})
    text = policy(
        Defines(AWKWARD, "contacts"),
        Defines(AWKWARD, "NULL"),
        shares(AWKWARD, f"{AWKWARD} Ltd", purposes=("advertising", (f"to {AWKWARD}", Scope.GLOBAL))),
        collects("health", action=Action.STORE),
        Mentions("firebase"),
    )
    return release(text, code, label(row("CONTACTS", "ANALYTICS")), app="com.example.ödd app/1", name='1 "β" <x>%')
