"""Where the inputs of one audit lie, as the user named them or as they are found in a project."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from smallprint.api import sources
from smallprint.api.app_ids import default_app_id
from smallprint.api.extraction import Given
from smallprint.api.sources import BuildFile, Locations, as_names, local_name, naming_faults
from smallprint.facts.release import InputKind
from smallprint.plumbing.errors import SmallprintError
from smallprint.store import Store, input_places


@dataclass(frozen=True)
class InputLocations:
    policies: list[str]
    apks: list[str]
    labels: list[str]
    folders: list[str]
    no_policy: bool
    flavour: str | None

    @classmethod
    def of(
        cls,
        policy: Locations,
        apk: Locations,
        label: Locations,
        source: Locations,
        project: Locations,
        *,
        no_policy: bool,
        flavour: str | None,
    ) -> Self:
        policies, apks, labels, folders = map(as_names, (policy, apk, label, source))
        for folder in as_names(project):
            policies, labels = with_documents(folder, policies, labels, no_policy)
            folders = folders or [folder]
        if flavour is not None and not folders:
            raise SmallprintError("--flavour needs a project: give its folder")
        if not (policies or apks or labels or folders):
            raise SmallprintError("nothing to audit: give a project's folder, or --policy, --apk or --label")
        if policies and no_policy:
            raise SmallprintError("--policy and --no-policy cannot both be given")
        if sources.STANDARD_INPUT in policies and sources.STANDARD_INPUT in labels:
            raise SmallprintError("standard input can give the policy or the label, not both")
        return cls(policies, apks, labels, folders, no_policy, flavour)

    def load(self, app: str | None, release: str | None, store: Store) -> tuple[Given, list[str]]:
        """The inputs, and the places by which the store relates them to earlier audits."""
        _check_names(app, release)
        policies = [sources.load_policy(location) for location in self.policies]
        labels = [sources.load_file(location, sources.MAX_BYTES[InputKind.LABEL]) for location in self.labels]
        texts = [*policies, *labels]
        places = [
            f"stdin://{text.sha256}" if location == sources.STANDARD_INPUT else location  # known only by its content
            for location, text in zip((*self.policies, *self.labels), texts, strict=True)
        ]
        if not (app or self.apks or self.folders):
            origin = input_places.origin(store.path, places[0])
            app = default_app_id(texts[0].name, [origin], lambda name: input_places.of_app(store.path, name, Path()))
        given = Given(
            policies=policies,
            builds=[BuildFile(local_name(location), location) for location in self.apks],
            label=labels[-1] if labels else None,
            app=app,
            release=release,
            no_policy=self.no_policy,
            source=next((BuildFile(local_name(folder), folder) for folder in self.folders), None),
            flavour=self.flavour,
        )
        return given, [*places, *self.apks]


def _check_names(app: str | None, release: str | None) -> None:
    for flag, name in (("--app", app), ("--release", release)):
        if name is not None and not (name.strip() and name.isprintable()):
            raise SmallprintError(f"{flag} must be printable text, and not blank")
    if app and "@" in app:
        raise SmallprintError("--app cannot hold '@'; name the release with --release")


def with_documents(folder: str, policies: list[str], labels: list[str], no_policy: bool) -> tuple[list[str], list[str]]:
    """Those given, or else those in the project. Raises InputError where it holds several of one kind."""
    from smallprint.extractors.project.files import Files
    from smallprint.extractors.project.policy_and_label import find_label, find_policy

    name = local_name(folder)
    with naming_faults(name):
        files = Files(Path(folder), name)
    if not (policies or no_policy) and (policy := find_policy(files)):
        policies = [str(Path(folder, policy))]
    if not labels and (label := find_label(files)):
        labels = [str(Path(folder, label))]
    return policies, labels
