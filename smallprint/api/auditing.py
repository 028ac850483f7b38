"""From inputs to a stored release and its report."""

from collections.abc import Callable, Sequence
from pathlib import Path

from smallprint.api.config import load_config
from smallprint.api.engines import choose_engine, opened
from smallprint.api.extraction import extract_release, refuse_if_nothing_was_read
from smallprint.api.input_locations import InputLocations
from smallprint.api.own_rules import load_rules, with_rules
from smallprint.api.reporting import make_report
from smallprint.api.sources import Location, Locations, as_names
from smallprint.extractors.policy.llm.asking import Progress
from smallprint.facts.report import Report
from smallprint.ontology.sdks import load_catalogue
from smallprint.plumbing.tuning import tuned
from smallprint.store import Store


@tuned()
def audit(
    policy: Locations = None,
    apk: Locations = None,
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
    catalogue: Locations = None,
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
    settings = load_config(config, reading, rules, regimes)
    own_rules = load_rules(settings.rules)
    choice = choose_engine(engine, llm_url, llm_model, config)
    store = Store(db)
    if save:
        store.check()

    locations = InputLocations.of(policy, apk, label, source, project, no_policy=no_policy, flavour=flavour)
    given, places = locations.load(app, release, store)
    catalogues = [*settings.catalogues, *map(Path, as_names(catalogue))]
    sdks = load_catalogue(catalogues)
    with opened(choice, llm_progress) as reader:
        facts = with_rules(extract_release(given, reader, sdks), own_rules)
    refuse_if_nothing_was_read(facts)
    report = make_report(facts, settings)

    if before_saving:
        before_saving(report)
    if not save:
        return report
    stored_as = store.save(facts, given.originals, named=release is not None, replace=replace, locations=places)
    store.note_files([*catalogues, *(Path(rule.file) for rule in own_rules), *([Path(config)] if config else [])])
    return report.model_copy(update={"app": stored_as})
