import html
import json

import pytest

from smallprint.extractors.document import read_document
from tests.document.builders import as_html, as_markdown, cells, headings, items, outline, read, sentences, text_of

BODY = as_html().partition("<body>")[2].partition("</body>")[0]
PROSE = "<p>We collect your email address when you sign up, and we keep it for as long as you have an account.</p>"


def page(body, head=""):
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"


@pytest.mark.parametrize(
    "furniture",
    [
        '<nav><a href="/">Tides</a><a href="/shop">Shop</a></nav>',
        '<div class="mainMenu"><h3>Products</h3><a href="/a">Tide clock</a></div>',
        '<footer><a href="https://facebook.com/t">Facebook</a> © 2024 Tidewater</footer>',
        (
            '<div id="cookie-bar">We use cookies to track your visits for our advertisers. <button>Accept '
            "all</button></div>"
        ),
        '<script>var note = "We collect your contacts.";</script><style>p { color: red }</style><!-- We sell data. -->',
        '<iframe src="https://example.com/tag"/>',
        "<p><del>We collect your contacts.</del></p>",
    ],
)
def test_the_site_around_a_policy_is_left_out(furniture):
    assert read(page(furniture + BODY + furniture)).text == read(as_html()).text


@pytest.mark.parametrize(
    "wrapper",
    [
        '<div class="has-sidebar">{}</div>',
        "<form>{}</form>",
        '<div id="cookie-policy">{}</div>',
        "<div hidden>{}</div>",
        "<footer>{}</footer>",
        "<table><tr><td></td><td>{}</td></tr></table>",
        "<font>" * 1500 + "{}",
    ],
    ids=lambda wrapper: wrapper[:25],
)
def test_a_policy_survives_whatever_wraps_it(wrapper):
    assert read(page(wrapper.format(BODY))).text == read(as_html()).text


@pytest.mark.parametrize("container", ["<article>{}</article>", "<main>{}</main>", '<div class="post">{}</div>'])
@pytest.mark.parametrize("copies", [1, 3])
@pytest.mark.parametrize(
    "part",
    [
        "<footer><h2>Maps</h2><p>We collect your precise location to show notes near you.</p></footer>",
        "<footer><p>Maps need your <b>precise location</b>.</p></footer>",
        "<aside><h2>Also collected</h2><ul><li>precise location</li></ul></aside>",
        '<div class="sidebar-note">Maps need your <b>precise location</b>.</div>',
        '<div role="contentinfo"><p>We collect your precise location.</p></div>',
    ],
)
def test_text_in_the_policys_own_container_is_kept(container, copies, part):
    share = '<footer><a href="/a">Tweet</a> <a href="/b">Older post</a></footer>'
    text = read(page(container.format(BODY * copies + part + share) + "<footer>Made in Hull.</footer>")).text
    assert "precise location" in text
    assert "Tweet" not in text
    assert "Hull" not in text


def test_a_table_that_holds_most_of_the_policy_keeps_its_header():
    rows = "<tr><td>AdMob<td>It receives your advertising ID" * 12
    document = read(page(f"<table><thead><tr><th>Recipient<th>Data</thead><tbody>{rows}</table>"))
    assert {header for _, header, _ in cells(document)} == {"Recipient", "Data"}


def test_boxes_beside_the_main_one_go_unless_they_continue_it():
    promotion = '<div><h2>Summer sale</h2><a href="/a">Hats</a><a href="/b">Boots</a><a href="/c">Oars</a></div>'
    sdks = (
        '<div><ul><li><a href="https://example.com/a">AdMob</a></li><li>'
        '<a href="https://example.com/b">Unity</a></li></ul></div>'
    )
    document = read(page(f"{promotion}<div>{BODY * 3}<p>We use these services:</p></div>{sdks}{promotion}"))
    assert "Summer sale" not in document.text
    assert items(document)[-2:] == [("AdMob", "We use these services:"), ("Unity", "We use these services:")]
    assert [(text_of(document, link), link.url) for link in document.blocks[-1].links] == [
        ("Unity", "https://example.com/b")
    ]


@pytest.mark.parametrize(
    "style",
    [
        "<p><b>{}</b></p>",
        '<p style="font-size:20px">{}</p>',
        '<p><span class="c3">{}</span></p>',
        '<div class="faq-title">{}</div>',
        "<p><u>{}</u></p>",
        '<div role="heading">{}</div>',
        "<details><summary>{}</summary></details>",
        '<button aria-expanded="false">{}</button>',
        "<b>{}</b><br>",
    ],
)
def test_headings_without_heading_tags(style):
    names = ["Your account", "Tide alerts", "Keeping things safe"]
    body = "".join(style.format(name) + PROSE for name in names)
    assert outline(read(page(body, "<style>.c3{font-weight:700}</style>"))) == [(1, name) for name in names]


def test_a_run_in_heading_stays_in_its_sentence_and_governs_only_its_paragraph():
    body = (
        "<h2>What we collect</h2><p><b>Location data:</b> used to find your harbour.</p><p>"
        "<b>Children.</b> We collect nothing from them.</p>"
    )
    document = read(page(body + PROSE))
    assert outline(document) == [(1, "What we collect"), (2, "Location data"), (2, "Children")]
    assert sentences(document)[:2] == ["Location data: used to find your harbour.", "We collect nothing from them."]
    assert [statement.section for statement in document.statements] == [2, 3, 1]


