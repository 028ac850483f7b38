"""The SQLite record of releases, and its migrations."""

from smallprint.store.store import Store

__all__ = ["Store"]
