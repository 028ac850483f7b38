"""The calls through which data leaves the device, and the API hosts that the code holds."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.codebase import Codebase, Spot
from smallprint.extractors.project.code.file import CodeFile
from smallprint.extractors.project.code_tables import Send, code_tables
from smallprint.extractors.project.declared import FileLine
from smallprint.ontology.sdks import Catalogue

MAX_BARE_HOSTS = 4  # recipients named with no scheme in one file; more make a list, such as a tracker blocker's
MAX_UPLOADS = 10  # of each kind
_ADDRESS = re.compile(rb"""["'`]((?:(?:https?|wss?)://|(?=(?:[a-z0-9-]+\.){2,}[a-z]{2,6}["'`/]))[^\s"'`\\]{1,300})""")
_TEMPLATE = re.compile(r"\$?\{[^}]*\}?|\$\w+")
_RETROFIT = re.compile(r"@(?:GET|POST|PUT|PATCH|HTTP)\b")
_OPENS_A_LINK = re.compile(r"(?i)launch|open(?:url|browser|link)|^open$|^intent$|^href$")
_SENT_ANYTHING = {"analytics_provider", "ai_provider"}
_RECEIVER_REACH = 300  # bytes


class Address(NamedTuple):
    url: str
    place: FileLine
    spot: Spot | None = None

    @property
    def host(self) -> str:
        """A user name, a path or a query may hold a key."""
        return re.split(r"[/?#]", self.url.split("://", 1)[-1])[0].rpartition("@")[2]


class Sent(NamedTuple):
    spot: Spot
    api: str
    sdk: str | None  # None is the developer's own server, or one that is not known
    is_request: bool
    stores: str | None = None


def find_addresses(code: Codebase, catalogue: Catalogue) -> Iterator[tuple[str, Address]]:
    """Each with its recipient."""
    for file in code.files:
        known = [(sdk.id, url, at) for url, at in _addresses(file) if (sdk := catalogue.by_url(url))]
        is_list = len({name for name, url, _ in known if "://" not in url}) > MAX_BARE_HOSTS
        for name, url, offset in known:
            node = file.string_at(offset) if "://" in url or not is_list else None
            if node and not _OPENS_A_LINK.search(syntax.callee(syntax.enclosing_call(node))):
                yield name, Address(url, file.place(offset), Spot(file, node))


def _addresses(file: CodeFile) -> Iterator[tuple[str, int]]:
    for found in _ADDRESS.finditer(file.source):
        yield _TEMPLATE.sub("_", found[1].decode(errors="replace")), found.start(1)


class Sends:
    def __init__(self, code: Codebase, catalogue: Catalogue, importers: Mapping[str, Collection[CodeFile]]) -> None:
        """`importers` has each live SDK, with the files that import it."""
        self._code, self._catalogue, self._importers = code, catalogue, importers
        self._by_name: dict[str, list[Send]] = defaultdict(list)
        for send in code_tables().sends:
            for name in send.calls if send.sdk is None or importers.get(send.sdk) else ():
                self._by_name[name].append(send)

    def at(self, call: Spot, names: list[str], *, of_receiver: bool = False) -> Sent | None:
        """What a call sends, where it is one of the table's."""
        receiver, api = ".".join(names[:-1]), ".".join(names[-2:])
        fitting = [
            send
            for send in (*self._by_name.get(names[-1], ()), *self._made(call.file, names))
            if send.of_receiver == of_receiver and re.search(send.receiver, receiver) and _is_beside(send, call.file)
        ]
        # Firestore and the Realtime Database both have `ref.set`.
        for send in sorted(fitting, key=lambda send: call.file not in self._importers.get(send.sdk or "", ())):
            if send.to_imported:
                if sdk := self._imported(call.file, receiver):
                    return Sent(call, api, sdk, is_request=False)
            elif send.sdk is None:
                return Sent(call, api, self._addressee(call), is_request=True)
            elif receiver or call.file in self._importers[send.sdk]:
                return Sent(call, api, send.sdk, is_request=False, stores=send.stores)
        return None

    def _made(self, file: CodeFile, names: list[str]) -> Iterator[Send]:
        """As in `const save = useMutation(...)`, after which `save` sends."""
        for send in (send for send in code_tables().sends if send.made_by in file.words and len(names) == 1):
            is_live = send.sdk is None or self._importers.get(send.sdk)
            if is_live and re.search(rf"\b{re.escape(names[0])}\s*=\s*{send.made_by}\b".encode(), file.source):
                yield send

    def declared(self, call: Spot, names: list[str], function: Spot) -> Sent | None:
        """A call of an interface that Retrofit implements."""
        if "retrofit2" in function.file.words and _RETROFIT.search(syntax.text(function.node)):
            return Sent(call, ".".join(names[-2:]), self._addressee(function), is_request=True)
        return None

    def uploads(self) -> Iterator[Sent]:
        """Writes to a database or a storage bucket."""
        for send in code_tables().sends:
            if send.stores and self._importers.get(send.sdk or ""):
                yield from islice(self._calls(send), MAX_UPLOADS)

    def _calls(self, send: Send) -> Iterator[Sent]:
        hint = re.compile(send.receiver.replace("^", "").replace("$", r"\b").encode())
        for name in send.calls:
            for file in self._code.holding(name):
                starts = ((max(at - _RECEIVER_REACH, 0), at) for at in file.offsets(name))
                if _is_beside(send, file) and any(hint.search(file.source, *span) for span in starts):
                    for call in filter(None, map(syntax.call_of, file.uses(name))):
                        sent = self.at(Spot(file, call), syntax.chain(call) or [name])
                        if sent and sent.stores and sent.sdk == send.sdk:
                            yield sent

    def _imported(self, file: CodeFile, receiver: str) -> str | None:
        names = [name for name, files in self._importers.items() if file in files]
        alike = [name for name in names if name.rpartition("_")[2] in receiver.lower()]
        senders = [name for name in names if not _SENT_ANYTHING.isdisjoint(self._catalogue.sdks[name].roles)]
        return next((found[0] for found in (alike, senders) if len(found) == 1), None)

    def _addressee(self, call: Spot) -> str | None:
        """The one recipient whose addresses alone the function holds, or else the file."""
        held = [(url, at) for url, at in _addresses(call.file) if call.file.string_at(at)]
        function = syntax.enclosing_function(call.node)
        near = [(url, at) for url, at in held if function and function.start_byte <= at < function.end_byte]
        recipients = {getattr(self._catalogue.by_url(url), "id", None) for url, _ in near or held}
        return next(iter(recipients & self._importers.keys()), None) if len(recipients) == 1 else None


def _is_beside(send: Send, file: CodeFile) -> bool:
    is_spoken = not send.only_in or file.ecosystem in send.only_in
    return is_spoken and (not send.beside or not file.words.isdisjoint(send.beside))
