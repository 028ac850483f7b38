"""Whatever the package imports is declared, and not merely installed by way of something else."""

import ast
import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MODULES = {
    "markdown-it-py": "markdown_it",
    "python-dateutil": "dateutil",
    "python-docx": "docx",
    "pyyaml": "yaml",
    "scikit-learn": "sklearn",
}
# Where each extra's packages may be imported.
PLACES = {
    "dask": "corpus",
    "lab": "lab",
    "llm": "extractors",
    "neo4j": "queries answers",
    "pdf": "reports",
    "train": "lab",
}


def modules_of(requirements):
    names = (re.match(r"[\w-]+", requirement)[0] for requirement in requirements)
    return {MODULES.get(name, name.replace("-", "_")) for name in names}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_every_import_is_a_dependency_or_in_its_layers_extra():
    always = {*sys.stdlib_module_names, "_typeshed", "smallprint", *modules_of(PROJECT["dependencies"])}
    undeclared = set()
    for path in (ROOT / "smallprint").rglob("*.py"):
        layer = path.relative_to(ROOT).parts[1]
        extras = [PROJECT["optional-dependencies"][extra] for extra, place in PLACES.items() if layer in place.split()]
        undeclared |= {(layer, module) for module in set(imports(path)).difference(always, *map(modules_of, extras))}
    assert undeclared == set()
