"""Following the data of one access.

Data moves forward along the uses of each value. Put in an object, it also moves back to where that object came from.
An object made nearby is tracked by itself, through a path of fields; any other shares its fields with its whole class.
"""

from smallprint.extractors.android.app import DexPlace
from smallprint.extractors.android.constant_folding import fold, live_positions
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.program import NATIVE, STATIC
from smallprint.extractors.android.merged_classes import variant_of
from smallprint.extractors.android.owners import OwnerKind
from smallprint.extractors.android.reflection import INVOKE_ARGUMENTS, INVOKE_RECEIVER, Reflected, reflected_methods
from smallprint.extractors.android.taint.library import LibraryCall, Models
from smallprint.extractors.android.taint.scope import TaintScope
from smallprint.extractors.android.taint.sinks import Sinks
from smallprint.extractors.android.taint.values import DexLeak, Fact, Holds, Key, Receives, Taint, Worklist

_STORES = (Op.PUT, Op.STATIC_PUT, Op.ARRAY_PUT)
_STREAMS = ("Stream", "Writer", "Appendable", "StringBuffer", "StringBuilder")


class Trace:
    def __init__(self, scope: TaintScope, models: Models, sinks: Sinks) -> None:
        self.work = Worklist()
        self._scope = scope
        self._app = scope.app
        self._program = scope.app.program
        self._models = models
        self._sinks = sinks

    def step(self) -> None:
        fact, taint = self.work.pending.popleft()
        body, taint = self._app.bodies[fact.method], taint.through(self._program.method_label(fact.method))
        if isinstance(fact, Receives):
            for value in body.origins(fact.at, fact.slot):
                self._receive(body, value, fact.after, taint)
            return
        uses = body.uses(fact.value)
        self._app.bodies.spend(len(uses) + 1)
        if taint.variant and self._program.field_class[taint.variant.field] == self._program.method_class[fact.method]:
            live = live_positions(self._app, body, taint.variant)
            uses = [use for use in uses if use[0] in live]
        if fact.after is not None and uses:
            later = body.after(fact.after, self._overwrites(body, fact, taint))
            # An object that was stored before it received the data is the same object afterwards.
            uses = [use for use in uses if use[0] in later or body.code[use[0]].op in _STORES]
        for at, slot in uses:
            self._use(body, at, slot, taint)

    def _overwrites(self, body: Body, fact: Holds, taint: Taint) -> frozenset[int]:
        """The instructions that put a constant in the very field that holds the data."""
        return frozenset(
            at
            for at, slot in (body.uses(fact.value) if taint.field is not None else ())
            if slot == 1
            and body.code[at].op is Op.PUT
            and self._app.hierarchy.field[body.code[at].operand] == taint.field
            and body.constant(at, 0) is not None
            and body.origins(at, 1) == [fact.value]
        )

    def _report(self, leak: DexLeak | None) -> bool:
        if leak is not None:
            self.work.report(leak)
        return leak is not None

    def _use(self, body: Body, at: int, slot: int, taint: Taint) -> None:
        use = body.code[at]
        if use.op in CALLS:
            self._call(body, at, slot, taint)
        elif use.op in _STORES:
            if slot == 0:
                self._store(body, at, taint)
        elif use.op is Op.RETURN:
            self._return(body.method, taint)
        elif use.op is Op.THROW:
            for handler in use.handlers:
                self.work.add(Holds(body.method, handler), taint)
        elif (result := self._computed(body, at, slot, taint)) is not None:
            self.work.add(Holds(body.method, at), result)

    def _computed(self, body: Body, at: int, slot: int, taint: Taint) -> Taint | None:
        use = body.code[at]
        if use.op is Op.FILLED_ARRAY:
            return taint.under(Key(slot))
        if use.op is Op.GET and taint.path:
            return taint.inner() if taint.field == self._app.hierarchy.field[use.operand] else None
        if use.op is Op.GET:  # `Account.name` is part of the data; an app's stream's own byte count is not
            holder = self._app.class_owner(self._program.field_class.item(use.operand))
            return None if self._scope.covers(holder) else taint
        if use.op is Op.ARRAY_GET and slot == 0:
            if taint.key is not None:
                return taint.inner() if fold(self._app, body, at, 1) in (None, taint.key) else None
            return taint
        # A table looked up by the data, as in hexadecimal encoding, gives the data.
        carries = use.op in (Op.COMPUTE, Op.UPDATE, Op.ARRAY_GET, Op.CALL_DYNAMIC)
        return taint if carries and not taint.path else None

    def _store(self, body: Body, at: int, taint: Taint) -> None:
        store = body.code[at]
        if store.op is Op.ARRAY_PUT:
            index = fold(self._app, body, at, 2)
            self.work.add(Receives(body.method, at, 1, at), taint if index is None else taint.under(Key(index)))
        elif store.op is Op.PUT:
            self.work.add(Receives(body.method, at, 1, at), taint.under(self._app.hierarchy.field.item(store.operand)))
        else:
            self._share(self._app.hierarchy.field.item(store.operand), taint)

    def _share(self, field: int, taint: Taint) -> None:
        """Every read of the field gives the data; but not of a general-purpose holder, such as `Pair.first`."""
        program = self._program
        owner = self._app.class_owner(program.field_class.item(field))
        takes_anything = program.types[program.field_type[field]] == "java.lang.Object"
        if not self._scope.covers(owner) or (takes_anything and owner.kind is not OwnerKind.FIRST):
            return
        if self.work.is_new(field, taint.path):
            shared = taint.detached().through(program.field_label(field))
            for method, at in self._scope.reads(field):
                self.work.add(Holds(method, at), shared)

    def _callers(self, method: int, taint: Taint) -> list[DexPlace]:
        if taint.frame is None:
            return self._scope.callers(method)
        return [taint.call] if taint.call else []

    def _leave(self, fact: Fact, taint: Taint) -> None:
        if taint.frame:
            self.work.leave(taint.frame, fact, taint.path)
        else:
            self.work.add(fact, taint)

    def _return(self, method: int, taint: Taint) -> None:
        for caller, at in self._callers(method, taint):
            self._leave(Holds(caller, at), taint)
        if receiver := self._app.apis.platform.results.get(self._program.name_of(method)):
            for callback in self._scope.callbacks(self._program.method_class.item(method)):
                if self._program.name_of(callback) == receiver:
                    self.work.add(Holds(callback, ~1), taint.called_back())

    def _call(self, body: Body, at: int, slot: int, taint: Taint) -> None:
        call = body.code[at]
        if self._report(self._sinks.call(body, at, slot, taint)):
            return
        targets = self._scope.targets(body, at, taint.call, taint.field if slot == 0 else None)
        for target in targets:
            self.work.enter(DexPlace(body.method, at), Holds(target, ~slot), taint)
        if targets:
            return
        if taint.is_data and self._scope.owner.kind is OwnerKind.FIRST:
            self._report(self._sinks.handover(body, at, slot, taint))
        if reflected := reflected_methods(self._app, body, at):
            for target_name in reflected:
                self._reflective_call(body, at, slot, target_name, taint)
        elif not self._scope.covers(self._app.owner(call.operand)) or self._is_native(call.operand):
            LibraryCall(self._scope, self._models, self.work, body, at).follow(slot, taint)

    def _is_native(self, method: int) -> bool:
        return bool(self._program.method_flags[method] & NATIVE)

    def _reflective_call(self, body: Body, at: int, slot: int, target: Reflected, taint: Taint) -> None:
        program = self._program
        if slot == INVOKE_ARGUMENTS and taint.is_data:
            self._report(self._sinks.reflective_call(body, at, target, taint))
        for method in self._named(target):
            first = int(not program.method_flags[method] & STATIC)
            if slot == INVOKE_RECEIVER and first:
                self.work.enter(DexPlace(body.method, at), Holds(method, ~0), taint)
            elif slot == INVOKE_ARGUMENTS and isinstance(taint.key, int) and taint.key >= 0:
                self.work.enter(DexPlace(body.method, at), Holds(method, ~(first + taint.key)), taint.inner())

    def _named(self, target: Reflected) -> list[int]:
        program, hierarchy = self._program, self._app.hierarchy
        holder = program.type_ids.get(target.class_name or "")
        methods = [method for method in program.methods_named(target.name) if method in self._scope]
        if holder is None:
            return methods if target.class_name is None and len(methods) == 1 else []
        return [method for method in methods if hierarchy.is_a(holder, program.method_class.item(method))]

    def _receive(self, body: Body, value: int, after: int, taint: Taint) -> None:
        """The object `value` receives the data at the position `after`."""
        made = body.code[value] if value >= 0 else None
        if made is not None and made.op in (Op.NUMBER, Op.STRING):
            return
        if taint.field is not None and self._app.reach.has_lifecycle[self._program.field_class[taint.field]]:
            self._share(taint.field, taint.inner())  # there is one such object, known to much of the app
            return
        if made is not None and made.op is Op.NEW and taint.field is not None:
            taint = taint._replace(variant=variant_of(self._app, body, value) or taint.variant)
        self.work.add(Holds(body.method, value, after), taint)
        if made is None:
            self._parameter_receives(body.method, ~value, taint)
        elif made.op is Op.NEW:
            self._new_object_receives(body, value, after, taint)
        elif made.op in (Op.GET, Op.STATIC_GET):
            self._field_receives(body, value, after, taint)
        elif made.op is Op.ARRAY_GET:
            index = fold(self._app, body, value, 1)
            self.work.add(Receives(body.method, value, 0, after), taint if index is None else taint.under(Key(index)))
        elif made.op in CALLS:
            self._result_receives(body, value, after, taint)

    def _parameter_receives(self, method: int, parameter: int, taint: Taint) -> None:
        if taint.call is None and taint.field is not None:
            self._share(taint.field, taint.inner())
            return
        for caller, at in self._callers(method, taint):
            body = self._app.bodies[caller]
            if reflected_methods(self._app, body, at):
                if parameter == 0:
                    self._leave(Receives(caller, at, INVOKE_RECEIVER, at), taint)
            elif parameter < len(body.code[at].reads):
                self._leave(Receives(caller, at, parameter, at), taint)

    def _new_object_receives(self, body: Body, value: int, after: int, taint: Taint) -> None:
        program = self._program
        if taint.field is not None:
            for callback in self._scope.callbacks(body.code[value].operand):
                self.work.add(Holds(callback, ~0), taint.called_back(taint.variant))
            return
        for at, slot in body.uses(value) if taint.is_data else ():
            call = body.code[at]
            # Not where the constructor itself is given the data: a file's name is not its content.
            if slot or at == after or call.op is not Op.CALL_DIRECT or program.name_of(call.operand) != "<init>":
                continue
            self._report(self._sinks.outlet(body, at, taint))
            for wrapped, type_name in enumerate(program.signature(call.operand).parameters, 1):
                if type_name.endswith(_STREAMS):
                    self.work.add(Receives(body.method, at, wrapped, after), taint)

    def _field_receives(self, body: Body, value: int, after: int, taint: Taint) -> None:
        program, field = self._program, self._app.hierarchy.field.item(body.code[value].operand)
        if taint.is_data and program.types[program.field_type[field]].endswith(_STREAMS):
            for method, at in self._scope.stores(field):
                self.work.add(Receives(method, at, 0, at), taint.detached())
        if body.code[value].op is Op.GET:
            self.work.add(Receives(body.method, value, 0, after), taint.under(field))
        else:
            self._share(field, taint)

    def _result_receives(self, body: Body, value: int, after: int, taint: Taint) -> None:
        call = body.code[value]
        if taint.is_data and self._report(self._sinks.outlet(body, value, taint)):
            return
        targets = self._scope.targets(body, value, taint.call)
        for target in targets:
            for at in self._app.bodies[target].returns():
                self.work.enter(DexPlace(body.method, value), Receives(target, at, 0, at), taint)
        if targets:
            return
        if call.op is Op.CALL_VIRTUAL and self._models[call.operand].is_view:
            self.work.add(Receives(body.method, value, 0, after), taint)
        elif taint.field is not None:
            self._share(taint.field, taint.inner())
