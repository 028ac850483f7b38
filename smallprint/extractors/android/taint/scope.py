"""The code that one owner's data is followed through, and which of it a call may run."""

from smallprint.extractors.android.app import MAX_TARGETS, DexApp, DexPlace
from smallprint.extractors.android.constant_folding import KnownField
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.program import STATIC
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.merged_classes import variant_of
from smallprint.extractors.android.owners import Owner, OwnerKind
from smallprint.extractors.android.reach import OBJECT_METHODS
from smallprint.extractors.android.reflection import class_names

MAX_SUBCLASSES = 30
MAX_HOPS = 3  # in the search for where an object was made


class TaintScope:
    """The owner's reachable code and unknown code, which may be the owner's under another name.

    Where a method takes `entry`, that is the call which led into `body`, if one is known.
    """

    def __init__(self, app: DexApp, owner: Owner) -> None:
        self.app = app
        self.owner = owner
        self._program = app.program
        self._callers: dict[int, list[DexPlace]] = {}
        self._members: dict[int, bool] = {}
        self._targets: dict[object, list[int]] = {}
        self._callbacks: dict[int, list[int]] = {}

    def covers(self, owner: Owner) -> bool:
        if self.owner.kind is OwnerKind.UNKNOWN:
            return owner.kind in (OwnerKind.UNKNOWN, OwnerKind.FIRST)
        return owner == self.owner or owner.kind is OwnerKind.UNKNOWN

    def __contains__(self, method: int) -> bool:
        if method not in self._members:
            has_code = method != NONE and self._program.method_size.item(method) > 0
            self._members[method] = has_code and method in self.app.reach and self.covers(self.app.owner(method))
        return self._members[method]

    def reads(self, field: int) -> list[DexPlace]:
        return [
            DexPlace(method, at)
            for method, named in self.app.field_users(Use.READ, field)
            if method in self
            for at in self.app.bodies[method].find((Op.GET, Op.STATIC_GET), named)
        ]

    def stores(self, field: int) -> list[DexPlace]:
        """Empty where there are too many to tell anything from."""
        return [store for store in self.app.field_stores(field, MAX_TARGETS) if store.method in self.app.reach]

    def callers(self, method: int) -> list[DexPlace]:
        if method not in self._callers:
            self._callers[method] = [
                DexPlace(caller, at)
                for named in self.app.names_of(method)
                for caller in self._program.callers(named)
                if caller in self
                for at in self.app.bodies[caller].find(CALLS, named)
                if method in self.targets(self.app.bodies[caller], at, None)
            ]
        return self._callers[method]

    def targets(self, body: Body, at: int, entry: DexPlace | None, receiver_field: int | None = None) -> list[int]:
        """The methods in scope that a call may run. A field known to be the receiver's narrows down its class."""
        hierarchy, named = self.app.hierarchy, body.code[at].operand
        definition = hierarchy.definition.item(named)
        if body.code[at].op is not Op.CALL_VIRTUAL or not hierarchy.overriders[named]:
            return [definition] if definition in self else []
        key = body.method, at, entry, receiver_field
        if key not in self._targets:
            if classes := self.classes(body, at, 0, entry):
                found = [hierarchy.dispatch(type_id, named) for type_id in classes]
            elif receiver_field is not None:
                holder = self._program.field_class.item(receiver_field)
                below = [holder, *hierarchy.ancestors.inverse[holder]][: MAX_SUBCLASSES + 1]
                found = [hierarchy.dispatch(type_id, named) for type_id in below if len(below) <= MAX_SUBCLASSES]
            else:
                found = [definition, *hierarchy.overriders[named]] if self.covers(self.app.owner(named)) else []
            found = list(dict.fromkeys(found))
            self._targets[key] = [method for method in found if len(found) <= MAX_TARGETS + 1 and method in self]
        return self._targets[key]

    def classes(self, body: Body, at: int, slot: int, entry: DexPlace | None = None, hops: int = MAX_HOPS) -> list[int]:
        """The exact classes of the objects that a slot may hold; empty unless all are known."""
        found: list[int] = []
        for value in body.origins(at, slot) if hops else ():
            if value >= 0 and body.code[value].op is Op.NUMBER:  # null
                continue
            classes = self._classes_of(body, value, entry, hops - 1)
            if not classes:
                return []
            found += classes
        return sorted(set(found))

    def _classes_of(self, body: Body, value: int, entry: DexPlace | None, hops: int) -> list[int]:
        program, bodies = self._program, self.app.bodies
        if value < 0:
            if entry is not None and ~value < len(bodies[entry.method].code[entry.at].reads):
                return self.classes(bodies[entry.method], entry.at, ~value, None, hops)
            own = program.method_class.item(body.method)
            is_this = value == ~0 and not program.method_flags[body.method] & STATIC
            return [own] if is_this and not self.app.hierarchy.ancestors.inverse[own] else []
        made = body.code[value]
        if made.op is Op.NEW:
            return [made.operand]
        if made.op in (Op.GET, Op.STATIC_GET):
            return self._common(self.stores(made.operand), hops)
        if made.op in CALLS and made.reads and program.name_of(made.operand) == "newInstance":
            return [
                program.type_ids[name] for name in class_names(self.app, body, value, 0) if name in program.type_ids
            ]
        if (
            made.op in (Op.CALL_STATIC, Op.CALL_DIRECT)
            and (factory := self.app.hierarchy.definition[made.operand]) in self
        ):
            return self._common([DexPlace(int(factory), at) for at in bodies[int(factory)].returns()], hops)
        return []

    def _common(self, sites: list[DexPlace], hops: int) -> list[int]:
        """The classes of the values that these instructions store or return, if all but nulls are known."""
        if len(sites) > MAX_TARGETS:
            return []
        bodies = self.app.bodies
        known = [
            self.classes(bodies[method], at, 0, None, hops)
            for method, at in sites
            if bodies[method].constant(at, 0) != 0
        ]
        return [type_id for classes in known for type_id in classes] if all(known) else []

    def callbacks(self, type_id: int) -> list[int]:
        """The methods of an object that the platform, or another owner's code, may call."""
        app = self.app
        if type_id not in self._callbacks:
            self._callbacks[type_id] = [
                method
                for holder in (type_id, *app.hierarchy.ancestors[type_id])
                if self.covers(app.class_owner(holder))
                for method in self._program.methods_of(holder)
                if app.hierarchy.virtual[method] and method in self and self._is_called_from_outside(method)
            ]
        return self._callbacks[type_id]

    def _is_called_from_outside(self, method: int) -> bool:
        app = self.app
        if self._program.name_of(method) in OBJECT_METHODS:
            return False
        overridden = app.hierarchy.overriders.inverse[method]
        return app.reach.is_callback[method] or any(app.owner(named) != app.owner(method) for named in overridden)

    def listeners(self, body: Body, at: int, slot: int, entry: DexPlace | None) -> list[tuple[int, KnownField | None]]:
        """The callbacks of the object in a slot."""
        made = body.made_by(at, slot, Op.NEW)
        variant = variant_of(self.app, body, made[0]) if len(made) == 1 else None
        return [(method, variant) for known in self.classes(body, at, slot, entry) for method in self.callbacks(known)]
