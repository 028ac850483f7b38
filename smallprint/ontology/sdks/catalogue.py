"""The built-in catalogue and a user's own files, as one set of look-ups."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property
from pathlib import Path

from smallprint.ontology.concept import Kind
from smallprint.ontology.dependencies import DependencyIndex, Ecosystem
from smallprint.ontology.files import fingerprint, read_yaml
from smallprint.ontology.hierarchy import load_ontology
from smallprint.ontology.sdks.catalogue_files import Entry, parse_user_file, read_entries
from smallprint.ontology.sdks.entries import Check, Company, Family, Library, Named, PolicyName, Sdk
from smallprint.ontology.sdks.exodus import is_exodus, read_trackers
from smallprint.plumbing.errors import InputError

FILES = tuple(sorted(Path(__file__).parent.glob("*.yaml")))
_ADDRESS = re.compile(r"(?:(?:https?|wss?)://)?(?:[^/@\s]*@)?([^/:?#\s]+)(?::\d+)?([/?#]\S*)?")


class Catalogue:
    """Of two entries with one id, or that claim one package, the later wins."""

    def __init__(self, entries: Iterable[Entry], version: str = "") -> None:
        self.version = version
        self.entries = {entry.id: entry for entry in entries}
        self.sdks = {name: entry for name, entry in self.entries.items() if isinstance(entry, Sdk)}
        self.companies = {name: entry for name, entry in self.entries.items() if isinstance(entry, Company)}
        self.families = {name: entry for name, entry in self.entries.items() if isinstance(entry, Family)}
        self.libraries = {name: entry for name, entry in self.entries.items() if isinstance(entry, Library)}

    def recipient(self, name: str) -> Named | None:
        """The SDK, family or company with this id."""
        entry = self.entries.get(name)
        return entry if isinstance(entry, Named) else None

    def company_of(self, name: str) -> str | None:
        """The maker of an SDK or family; a company is its own."""
        product = self.sdks.get(name) or self.families.get(name)
        return product.company if product else name if name in self.companies else None

    def parents(self, name: str) -> tuple[str, ...]:
        """The roles, families and company directly above a recipient; empty for any other id."""
        match self.entries.get(name):
            case Sdk(roles=roles, families=families, company=company):
                return (*(roles or ("third_party",)), *families, *filter(None, [company]))
            case Family(company=company):
                return (company or "third_party",)
            case Company():
                return ("third_party",)
        return ()

    def policy_names(self) -> list[PolicyName]:
        """Each name once. Where a product and its maker share a name, it means the product."""
        names: dict[str, PolicyName] = {}
        for entry in self._recipients():
            for text in (entry.name, *entry.names, *entry.common_names):
                names.setdefault(text.casefold(), PolicyName(text, entry.id, text in entry.common_names))
        return list(names.values())

    def by_domain(self, host: str) -> Named | None:
        """The recipient that a host name belongs to."""
        labels = host.lower().split(".")
        suffixes = (".".join(labels[start:]) for start in range(len(labels)))
        return next((self._domains[suffix] for suffix in suffixes if suffix in self._domains), None)

    def by_url(self, url: str) -> Sdk | None:
        """Whose API an address, or a bare host, belongs to. A maker's website and documentation are nobody's."""
        if not (address := _ADDRESS.fullmatch(url)):
            return None
        host, path = address[1].lower(), address[2] or "/"
        listed = self._hosts.get(".".join(host.split(".")[-2:]), ())
        return next(
            (sdk for pattern, start, sdk in listed if fnmatchcase(host, pattern) and path.startswith(start)), None
        )

    def by_dependency(self, ecosystem: Ecosystem, name: str) -> tuple[Sdk, ...]:
        """The SDKs that a package brings: a mediation adapter brings two."""
        return self._dependencies.find(ecosystem, name)

    def by_class(self, name: str) -> tuple[str, Sdk | Library] | None:
        """The longest listed package or class that holds a class, and its entry. Only whole name parts match."""
        package, _, simple_name = name.rpartition(".")
        outer = simple_name.partition("$")[0]
        # A shrinker can name a class `ads`, beside a package of that name; a listed class has a capital.
        return self.by_prefix(f"{package}.{outer}" if outer[:1].isupper() else package)

    def by_prefix(self, name: str) -> tuple[str, Sdk | Library] | None:
        while name:
            if name in self.packages:
                return name, self.packages[name]
            name = name.rpartition(".")[0]
        return None

    @cached_property
    def packages(self) -> dict[str, Sdk | Library]:
        claims: dict[str, Sdk | Library] = {}
        for entry in self.entries.values():
            if isinstance(entry, Sdk | Library):
                more = entry.stubs + entry.wrappers if isinstance(entry, Sdk) else ()
                claims |= dict.fromkeys(entry.packages + more, entry)
        return claims

    @cached_property
    def _dependencies(self) -> DependencyIndex[Sdk]:
        return DependencyIndex(self.sdks.values())

    @cached_property
    def _hosts(self) -> dict[str, list[tuple[str, str, Sdk]]]:
        """By a host's last two labels, the longest path first."""
        hosts: dict[str, list[tuple[str, str, Sdk]]] = defaultdict(list)
        listed = [(*host.partition("/")[::2], sdk) for sdk in reversed(self.sdks.values()) for host in sdk.hosts]
        for pattern, path, sdk in sorted(listed, key=lambda one: -len(one[1])):
            hosts[".".join(pattern.split(".")[-2:])].append((pattern, f"/{path}", sdk))
        return dict(hosts)

    @cached_property
    def _domains(self) -> dict[str, Named]:
        return {domain: entry for entry in reversed(self._recipients()) for domain in entry.domains}

    def _recipients(self) -> list[Named]:
        return [*self.sdks.values(), *self.families.values(), *self.companies.values()]


