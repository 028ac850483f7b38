"""PrivCORPUS (Silva et al. 2026): Play apps with policy and label, and GPT-5's headings for 750 of them."""

import csv
import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from smallprint.facts.document import SectionIntent, SectionPractice
from smallprint.lab.corpora.folder import Corpus, Split

# The corpus has no validation split, so every tenth of its 675 training policies is set aside.
_VALIDATION_STRIDE = 10

# GPT-5 tagged regions and audiences apart; the paper joins them. Its <tracking> covers cookies too.
_PRACTICES = {
    "first": SectionPractice.FIRST_PARTY,
    "third": SectionPractice.THIRD_PARTY,
    "choice": SectionPractice.CHOICE,
    "access": SectionPractice.ACCESS,
    "generic": SectionPractice.INTRODUCTION,
    "change": SectionPractice.POLICY_CHANGE,
    "security": SectionPractice.SECURITY,
    "region": SectionPractice.AUDIENCES,
    "audience": SectionPractice.AUDIENCES,
    "not": SectionPractice.NOT_COVERED,
    "retention": SectionPractice.RETENTION,
    "contact": SectionPractice.CONTACT,
    "tracking": SectionPractice.DO_NOT_TRACK,
}
_INTENTS = {
    "what": SectionIntent.WHAT,
    "why": SectionIntent.WHY,
    "howgathered": SectionIntent.HOW_COLLECTED,
    "howused": SectionIntent.HOW_USED,
    "when": SectionIntent.WHEN,
    "other": SectionIntent.OTHER,
}


@dataclass(frozen=True, slots=True)
class TeacherHeading:
    text: str  # as GPT-5 wrote it
    matched: str  # the stretch of the policy that the authors matched it to
    level: int  # 1 for main, 2 for sub
    practice: SectionPractice | None  # None where the tag is beyond repair
    intent: SectionIntent | None
    paragraphs: tuple[str, ...]  # the section in pieces of about 512 characters; the first begins with the heading

    @property
    def body(self) -> str:
        """The section's text without its heading, whose spacing differs between the two copies."""
        heading = r"\s*".join(map(re.escape, self.matched.split()))
        return re.sub(rf"^\s*{heading}\W*", "", " ".join(self.paragraphs), count=1)


@dataclass(frozen=True, slots=True)
class PlayApp:
    id: str
    policy: Path
    label: Path
    annotations: Path | None = None

    def headings(self) -> list[TeacherHeading]:
        """GPT-5's headings in the policy's order; none for an app outside the annotated 750."""
        if self.annotations is None:
            return []
        rows = [row for row in _rows(self.annotations) if row["decoder_heading"].strip()]
        sections = groupby(rows, key=lambda row: (row["decoder_heading"], row["heading_map_index"]))
        return [_heading(list(section)) for _, section in sections]


def annotated_apps(root: Path, split: Split) -> list[PlayApp]:
    """607 training, 68 validation or 75 test apps. The first two make up the paper's 675."""
    listing = "test_data.csv" if split is Split.TEST else "train_data.csv"
    rows = _rows(Corpus.PRIVCORPUS.path(root, "Annotated_Data", listing))
    if split is not Split.TEST:
        rows = [row for n, row in enumerate(rows) if (n % _VALIDATION_STRIDE == 0) == (split is Split.VALIDATION)]
    folder = Corpus.PRIVCORPUS.path(root, "Annotated_Data", "GPT5_zeroshot")
    return [_app(root, row["appid"], folder / f"{Path(row['hash_name']).stem}_openai_sanitised.csv") for row in rows]


def development_apps(root: Path) -> list[PlayApp]:
    """Every app that may be studied and tuned on: all but the test apps and those with the same policy text."""
    held_out = {app.policy.read_bytes() for app in annotated_apps(root, Split.TEST)}
    policies = sorted(Corpus.PRIVCORPUS.path(root, "PP_Generic_TXT").glob("*_policy.txt"))
    return [_app(root, path.name.removesuffix("_policy.txt")) for path in policies if path.read_bytes() not in held_out]


def _app(root: Path, app_id: str, annotations: Path | None = None) -> PlayApp:
    folder = root / Corpus.PRIVCORPUS
    policy = folder / "PP_Generic_TXT" / f"{app_id}_policy.txt"
    return PlayApp(app_id, policy, folder / "DS_Generic" / f"{app_id}_data_safety.txt", annotations)


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _heading(rows: list[dict[str, str]]) -> TeacherHeading:
    first = rows[0]
    return TeacherHeading(
        text=" ".join(first["decoder_heading"].split()),
        matched=first["ident_heading"],
        level=1 if first["heading_type"] == "main" else 2,
        practice=_PRACTICES.get(_letters(first["high_level_tag"])),
        intent=_INTENTS.get(_letters(first["medium_level_tag"])),
        paragraphs=tuple(row["heading_content_part"] for row in rows),
    )


def _letters(tag: str) -> str:
    """Some tags are malformed, as in `<other:>`."""
    return re.sub("[^a-z]", "", tag)
