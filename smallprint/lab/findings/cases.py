"""Each answer key with the release that it is of, read as an audit would read it."""

from collections.abc import Iterator
from pathlib import Path

from smallprint.api import extraction, sources
from smallprint.extractors.policy import Engine
from smallprint.facts.release import Release
from smallprint.lab.corpora.folder import Corpus
from smallprint.lab.findings.answer_keys import AnswerKey, answer_keys
from smallprint.ontology.sdks import load_catalogue
from smallprint.plumbing.errors import InputError

Case = tuple[AnswerKey, Release]


def drawn_cases(corpus: Path, draw: str) -> Iterator[Case]:
    for reading in answer_keys(draw):
        own = Corpus.PRIVCORPUS.path(corpus, "PP_Generic_TXT", f"{reading.app}_policy.txt")
        policy = sources.load_file(str(_file(corpus, reading.policy) if reading.policy else own))
        label = sources.load_file(str(Corpus.PRIVCORPUS.path(corpus, "DS_Generic", f"{reading.app}_data_safety.txt")))
        yield reading, _extract(extraction.Given([policy], label=label))


def build_cases(folder: Path) -> Iterator[Case]:
    for reading in answer_keys("builds"):
        policy, build = (_file(folder, name) for name in (f"policies/{reading.policy}", f"{reading.build}"))
        builds = [sources.BuildFile(build.name, str(build))]
        yield reading, _extract(extraction.Given([sources.load_file(str(policy))], builds))


def _file(folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise InputError(str(folder / name), "not found; labels/findings/README.md says where each comes from")
    return folder / name


def _extract(given: extraction.Given) -> Release:
    return extraction.extract_release(given, Engine.MODEL, load_catalogue())
