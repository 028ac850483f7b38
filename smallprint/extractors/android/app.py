"""One build's code, with the indexes that every analysis of it shares."""

from functools import cached_property
from typing import NamedTuple

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.dex.body import Bodies
from smallprint.extractors.android.dex.opcodes import CALLS, Op
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.hierarchy import Hierarchy
from smallprint.extractors.android.owners import Owner, OwnerKind, Owners
from smallprint.extractors.android.reach import Reach
from smallprint.ontology.sources import SourceApi, load_apis
from smallprint.ontology.sources.entries import Grant, held_permission

PLATFORM = Owner(OwnerKind.LIBRARY, "platform")
# A call with more possible targets than this, such as `Function.apply`, says nothing about which one runs.
MAX_TARGETS = 6


class DexPlace(NamedTuple):
    """One instruction."""

    method: int
    at: int


class DexApp:
    def __init__(self, files: BuildFiles, program: Program, owners: Owners) -> None:
        self.files = files
        self.manifest = files.manifest
        self.program = program
        self.owners = owners
        self.apis = load_apis()
        self.hierarchy = Hierarchy(program)
        self.bodies = Bodies(program)
        self.component_names = {component.name for component in files.manifest.components}
        self._owners: dict[int, Owner] = {}
        self._method_owners: dict[int, Owner] = {}

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.program, self.hierarchy, self.files, self.apis.platform.lifecycle)

    def class_owner(self, type_id: int) -> Owner:
        if type_id not in self._owners:
            name = self.program.types[type_id]
            # A device loads its own copy of a platform class, whatever the app holds.
            is_platform = name.startswith(("java.", "javax.", "android.", "dalvik."))
            owner = PLATFORM if is_platform else self.owners.of(name)
            is_absent = owner.kind is not OwnerKind.SDK and not self.program.class_defined[type_id]
            self._owners[type_id] = PLATFORM if is_absent else owner
        return self._owners[type_id]

    def owner(self, method: int) -> Owner:
        """Of the code that a method's name leads to, which may be inherited."""
        if method not in self._method_owners:
            program, definition = self.program, self.hierarchy.definition.item(method)
            holder = program.method_class.item(method if definition == NONE else definition)
            if definition == NONE:
                holder = program.type_ids[self.hierarchy.platform_class(holder)]
            self._method_owners[method] = self.class_owner(holder)
        return self._method_owners[method]

    def held_permission(self, permissions: tuple[str, ...]) -> str | None:
        """The first of these that the app holds on some device that it runs on."""
        return held_permission(self.manifest.permissions, permissions, self.manifest.min_sdk or 1)

    def grant(self, source: SourceApi) -> Grant | None:
        return source.grant(self.manifest.permissions, self.manifest.min_sdk, self.manifest.target_sdk)

    def call_sites(self, named: int) -> list[DexPlace]:
        """The calls to a method by exactly this name."""
        callers = self.bodies.users(self.program.callers(named))
        return [DexPlace(caller, at) for caller in callers for at in self.bodies[caller].find(CALLS, named)]

    def field_users(self, use: Use, field: int) -> list[tuple[int, int]]:
        """Each method that reads, or writes, a field, with the name that it knows the field by."""
        names = self.hierarchy.field_names[self.hierarchy.field.item(field)]
        return [(method, named) for named in names for method in self.program.uses[use].inverse[named]]

    def field_stores(self, field: int, limit: int) -> list[DexPlace]:
        """The instructions that write a field; none where more than `limit` methods do."""
        writers = self.field_users(Use.WRITE, field)
        return [
            DexPlace(method, at)
            for method, named in (writers if len(writers) <= limit else ())
            for at in self.bodies[method].find((Op.PUT, Op.STATIC_PUT), named)
        ]

    def names_of(self, method: int) -> list[int]:
        """The names by which a call may run a method: inherited ones, and those it overrides with few others."""
        overriders = self.hierarchy.overriders
        overridden = [
            named
            for named in overriders.inverse[method]
            if self.owner(named) != PLATFORM and len(overriders[named]) <= MAX_TARGETS
        ]
        return [*self.hierarchy.names[method], *overridden]
