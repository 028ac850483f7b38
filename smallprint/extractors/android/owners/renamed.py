"""Owners for classes that ProGuard or R8 renamed.

Renaming leaves three things: the strings that a class loads, the classes that share its package, and the direction of
dependencies, which runs from the app to SDKs to libraries. R8 blurs all three by inlining and merging, so each rule
below gives way to contrary evidence, and the class then stays unknown.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.dex.arrays import NONE, Ints, join, pair_keys
from smallprint.extractors.android.dex.scan import Use
from smallprint.extractors.android.owners.names import Owner, OwnerKind, is_generated, package_of

MAX_PACKAGE_CLASSES = 300
ROUNDS = 3  # what one rule settles is evidence for the others

Unit = int  # one renamed class, or all the named classes of one owner


def infer_owners(program: Program, named: Mapping[str, Owner], marked: Mapping[str, set[Owner]]) -> dict[str, Owner]:
    """`named` has every class but the renamed ones; `marked`, the owners of the known strings that a class loads."""
    renamed = [name for name in program.class_sizes if name not in named]
    graph = _Graph(program, renamed, named)
    graph.apply_marks({unit: marked[name] for unit, name in enumerate(renamed) if name in marked})
    packages = _intact_packages(renamed)
    for _ in range(ROUNDS):
        graph.find_first_party()
        graph.fill_packages(packages)
        graph.find_libraries()
        graph.find_sdks()
    return {name: graph.owners[unit] for unit, name in enumerate(renamed) if unit in graph.owners}


def _intact_packages(renamed: list[str]) -> list[list[Unit]]:
    """Classes of one renamed package come from one package, unless the shrinker moved everything into it."""
    packages: dict[str, list[Unit]] = defaultdict(list)
    for unit, name in enumerate(renamed):
        packages[package_of(name)].append(unit)
    largest = min(MAX_PACKAGE_CLASSES, len(renamed) / 2)
    return [units for package, units in packages.items() if package and len(units) <= largest]


def _references(program: Program) -> Iterator[tuple[Ints, Ints]]:
    """(class, a class that it calls, makes, reads, writes, extends or implements), with repeats."""
    owner_of_target = {
        Use.VIRTUAL_CALL: program.method_class,
        Use.EXACT_CALL: program.method_class,
        Use.READ: program.field_class,
        Use.WRITE: program.field_class,
        Use.NEW: np.arange(len(program.types)),
    }
    children = np.flatnonzero(program.superclass != NONE)
    yield children, program.superclass[children]
    yield program.interfaces.left, program.interfaces.right
    for use, classes in owner_of_target.items():
        yield program.method_class[program.uses[use].left], classes[program.uses[use].right]


class _Graph:
    def __init__(self, program: Program, renamed: list[str], named: Mapping[str, Owner]) -> None:
        self.open: set[Unit] = set(range(len(renamed)))
        self.owners: dict[Unit, Owner] = dict(enumerate(sorted(set(named.values())), len(renamed)))
        named_units = {owner: unit for unit, owner in self.owners.items()}
        units = {name: unit for unit, name in enumerate(renamed)}
        units |= {name: named_units[owner] for name, owner in named.items() if not is_generated(name)}
        unit_of = np.array([units.get(name, NONE) for name in program.types], np.int32)
        found = []
        for users, used in ((unit_of[left], unit_of[right]) for left, right in _references(program)):
            wanted = (users != NONE) & (used != NONE) & (users != used) & (np.minimum(users, used) < len(renamed))
            found.append(pair_keys(users[wanted], used[wanted]))
        pairs = np.unique(join(found))
        self.uses: dict[Unit, list[Unit]] = defaultdict(list)
        self.used_by: dict[Unit, list[Unit]] = defaultdict(list)
        for user, target in zip((pairs >> 32).tolist(), pairs.astype(np.int32).tolist(), strict=True):
            self.uses[user].append(target)
            self.used_by[target].append(user)

    def _settle(self, units: Iterable[Unit], owner: Owner) -> None:
        settled = dict.fromkeys(units, owner)
        self.owners |= settled
        self.open -= settled.keys()

    def _owners_of(self, units: Iterable[Unit]) -> set[Owner]:
        return {self.owners[unit] for unit in units if unit in self.owners}

    def _could_be(self, unit: Unit, owner: Owner) -> bool:
        """Only the app uses the app's code; an SDK or a library uses only itself and libraries."""
        if owner.kind is OwnerKind.FIRST:
            return self._owners_of(self.used_by[unit]) <= {owner}
        return all(used == owner or used.kind is OwnerKind.LIBRARY for used in self._owners_of(self.uses[unit]))

    def _reach(self, owners: set[Owner], edges: Mapping[Unit, list[Unit]], through: set[Unit]) -> set[Unit]:
        pending = [unit for unit, owner in self.owners.items() if owner in owners]
        reached: set[Unit] = set()
        while pending:
            fresh = through.intersection(edges[pending.pop()]) - reached
            reached |= fresh
            pending += fresh
        return reached

    def _present(self, *kinds: OwnerKind) -> list[Owner]:
        return sorted({owner for owner in self.owners.values() if owner.kind in kinds})

    def apply_marks(self, marks: Mapping[Unit, set[Owner]]) -> None:
        """A known string gives its owner away, unless R8 has inlined it into someone else's class."""
        clear = {unit: min(found) for unit, found in marks.items() if len(found) == 1}
        self.owners |= {unit: owner for unit, owner in clear.items() if self._could_be(unit, owner)}
        self.open -= marks.keys()

    def find_first_party(self) -> None:
        """What uses the app's code is the app's."""
        for app in self._present(OwnerKind.FIRST):
            users = {user for unit, owner in self.owners.items() if owner == app for user in self.used_by[unit]}
            self._settle([unit for unit in users & self.open if self._could_be(unit, app)], app)

    def fill_packages(self, packages: list[list[Unit]]) -> None:
        """Where all that is known of a package agrees, it holds for the rest."""
        for units in packages:
            if len(found := self._owners_of(units)) == 1:
                owner = found.pop()
                self._settle([unit for unit in units if unit in self.open and self._could_be(unit, owner)], owner)

    def find_libraries(self) -> None:
        """What a library uses is a library too, if nothing else lies beneath it."""
        others = set(self._present(OwnerKind.FIRST, OwnerKind.SDK, OwnerKind.UNKNOWN))
        above_others = self._reach(others, self.used_by, self.open)
        for library in self._present(OwnerKind.LIBRARY):
            self._settle(self._reach({library}, self.uses, self.open - above_others), library)

    def find_sdks(self) -> None:
        """What only one SDK uses, directly or not, is part of it."""
        reached = {owner: self._reach({owner}, self.uses, self.open) for owner in self._present(*OwnerKind)}
        claims = Counter(unit for units in reached.values() for unit in units)
        for sdk in self._present(OwnerKind.SDK):
            self._settle([unit for unit in reached[sdk] if claims[unit] == 1 and self._could_be(unit, sdk)], sdk)
