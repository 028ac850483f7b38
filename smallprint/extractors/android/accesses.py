"""The places where code reads sensitive data: a catalogued API, its required arguments, and a permission held."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from smallprint.extractors.android.app import DexApp
from smallprint.extractors.android.constant_folding import live_positions
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.dex.body import Body
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.method_patterns import MethodTable, matches_any, name_matches
from smallprint.extractors.android.owners import OwnerKind
from smallprint.extractors.android.reflection import constant_strings, reflected_methods
from smallprint.extractors.android.text_fields import typed_fields
from smallprint.ontology.sources import SourceApi

TYPED_API = "android.widget.EditText.getText"
MAX_URI_STEPS = 200
URI_TYPES = ("android.net.Uri", "android.net.Uri$Builder", "java.lang.String", "java.lang.StringBuilder")


@dataclass(frozen=True, slots=True)
class Access:
    source: SourceApi
    data: str
    permission: str | None
    method: int
    at: int | None  # the instruction that yields the data, where one does
    api: str
    argument: str | None = None
    is_uri: bool = False  # it yields where the data is, and not the data
    is_marker: bool = False  # the method is the API's own code, so the access is its callers'
    is_parameter: bool = False  # the platform or an SDK calls the method with the data


def find_accesses(app: DexApp) -> list[Access]:
    """Whoever owns the code; attribution.py decides whose each one is."""
    finder = _AccessFinder(app)
    kinds = (finder.calls, finder.reflective_calls, finder.fields, finder.strings, finder.overrides, finder.typed)
    return [access for kind in kinds for access in kind()]


def indexed_accesses(app: DexApp) -> list[Access]:
    """Those that the index shows with no method decoded, for a build past the limit."""
    return list(_AccessFinder(app).indexed())


def unpermitted_calls(app: DexApp) -> Iterator[tuple[int, str]]:
    """The methods that make a call which Play objects to even where it can give nothing, each with that call."""
    sources = (source for source in app.apis.sources if source.always_noted and not app.grant(source))
    table = MethodTable(app.program, app.hierarchy, ((pattern, one) for one in sources for pattern in one.methods))
    return ((caller, table[named][0][0]) for named in table.methods() for caller in app.program.callers(named))


def can_run(app: DexApp, access: Access) -> bool:
    if access.method not in app.reach:
        return False
    return access.at is None or access.at in live_positions(app, app.bodies[access.method])


class _AccessFinder:
    def __init__(self, app: DexApp) -> None:
        self._app = app
        self._program = app.program
        self._grants = {source.id: found for source in app.apis.sources if (found := app.grant(source))}
        self._sources = [
            source
            for source in app.apis.sources
            if source.id in self._grants
            and (not source.last_resort_with or any(text in app.program.string_ids for text in source.last_resort_with))
        ]
        patterns = ((pattern, source) for source in self._sources for pattern in source.methods)
        self._methods = MethodTable(app.program, app.hierarchy, patterns)

    def _access(self, source: SourceApi, method: int, at: int | None, api: str, argument: str | None = None) -> Access:
        return Access(source, *self._grants[source.id], method, at, api, argument)

    def _loads(self, method: int, texts: tuple[str | int, ...]) -> str | None:
        """The first of these strings that the method loads."""
        loaded = {self._program.strings[at] for at in self._program.uses[Use.STRING][method]} if texts else set()
        return next((text for text in texts if isinstance(text, str) and text in loaded), None)

    def _fits(self, source: SourceApi, method: int) -> bool:
        if source.in_class:
            return any(self._outer(one) == self._outer(method) for one in self._users(source.in_class))
        return not source.beside or self._loads(method, source.beside) is not None

    def _users(self, texts: tuple[str, ...]) -> list[int]:
        return [method for text in texts for method in self._program.methods_using_string(text)]

    def _outer(self, method: int) -> str:
        return self._program.class_of(method).partition("$")[0]

    def indexed(self) -> Iterator[Access]:
        """An argument counts if the method loads it, and a content URI whatever is done with it."""
        program = self._program
        found = [
            (source, caller, api)
            for named in self._methods.methods()
            for caller in program.callers(named)
            for api, source in self._methods[named]
        ]
        for source in self._sources:
            found += [(source, method, text) for text in source.strings for method in self._users((text,))]
            for field in self._fields(source):
                found += [(source, one, program.field_label(field)) for one in program.uses[Use.READ].inverse[field]]
        for source, method, api in found:
            argument = self._loads(method, source.arguments)
            is_neutral = self._app.owner(method).kind is OwnerKind.LIBRARY
            if not is_neutral and self._fits(source, method) and (argument or not source.arguments):
                yield self._access(source, method, None, api, argument)

    def overrides(self) -> Iterator[Access]:
        app, program = self._app, self._program
        for source, pattern in ((found, pattern) for found in self._sources for pattern in found.overrides):
            class_name, _, name = pattern.rpartition(".")
            below = app.hierarchy.ancestors.inverse[program.type_ids.get(class_name, NONE)]
            for method in (method for type_id in below for method in program.methods_of(type_id)):
                if program.name_of(method) == name and program.method_size[method] and self._uses_parameter(method):
                    yield replace(self._access(source, method, 0, pattern), is_parameter=True)

    def _uses_parameter(self, method: int) -> bool:
        """For more than a null check and the call to the method that it overrides."""
        body, program = self._app.bodies[method], self._program
        uses = [body.code[at] for at, _ in body.uses(~1)]
        idle = (program.name_of(method), "checkNotNullParameter", "checkParameterIsNotNull")
        return any(use.op not in CALLS or program.name_of(use.operand) not in idle for use in uses)

    def typed(self) -> Iterator[Access]:
        for source in (source for source in self._sources if source.input_types):
            for method, at in typed_fields(self._app, source):
                yield self._access(source, method, at, TYPED_API)

    def calls(self) -> Iterator[Access]:
        for named in self._methods.methods():
            is_uri = self._program.signature(named).returns == "android.net.Uri"
            for caller, at in self._app.call_sites(named):
                body = self._app.bodies[caller]
                if is_uri and not self._may_be_read(body, at):
                    continue
                found = [
                    replace(self._access(source, caller, at, api, argument), is_uri=is_uri)
                    for api, source in self._methods[named]
                    if self._fits(source, caller)
                    for argument in (self._arguments(source, body, at) if source.arguments else (None,))
                ]
                yield from [access for access in found if access.argument is not None] or found

    def _arguments(self, source: SourceApi, body: Body, at: int) -> list[str]:
        """The source's required constants that a call passes. Of its numeric arguments, only the first counts."""
        call = body.code[at]
        types = self._program.signature(call.operand).parameters
        first = len(call.reads) - len(types)
        passed: set[str | int] = set()
        for slot in range(first, len(call.reads)):
            passed.update(constant_strings(self._app, body, at, slot))
        if numeric := [first + index for index, name in enumerate(types) if name in ("int", "boolean")]:
            passed.update(body.numbers(at, numeric[0]))
        return [str(argument) for argument in source.arguments if argument in passed]

    def reflective_calls(self) -> Iterator[Access]:
        for source in self._sources:
            for api in source.methods:
                class_name, _, name = api.rpartition(".")
                for method in self._program.methods_using_string(name):
                    argument = self._loads(method, source.arguments)
                    if (argument or not source.arguments) and self._fits(source, method):
                        for caller, at in self._reflective_sites(source, method, class_name, name):
                            yield self._access(source, caller, at, api, argument)

    def _reflective_sites(
        self, source: SourceApi, method: int, class_name: str, name: str
    ) -> list[tuple[int, int | None]]:
        """Where the API that the method names is invoked; or the method alone, where it hands the names to a helper."""
        app, program = self._app, self._program
        written = program.uses[Use.WRITE][method]
        caches = [field for field in written if program.types[program.field_type[field]] == "java.lang.reflect.Method"]
        readers = [reader for field in caches for reader, _ in app.field_users(Use.READ, field)]
        # With no class to go by, only a name like `getDeviceId`, behind a permission, is telling enough.
        classes = (class_name, None) if source.permissions and re.match(r"get[A-Z]", name) else (class_name,)
        sites: list[tuple[int, int | None]] = [
            (caller, at)
            for caller in dict.fromkeys([method, *readers])
            for at in app.bodies[caller].find((Op.CALL_VIRTUAL,))
            for target in reflected_methods(app, app.bodies[caller], at)
            if target.name == name and target.class_name in classes
        ]
        return sites or ([(method, None)] if self._loads(method, (class_name,)) else [])

    def _fields(self, source: SourceApi) -> Iterator[int]:
        program = self._program
        for class_name, _, name in (pattern.rpartition(".") for pattern in source.fields):
            for field in program.fields_of(program.type_ids[class_name]) if class_name in program.type_ids else ():
                if name_matches(program.strings[program.field_name[field]], name):
                    yield field

    def fields(self) -> Iterator[Access]:
        program = self._program
        for source, field in ((found, field) for found in self._sources for field in self._fields(found)):
            is_uri = program.types[program.field_type[field]] == "android.net.Uri"
            for method in self._app.bodies.users(program.uses[Use.READ].inverse[field]):
                body = self._app.bodies[method]
                for at in body.find((Op.STATIC_GET,), field):
                    if not is_uri or self._may_be_read(body, at):
                        yield replace(self._access(source, method, at, program.field_label(field)), is_uri=is_uri)

    def strings(self) -> Iterator[Access]:
        program = self._program
        uris = [text for text in program.constants if text.startswith("content://")]
        for source in self._sources:
            for text in source.strings:
                for method in program.methods_using_string(text):
                    for at in self._app.bodies[method].find((Op.STRING,), program.string_ids[text]):
                        if self._fits(source, method):
                            yield self._access(source, method, at, text, self._loads(method, source.beside))
            for text in source.markers:
                for method in program.methods_using_string(text):
                    yield replace(self._access(source, method, None, text), is_marker=True)
            for text in (text for text in uris for uri in source.uris if f"{text}/".startswith(f"{uri}/")):
                for method in program.methods_using_string(text):
                    body = self._app.bodies[method]
                    for at in body.find((Op.STRING,), program.string_ids[text]):
                        if self._may_be_read(body, at):
                            yield replace(self._access(source, method, at, text), is_uri=True)

    def _may_be_read(self, body: Body, value: int) -> bool:
        """False for a content URI that the method only writes to, compares, or hands to another app."""
        program, pending, seen = self._program, [value], {value}
        if not body.uses(value):
            return True
        while pending and len(seen) < MAX_URI_STEPS:
            for at, _ in body.uses(pending.pop()):
                use = body.code[at]
                if use.op not in CALLS:
                    if use.op is not Op.IF:
                        return True
                elif matches_any(program.method_label(use.operand), self._app.apis.platform.uri_writers):
                    continue
                elif program.signature(use.operand).returns not in URI_TYPES:
                    return True
                elif at not in seen:
                    seen.add(at)
                    pending.append(at)
        return False
