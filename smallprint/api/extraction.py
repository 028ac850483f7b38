"""Runs the extractors over one release's inputs. Each is imported only if its input is there."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.api.app_ids import mismatch_warnings, plain_app_id
from smallprint.api.engines import Choice, Reader
from smallprint.api.sources import BuildFile, Source, hash_build, naming_faults
from smallprint.extractors.policy import Engine, llm, read_policy
from smallprint.extractors.policy.llm.asking import Asker
from smallprint.extractors.policy.llm.endpoint import Endpoint
from smallprint.extractors.policy.model import model_version
from smallprint.facts.base import Notice
from smallprint.facts.claim import Policy
from smallprint.facts.flow import Build
from smallprint.facts.label import Label
from smallprint.facts.release import AppRef, Input, InputKind, Release, Versions
from smallprint.facts.version import __version__
from smallprint.ontology.hierarchy import ontology_version
from smallprint.ontology.sdks import Catalogue
from smallprint.ontology.sources import apis_version
from smallprint.plumbing.errors import NoPolicyError
from smallprint.plumbing.tuning import tuned

if TYPE_CHECKING:
    from smallprint.extractors.project.app_finder import Project


@dataclass(frozen=True)
class Given:
    """One release's inputs, and its names where the user chose them."""

    policies: Sequence[Source] = ()
    builds: Sequence[BuildFile] = ()
    label: Source | None = None
    app: str | None = None
    release: str | None = None
    no_policy: bool = False
    source: BuildFile | None = None  # a project's folder
    flavour: str | None = None

    @property
    def originals(self) -> dict[str, bytes]:
        """What the store keeps of them, by hash."""
        return {source.sha256: source.content for source in (*self.policies, self.label) if source}


@dataclass
class PolicyReading:
    policy: Policy | None = None
    inputs: list[Input] = field(default_factory=list)
    faults: list[NoPolicyError] = field(default_factory=list)

    @property
    def fault(self) -> str | None:
        return str(self.faults[0]) if self.faults and self.policy is None else None

    @property
    def warnings(self) -> tuple[Notice, ...]:
        return tuple(Notice(code=fault.code, message=str(fault)) for fault in self.faults)


def extract_release(
    given: Given, engine: Reader, catalogue: Catalogue, *, policy: Policy | None = None, build: Build | None = None
) -> Release:
    """`policy` and `build` are earlier readings of the same bytes, which spare reading them again."""
    label, label_inputs = _extract_label(given.label)
    project = open_source(given.source, given.flavour) if given.source else None
    build = build or _with_project(_extract_build(given.builds, catalogue), project, catalogue)
    reading = _read_before(policy, given.policies[0]) if policy else extract_policy(given.policies, engine)
    code = [_build_input(file, build) for file in given.builds if build]
    if project:
        code.append(Input(kind=InputKind.APK, name=project.files.name, sha256=project.sha256, is_source=True))
    inputs = (*reading.inputs, *code, *label_inputs)
    return Release(
        app=AppRef(
            id=given.app or (build.package if build else plain_app_id(inputs[0].name)),
            release=given.release or _default_release(build),
        ),
        inputs=inputs,
        versions=versions(reading.policy, _catalogue_version(catalogue)),
        policy=reading.policy,
        has_no_policy=given.no_policy,
        policy_fault=reading.fault,
        build=build,
        label=label,
        warnings=(*reading.warnings, *mismatch_warnings(reading.policy, label, build)),
    )


@tuned()
def extract_policy(sources: Sequence[Source], engine: Reader) -> PolicyReading:
    """Pools the sources. One that holds no policy is set aside as a fault, for the caller to weigh."""
    reading = PolicyReading()
    if not sources:
        return reading
    from smallprint.extractors.document import pool, read_document

    files = []
    for source in {source.sha256: source for source in sources}.values():
        date = None
        try:
            document = read_document(source.content, source.name)
            files.append((source, document))
            date = document.parts[0].date
        except NoPolicyError as fault:
            reading.faults.append(fault)
        reading.inputs.append(Input(kind=InputKind.POLICY, name=source.name, sha256=source.sha256, date=date))
    if files and isinstance(engine, Asker):
        from smallprint.api.llm_reading import read_with_llm

        reading.policy = read_with_llm(files, engine)
    elif files and isinstance(engine, str):
        reading.policy = read_policy(pool([document for _, document in files]), Engine(engine))
    return reading


def versions(policy: Policy | None, catalogue: str) -> Versions:
    return Versions(
        smallprint=__version__,
        ontology=ontology_version(),
        catalogue=catalogue,
        engine=policy.engine if policy else None,
        model=policy.model if policy else None,
    )


def present_versions(engine: Choice, catalogue: Catalogue) -> Versions:
    """The versions that a policy read now would get, found without loading the engine."""
    model = model_version(Engine.RULES if engine == Engine.RULES else Engine.MODEL)
    if isinstance(engine, Endpoint):
        model = llm.version(model, engine.model)
        engine = llm.NAME
    return versions(None, _catalogue_version(catalogue)).model_copy(update={"engine": str(engine), "model": model})


def _catalogue_version(catalogue: Catalogue) -> str:
    """Of the SDKs and the sensitive APIs, since both decide a build's flows."""
    return f"{catalogue.version}+{apis_version()}"


def _read_before(policy: Policy, source: Source) -> PolicyReading:
    """A reading of the same bytes under another name."""
    (part,) = policy.document.parts
    warnings = tuple(
        notice.model_copy(update={"message": notice.message.replace(f"{part.name}: ", f"{source.name}: ", 1)})
        for notice in policy.document.warnings
    )
    document = policy.document.model_copy(
        update={"parts": (part.model_copy(update={"name": source.name}),), "warnings": warnings}
    )
    return PolicyReading(
        policy.model_copy(update={"document": document}),
        [Input(kind=InputKind.POLICY, name=source.name, sha256=source.sha256, date=part.date)],
    )


def _extract_build(files: Sequence[BuildFile], catalogue: Catalogue) -> Build | None:
    if not files:
        return None
    from smallprint.extractors.android import read_build

    return read_build([Path(file.path) for file in files], catalogue)


def open_source(folder: BuildFile, flavour: str | None = None) -> "Project":
    from smallprint.extractors.project.app_finder import open_project

    with naming_faults(folder.name):
        return open_project(Path(folder.path), folder.name, flavour)


def _with_project(build: Build | None, project: "Project | None", catalogue: Catalogue) -> Build | None:
    if project is None:
        return build
    from smallprint.extractors.project.analysis import read_project
    from smallprint.extractors.project.merging import merge

    source = read_project(project, catalogue, build.permissions if build else ())
    return merge(build, source) if build else source


def _build_input(file: BuildFile, build: Build) -> Input:
    return Input(kind=InputKind.APK, name=file.name, sha256=file.sha256 or hash_build(file.path), date=build.date)


def _extract_label(source: Source | None) -> tuple[Label | None, list[Input]]:
    if source is None:
        return None, []
    from smallprint.extractors.label import read_label

    label = read_label(source.content, source.name)
    return label, [Input(kind=InputKind.LABEL, name=source.name, sha256=source.sha256)]


def _default_release(build: Build | None) -> str:
    parts = (build.version_name, build.version_code) if build else ()
    return "+".join(str(part) for part in parts if part not in (None, "")) or datetime.date.today().isoformat()


def refuse_if_nothing_was_read(facts: Release) -> None:
    if facts.policy_fault and not (facts.build or facts.label):
        name = facts.inputs[0].name
        raise NoPolicyError(name, facts.policy_fault.removeprefix(f"{name}: "), facts.warnings[0].code)
