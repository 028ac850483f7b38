"""Brings a release that an earlier format holds up to the facts that today's rules need."""

from collections.abc import Callable

from smallprint.facts.base import Notice
from smallprint.facts.release import InputKind, Release
from smallprint.plumbing.errors import InputError

_FORMAT_1 = "0.1.0"  # its claims do not say where they apply, or how far a denial reaches


def brought_up_to_date(release: Release, original: Callable[[str], bytes]) -> Release:
    """Reads the policy again from its stored bytes. Nothing is written: `reanalyze` keeps the result."""
    if release.versions.smallprint != _FORMAT_1 or release.policy is None:
        return release
    from smallprint.extractors.document import pool, read_document
    from smallprint.extractors.policy import Engine, read_policy

    read = {part.name for part in release.policy.document.parts}
    sources = [one for one in release.inputs if one.kind is InputKind.POLICY and one.name in read]
    try:
        document = pool([read_document(original(source.sha256), source.name) for source in sources])
    except InputError:  # the bytes are lost or now refused, but the text is among the facts
        document = release.policy.document
    policy = read_policy(document, Engine.RULES if release.policy.engine == Engine.RULES else Engine.MODEL)
    message = (
        f"version {_FORMAT_1} stored this policy, so it was read again with --engine {policy.engine}; "
        "`smallprint reanalyze` stores the new reading"
    )
    return release.model_copy(
        update={
            "policy": policy,
            "versions": release.versions.model_copy(update={"engine": policy.engine, "model": policy.model}),
            "warnings": (*release.warnings, Notice(code="read-again", message=message)),
        }
    )
