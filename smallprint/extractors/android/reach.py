"""The methods that can run: the call graph from the manifest's components, by rapid type analysis.

A virtual call reaches an override only once reachable code makes an object of its class. Making an object reaches the
methods that the platform may call back.
"""

import numpy as np

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.dex.arrays import NONE, IdPairs, Ints, Mask, join
from smallprint.extractors.android.dex.program import PROTECTED, PUBLIC
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.hierarchy import Hierarchy
from smallprint.extractors.android.method_patterns import matches_any

UNREACHED, ENTRY = -2, -1
# Extending these gives the platform nothing to call but OBJECT_METHODS.
INERT_ANCESTORS = ("java.lang.Object", "java.lang.Enum", "java.lang.Cloneable", "java.io.Serializable")
OBJECT_METHODS = frozenset({"toString", "equals", "hashCode", "clone", "finalize"})
MANIFEST_ONLY = ("android.app.*Activity", "android.preference.*Activity", "android.app.*Service")
WITH_LIFECYCLE = (*MANIFEST_ONLY, "android.app.Application", "android.app.*Fragment")
LONGEST_RENAMED = 2  # no method of the platform's has so short a name


class Reach:
    def __init__(self, program: Program, hierarchy: Hierarchy, files: BuildFiles, lifecycle: tuple[str, ...]) -> None:
        self._program = program
        self._hierarchy = hierarchy
        self.has_lifecycle = self._below_platform(WITH_LIFECYCLE)  # by class
        self.is_callback = self._callbacks(files.click_handlers, lifecycle)
        self._parent = np.full(len(program.method_class), UNREACHED, np.int32)
        self._search(files)

    def __contains__(self, method: int) -> bool:
        return bool(self._parent[method] != UNREACHED)

    def path(self, method: int) -> list[int]:
        """A shortest chain of calls from an entry point to the method; empty if there is none."""
        chain = []
        while method >= 0 and method in self:
            chain.append(method)
            method = int(self._parent[method])
        return chain[::-1]

    def _named(self, names: list[str]) -> Mask:
        mask = np.zeros(len(self._program.types), bool)
        mask[[self._program.type_ids[name] for name in names if name in self._program.type_ids]] = True
        return mask

    def _below(self, classes: Mask) -> Mask:
        ancestors, mask = self._hierarchy.ancestors, np.zeros(len(classes), bool)
        mask[ancestors.left[classes[ancestors.right]]] = True
        return mask

    def _below_platform(self, patterns: tuple[str, ...]) -> Mask:
        platform = (self._program.types[at] for at in np.flatnonzero(~self._program.class_defined).tolist())
        return self._below(self._named([name for name in platform if matches_any(name, patterns)]))

    def _callbacks(self, click_handlers: frozenset[str], lifecycle: tuple[str, ...]) -> Mask:
        """The platform's classes are not at hand, so any visible method below one may override one of its methods."""
        program, overriders = self._program, self._hierarchy.overriders
        open_to_platform = self._below(~program.class_defined & ~self._named(list(INERT_ANCESTORS)))
        visible = np.flatnonzero(self._hierarchy.virtual & (program.method_flags & (PUBLIC | PROTECTED) != 0))
        name_ids, rows = np.unique(program.method_name[visible], return_inverse=True)
        names = [program.strings[at] for at in name_ids.tolist()]
        always = np.array([name in OBJECT_METHODS or name in click_handlers for name in names], bool)[rows]
        kept = np.array([len(name) > LONGEST_RENAMED for name in names], bool)[rows]
        in_lifecycle = np.array([matches_any(name, lifecycle) for name in names], bool)[rows]
        classes = program.method_class[visible]
        mask = np.zeros(len(program.method_class), bool)
        mask[visible] = always | (open_to_platform[classes] & np.where(self.has_lifecycle[classes], in_lifecycle, kept))
        mask[overriders.right[~program.class_defined[program.method_class[overriders.left]]]] = True
        mask[self._script_bridges()] = True
        return mask

    def _callers_of(self, *names: str) -> Ints:
        methods = [method for name in names for method in self._program.methods_named(name)]
        calls = self._program.uses[Use.VIRTUAL_CALL]
        return np.unique(calls.left[np.isin(calls.right, methods)])

    def _script_bridges(self) -> list[int]:
        """A web page may call the public methods of an object that is made where it is handed to a WebView."""
        program = self._program
        classes = set(program.uses[Use.NEW].expand(self._callers_of("addJavascriptInterface"))[1].tolist())
        return [method for made in classes for method in program.methods_of(made) if self._hierarchy.virtual[method]]

    def _defined_as(self, name: str) -> IdPairs:
        """(class, its methods of this name)."""
        methods = np.array(self._program.methods_named(name), np.int32)
        methods = methods[self._program.method_defined[methods]]
        return IdPairs(self._program.method_class[methods], methods)

    def _classes_named_in_code(self) -> IdPairs:
        """(method, a class that it could make by reflection). An activity or service starts only by the manifest."""
        program = self._program
        strings, literals = program.uses[Use.STRING], program.uses[Use.CLASS]
        as_class = np.full(len(program.strings), NONE, np.int32)
        for text in program.constants:
            if "." in text and text in program.class_sizes:
                as_class[program.string_ids[text]] = program.type_ids[text]
        methods, classes = join([strings.left, literals.left]), join([as_class[strings.right], literals.right])
        possible = (classes != NONE) & ~self._below_platform(MANIFEST_ONLY)[classes]
        return IdPairs(methods[possible], classes[possible])

    def _dispatched(self, reflecting: Ints) -> tuple[Ints, Ints]:
        """(trigger, method): a method runs once its class is made, and a call that it overrides is reached.

        A method that reflects is a trigger too, for the methods whose names it loads.
        """
        program, overriders = self._program, self._hierarchy.overriders
        own = program.class_defined[program.method_class[overriders.left]]
        loaders, names = _follow(program.uses[Use.STRING], reflecting, reflecting)
        loaders, named = _follow(program.methods_by_name, loaders, names)
        defined = program.method_defined[named]
        return join([overriders.left[own], loaders[defined]]), join([overriders.right[own], named[defined]])

    def _search(self, files: BuildFiles) -> None:
        """Breadth first, a whole level at a time. An edge is (cause, method)."""
        program, definition = self._program, self._hierarchy.definition
        constructors, initialisers = self._defined_as("<init>"), self._defined_as("<clinit>")
        callbacks = IdPairs(program.method_class[self.is_callback], np.flatnonzero(self.is_callback))
        named_in_code = self._classes_named_in_code()
        reflecting = self._callers_of("getMethod", "getDeclaredMethod")
        triggers, waiting = self._dispatched(reflecting)
        triggered_by = np.full(len(self._parent), UNREACHED, np.int32)
        is_made = np.zeros(len(program.types), bool)

        named: Ints = np.flatnonzero(self._named(_entry_classes(files)))
        namers: Ints = np.full(len(named), ENTRY)
        level: Ints = np.empty(0, np.int32)
        while len(level) or len(named):
            callers, callees = _follow(program.uses[Use.EXACT_CALL], level, level)
            edges = [(callers, definition[callees])]
            callers, callees = _follow(program.uses[Use.VIRTUAL_CALL], level, level)
            edges.append((callers, definition[callees]))
            triggered_by[callees] = callers
            reflected = reflecting[self._parent[reflecting] != UNREACHED]
            triggered_by[reflected] = reflected

            makers, made = _follow(program.uses[Use.NEW], level, level)
            makers, made = self._make(join([namers, makers]), join([named, made]), is_made)
            edges += [_follow(callbacks, makers, made), _follow(constructors, namers, named)]

            ready = (triggered_by[triggers] != UNREACHED) & is_made[program.method_class[waiting]]
            edges.append((triggered_by[triggers[ready]], waiting[ready]))
            triggers, waiting = triggers[~ready], waiting[~ready]

            edges.append(_follow(initialisers, *self._classes_used(level)))
            level = self._visit(edges)
            namers, named = _follow(named_in_code, level, level)

    def _make(self, makers: Ints, classes: Ints, is_made: Mask) -> tuple[Ints, Ints]:
        """Marks classes as made, with their ancestors, and returns those that are new."""
        makers, classes = _fresh(makers, classes, is_made)
        heirs, ancestors = _follow(self._hierarchy.ancestors, makers, classes)
        makers, classes = _fresh(join([makers, heirs]), join([classes, ancestors]), is_made)
        is_made[classes] = True
        return makers, classes

    def _classes_used(self, methods: Ints) -> tuple[Ints, Ints]:
        """(method, a class that must be initialised for it to run)."""
        program = self._program
        readers, fields = _follow(program.uses[Use.READ], methods, methods)
        holders = program.field_class[self._hierarchy.field[fields]]
        return join([methods, readers]), join([program.method_class[methods], holders])

    def _visit(self, edges: list[tuple[Ints, Ints]]) -> Ints:
        causes, methods = (join([edge[side] for edge in edges]) for side in (0, 1))
        causes, level = _fresh(causes[methods != NONE], methods[methods != NONE], self._parent != UNREACHED)
        self._parent[level] = causes
        return level


def _entry_classes(files: BuildFiles) -> list[str]:
    """Enabled components, the classes that their meta-data names, and the views and fragments in layouts."""
    enabled = [component for component in files.manifest.components if component.enabled]
    settings = [*files.manifest.meta_data, *(name for component in enabled for name in component.meta_data)]
    return [
        *(component.name for component in enabled),
        *(name.rpartition(":")[2] for name in settings),
        *(value for value in files.manifest.meta_data.values() if isinstance(value, str)),
        *files.layout_classes,
    ]


def _follow(relation: IdPairs, causes: Ints, keys: Ints) -> tuple[Ints, Ints]:
    """What each key is paired with, beside that key's cause."""
    rows, found = relation.expand(keys)
    return causes[rows], found


def _fresh(causes: Ints, items: Ints, seen: Mask) -> tuple[Ints, Ints]:
    """Each item not yet seen, once, beside its first cause."""
    unseen = np.flatnonzero(~seen[items])
    distinct, first = np.unique(items[unseen], return_index=True)
    return causes[unseen[first]], distinct
