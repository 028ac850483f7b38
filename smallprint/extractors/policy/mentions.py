"""Every data type, purpose, SDK and company that a policy names, and its topics, whether or not a claim was read."""

import re
from collections.abc import Iterator, Sequence

from smallprint.extractors.policy.developer import Developer
from smallprint.extractors.policy.drafts import ANY_DATA, placed
from smallprint.extractors.policy.lexicon import Name, names_in
from smallprint.extractors.policy.marks import TOPICS, Assertion, Marks, Phrase, PhraseKind, Trait, Verb
from smallprint.extractors.policy.passages import Marked, Passage
from smallprint.facts.claim import Mention, Remark, Topic
from smallprint.facts.document import Document
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.sdks import load_catalogue

_NOT_THE_APP = frozenset({Trait.WEB, Trait.OFFLINE, Trait.OTHER})
_EMAIL_ADDRESS = re.compile(r"\w ?@ ?[\w-]+\.\w")


def find_mentions(document: Document, marked: Marked, developer: Developer) -> tuple[Mention, ...]:
    """A heading's names go to the first statement under it."""
    mentions: list[Mention] = []
    section = None
    for passage, marks in marked:
        first = document.statements[passage.sentences[0].statement]
        if first.section != section:
            section, heading = first.section, document.sections[first.section].heading
            for name in (name for name in names_in(heading) if _is_telling(name) and not name.needs_context):
                mentions.append(_mention(name, heading, first.id, in_use=_is_an_sdk(name) and _is_of_the_app(marks)))
        mentions += _in_passage(passage, marks)
    return tuple(
        one.model_copy(update={"in_use": False}) if one.in_use and developer.makes(one.concept) else one
        for one in dict.fromkeys(mentions)
    )


def _in_passage(passage: Passage, marks: Marks) -> Iterator[Mention]:
    stated = [one for one in marks.assertions if one.verb is not Verb.DEFINE]
    for index, sentence in enumerate(passage.sentences):
        here = [one for one in stated if one.sentence == index]
        for name in filter(_is_telling, names_in(sentence.text)):
            place = Phrase(index, name.start, name.end, PhraseKind.DATA, name.concept)
            about = [one for one in stated if any(map(place.overlaps, one.phrases))]
            if name.kind is Kind.ENTITY and (about or not name.needs_context):
                in_use, negated = _standing(name, about, marks)
                yield _mention(name, sentence.text, sentence.statement, in_use=in_use, negated=negated)
            elif about or not name.needs_context:
                negated = bool(about or here) and all(one.denied for one in about or here)
                yield _mention(name, sentence.text, sentence.statement, negated=negated)
    purposes = (phrase for one in stated if not one.denied for phrase in one.of_kind(PhraseKind.PURPOSE))
    for phrase in (*marks.doubtful, *purposes):
        if phrase.kind in (PhraseKind.DATA, PhraseKind.PURPOSE) and phrase.concept in load_ontology():
            one = placed(passage, phrase)
            yield Mention(
                kind=Kind(one.kind), text=one.text, concept=phrase.concept, statement=one.statement, likely=True
            )


def _standing(name: Name, about: Sequence[Assertion], marks: Marks) -> tuple[bool, bool]:
    """Whether an SDK or company is in use, and whether it is disowned. Nobody names an SDK idly."""
    if affirming := [one for one in about if not one.denied]:
        return any(not one.traits & _NOT_THE_APP for one in affirming), False
    # "AdMob does not get your name" leaves open that AdMob is there.
    if any(not one.of_kind(PhraseKind.DATA) for one in about):
        return False, True
    others_denied = not about and any(one.denied for one in marks.assertions)
    used = all(one.verb is Verb.TAKE for one in about) and not others_denied
    return used and _is_an_sdk(name) and not name.needs_context and _is_of_the_app(marks), False


def _is_of_the_app(marks: Marks) -> bool:
    return marks.practice is not None and not any(one.traits & _NOT_THE_APP for one in marks.assertions)


def _is_telling(name: Name) -> bool:
    return name.concept != ANY_DATA and not (name.kind is Kind.ENTITY and name.concept in load_ontology())


def _is_an_sdk(name: Name) -> bool:
    return name.kind is Kind.ENTITY and name.concept not in load_catalogue().companies


def _mention(name: Name, text: str, statement: int, *, in_use: bool = False, negated: bool = False) -> Mention:
    words = " ".join(text[name.start : name.end].split())
    return Mention(
        kind=name.kind, text=words, concept=name.concept, statement=statement, negated=negated, in_use=in_use
    )


def find_remarks(document: Document, marked: Marked) -> tuple[Remark, ...]:
    read = [one for pair in marked for one in _remarks(*pair)]
    invitations = {one.statement for one in read if one.topic is Topic.CONTACT_HINT}
    remarks = dict.fromkeys((*read, *_addresses(document, invitations)))
    ordered = sorted(remarks, key=lambda remark: remark.statement)
    repeated = set([one for one in ordered if one.topic is Topic.COVERS_APP and not one.negated][1:])
    return tuple(one for one in ordered if one not in repeated)


def _remarks(passage: Passage, marks: Marks) -> Iterator[Remark]:
    said = [(sentence, *TOPICS[name]) for sentence, name in marks.topics]
    for sentence, topic, negated in said:
        if negated or topic is Topic.COVERS_APP or (sentence, topic, True) not in said:
            yield Remark(topic=topic, statement=passage.sentences[sentence].statement, negated=negated)
    for one in (one for one in marks.assertions if not one.denied):
        statement = passage.sentences[one.sentence].statement
        if one.verb is Verb.TAKE and not one.traits & _NOT_THE_APP:
            yield Remark(topic=Topic.OUTSIDE_CODE, statement=statement)
        if any(phrase.concept == "payment_processor" for phrase in one.phrases):
            yield Remark(topic=Topic.PAYMENT_SERVICE, statement=statement)


def _addresses(document: Document, invitations: set[int]) -> Iterator[Remark]:
    """An email address is a way to reach someone in any language, and so is a link to one, or on a "contact us"."""
    for statement in document.statements:
        links = (
            link for link in document.blocks[statement.block].links if statement.start <= link.start < statement.end
        )
        if _EMAIL_ADDRESS.search(document.sentence(statement.id)) or any(
            one.url.startswith("mailto:") or statement.id in invitations for one in links
        ):
            yield Remark(topic=Topic.CONTACT, statement=statement.id)
