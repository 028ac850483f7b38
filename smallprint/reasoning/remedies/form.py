"""Fills in the form from a label, the grounds found and a person's answers, and lists what is still open.

Only a person takes a row away, and not one that the code shows: that needs a waiver.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from smallprint.facts.claim import Topic
from smallprint.facts.label import Label, LabelState, Practice
from smallprint.facts.report import Report
from smallprint.facts.suggestion import Answer, NeededRow, OpenQuestion
from smallprint.kg.vocabulary import DONE, in_form_order
from smallprint.ontology import form
from smallprint.ontology.form import PURPOSE_KEYS, Question, Sheet, Value, key_of
from smallprint.ontology.play import play_purposes, play_types
from smallprint.reasoning.proofs import MOST_SENTENCES
from smallprint.reasoning.remedies.row_grounds import Ground, LoosePurpose, says

_KEPT, _GIVEN = "Your answer in smallprint.toml", "The label that was audited"
_ACCOUNT_IDS = ("PSL_EMAIL", "PSL_USER_ACCOUNT")
_ACCOUNT_MANAGEMENT, _FUNCTIONALITY = "PSL_ACCOUNT_MANAGEMENT", "PSL_APP_FUNCTIONALITY"
_TAKEN_UNASKED = ("App activity", "App info and performance", "Device or other IDs")
_USUAL_DATA = {
    "analytics": ("app_interactions", "diagnostics", "crash_logs"),
    "developer_communications": ("email_address", "phone_number"),
    "advertising": ("device_id", "email_address"),
    "security_and_compliance": ("device_id", "user_id", "email_address"),
    "personalization": ("app_interactions", "name"),
}
_PROMISES: dict[str, tuple[Topic, Value, Value]] = {
    "encrypted": (Topic.ENCRYPTION, True, False),
    "deletion": (Topic.DELETION, "yes", "no"),
}
# A question comes after those whose answers may bring it up.
_ORDER = ("collected", "other_data", "accounts", "shared", "collected_for", "shared_for", "optional", "ephemeral")


def given_answers(label: Label | None, exported: Sheet) -> dict[str, Value]:
    """What a label of any format says. `exported` holds a Console export's own answers."""
    if label is None or label.summary.state is LabelState.UNAVAILABLE:
        return {key: value for key, value in exported.items() if "." not in key}
    summary = label.summary
    given: dict[str, Value | None] = {
        "collects": summary.state is LabelState.DECLARES,
        "encrypted": summary.encrypted,
        "deletion": {True: "yes", False: "no", None: None}[summary.deletable],
    }
    for row in label.declarations:
        given[key_of(row.play, DONE[row.practice])] = True
        given[key_of(row.play, f"{DONE[row.practice]}_for")] = _names(row.purposes)
        if row.practice is Practice.COLLECT:
            given[key_of(row.play, "optional")] = row.optional
            given[key_of(row.play, "ephemeral")] = row.ephemeral if summary.shows_ephemeral else False
    given |= {key: value for key, value in exported.items() if "." not in key and key != "collects"}
    return {key: value for key, value in given.items() if value is not None and form.questions()[key].accepts(value)}


