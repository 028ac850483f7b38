"""What a call does with data when its code is not followed: the platform's, a library's or another owner's."""

from typing import NamedTuple

from smallprint.extractors.android.accesses import URI_TYPES
from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import Op
from smallprint.extractors.android.method_patterns import MethodTable, matches_any
from smallprint.extractors.android.owners import OwnerKind
from smallprint.extractors.android.owners.names import has_short_name
from smallprint.extractors.android.taint.intents import INTENT, address_of
from smallprint.extractors.android.taint.scope import TaintScope
from smallprint.extractors.android.taint.values import Holds, Key, Mark, Receives, Taint, Worklist

_TEXT = frozenset({"java.lang.String", "java.lang.CharSequence", "byte[]", "char[]"})
_NUMBERS = frozenset({"int", "long", "float", "double", "char", "byte", "short"})
_URI_CONTENTS = frozenset({"android.database.Cursor", "java.io.InputStream", "android.graphics.Bitmap"})
_TEXT_GETTERS = ("getText", "getEditableText")
_GETTERS = ("get", "opt", "remove")
_FAILURE_CALLBACKS = ("onFail", "onError", "onCancel")


class CallModel(NamedTuple):
    """What a method's name and types say of it."""

    name: str
    returns: str
    in_container: bool
    adds: bool  # it keeps its arguments in its receiver
    is_view: bool  # its result is its receiver, or a way into it
    has_result: bool  # that can carry data
    channel: str | None


class Models:
    def __init__(self, app: DexApp) -> None:
        self._app = app
        platform = app.apis.platform
        self.copies = MethodTable(app.program, app.hierarchy, ((p, c) for c in platform.copies for p in c.methods))
        self.relays = MethodTable(app.program, app.hierarchy, ((p, r) for r in platform.relays for p in r.methods))
        self._channels = {name: channel for channel, names in platform.channels.items() for name in names}
        self._models: dict[int, CallModel] = {}

    def __getitem__(self, method: int) -> CallModel:
        if method not in self._models:
            program, platform = self._app.program, self._app.apis.platform
            holder, name, returns = program.class_of(method), program.name_of(method), program.signature(method).returns
            is_fluent = returns == holder and holder != "java.lang.String"
            is_renamed_builder = is_fluent and has_short_name(holder)
            in_container = is_renamed_builder or matches_any(holder, platform.containers)
            self._models[method] = CallModel(
                name=name,
                returns=returns,
                in_container=in_container,
                adds=in_container and (name == "<init>" or matches_any(name, platform.adders) or is_fluent),
                is_view=in_container and (is_fluent or matches_any(name, platform.views)),
                has_result=returns not in ("void", "boolean") and not matches_any(name, platform.measures),
                channel=self._channels.get(holder),
            )
        return self._models[method]


