"""Reads what a policy claims. Importing this package loads neither spaCy nor the model."""

from smallprint.extractors.policy.model import Engine, load_model, model_version
from smallprint.facts.claim import Policy
from smallprint.facts.document import Document

__all__ = ["Engine", "read_policy"]


def read_policy(document: Document, engine: Engine = Engine.MODEL) -> Policy:
    from smallprint.extractors.policy.assemble import assemble_policy
    from smallprint.extractors.policy.passages import cut_passages

    model = load_model(engine)
    marked = [(passage, model.mark(passage)) for passage in cut_passages(document)]
    return assemble_policy(document, marked, model, Engine(engine).value, model_version(engine))
