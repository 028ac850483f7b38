"""Optional dependencies: what a feature says when its extra is not installed."""

import importlib.util
import re
import shlex
import sys
from pathlib import Path

from smallprint.plumbing.errors import SmallprintError


class MissingExtraError(SmallprintError):
    """The command is kept apart from the cause, so that it can be shown unwrapped."""

    def __init__(self, cause: str, command: str) -> None:
        super().__init__(cause, command)
        self.cause = cause
        self.command = command

    def __str__(self) -> str:
        return f"{self.cause} {self.command}"


def require_extra(extra: str, *modules: str, feature: str = "this command") -> None:
    """Refuse, without importing them, unless these top-level modules of an extra are installed."""
    if missing := [module for module in modules if importlib.util.find_spec(module) is None]:
        cause = f"{feature} needs {', '.join(missing)}, of the '{extra}' extra. To install it:"
        raise MissingExtraError(cause, install_command(extra))


def install_command(extra: str) -> str:
    """Names the extra's own packages, which works however Smallprint was installed, and this very environment."""
    from importlib import metadata

    try:
        installed = metadata.distribution("smallprint")
        requirements, installer = installed.requires or [], installed.read_text("INSTALLER") or ""
    except metadata.PackageNotFoundError:
        requirements, installer = [], ""
    of_extra = re.compile(rf"""extra == ['"]{re.escape(extra)}['"]""")
    packages = [line.partition(";")[0].strip() for line in requirements if of_extra.search(line)]
    # A checkout may be ahead of what was installed from it.
    packages = packages or ["-e", f"{Path(__file__).parents[2]}[{extra}]"]
    if installer.strip() == "uv":  # its environments have no pip
        return shlex.join(["uv", "pip", "install", "--python", sys.executable, *packages])
    return shlex.join([sys.executable, "-m", "pip", "install", *packages])
