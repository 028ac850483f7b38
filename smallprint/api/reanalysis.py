"""Reading stored policies again, from their originals."""

from collections.abc import Callable

from smallprint.api import extraction
from smallprint.api.app_ids import mismatch_warnings
from smallprint.api.engines import Reader, choose_engine, opened
from smallprint.api.own_rules import with_rules
from smallprint.api.sources import Location, Source
from smallprint.extractors.policy.llm.asking import Progress
from smallprint.facts.release import AppRef, InputKind, Release
from smallprint.store import Store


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
