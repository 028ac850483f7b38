"""Where an intent is addressed, as far as the method that fills it shows."""

from dataclasses import dataclass, field

from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.reflection import constant_strings

INTENT = "android.content.Intent"


@dataclass(slots=True)
class IntentAddress:
    components: set[str] = field(default_factory=set)  # the app's own classes that it may be meant for
    is_computed: bool = False  # it has a target or an action that is not a constant

    @property
    def leaves_app(self) -> bool:
        return not self.components and not self.is_computed


def address_of(app: DexApp, body: Body, at: int, slot: int) -> IntentAddress:
    program, address = app.program, IntentAddress()
    for call in _calls_on(app, body, at, slot):
        name, parameters = program.name_of(body.code[call].operand), program.signature(body.code[call].operand)[1]
        if name in app.apis.platform.intent_targets or (name == "<init>" and "java.lang.Class" in parameters):
            named = _components_named_in(app, body.method)
            address.components |= named
            address.is_computed |= not named
        elif name in ("<init>", "setAction") and parameters[:1] == ("java.lang.String",):
            actions = constant_strings(app, body, call, 1)
            own = {action for action in actions if not action.startswith("android.")}
            address.components |= {found.name for found in app.manifest.components if own.intersection(found.actions)}
            address.is_computed |= not actions
    return address


def _calls_on(app: DexApp, body: Body, at: int, slot: int) -> list[int]:
    intents = list(body.origins(at, slot))
    for intent in intents:  # grows, since `putExtra` and its like return the intent itself
        made = body.code[intent] if intent >= 0 else None
        if made and made.op is Op.CALL_VIRTUAL and app.program.class_of(made.operand) == INTENT:
            intents += [value for value in body.origins(intent, 0) if value not in intents]
    return [use for intent in intents for use, read in body.uses(intent) if read == 0 and body.code[use].op in CALLS]


def _components_named_in(app: DexApp, method: int) -> set[str]:
    program = app.program
    names = {program.types[type_id] for type_id in program.uses[Use.CLASS][method]}
    names.update(program.strings[text] for text in program.uses[Use.STRING][method])
    return {name for name in names if name in app.component_names or _is_activity_or_service(app, name)}


def _is_activity_or_service(app: DexApp, name: str) -> bool:
    return name in app.program.type_ids and bool(app.reach.has_lifecycle[app.program.type_ids[name]])
