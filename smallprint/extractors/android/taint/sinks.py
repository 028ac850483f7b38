"""Telling whether a call sends data somewhere."""

from collections.abc import Container

from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.dex.annotations import method_annotations
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import Op
from smallprint.extractors.android.dex.program import INTERFACE
from smallprint.extractors.android.method_patterns import MethodTable
from smallprint.extractors.android.owners import OwnerKind
from smallprint.extractors.android.owners.names import has_short_name
from smallprint.extractors.android.reflection import Reflected
from smallprint.extractors.android.taint.intents import address_of
from smallprint.extractors.android.taint.values import DexLeak, Taint
from smallprint.ontology.sources import THIS, SinkApi, SinkKind

# An SDK's methods that only make or look something up.
_NOT_HANDING_OVER = ("<init>", "get", "is", "has", "equals", "parse", "from", "valueOf")
_MAY_BE_A_LIBRARY = (OwnerKind.LIBRARY, OwnerKind.UNKNOWN)


class Sinks:
    def __init__(self, app: DexApp, live_sdks: Container[str]) -> None:
        self._app = app
        self._program = app.program
        self._live_sdks = live_sdks
        allowed = [sink for sink in app.apis.sinks if not sink.permissions or app.held_permission(sink.permissions)]
        self._methods = MethodTable(app.program, app.hierarchy, ((p, s) for s in allowed for p in s.methods))
        self._outlets = MethodTable(app.program, app.hierarchy, ((p, s) for s in allowed for p in s.outlets))
        self._annotated = [sink for sink in allowed if sink.annotations]
        self._marked = {
            method: sink
            for sink in allowed
            for text in sink.markers
            for method in app.program.methods_using_string(text)
            if has_short_name(app.program.class_of(method)) and app.owner(method).kind in _MAY_BE_A_LIBRARY
        }
        self._takers: dict[int, SinkApi | None] = {}

    def call(self, body: Body, at: int, slot: int, taint: Taint) -> DexLeak | None:
        """The leak, if a catalogued sink is given the data in this slot."""
        call = body.code[at]
        argument = slot - (call.op is not Op.CALL_STATIC)
        for api, sink in self._methods[call.operand] if taint.is_data else ():
            if _takes(sink, argument) and (
                sink.kind is not SinkKind.INTENT or address_of(self._app, body, at, slot).leaves_app
            ):
                return DexLeak(sink.kind, body.method, at, api, taint.trail)
        if argument != THIS and not taint.is_marked and (taker := self._takes_objects(call.operand)):
            return DexLeak(taker.kind, body.method, at, self._program.method_label(call.operand), taint.trail)
        return None

    def reflective_call(self, body: Body, at: int, target: Reflected, taint: Taint) -> DexLeak | None:
        for api, sink in self._methods.named(target.class_name, target.name):
            if not sink.slots and (target.class_name or sink.permissions):
                return DexLeak(sink.kind, body.method, at, api, taint.trail)
        return None

    def outlet(self, body: Body, at: int, taint: Taint) -> DexLeak | None:
        """The leak, if this call opened the stream that the data is written to."""
        found = self._outlets[body.code[at].operand]
        return DexLeak(found[0][1].kind, body.method, at, found[0][0], taint.trail) if found else None

    def handover(self, body: Body, at: int, slot: int, taint: Taint) -> DexLeak | None:
        """The leak, if the app's own code passes the data to a live SDK."""
        call = body.code[at]
        receiver = self._app.owner(call.operand)
        if (
            receiver.kind is not OwnerKind.SDK
            or receiver.name not in self._live_sdks
            or receiver.name in self._app.apis.platform.on_device_sdks
            or self._app.owner(body.method).kind is not OwnerKind.FIRST
            or (slot == 0 and call.op is not Op.CALL_STATIC)
            or self._program.name_of(call.operand).startswith(_NOT_HANDING_OVER)
        ):
            return None
        return DexLeak(
            SinkKind.SDK, body.method, at, self._program.method_label(call.operand), taint.trail, receiver.name
        )

    def _takes_objects(self, method: int) -> SinkApi | None:
        """The sink, if this method sends its arguments whole, fields and all."""
        if method not in self._takers:
            self._takers[method] = self._marked.get(method) or self._by_annotation(method)
        return self._takers[method]

    def _by_annotation(self, method: int) -> SinkApi | None:
        program, holder = self._program, self._program.method_class.item(method)
        if not self._annotated or not program.class_flags[holder] & INTERFACE:
            return None
        names = method_annotations(program, holder).get(method, [])
        is_renamed = any(map(has_short_name, names)) and not self._app.hierarchy.overriders[method]
        for sink in self._annotated:
            if any(name.startswith(sink.annotations) for name in names):
                return sink
            if is_renamed and any(text in program.string_ids for text in sink.renamed_with):
                return sink
        return None


def _takes(sink: SinkApi, argument: int) -> bool:
    return argument in sink.slots if sink.slots else argument != THIS