def load_catalogue(extra: Sequence[Path] = ()) -> Catalogue:
    """The built-in catalogue, then each extra file (ours or Exodus's JSON). Raises InputError."""
    if not extra:
        return _built_in()
    entries = list(_built_in().entries.values())
    trackers: list[Sdk] = []
    added: list[tuple[Path, Entry]] = []
    for path in map(Path, extra):
        document = parse_user_file(path)
        if is_exodus(document):
            trackers += read_trackers(path, document)
        else:
            added += ((path, _vouched_for(entry)) for entry in read_entries(path, document))
    entries += (entry for _, entry in added)
    entries += _new_trackers(trackers, Catalogue(entries))
    catalogue = Catalogue(entries, fingerprint([*FILES, *map(Path, extra)]))
    for path, entry in added:
        for fault in faults(entry, catalogue):
            raise InputError(str(path), f"{entry.id}: {fault}")
    return catalogue


@cache
def _built_in() -> Catalogue:
    # A test looks for faults in these files, so that reading a build need not load the concepts.
    return Catalogue((entry for path in FILES for entry in read_entries(path, read_yaml(path))), fingerprint(FILES))


def _vouched_for(entry: Entry) -> Entry:
    return dataclasses.replace(entry, checked=(*entry.checked, Check.USER)) if isinstance(entry, Sdk) else entry


def _new_trackers(trackers: Iterable[Sdk], known: Catalogue) -> Iterator[Sdk]:
    """Exodus only adds: its broad signatures must not take classes from entries that tell stubs from live code."""
    covered = {number for sdk in known.sdks.values() for number in sdk.exodus}
    for tracker in trackers:
        packages = tuple(package for package in tracker.packages if _is_unclaimed(package, known))
        if packages and covered.isdisjoint(tracker.exodus):
            domains = tuple(domain for domain in tracker.domains if not known.by_domain(domain))
            yield dataclasses.replace(tracker, packages=packages, domains=domains)


def _is_unclaimed(package: str, known: Catalogue) -> bool:
    """Free, or only inside a wider library such as Play services."""
    listed = known.by_prefix(package)
    return listed is None or (isinstance(listed[1], Library) and listed[0] != package)


def faults(entry: Entry, catalogue: Catalogue) -> Iterator[str]:
    """Ids in an entry that clash or lead nowhere."""
    ontology = load_ontology()
    if entry.id in ontology:
        yield "this id is already a concept's"
    if type(_built_in().entries.get(entry.id, entry)) is not type(entry):
        yield f"this id is already a built-in {type(_built_in().entries[entry.id]).__name__.lower()}'s"
    if isinstance(entry, Sdk | Family | Library) and entry.company and entry.company not in catalogue.companies:
        yield f"unknown company {entry.company!r}: add it under companies"
    if not isinstance(entry, Sdk):
        return
    yield from (f"unknown family {name!r}" for name in entry.families if name not in catalogue.families)
    rows = (*entry.collects, *entry.collects_if)
    concepts = {
        Kind.ENTITY: entry.roles,
        Kind.DATA: (
            *(data for row in rows for data in (row.data, *row.filed_as)),
            *(data for off in entry.switches for data in off.stops),
        ),
        Kind.PURPOSE: tuple(purpose for row in rows for purpose in row.purposes),
    }
    for kind, names in concepts.items():
        for name in names:
            if name not in ontology or ontology[name].kind is not kind:
                yield f"unknown {kind} concept {name!r}"
