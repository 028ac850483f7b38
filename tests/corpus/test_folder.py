import json
import shutil
from xml.etree import ElementTree

import pyoxigraph as ox
import pytest

import smallprint
from smallprint.api.example import FOLDER
from smallprint.corpus.folder import Folder
from tests.cli.running import run


def entries(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return [(one.app, one.release, "fault" if one.fault else list(one.inputs.values())) for one in Folder(root)]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["a.b.html", "a.b.JSON", "c.apk"], [("a.b", None, ["a.b.html", "a.b.JSON"]), (None, None, ["c.apk"])]),
        (["a_policy.txt", "a_data_safety.txt"], [("a", None, ["a_policy.txt", "a_data_safety.txt"])]),
        (["policies/a.html", "labels/a.html"], [("a", None, ["policies/a.html", "labels/a.html"])]),
        (["a/terms.md", "a/privacy.md", "a/README.md", "a/.x.csv", "a/icon.png"], [("a", None, ["a/privacy.md"])]),
        (["a/base.apk", "a/split_config.en.apk"], [(None, None, ["a"])]),
        (["a/1.10/p.md", "a/1.9/p.md"], [("a", "1.9", ["a/1.9/p.md"]), ("a", "1.10", ["a/1.10/p.md"])]),
        (["a/one.md", "a/two.md", "b@c.md"], [("a", None, "fault"), ("b@c", None, "fault")]),
    ],
)
def test_the_layouts_of_a_folder(tmp_path, names, expected):
    assert entries(tmp_path, *names) == expected


def test_a_folder_with_no_input_is_refused(tmp_path):
    assert "holds no policy" in run("batch", tmp_path).stderr


def test_a_batch_over_a_folder_stores_and_resumes(tmp_path):
    for name in ("wren", "lark"):
        (tmp_path / "apps" / name).mkdir(parents=True)
        shutil.copy(FOLDER / "1.0" / "data_safety.csv", tmp_path / "apps" / name)
    summaries = [smallprint.batch(tmp_path / "apps", workers=1, engine="rules") for _ in range(2)]
    assert [(one.stored, one.unchanged, one.failed) for one in summaries] == [(2, 0, 0), (0, 2, 0)]
    assert [app.id for app in smallprint.apps()] == ["lark", "wren"]


def test_a_whole_store_is_the_union_of_its_releases_in_every_format(demo_store):
    def export(*arguments):
        return run("export", *arguments, "--db", demo_store).stdout

    def triples(text, form):
        return [str(quad) for quad in ox.parse(text, form)]

    names = [f"{app.id}@{release}" for app in smallprint.apps(db=demo_store) for release in app.releases]
    union = {one for name in names for one in triples(export(name), ox.RdfFormat.TURTLE)}
    forms = {"turtle": ox.RdfFormat.TURTLE, "ntriples": ox.RdfFormat.N_TRIPLES, "jsonld": ox.RdfFormat.JSON_LD}
    for name, form in forms.items():
        assert sorted(triples(export("--all", "--format", name), form)) == sorted(union)
    keys = {node["id"] for name in names for node in json.loads(export(name, "--format", "node-link"))["nodes"]}
    assert {node["id"] for node in json.loads(export("--all", "--format", "node-link"))["nodes"]} == keys
    assert len(ElementTree.fromstring(export("--all", "--format", "graphml")).findall(".//{*}node")) == len(keys)


def test_an_empty_store_is_not_exported(tmp_path):
    assert run("export", "--all", "-o", tmp_path / "all.nt").code == 2
    assert not list(tmp_path.iterdir())
