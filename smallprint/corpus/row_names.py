"""The places of a manifest's inputs, and the app of a row that names none."""

from pathlib import Path

from smallprint.api.app_ids import default_app_id
from smallprint.api.sources import display_name
from smallprint.corpus.manifest import Entry
from smallprint.corpus.row_inputs import place_of
from smallprint.store import input_places


class Namer:
    def __init__(self, store: Path, folder: Path) -> None:
        self._store, self._folder = store, folder
        self._given_out: dict[str, set[str]] = {}  # a row is named before the rows above it are stored

    def origins(self, entry: Entry) -> list[str]:
        inputs = () if entry.fault else entry.inputs.values()
        return [input_places.origin(self._store, place_of(self._folder, location)) for location in inputs]

    def app(self, entry: Entry) -> str | None:
        """None where only the build can tell. Rows that share a policy but not a label are two apps."""
        if entry.app or entry.fault or "apk" in entry.inputs or "source" in entry.inputs:
            return entry.app
        origins = self.origins(entry)
        app = default_app_id(display_name(next(iter(entry.inputs.values()))), origins, self._origins_of)
        self._given_out[app] = {*origins, *(self._origins_of(app) or ())}
        return app

    def _origins_of(self, app: str) -> set[str] | None:
        return self._given_out.get(app) or input_places.of_app(self._store, app, self._folder)
