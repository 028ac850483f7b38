"""The API hosts that the app's own code holds, each of which names a recipient."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.owners import OwnerKind, Owners
from smallprint.extractors.android.taint.values import DexLeak
from smallprint.ontology.sdks import Catalogue
from smallprint.ontology.sources import SinkKind

MAX_BARE_HOSTS = 4  # recipients named with no scheme in one place; more make a list, such as a tracker blocker's
_OWN_CODE = (OwnerKind.FIRST, OwnerKind.UNKNOWN)


class HeldAddress(NamedTuple):
    url: str
    where: str  # a method or a file

    @property
    def shown(self) -> str:
        """The host alone, since a user name, a path or a query may hold a key."""
        return self.url.split("://")[-1].split("/")[0].split("?")[0].rpartition("@")[2]


def dex_addresses(program: Program, owners: Owners, catalogue: Catalogue) -> Iterator[HeldAddress]:
    """An SDK's or a library's addresses are its own business."""
    for text in program.constants:
        if ("://" in text or "api" in text) and catalogue.by_url(text):
            for method in program.methods_using_string(text):
                if owners.of(program.class_of(method)).kind in _OWN_CODE:
                    yield HeldAddress(text, program.method_label(method))


def by_recipient(addresses: Iterable[HeldAddress], catalogue: Catalogue) -> dict[str, list[HeldAddress]]:
    known = [(sdk.id, address) for address in dict.fromkeys(addresses) if (sdk := catalogue.by_url(address.url))]
    bare: dict[str, set[str]] = defaultdict(set)
    for name, address in known:
        if "://" not in address.url:
            bare[address.where].add(name)
    recipients: dict[str, list[HeldAddress]] = defaultdict(list)
    for name, address in known:
        if "://" in address.url or len(bare[address.where]) <= MAX_BARE_HOSTS:
            recipients[name].append(address)
    return dict(recipients)


class RequestTargets:
    """Tells to whom traced data goes, where the methods that it passes through hold one recipient's addresses alone."""

    def __init__(self, program: Program, recipients: Mapping[str, Sequence[HeldAddress]]) -> None:
        self._program = program
        self._recipients = {address.url: name for name, addresses in recipients.items() for address in addresses}

    def addressed(self, leak: DexLeak) -> DexLeak:
        if leak.kind is not SinkKind.NETWORK or not self._recipients:
            return leak
        methods = {*leak.trail, self._program.method_label(leak.method)}
        recipients = {name for method in methods for name in self._by_method.get(method, ())}
        return leak._replace(sdk=recipients.pop()) if len(recipients) == 1 else leak

    @cached_property
    def _by_method(self) -> dict[str, set[str | None]]:
        """None stands for any other host."""
        program, found = self._program, defaultdict(set)
        for text in program.constants:
            if text in self._recipients or text.startswith(("http://", "https://")):
                for method in program.methods_using_string(text):
                    found[program.method_label(method)].add(self._recipients.get(text))
        return found
