"""What the strings of an app's Dart, JavaScript or C# show: its packages, its plugins' calls and its hosts."""

from collections.abc import Iterator

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks.flutter import read_flutter
from smallprint.extractors.android.frameworks.react_native import read_react_native
from smallprint.extractors.android.frameworks.script import FrameworkCode, PluginUse
from smallprint.extractors.android.frameworks.unity import read_unity
from smallprint.extractors.android.frameworks.web import read_web
from smallprint.extractors.android.signs import load_signs

__all__ = ["FrameworkCode", "PluginUse", "read_scripts"]

_READERS = {
    "Flutter": read_flutter,
    "React Native": read_react_native,
    "Unity": read_unity,
    "Capacitor": read_web,
    "Cordova": read_web,
}


def read_scripts(build: BuildFiles, program: Program) -> Iterator[FrameworkCode]:
    """One for each framework that the build holds and that has a reader."""
    paths = [path for path in build.files if path.startswith(("lib/", "assets/"))]
    for sign in load_signs()["frameworks"]:
        if sign.name in _READERS and sign.is_in(paths, program.class_sizes):
            code = {path: build.code[path] for path in sign.code_among(build.code)}
            yield _READERS[sign.name](sign.name, code, build, program)
