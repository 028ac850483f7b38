"""The reference is current, the manual's links lead somewhere, and its examples run."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from scripts.reference import reference
from smallprint.api.config import load_config
from smallprint.api.example import FOLDER
from smallprint.extractors.label import read_label
from smallprint.ontology.sdks import load_catalogue
from tests.cli.commands import COMMANDS
from tests.cli.running import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def blocks(language, text=MANUAL):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", text)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def commands(script):
    joined = script.replace("\\\n", " ").replace(" && ", "\n")
    lines = re.findall(r"""(?m)^ *smallprint ((?:'[^']*'|"[^"]*"|[^\n#])*)""", joined)  # a quotation may span lines
    return [shlex.split(line.split(" >")[0]) for line in lines]


@pytest.fixture
def project(tmp_path, monkeypatch, demo_store):
    """A folder that holds the example's second release, and a store with both."""
    shutil.copytree(FOLDER / "2.0", tmp_path, dirs_exist_ok=True)
    shutil.copytree(FOLDER / "rules", tmp_path / "rules")
    for name in ("smallprint.db", "demo.db"):
        shutil.copy(demo_store, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_reference_is_what_the_code_says():
    assert page("reference.md") == reference(), "run `make generated`"


def test_the_readme_shows_a_finding_of_the_demo():
    assert " ".join(blocks("text")[0].split()) in " ".join(run("demo").stdout.split())


def test_the_first_walk_ends_in_a_complete_form_and_a_green_gate(project, monkeypatch):
    monkeypatch.setattr("smallprint.cli.suggest._is_at_a_terminal", lambda: True)
    monkeypatch.setenv("SMALLPRINT_DB", str(project / "new.db"))
    (project / "smallprint.toml").write_text(
        '[form."com.example.marshlight"]\naccount_deletion_url = "https://a.example/bye"'
    )
    audit, suggest, gate = commands(blocks("sh", page("release.md"))[0])
    assert run(*audit, "--fail-on", "medium").code == 1
    assert "form.csv is ready to import" in " ".join(run(*suggest, stdin=b"\n" * 40).stderr.split())
    assert run(*gate).code == 0


def prose(path):
    return re.sub(r"(?ms)^```.*?^```$", "", path.read_text(encoding="utf-8"))


def anchors(path):
    """As GitHub makes them of the headings."""
    return [
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose(path))
    ]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_a_file_and_to_one_of_its_headings(path):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose(path))):
        target = path.parent / name if name else path
        assert target.exists()
        assert not anchor or anchors(target).count(anchor) == 1, f"{name}#{anchor}"
    assert path.name == "README.md" or f"docs/{path.name}" in PAGES[0].read_text(encoding="utf-8")


def test_the_paths_that_it_names_exist():
    named = set(re.findall(r"(?<![\w/])(?:smallprint|benchmarks|scripts|tests)/[\w./]*[\w/]", MANUAL))
    assert [path for path in sorted(named) if not (ROOT / path).exists()] == []


def test_every_command_that_it_shows_is_well_formed():
    for words in (command for block in blocks("sh") for command in commands(block)):
        name = max((name for name in COMMANDS if words[: len(name.split())] == name.split()), key=len)
        COMMANDS[name].make_context(name, words[len(name.split()) :])  # raises at an unknown flag, choice or argument


EXAMPLES = [
    command
    for block in blocks("sh")
    for command in commands(block)
    if "marshlight" in " ".join(command) or command[0] in ("apps", "query", "export") or "app.apk" in command
    if "--fail-on" not in command
]


@pytest.mark.parametrize("command", EXAMPLES, ids=" ".join)
def test_the_commands_on_the_example_app_run(project, command):
    if {"neo4j", "review"} & set(command):
        pytest.skip("needs a server or a terminal; its own tests run it")
    result = run(*command)
    assert result.code == 0, result.stderr


def test_the_python_example_runs(project):
    names = {}
    exec(blocks("python", page("audit.md"))[0], names)
    assert names["rows"]
    assert names["graph"].number_of_edges() > 0


def test_the_example_files_are_read(project):
    assert len(read_label(blocks("yaml", page("audit.md"))[0].encode(), "label.yaml").declarations) == 3
    (project / "smallprint.toml").write_text(blocks("toml", page("release.md"))[1])
    (project / "acme.yaml").write_text(blocks("yaml", page("audit.md"))[1])
    assert load_catalogue([project / "acme.yaml"]).sdks["acme_ads"].shares
    (project / "review.toml").write_text(blocks("toml", page("audit.md"))[0])
    assert load_config("review.toml").flows[0].data == ("contacts",)
    assert load_config().waivers[0].expires.year == 2027


def test_the_workflow_fails_a_release_that_gained_a_gap(project):
    steps = yaml.safe_load(blocks("yaml", page("release.md"))[0])["jobs"]["audit"]["steps"]
    audit, summarise, gate = (command for step in steps for command in commands(step.get("run", "")))
    for flag, file in (("--policy", "privacy.md"), ("--label", "data_safety.csv"), ("--apk", "app.apk")):
        target = project / audit[audit.index(flag) + 1]
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
    baseline = gate[gate.index("--baseline") + 1]
    run("report", "com.example.marshlight@1.0", "-o", baseline)
    assert [run(*command).code for command in (audit, summarise, gate)] == [0, 0, 1]
    assert (project / steps[-2]["with"]["sarif_file"]).is_file()
    run("report", "mine", "-o", baseline)
    assert run(*gate).code == 0