def test_a_heading_that_states_a_practice_is_also_a_statement():
    document = read(page(f"<h2>We never sell your location</h2>{PROSE}"))
    assert headings(document) == sentences(document)[:1] == ["We never sell your location"]


def test_nested_lists_hang_from_their_parent_item():
    body = (
        "<p>We collect:</p><ul><li><b>Device data:</b> such as<ul><li>model</li><li>IMEI</li></ul></li><li>"
        "<p>Email</p><p>It is optional.</p></li><li>Name</li></ul>"
    )
    document = read(page(body))
    assert headings(document) == []
    assert items(document) == [
        ("Device data: such as", "We collect:"),
        ("model", "Device data: such as"),
        ("IMEI", "Device data: such as"),
        ("Email", "We collect:"),
        ("Name", "We collect:"),
    ]


def test_a_list_that_is_the_outline_gives_headings():
    body = "".join(f"<li><b>{name}</b>{PROSE}<ul><li>{name} logs</li></ul></li>" for name in ("Collection", "Security"))
    document = read(page(f"<ol>{body}</ol>"))
    assert headings(document) == ["1. Collection", "2. Security"]
    assert [block.depth for block in document.blocks] == [0, 1, 0, 1]


def test_elements_that_touch_are_not_run_together():
    body = (
        "<span>We collect your email address.</span><span>2. Sharing your data</span>"
        "<span>We share it with <b>Ad</b><b>Mob</b>.</span>"
    )
    document = read(page(body))
    assert sentences(document) == ["We collect your email address.", "We share it with AdMob."]


@pytest.mark.parametrize("header", ["<th>{}</th>", "<td><b>{}</b></td>", "<td>{}</td>"])
def test_cells_know_their_headers(header):
    top = "".join(map(header.format, ["Category", "Purpose", "Recipients"]))
    rows = '<tr><td rowspan="2">Email</td><td>Receipts</td><td>Stripe</td></tr><tr><td colspan="2">Support</td></tr>'
    assert cells(read(page(f"<table><tr>{top}</tr>{rows}</table>"))) == [
        ("", "Category", "Email"),
        ("Email", "Purpose", "Receipts"),
        ("Email", "Recipients", "Stripe"),
        ("", "Category", "Email"),
        ("Email", "Purpose", "Support"),
    ]


def test_a_table_without_a_header_keeps_its_first_row():
    rows = "<tr><td>Email</td><td>Receipts</td></tr><tr><td>Location</td><td>Tides</td></tr>"
    assert cells(read(page(f"<table>{rows}</table>")))[:2] == [("", "", "Email"), ("Email", "", "Receipts")]


def table_of(*rows):
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return read(page(f"<table>{body}</table>"))


def test_a_table_with_headers_down_its_side_reads_as_the_upright_one():
    upright = [("Data", "Purpose", "Shared with"), ("Email", "Receipts", "Stripe"), ("Location", "Tides", "Mapbox")]
    assert cells(table_of(*zip(*upright, strict=True))) == cells(table_of(*upright))


def test_a_side_header_that_comes_again_starts_another_row():
    sideways = table_of(("Data", "Email"), ("Purpose", "Receipts"), ("Data", "Location"), ("Purpose", "Tides"))
    assert cells(sideways) == cells(table_of(("Data", "Purpose"), ("Email", "Receipts"), ("Location", "Tides")))


def test_broad_kinds_of_data_in_the_first_column_are_no_headers():
    found = cells(table_of(("Data", "Purpose"), ("Personal data", "Receipts"), ("Information we collect", "Tides")))
    assert found[1] == ("Personal data", "Purpose", "Receipts")


@pytest.mark.parametrize(
    "holder",
    [
        f'<script type="application/json">{json.dumps({"props": {"page": {"body": BODY}}})}</script>',
        f"<script>self.push([1, {json.dumps(json.dumps({'html': BODY}))}])</script>",
        f"<script>const policy = `{BODY}`;</script>",
        f"<script>window.state = {json.dumps({'markdown': as_markdown()})};</script>",
        f'<div data-code="{html.escape(BODY)}"></div>',
        f"<template>{BODY}</template>",
        f"<noscript>{BODY}</noscript>",
    ],
    ids=["json", "json in a string", "template literal", "markdown", "attribute", "template", "noscript"],
)
def test_a_policy_held_for_javascript_to_show(holder):
    source = page(f'<div id="root">Loading</div>{holder}')
    assert read_document(source.encode(), "page").text == read(as_html()).text


def test_rich_text_nodes_in_json():
    def node(kind, *children):
        return {"nodeType": kind, "content": [{"value": c} if isinstance(c, str) else c for c in children]}

    nodes = [
        node("heading-2", "What we collect"),
        node("paragraph", "We collect your ", "precise location", " and also:"),
        node("list-item", node("paragraph", "your email address")),
    ]
    document = read(page(f"<script>{json.dumps(nodes)}</script>"))
    assert headings(document) == ["What we collect"]
    assert items(document) == [("your email address", "We collect your precise location and also:")]