class LibraryCall:
    """One call, given the data in one slot."""

    def __init__(self, scope: TaintScope, models: Models, work: Worklist, body: Body, at: int) -> None:
        self._scope = scope
        self._app = scope.app
        self._models = models
        self._work = work
        self._body = body
        self._at = at
        self._call = body.code[at]
        self._model = models[self._call.operand]
        self._first = int(self._call.op is not Op.CALL_STATIC)  # the first argument's slot

    def follow(self, slot: int, taint: Taint) -> None:
        if self._model.name in self._app.apis.platform.serializers and not taint.is_marked:
            taint = taint.whole()
        for _, copy in self._models.copies[self._call.operand]:
            if copy.origin + self._first == slot and 0 <= copy.target + self._first < len(self._call.reads):
                self._put_in(copy.target + self._first, _without_keys(taint))
                return
        if taint.path == (Mark.VIEW,) and slot < self._first:
            if self._model.name in _TEXT_GETTERS:
                self._result(taint.whole())
        elif taint.path == (Mark.URI,) and self._model.returns in _URI_CONTENTS:
            self._result(taint.whole())
        elif taint.path == (Mark.URI,) and self._model.returns in URI_TYPES:
            self._result(taint)
            if self._model.adds and slot >= self._first:
                self._put_in(0, taint)
        elif slot < self._first:
            self._from_receiver(taint)
        else:
            self._from_argument(slot, taint)

    def _result(self, taint: Taint) -> None:
        if self._call.writes is not None and self._model.has_result:
            self._work.add(Holds(self._body.method, self._at), taint)

    def _put_in(self, slot: int, taint: Taint) -> None:
        self._work.add(Receives(self._body.method, self._at, slot, self._at), taint)

    def _key(self) -> str | None:
        key = self._body.constant(self._at, 1) if self._first and len(self._call.reads) > 1 else None
        return key if isinstance(key, str) else None

    def _from_receiver(self, taint: Taint) -> None:
        model = self._model
        if model.is_view or model.name == "clone":
            self._result(taint)
        elif taint.key is not None and model.name.startswith(_GETTERS) and self._key():
            if taint.key == self._key():
                self._result(taint.inner())
        elif taint.is_data:
            self._result(taint.whole())
            self._notify_listeners(taint.whole())
        elif model.in_container and model.returns not in _TEXT | _NUMBERS:
            self._result(_without_keys(taint))

    def _notify_listeners(self, taint: Taint) -> None:
        """A task, a future or a list hands its content to the listeners given to it."""
        program = self._app.program
        for slot in range(1, len(self._call.reads)):
            for method, variant in self._scope.listeners(self._body, self._at, slot, taint.call):
                if not program.name_of(method).startswith(_FAILURE_CALLBACKS):
                    self._work.add(Holds(method, ~1), taint.called_back(variant))

    def _from_argument(self, slot: int, taint: Taint) -> None:
        model, is_static = self._model, not self._first
        self._relay(taint)
        key = self._key() if slot > 1 and model.name.startswith("put") else None
        if key is not None and model.channel:
            self._publish(model.channel, key, taint)
        is_value_object = model.name == "<init>" and taint.is_data and self._makes_new_object()
        if not is_static and (model.adds or is_value_object):
            kept = taint if key is None else taint.under(Key(key))
            self._put_in(0, kept)
            if model.is_view:
                self._result(kept)
        elif self._app.owner(self._call.operand).kind is OwnerKind.SDK or self._is_lookup(slot):
            return
        elif taint.is_data and model.returns in _TEXT | _NUMBERS:
            self._result(taint.whole())
        elif (is_static or model.in_container) and model.returns not in _TEXT | _NUMBERS:
            self._result(taint)

    def _makes_new_object(self) -> bool:
        """As opposed to a constructor's call to its superclass's."""
        return bool(self._body.made_by(self._at, 0, Op.NEW))

    def _is_lookup(self, slot: int) -> bool:
        """What is found under a key is not the key."""
        return bool(self._first) and slot == 1 and self._model.name.startswith(_GETTERS)

    def _relay(self, taint: Taint) -> None:
        program = self._app.program
        for _, relay in self._models.relays[self._call.operand]:
            classes = self._scope.classes(self._body, self._at, 0, taint.call)
            for receiver in classes or [program.method_class.item(self._call.operand)]:
                for method in self._scope.callbacks(receiver):
                    if program.name_of(method) == relay.callback:
                        self._work.add(Holds(method, ~1), taint.called_back())

    def _publish(self, channel: str, key: str, taint: Taint) -> None:
        program, shared = self._app.program, taint.detached().through(f'{channel} "{key}"')
        is_intent = program.class_of(self._call.operand) == INTENT
        addressed = address_of(self._app, self._body, self._at, 0).components if is_intent else set()
        for method in filter(self._scope.__contains__, program.methods_using_string(key)):
            if addressed and self._is_in_another_component(method, addressed):
                continue
            body = self._app.bodies[method]
            for at in body.find((Op.CALL_VIRTUAL,)):
                model = self._models[body.code[at].operand]
                reads_channel = model.channel == channel and model.name.startswith("get") and model.has_result
                if reads_channel and len(body.code[at].reads) > 1 and body.constant(at, 1) == key:
                    self._work.add(Holds(method, at), shared)

    def _is_in_another_component(self, method: int, addressed: set[str]) -> bool:
        """Not a component that others extend, since its code runs in theirs."""
        app, name = self._app, self._app.program.class_of(method)
        while name and name not in app.component_names:
            name = name.rpartition("$")[0]
        subclasses = app.hierarchy.ancestors.inverse[app.program.type_ids.get(name, NONE)]
        return bool(name) and name not in addressed and not subclasses


def _without_keys(taint: Taint) -> Taint:
    while taint.key is not None:
        taint = taint.inner()
    return taint
