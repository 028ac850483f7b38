"""Tells the JavaScript that ships in the app from the servers, tools and tests that share its folder."""

import re
from collections.abc import Collection, Iterator

from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.declared import DeclaredApp
from smallprint.extractors.project.files import Files, is_within, join, parent, relative

SCRIPTS = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".vue", ".svelte")
_LOCAL_IMPORT = re.compile(
    r"""(?:import \{([\w\s,]*)\} from|from|import|require|src=)[ (]*["']((?:\.{1,2}/|[@~]/?|/)?[\w./@-]+)["']"""
)
_TYPES_ONLY = re.compile(r"import type\b[^;'\"]*['\"][^'\"]*")
_MINIFIED_LINE = 1000  # characters, on average


def client_code(files: Files, app: DeclaredApp, folders: list[str]) -> dict[str, str]:
    """A file in a doubtful place, such as api/, counts once the app imports it."""
    patterns = code_tables().patterns
    others = {parent(path) for path in files.named("package.json")}.difference(folders)
    sure: list[str] = []
    doubtful: list[str] = []
    for folder in folders:
        inner = [one for one in others if one and is_within(one, folder)]
        for path in files.below(folder, *SCRIPTS, *[".html"] * app.kind.is_web):
            name = relative(path, folder)
            is_page = name.endswith(".html")
            if patterns["never_client"].search(name) or (is_page and not patterns["page"].search(name)):
                continue
            is_doubtful = patterns["seldom_client"].search(name) or any(is_within(path, one) for one in inner)
            (doubtful if is_doubtful else sure).append(path)
    # With a bundler, www/ is its output; without one it is the source.
    if any(is_within(path, join(app.folder, "src")) for path in sure) or join(app.folder, "index.html") in sure:
        sure = [path for path in sure if not is_within(path, join(app.folder, "www"))]
    elif not sure:  # the web app is a package of its own, in a folder such as client/
        sure, doubtful = [path for path in doubtful if patterns["client_package"].match(relative(path, app.folder))], []
    by_module = {re.sub(r"(?:/index)?(?:\.android|\.native)?\.\w+$", "", path): path for path in doubtful}
    code: dict[str, str] = {}
    while sure:
        texts = {path: text for path, text in files.texts(sure).items() if _is_written_for_a_client(path, text)}
        code |= texts
        wanted = (module for path, text in texts.items() for module in _modules(path, text, app.folder))
        sure = [
            by_module.pop(module)
            for module, names in (wanted if by_module else ())
            if module in by_module and not _are_types(names, files.texts([by_module[module]]).values())
        ]
    return code


def _is_written_for_a_client(path: str, text: str) -> bool:
    is_minified = len(text) > _MINIFIED_LINE * (text.count("\n") + 20) and not path.endswith(".html")
    return not is_minified and not code_tables().patterns["server_code"].search(text)


def _are_types(names: list[str], texts: Collection[str]) -> bool:
    """The compiler drops an import of types alone, such as an app takes from its server."""
    return bool(names) and all(re.search(rf"\b(?:interface|type) {name}\b", text) for name in names for text in texts)


def _modules(path: str, text: str, root: str) -> Iterator[tuple[str, list[str]]]:
    """Each file that an import may mean, with the names that it takes."""
    for taken, name in _LOCAL_IMPORT.findall(_TYPES_ONLY.sub("", text)):
        names = [one for one in re.findall(r"\w+", taken) if one != "type"]
        name = re.sub(r"(?:/index)?(?:\.[jt]sx?|\.mjs)?$", "", name)
        yield join(parent(path), name), names
        if not name.startswith("."):
            yield from ((join(root, base, name.lstrip("@~/")), names) for base in ("", "src"))
