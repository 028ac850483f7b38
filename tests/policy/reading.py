"""Reads a small policy, and matches its claims against patterns.

A case holds when each `must` pattern matches a claim and no `never` pattern does. Patterns are separated by
semicolons. Each is some words, all of which must fit one claim:

    EMAIL           the data names this Play type       ~EMAIL            it only implies the type
    not             a denial; otherwise affirmed        absolute          no condition or purpose limits it
    first, third    the party                           user, children    the subject
    collect, ...    the action                          anonymised        the data is
    to=Stripe       the entity, or one it includes      is=advertiser     the entity's concept
    for=ANALYTICS   a purpose                           local, ...        that purpose's scope
    if=consent      a condition's kind                  data=cookies      the data's concept
"""

from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy import Engine, read_policy
from smallprint.extractors.policy.assemble import assemble_policy
from smallprint.extractors.policy.model import load_model
from smallprint.extractors.policy.notation import parse
from smallprint.extractors.policy.passages import cut_passages
from smallprint.facts.claim import Scope


def read(text, suffix="md", engine=Engine.MODEL):
    return read_policy(read_structure(text.encode(), f"policy.{suffix}"), engine)


def joined(text, *lines, suffix="md"):
    """The policy whose passages have these labels, whatever the weights would make of them."""
    document = read_structure(text.encode(), f"policy.{suffix}")
    marked = [(passage, parse(line, passage)) for passage, line in zip(cut_passages(document), lines, strict=True)]
    return assemble_policy(document, marked, load_model(), "model", "labels")


def _words_for(claim, scopes):
    purposes = [purpose for purpose in claim.purposes if not scopes or purpose.scope in scopes]
    flags = {
        "not": claim.negated,
        "absolute": not claim.conditions and not claim.purposes,
        "anonymised": claim.data.anonymised,
    }
    return {
        *(word for word, holds in flags.items() if holds),
        *(claim.party, claim.subject, claim.action, f"is={claim.entity.concept}", f"data={claim.data.concept}"),
        *(play.removeprefix("PSL_") for play in claim.data.play),
        *(play.replace("PSL_", "~") for play in claim.data.implies),
        *(play.replace("PSL_", "for=") for purpose in purposes for play in purpose.play),
        *(purpose.scope for purpose in purposes),
        *(f"if={condition.kind}" for condition in claim.conditions),
    }


def matches(pattern, claim):
    words = set(pattern.split())
    names = {word for word in words if word.startswith("to=")}
    entities = " ".join((claim.entity.text, *claim.entity.includes)).lower()
    return (
        claim.negated == ("not" in words)
        and all(name.removeprefix("to=").lower() in entities for name in names)
        and words - names <= _words_for(claim, words & set(Scope))
    )


def faults(case, claims):
    must, never = (
        [pattern.strip() for pattern in case[key].split(";")] if key in case else [] for key in ("must", "never")
    )
    missing = [f"missing: {pattern}" for pattern in must if not any(matches(pattern, claim) for claim in claims)]
    return missing + [f"wrongly: {pattern}" for pattern in never if any(matches(pattern, claim) for claim in claims)]
