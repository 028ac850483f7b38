"""Which class extends which, and so which method or field a name leads to."""

import numpy as np

from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.dex.arrays import NONE, IdPairs, Ints, Mask, join, look_up, pair_keys
from smallprint.extractors.android.dex.program import CONSTRUCTOR, INTERFACE, PRIVATE, STATIC

# Real hierarchies stay far below these. A crafted one may be circular.
MAX_DEPTH = 40
MAX_PAIRS = 5_000_000
MAX_PAIRS_PER_LEVEL = 500_000


class Hierarchy:
    """A class that the app names but does not define is the platform's; its own ancestors are not known."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self.ancestors = _ancestors(program)
        self._method_keys = pair_keys(program.method_class, program.method_selector)
        self.virtual: Mask = program.method_defined & (program.method_flags & (STATIC | PRIVATE | CONSTRUCTOR) == 0)
        self.definition = self._resolve_methods()  # of each method named: the one that it leads to, or NONE
        self.names = IdPairs(self.definition, np.arange(len(self.definition)))
        self.overriders = self._overriders()  # (method named, a method that a virtual call to it may run)
        self.field = self._resolve_fields()  # of each field named: one id for all the names of that field
        self.field_names = IdPairs(self.field, np.arange(len(self.field)))

    def is_a(self, type_id: int, ancestor: int) -> bool:
        return type_id == ancestor or ancestor in self.ancestors[type_id]

    def platform_class(self, type_id: int) -> str:
        """The class itself, or its nearest superclass, that the app does not define."""
        for _ in range(MAX_DEPTH):
            if self._program.superclass[type_id] == NONE:
                break
            type_id = int(self._program.superclass[type_id])
        return self._program.types[type_id]

    def dispatch(self, type_id: int, method: int) -> int:
        """What a virtual call runs on an object of exactly this class, or NONE."""
        selector = self._program.method_selector[method : method + 1]
        return int(self._inherited(np.array([type_id]), selector)[0])

    def _defined(self, classes: Ints, selectors: Ints) -> Ints:
        found = look_up(self._method_keys, pair_keys(classes, selectors))
        return np.where((found != NONE) & self._program.method_defined[found], found, NONE)

    def _inherited(self, classes: Ints, selectors: Ints) -> Ints:
        """The nearest definition in each class or its superclasses."""
        resolved, rows = np.full(len(classes), NONE, np.int32), np.arange(len(classes))
        for _ in range(MAX_DEPTH):
            if not len(rows):
                break
            resolved[rows] = found = self._defined(classes, selectors[rows])
            classes = self._program.superclass[classes]
            unresolved = (found == NONE) & (classes != NONE)
            rows, classes = rows[unresolved], classes[unresolved]
        return resolved

    def _resolve_methods(self) -> Ints:
        program = self._program
        definition = self._inherited(program.method_class, program.method_selector)
        unresolved = np.flatnonzero(definition == NONE)
        rows, interfaces = self.ancestors.expand(program.method_class[unresolved], MAX_PAIRS)
        found = self._defined(interfaces, program.method_selector[unresolved[rows]])
        definition[unresolved[rows[found != NONE]]] = found[found != NONE]
        return definition

    def _overriders(self) -> IdPairs:
        program = self._program
        # A class may implement an interface with a method that it inherits, so a superclass answers for it too.
        children, interfaces = program.interfaces.left, program.interfaces.right
        rows, parents = self.ancestors.expand(children, MAX_PAIRS)
        inherits = program.class_defined[parents] & (program.class_flags[parents] & INTERFACE == 0)
        answers_for = IdPairs(
            join([self.ancestors.left, parents[inherits]]), join([self.ancestors.right, interfaces[rows[inherits]]])
        )
        methods = np.flatnonzero(self.virtual & (program.method_size > 0))
        rows, classes = answers_for.expand(program.method_class[methods], MAX_PAIRS)
        named = look_up(self._method_keys, pair_keys(classes, program.method_selector[methods[rows]]))
        return IdPairs(named[named != NONE], methods[rows[named != NONE]])

    def _resolve_fields(self) -> Ints:
        """A field may be named through any subclass of the class that declares it."""
        program = self._program
        keys = pair_keys(program.field_class, program.field_selector)
        field, rows, classes = np.arange(len(keys)), np.arange(len(keys)), program.field_class
        for _ in range(MAX_DEPTH):
            classes = program.superclass[classes]
            unresolved = ~program.field_defined[field[rows]] & (classes != NONE)
            rows, classes = rows[unresolved], classes[unresolved]
            if not len(rows):
                break
            found = look_up(keys, pair_keys(classes, program.field_selector[rows]))
            field[rows[found != NONE]] = found[found != NONE]
        return field


def _ancestors(program: Program) -> IdPairs:
    """(class, each class and interface above it)."""
    children = np.flatnonzero(program.superclass != NONE)
    parents = IdPairs(
        join([children, program.interfaces.left]), join([program.superclass[children], program.interfaces.right])
    )
    classes, above = parents.left, parents.right
    lefts, rights = [classes], [above]
    for _ in range(MAX_DEPTH):
        rows, above = parents.expand(above, MAX_PAIRS_PER_LEVEL)
        classes = classes[rows]
        if not len(rows):
            break
        lefts.append(classes)
        rights.append(above)
    return IdPairs(join(lefts), join(rights))
