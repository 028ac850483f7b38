"""Starting a trace at each access, within a budget."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from smallprint.extractors.android.accesses import Access, can_run
from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.constant_folding import KnownField
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.owners import Owner
from smallprint.extractors.android.taint.library import Models
from smallprint.extractors.android.taint.scope import TaintScope
from smallprint.extractors.android.taint.sinks import Sinks
from smallprint.extractors.android.taint.trace import Trace
from smallprint.extractors.android.taint.values import DexLeak, Fact, Holds, Mark, Receives, Taint
from smallprint.ontology.sources import Yield


class TaintBudget(NamedTuple):
    """In instructions visited, so that a slow machine gives the same result as a fast one."""

    per_access: int = 100_000
    per_build: int = 2_000_000


class DexTracer:
    def __init__(self, app: DexApp, live_sdks: Container[str], budget: TaintBudget) -> None:
        self.unfinished: list[Access] = []
        self._app = app
        self._budget = budget
        self._last_step = app.bodies.steps + budget.per_build
        self._models = Models(app)
        self._sinks = Sinks(app, live_sdks)
        self._scopes: dict[Owner, TaintScope] = {}

    def leaks(self, access: Access) -> list[DexLeak]:
        """Those found within the budget. Code that cannot run leaks nothing."""
        app, owner = self._app, self._app.owner(access.method)
        if access.at is None or not can_run(app, access):
            return []
        scope = self._scopes.setdefault(owner, TaintScope(app, owner))
        trace = Trace(scope, self._models, self._sinks)
        last_step = min(self._last_step, app.bodies.steps + self._budget.per_access)
        for fact, taint in self._seeds(scope, access, access.at):
            trace.work.add(fact, taint)
        while trace.work.pending and app.bodies.steps < last_step:
            trace.step()
        if trace.work.pending:
            self.unfinished.append(access)
        return list(trace.work.leaks.values())

    def _seeds(self, scope: TaintScope, access: Access, at: int) -> Iterator[tuple[Fact, Taint]]:
        instruction = self._app.bodies[access.method].code[at]
        if access.is_parameter:
            yield Holds(access.method, ~1), Taint()
            return
        if access.source.input_types:
            yield Holds(access.method, at), Taint(path=(Mark.VIEW,))
        elif access.source.yields is Yield.RESULT:
            yield Holds(access.method, at), Taint(path=(Mark.URI,) if access.is_uri else ())
        elif access.source.yields is Yield.BUFFER and instruction.op is Op.CALL_VIRTUAL and len(instruction.reads) > 1:
            yield Receives(access.method, at, 1, at), Taint()
        if instruction.op in CALLS and access.source.callbacks:
            for method, variant in self._listeners(scope, access, at):
                # The data is the one argument, or follows the thread that crashed or the status of a query.
                types = self._app.program.signature(method).parameters
                skips_first = len(types) > 1 and types[0].endswith(("Thread", "Result"))
                yield Holds(method, ~(1 + skips_first)), Taint(variant=variant)

    def _listeners(self, scope: TaintScope, access: Access, at: int) -> list[tuple[int, KnownField | None]]:
        """The callbacks of the objects that the call is given or, where their classes are not known, of their types."""
        app, program, body = self._app, self._app.program, self._app.bodies[access.method]
        call = body.code[at]
        types = program.signature(call.operand).parameters
        found = []
        for slot, type_name in enumerate(types, len(call.reads) - len(types)):
            known = scope.listeners(body, at, slot, None)
            if not known and type_name.endswith(("Listener", "Callback", "Handler")) and body.constant(at, slot) != 0:
                below = app.hierarchy.ancestors.inverse[program.type_ids[type_name]]
                own = [type_id for type_id in below if app.class_owner(type_id) == scope.owner]
                known = [(method, None) for type_id in own for method in scope.callbacks(type_id)]
            found += known
        return [(method, variant) for method, variant in found if program.name_of(method) in access.source.callbacks]
