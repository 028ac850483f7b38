"""Rules as files: a query under a header of `# name: value` comments."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from smallprint.facts.finding import Citation, OwnRule, Rule, Severity
from smallprint.facts.release import InputKind
from smallprint.plumbing.errors import InputError
from smallprint.queries.rule_names import inputs_named

FOLDER = Path(__file__).with_name("rules")
SUFFIXES = (".rq", ".cypher")
PLACEHOLDER = re.compile(r"\{\s*[?$]?([\w.]+)\s*\}")

_COMMENT = re.compile(r"\s*(?:#|//)|\s*$")
_INDENTED = re.compile(r"\s*(?:#|//)([ \t]*)(.*)")
_EXAMPLES = ("matches", "passes")
_FIELD = re.compile(
    r"\s*(?:#|//)\s*((?i:title|bears-on|needs|at-fault|severity|matches|passes|message|fix|group)(?: [a-z-]+)?)\s*:(.*)"
)
_ADDRESS = re.compile(r"<?(https?://[^\s<>]+)>?")
_PLAY_HELP = "https://support.google.com/googleplay/android-developer/answer/"
# A citation that starts so needs no address of its own.
_ADDRESSES = {
    "Play User Data policy": f"{_PLAY_HELP}10144311",
    "Play Data safety form guidance": f"{_PLAY_HELP}10787469",
    "Play Families policy": f"{_PLAY_HELP}9893335",
    "GDPR": "https://eur-lex.europa.eu/eli/reg/2016/679/oj",
}


@dataclass(frozen=True)
class RuleFile:
    file: str
    text: str
    header: Mapping[str, str]
    lines: Mapping[str, int]  # of each field

    @property
    def name(self) -> str:
        return Path(self.file).stem

    @property
    def query(self) -> str:
        """With its header blanked, which may use the other language's mark for a comment."""
        return "\n".join("" if _COMMENT.match(line) else line for line in self.text.splitlines())

    @property
    def title(self) -> str:
        return self.header.get("title") or self.name

    @property
    def severity(self) -> Severity:
        """For a built-in rule the highest; its grading may lower it."""
        return Severity(self.header["severity"].lower())

    @property
    def at_fault(self) -> InputKind:
        """The input that SARIF pins a finding to."""
        return InputKind(self.header.get("at-fault", "").lower() or InputKind.POLICY)

    @cached_property
    def needs(self) -> list[list[InputKind]]:
        """Each entry is met by any one of its inputs. A rule that does not say needs those that its names come from."""
        if "needs" not in self.header:
            return [[kind] for kind in inputs_named(self.query)]
        entries = filter(str.strip, re.split(r",|\band\b", self.header["needs"].lower()))
        return [[InputKind(name.strip()) for name in re.split(r"\bor\b", entry)] for entry in entries]

    def bears_on(self, form: str | None = None) -> tuple[Citation, ...]:
        """The header parts them with semicolons. Each is a title, an address, or a title and then its address."""
        field = self.header.get(f"bears-on {form}") or self.header.get("bears-on", "")
        return tuple(_citation(" ".join(entry.split())) for entry in field.split(";") if entry.strip())

    def words(self, field: str, form: str | None, values: Mapping[str, object]) -> str:
        """A field such as `message`, in its wording for this form if it has one, with its blanks filled."""
        template = self.header.get(f"{field} {form}") or self.header.get(field, "")
        return PLACEHOLDER.sub(lambda blank: str(values[blank[1]]), template)

    def fault(self, cause: str, field: str | None = None) -> InputError:
        return InputError(self.file, f"line {self.lines.get(field or '', 1)}: {cause}")


@cache
def _citation(entry: str) -> Citation:
    if given := _ADDRESS.search(entry):
        return Citation(title=entry.replace(given[0], "").strip() or given[1], url=given[1])
    return Citation(title=entry, url=next((url for name, url in _ADDRESSES.items() if entry.startswith(name)), None))


def parse_rule(file: str, text: str) -> RuleFile:
    rule = RuleFile(file, text, *_header(file, text))
    for name in ("severity", "message"):
        if not rule.header.get(name):
            raise InputError(file, f"line 1: the header lacks a comment such as `# {name}: ...`")
    for name, choices in (("severity", Severity), ("needs", InputKind), ("at-fault", InputKind)):
        try:
            if name in rule.header:
                getattr(rule, name.replace("-", "_"))
        except ValueError:
            raise rule.fault(f"{name} takes {', '.join(choices)}", name) from None
    return rule


def _header(file: str, text: str) -> tuple[dict[str, str], dict[str, int]]:
    """A field goes on over the comments under it that are indented further. Those within the query are no fields."""
    header: dict[str, str] = {}
    lines: dict[str, int] = {}
    name, depth = None, 0
    for number, line in enumerate(text.expandtabs().splitlines(), 1):
        comment = _INDENTED.fullmatch(line)
        if field := _FIELD.fullmatch(line):
            name, depth = field[1].lower(), len(comment[1]) if comment else 0
            if name in header and name not in _EXAMPLES:
                raise InputError(file, f"line {number}: the header gives `{name}` twice")
            header[name], lines[name] = field[2].strip(), number
        elif name and comment and len(comment[1]) > depth + 1:
            header[name] = f"{header[name]} {comment[2]}".strip()
        else:
            name = None
            if not _COMMENT.match(line):
                lines.setdefault("", number)  # where the query starts
                if {"severity", "message"} <= header.keys():
                    break
    return header, lines


@cache
def built_in(rule: Rule) -> RuleFile:
    return parse_rule(f"{rule}.rq", (FOLDER / f"{rule}.rq").read_text(encoding="utf-8"))


def rulebook(own: Iterable[OwnRule] = ()) -> dict[str, RuleFile]:
    """The built-in rules and then a user's, by name."""
    return {rule: built_in(rule) for rule in Rule} | {
        Path(one.file).stem: parse_rule(one.file, one.text) for one in own
    }


def rules_version(own: Iterable[OwnRule]) -> str | None:
    texts = [f"{Path(one.file).name}\0{one.text}" for one in own]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:12] if texts else None