class FormDraft:
    def __init__(self, given: Sheet, grounds: Iterable[Ground | LoosePurpose], kept: Sheet, facts: Report) -> None:
        self._given, self._kept, self._facts = given, kept, facts
        self._grounds: dict[tuple[str, Practice], list[Ground]] = defaultdict(list)
        loose: dict[str, list[str]] = defaultdict(list)
        for ground in (*grounds, *self._account_grounds()):
            if isinstance(ground, LoosePurpose):
                loose[ground.purpose].append(ground.evidence)
            else:
                self._grounds[ground.play, ground.practice].append(ground)
        self._evidence: dict[str, list[str]] = defaultdict(list)
        self._open: list[OpenQuestion] = []
        self.sheet: dict[str, Value] = {}
        for play in play_types():
            self._fill_type(play)
        self._fill_collects()
        for question in form.console_questions():
            if not (question.is_derived or question.play) and question.is_asked(self.sheet):
                self._fill_general(question)
        self.is_ready = not (self._open or form.missing(self.sheet) or form.not_asked(self.sheet))
        for purpose, evidence in loose.items():
            self._ask_for_data(purpose, evidence)

    @property
    def questions(self) -> list[OpenQuestion]:
        names = {one.key: one.key.rpartition(".")[2] for one in self._open}
        return sorted(self._open, key=lambda one: (*_ORDER, names[one.key]).index(names[one.key]))

    def answers(self) -> Iterator[Answer]:
        """Each question that the Console will show and that has an answer or needs one, in its order."""
        for question in form.console_questions():
            answer = self.sheet.get(question.key)
            if question.is_asked(self.sheet) and (answer is not None or question.is_required):
                yield Answer(
                    key=question.key,
                    play=question.play,
                    question=question.text,
                    answer=None if answer is None else in_words(question, answer),
                    evidence=tuple(dict.fromkeys(self._evidence[question.key])),
                )

    def new_rows(self) -> Iterator[NeededRow]:
        for play in play_types():
            for practice, done in DONE.items():
                key = key_of(play, f"{done}_for")
                purposes = set(_many(self.sheet.get(key))) - set(_many(self._given.get(key)))
                if self._has(play, practice) and (purposes or key_of(play, done) not in self._given):
                    findings = filter(None, (ground.finding for ground in self._grounds[play, practice]))
                    yield NeededRow(
                        play=play,
                        practice=practice,
                        purposes=in_form_order(form.questions()[key].choices[name].id for name in purposes),
                        findings=tuple(dict.fromkeys(findings)),
                    )

    def _fill_type(self, play: str) -> None:
        collected = self._is_done(play, Practice.COLLECT)
        # Whether data is shared is asked once it is known to be collected.
        shared = self._is_done(play, Practice.SHARE, may_ask=collected)
        practices = [practice for practice, holds in zip(Practice, (collected, shared), strict=True) if holds]
        if not practices:
            return
        handling = form.questions()[key_of(play, "handling")]
        listing, name = handling.asked_if
        self.sheet[listing] = (*_many(self.sheet.get(listing)), name)
        self.sheet[handling.key] = tuple(DONE[practice] for practice in practices)
        for practice in practices:
            self._fill_purposes(play, practice)
        if collected:
            self._fill_terms(play)

    def _is_done(self, play: str, practice: Practice, *, may_ask: bool = True) -> bool:
        key, grounds = key_of(play, DONE[practice]), self._grounds[play, practice]
        firm, kept = [one for one in grounds if one.is_firm], self._kept.get(key)
        is_collecting = practice is Practice.COLLECT
        if kept is None and is_collecting and play_types()[play].concept in _many(self._kept.get("other_data")):
            kept = True
        evidence = self._evidence[key_of(play, "handling")]
        if False in (kept, self._kept.get(key_of(play, "collected"))) and not kept:
            firm = [one for one in firm if one.is_code]
            if firm and kept is False:
                waivers = "".join(f"; waive {one.finding} if that is wrong" for one in firm[:1] if one.finding)
                evidence.append(f"smallprint.toml has {key} = false, but the code shows otherwise{waivers}")
        is_given = key in self._given and kept is None
        if firm or kept or is_given:
            evidence += [one.evidence for one in firm or (grounds if kept else ())]
            evidence += [_KEPT] if kept else [_GIVEN] if is_given else []
            return True
        # A label that only shares a type has answered for it, and servers may share whatever the developer gets.
        is_unsettled = key_of(play, "shared") not in self._given if is_collecting else True
        if kept is None and may_ask and is_unsettled and (grounds or (not is_collecting and self._is_new_own(play))):
            self._ask(key, any(one.is_likely for one in grounds), (one.evidence for one in grounds))
        return False

    def _is_new_own(self, play: str) -> bool:
        grounds = self._grounds[play, Practice.COLLECT]
        return key_of(play, "collected") not in self._given and (not grounds or any(one.is_own for one in grounds))

    def _fill_purposes(self, play: str, practice: Practice) -> None:
        key, grounds = key_of(play, f"{DONE[practice]}_for"), self._grounds[play, practice]
        is_confirmed = self._kept.get(key_of(play, DONE[practice])) is True
        counted = [one for one in grounds if one.is_firm and (one.is_code or key not in self._kept)]
        stated = _many(self._kept.get(key, self._given.get(key)))
        purposes = {*stated, *_names(play for one in counted for play in one.purposes)}
        self._evidence[key] += [one.evidence for one in counted if one.purposes]
        self._evidence[key] += [_KEPT if key in self._kept else _GIVEN] if stated else []
        concept = play_types()[play].concept
        placed = {name for name in _names(play_purposes()) if concept in _many(self._kept.get(PURPOSE_KEYS + name))}
        if placed and practice is Practice.COLLECT:
            purposes |= placed
            self._evidence[key].append(_KEPT)
        if purposes:
            self.sheet[key] = _in_order(purposes)
        # An SDK's purposes do not say what the developer wants the same data for.
        own = [one for one in grounds if one.is_own and (one.is_firm or is_confirmed)]
        is_unexplained = bool(own) and not any(one.purposes for one in own if one.is_firm)
        if not stated and (is_unexplained or not purposes):
            hinted = _names(purpose for one in grounds for purpose in one.purposes)
            usual = _names([_ACCOUNT_MANAGEMENT if play in _ACCOUNT_IDS else _FUNCTIONALITY])
            likely = {*hinted, *(usual if not hinted or (own and not any(one.purposes for one in own)) else ())}
            self._ask(key, _in_order(likely), (one.evidence for one in own or grounds))

    def _fill_terms(self, play: str) -> None:
        by_an_sdk = any(not one.is_own for one in self._grounds[play, Practice.COLLECT])
        is_asked_for = not (by_an_sdk or play in _ACCOUNT_IDS or play_types()[play].category in _TAKEN_UNASKED)
        for name, target, likely in (("optional", "control", is_asked_for), ("ephemeral", "ephemeral", False)):
            key = key_of(play, name)
            answer = self._kept.get(key, self._given.get(key))
            if answer is None:
                self._ask(key, likely)
                continue
            self.sheet[key_of(play, target)] = answer if name == target else "optional" if answer else "required"
            self._evidence[key_of(play, target)].append(_KEPT if key in self._kept else _GIVEN)

    def _fill_collects(self) -> None:
        if "other_data" not in self._kept and "collects" not in self._given:
            self._ask("other_data", ())
        if self.sheet:
            self.sheet["collects"] = True
            self._evidence["collects"].append("The data types below")
        elif not self._open or self._given.get("collects") is False:
            self.sheet["collects"] = False
            self._evidence["collects"].append(_KEPT if "other_data" in self._kept else _GIVEN)

    def _fill_general(self, question: Question) -> None:
        key = question.key
        given = self._given.get(key) if question.accepts(self._given.get(key)) else None
        promised, sentences = self._promise(key)
        for answer, evidence in ((self._kept.get(key), [_KEPT]), (given, [_GIVEN]), (promised, sentences)):
            if answer is not None:
                self.sheet[key], self._evidence[key] = answer, evidence
                break
        if key not in self.sheet and question.is_required:
            self._ask(key, self._likely(key))
        elif key not in self._kept and {given, promised} == set(_PROMISES.get(key, ())[1:]):
            self._ask(key, promised, [*sentences, "The label says the opposite"])

    def _promise(self, key: str) -> tuple[Value | None, list[str]]:
        """A denial beside a promise is only its exception."""
        if key not in _PROMISES or self._facts.document is None:
            return None, []
        topic, yes, no = _PROMISES[key]
        remarks = sorted((one for one in self._facts.remarks if one.topic is topic), key=lambda one: one.negated)
        if not remarks:
            return None, []
        alike = [one.statement for one in remarks if one.negated == remarks[0].negated][:MOST_SENTENCES]
        return no if remarks[0].negated else yes, [says(self._facts.document.sentence(one)) for one in alike]

    def _likely(self, key: str) -> Value | None:
        signs_in = any(self._has(play, Practice.COLLECT) for play in _ACCOUNT_IDS)
        has_accounts = self.sheet.get("accounts", ("none",)) != ("none",)
        likely: dict[str, Value | None] = {
            "encrypted": True,
            "accounts": ("password",) if signs_in else ("none",),
            "deletion": "yes" if has_accounts else "no",
            "deletion_url": self.sheet.get("account_deletion_url"),
            "account_deletion_url": self._kept.get("deletion_url", self._given.get("deletion_url")),
        }
        return likely.get(key)

    def _ask_for_data(self, purpose: str, evidence: list[str]) -> None:
        name = play_purposes()[purpose].concept
        is_placed = any(name in _many(answer) for key, answer in self.sheet.items() if key.endswith("_for"))
        collected = tuple(term.concept for play, term in play_types().items() if self._has(play, Practice.COLLECT))
        if collected and not is_placed and PURPOSE_KEYS + name not in self._kept:
            likely = tuple(concept for concept in _USUAL_DATA.get(name, ()) if concept in collected)[:1]
            question = open_question(PURPOSE_KEYS + name, likely, evidence)
            self._open.append(question.model_copy(update={"choices": collected}))

    def _account_grounds(self) -> Iterator[Ground]:
        if self._kept.get("accounts", ("none",)) != ("none",) and self._given.get("collects") is not True:
            for play in _ACCOUNT_IDS:
                evidence = "Users can create an account"
                yield Ground(play, Practice.COLLECT, evidence, (_ACCOUNT_MANAGEMENT,), is_firm=False, is_own=True)

    def _has(self, play: str, practice: Practice) -> bool:
        return DONE[practice] in _many(self.sheet.get(key_of(play, "handling")))

    def _ask(self, key: str, likely: Value | None, evidence: Iterable[str] = ()) -> None:
        self._open.append(open_question(key, likely, evidence))


def open_question(key: str, likely: Value | None = None, evidence: Iterable[str] = ()) -> OpenQuestion:
    question = form.questions()[key]
    return OpenQuestion(
        key=key,
        play=question.play,
        question=question.text,
        kind=question.kind,
        choices=tuple(question.choices),
        likely=likely,
        evidence=tuple(dict.fromkeys(evidence)),
    )


def in_words(question: Question, answer: Value) -> str:
    if isinstance(answer, bool):
        return "Yes" if answer else "No"
    if not question.choices:
        return str(answer)
    chosen = answer if isinstance(answer, tuple) else (answer,)
    return "; ".join(choice.label for name, choice in question.choices.items() if name in chosen)


def _many(answer: Value | None) -> tuple[str, ...]:
    return answer if isinstance(answer, tuple) else ()


def _names(purposes: Iterable[str]) -> tuple[str, ...]:
    return tuple(play_purposes()[purpose].concept for purpose in purposes)


def _in_order(names: set[str]) -> tuple[str, ...]:
    return tuple(name for name in _names(play_purposes()) if name in names)
