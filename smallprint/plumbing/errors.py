"""Faults that are the user's to fix. Any other exception is ours."""

from smallprint.plumbing.urls import without_secrets


class SmallprintError(Exception):
    """Bad usage or input. The message is one line, fit to show as it is."""


class InputError(SmallprintError):
    """A file, URL or store that cannot be used."""

    def __init__(self, name: str, cause: str) -> None:
        self.name = without_secrets(name)
        super().__init__(self.name, cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"


class NoPolicyError(InputError):
    """A sound file that holds no policy we can read. Beside other inputs this is only a warning."""

    def __init__(self, name: str, cause: str, code: str = "not-a-policy") -> None:
        super().__init__(name, cause)
        self.code = code
