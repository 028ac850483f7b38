"""From inputs to a stored release and its report."""

from collections.abc import Callable, Sequence
from pathlib import Path

from smallprint.api import extraction, projects, sources
from smallprint.api.app_ids import default_app_id, mismatch_warnings
from smallprint.api.config import load_config
from smallprint.api.engines import Reader, choose_engine, opened
from smallprint.api.own_rules import load_rules, with_rules
from smallprint.api.sources import BuildFile, Location, Locations, Source
from smallprint.api.stored import make_report
from smallprint.extractors.policy.llm.asking import Progress
from smallprint.facts.errors import NoPolicyError, SmallprintError
from smallprint.facts.release import AppRef, InputKind, Release
from smallprint.facts.report import Report
from smallprint.store import Store, input_places


def audit(
    policy: Location | Sequence[Location] | None = None,
    apk: Location | Sequence[Location] | None = None,
    label: Location | None = None,
    *,
    project: Location | None = None,
    source: Location | None = None,
    flavour: str | None = None,
    app: str | None = None,
    release: str | None = None,
    engine: str = "model",
    llm_url: str | None = None,
    llm_model: str | None = None,
    llm_progress: Progress | None = None,
    reading: str | None = None,
    rules: Locations = None,
    regimes: Sequence[str] | None = None,
    no_policy: bool = False,
    catalogue: Location | Sequence[Location] | None = None,
    config: Location | None = None,
    db: Location | None = None,
    save: bool = True,
    replace: bool = False,
    before_saving: Callable[[Report], None] | None = None,
) -> Report:
    """Set a release's policy, build and label side by side, store it, and report where they disagree.

    Any one input is enough. Several policies are pooled, and several APKs are the splits of one build.
    `source` is a project's folder, and `flavour` its Gradle flavour. `project` is a folder in which to find the
    source, the policy and the label, as far as they are not given.
    `no_policy` says that the app has none, which is itself a finding. Bad input raises `SmallprintError`.
    `reading` is lenient, majority or strict: how much expert agreement a disclosure needs. It is not stored.
    `rules` names folders of your own rules, which are stored with the release.
    `regimes` chooses the checklists of what a policy must contain: play, gdpr and ccpa.
    `engine="llm"` sends the policy to `llm_model` at `llm_url`, and tells `llm_progress` the tokens spent so far.
    `before_saving` is shown the report, and may raise to keep it out of the store.
    """
    policies, apks, labels, folders = map(sources.as_names, (policy, apk, label, source))
    for folder in sources.as_names(project):
        found = projects.find_documents(folder, policy=not (policies or no_policy), label=not labels)
        policies, labels = policies or sources.as_names(found.policy), labels or sources.as_names(found.label)
        folders = folders or [folder]
    if flavour is not None and not folders:
        raise SmallprintError("--flavour needs a project: give its folder")
    if not (policies or apks or labels or folders):
        raise SmallprintError("nothing to audit: give a project's folder, or --policy, --apk or --label")
    _check_arguments(policies, apks, labels, no_policy, app, release)
    settings = load_config(config, reading, rules, regimes)
    own_rules = load_rules(settings.rules)
    choice = choose_engine(engine, llm_url, llm_model, config)
    store = Store(db)
    if save:
        store.check()
    texts = [sources.load_policy(location) for location in policies]
    texts += [sources.load_file(location, sources.MAX_BYTES[InputKind.LABEL]) for location in labels]
    # What is piped has no place, so only its content relates it to an earlier audit.
    places = [
        f"stdin://{text.sha256}" if location == sources.STANDARD_INPUT else location
        for location, text in zip((*policies, *labels), texts, strict=True)
    ]
    given = extraction.Given(
        policies=texts[: len(policies)],
        builds=[BuildFile(sources.local_name(location), location) for location in apks],
        label=texts[-1] if labels else None,
        app=app or (None if apks or folders else _default_app(store, texts[0].name, places[0])),
        release=release,
        no_policy=no_policy,
        source=next((BuildFile(sources.local_name(folder), folder) for folder in folders), None),
        flavour=flavour,
    )
    catalogues = [*settings.catalogues, *map(Path, sources.as_names(catalogue))]
    sdks = extraction.open_catalogue(catalogues)
    with opened(choice, llm_progress) as reader:
        facts = with_rules(extraction.extract_release(given, reader, sdks), own_rules)
    if facts.policy_fault and not (facts.build or facts.label):
        name = given.policies[0].name
        raise NoPolicyError(name, facts.policy_fault.removeprefix(f"{name}: "), facts.warnings[0].code)
    report = make_report(facts, settings)
    if before_saving:
        before_saving(report)
    if not save:
        return report
    named = release is not None
    stored_as = store.save(facts, given.originals, named=named, replace=replace, locations=[*places, *apks])
    store.note_files([*catalogues, *(Path(rule.file) for rule in own_rules), *([Path(config)] if config else [])])
    return report.model_copy(update={"app": stored_as})


def _default_app(store: Store, name: str, place: str) -> str:
    origin = input_places.origin(store.path, place)
    return default_app_id(name, [origin], lambda app: input_places.of_app(store.path, app, Path()))


def reanalyze(
    app: str | None = None,
    *,
    engine: str = "model",
    llm_url: str | None = None,
    llm_model: str | None = None,
    llm_progress: Progress | None = None,
    config: Location | None = None,
    db: Location | None = None,
    progress: Callable[[AppRef], None] | None = None,
) -> list[AppRef]:
    """Read stored policies again with the present engine: one release, one app's, or all. Returns those read."""
    choice = choose_engine(engine, llm_url, llm_model, config)
    store = Store(db)
    refs = store.select(app)
    done = []
    if not refs:
        return []
    with store.writing(), opened(choice, llm_progress) as reader:
        for ref in refs:
            stored = store.load_as_stored(ref)
            if any(source.kind is InputKind.POLICY for source in stored.inputs):
                store.update(_read_again(stored, store, reader))
                done.append(ref)
                if progress:
                    progress(ref)
    return done


def _read_again(stored: Release, store: Store, engine: Reader) -> Release:
    policies = [source for source in stored.inputs if source.kind is InputKind.POLICY]
    reading = extraction.extract_policy([Source(item.name, store.original(item.sha256)) for item in policies], engine)
    again = stored.model_copy(
        update={
            "inputs": (*reading.inputs, *(source for source in stored.inputs if source not in policies)),
            # Builds are not kept, so their flows stay those of the catalogue that found them.
            "versions": extraction.versions(reading.policy, stored.versions.catalogue),
            "policy": reading.policy,
            "policy_fault": reading.fault,
            "warnings": (*reading.warnings, *mismatch_warnings(reading.policy, stored.label, stored.build)),
        }
    )
    return with_rules(again, stored.own_rules)


def _check_arguments(
    policies: list[str], apks: list[str], labels: list[str], no_policy: bool, app: str | None, release: str | None
) -> None:
    if policies and no_policy:
        raise SmallprintError("--policy and --no-policy cannot both be given")
    if sources.STANDARD_INPUT in policies and sources.STANDARD_INPUT in labels:
        raise SmallprintError("standard input can give the policy or the label, not both")
    for flag, name in (("--app", app), ("--release", release)):
        if name is not None and not (name.strip() and name.isprintable()):
            raise SmallprintError(f"{flag} must be printable text, and not blank")
    if app and "@" in app:
        raise SmallprintError("--app cannot hold '@'; name the release with --release")
