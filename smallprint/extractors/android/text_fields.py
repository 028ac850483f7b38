"""The text fields that ask for personal data, known by their input type in a layout or in code."""

from collections.abc import Iterator

from smallprint.extractors.android.app import DexApp, DexPlace
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.owners import OwnerKind
from smallprint.ontology.sources import SourceApi

KIND_MASK = 0xFFF  # an input type's class and variation, without its flags


def typed_fields(app: DexApp, source: SourceApi) -> Iterator[DexPlace]:
    """The instructions that make or fetch such a field."""
    program = app.program
    for named in (*program.methods_named("setInputType"), *program.methods_named("setRawInputType")):
        for caller in _own(app, program.callers(named)):
            body = app.bodies[caller]
            for at in body.find((Op.CALL_VIRTUAL,), named):
                kinds = body.numbers(at, 1) if len(body.code[at].reads) == 2 else []
                if any(kind & KIND_MASK in source.input_types for kind in kinds):
                    yield from _origins(app, caller, at)
    ids = {view for view, kind in app.files.text_fields if kind & KIND_MASK in source.input_types}
    for caller in _own(app, _view_finders(app)) if ids else ():
        body = app.bodies[caller]
        if any(body.code[at].operand in ids for at in body.find((Op.NUMBER,))):
            for at in body.find(CALLS):
                call = body.code[at]
                if call.writes is not None and len(call.reads) == 2 and ids.intersection(body.numbers(at, 1)):
                    yield DexPlace(caller, at)


def _origins(app: DexApp, method: int, at: int) -> Iterator[DexPlace]:
    body = app.bodies[method]
    for value in (value for value in body.origins(at, 0) if value >= 0):
        if body.code[value].op is Op.GET:
            readers = app.field_users(Use.READ, body.code[value].operand)
            yield from (DexPlace(one, at) for one, named in readers for at in app.bodies[one].find((Op.GET,), named))
        else:
            yield DexPlace(method, value)


def _view_finders(app: DexApp) -> list[int]:
    """The callers of `findViewById`, and of the helpers through which view binding calls it."""
    program = app.program
    direct = {caller for named in program.methods_named("findViewById") for caller in program.callers(named)}
    helpers = [method for method in direct if program.signature(method).parameters == ("android.view.View", "int")]
    return sorted(direct.union(*(program.callers(helper) for helper in helpers)))


def _own(app: DexApp, methods: list[int]) -> list[int]:
    """By name alone, since working out the owners of renamed classes takes longer than reading these methods."""
    owners = (app.owners.by_name[app.program.class_of(method)].kind for method in methods)
    return [one for one, kind in zip(methods, owners, strict=True) if kind in (OwnerKind.FIRST, OwnerKind.UNKNOWN)]
