"""Rules as files: a query under a header of `# name: value` comments."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from smallprint.facts.errors import InputError
from smallprint.facts.finding import OwnRule, Rule, Severity
from smallprint.facts.release import InputKind

FOLDER = Path(__file__).with_name("rules")
SUFFIXES = (".rq", ".cypher")
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_NAMES_FROM = {
    InputKind.POLICY: "Claim|Statement|Section|DataItem|Entity|Purpose|COLLECT|PURPOSE|CollectEdge|PurposeEdge|negated",
    InputKind.APK: "Flow|BUNDLES|BundlesEdge|bundles",
    InputKind.LABEL: "Declaration",
}
_COMMENT = re.compile(r"\s*(?:#|//)|\s*$")
_FIELD = re.compile(
    r"\s*(?:#|//)\s*((?i:title|needs|at-fault|severity|matches|passes|message|fix|group)(?: [a-z-]+)?)\s*:(.*)"
)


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
    def title(self) -> str:
        return self.header.get("title") or self.name

    @property
    def severity(self) -> Severity:
        """For a built-in rule the highest; its grading may lower it."""
        return Severity(self.header["severity"].lower())

    @property
    def at_fault(self) -> InputKind:
        """The input that SARIF pins a finding to."""
        return InputKind(self.header.get("at-fault", InputKind.POLICY))

    @property
    def needs(self) -> list[list[InputKind]]:
        """Each entry is met by any one of its inputs. A rule that does not say needs those whose nodes it names."""
        if "needs" not in self.header:
            query = "\n".join(line for line in self.text.splitlines() if not _COMMENT.match(line))
            return [[kind] for kind, names in _NAMES_FROM.items() if re.search(rf":(?:{names})\b", query)]
        entries = filter(str.strip, self.header["needs"].split(","))
        return [[InputKind(name.strip()) for name in entry.split(" or ")] for entry in entries]

    def words(self, field: str, form: str | None, values: Mapping[str, object]) -> str:
        """A field such as `message`, in its wording for this form if it has one, with its blanks filled."""
        template = self.header.get(f"{field} {form}") or self.header.get(field, "")
        return PLACEHOLDER.sub(lambda blank: str(values[blank[1]]), template)

    def fault(self, cause: str, field: str | None = None) -> InputError:
        return InputError(self.file, f"line {self.lines.get(field or '', 1)}: {cause}")


def parse_rule(file: str, text: str) -> RuleFile:
    header, lines = {}, {}
    for number, line in enumerate(text.splitlines(), 1):
        if field := _FIELD.fullmatch(line):
            header[field[1].lower()], lines[field[1].lower()] = field[2].strip(), number
        elif not _COMMENT.match(line):
            lines.setdefault("", number)  # where the query starts
    rule = RuleFile(file, text, header, lines)
    for name in ("severity", "message"):
        if not header.get(name):
            raise InputError(file, f"line 1: the header lacks a comment such as `# {name}: ...`")
    if header["severity"].lower() not in list(Severity):
        raise rule.fault(f"the severity must be one of {', '.join(Severity)}", "severity")
    for name in ("needs", "at-fault"):
        if not {*re.split(r"\s*,\s*| or ", header.get(name, ""))} <= {*InputKind, ""}:
            raise rule.fault(f"{name} takes {', '.join(InputKind)}", name)
    return rule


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
