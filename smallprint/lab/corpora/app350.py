"""APP-350 (Zimmeck et al. 2019): app policies with data type, party and modality per segment."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from smallprint.facts.claim import Party
from smallprint.lab.corpora.folder import Corpus, Split
from smallprint.ontology.files import read_yaml

_SPLITS = {"TRAINING": Split.TRAIN, "VALIDATION": Split.VALIDATION, "TEST": Split.TEST}
_PARTIES = {"1stParty": Party.FIRST, "3rdParty": Party.THIRD}

SIGN_ON_TYPES = ("SSO", "Facebook_SSO")  # these have no party; we file them under the first
MAPS_TYPES = (
    "Contact",
    "Contact_E_Mail_Address",
    "Contact_Phone_Number",
    "Identifier",
    "Identifier_Cookie_or_similar_Tech",
    "Identifier_Device_ID",
    "Identifier_IMEI",
    "Identifier_IMSI",
    "Identifier_MAC",
    "Identifier_Mobile_Carrier",
    "Identifier_SIM_Serial",
    "Identifier_SSID_BSSID",
    "Location",
    "Location_Cell_Tower",
    "Location_GPS",
    "Location_WiFi",
    *SIGN_ON_TYPES,
)


class MapsPractice(NamedTuple):
    data_type: str
    party: Party
    performed: bool = True

    @property
    def name(self) -> str:
        return self.data_type if self.data_type in SIGN_ON_TYPES else f"{self.data_type} {self.party}"


MAPS_PRACTICES = tuple(
    MapsPractice(data_type, party)
    for data_type in MAPS_TYPES
    for party in ((Party.FIRST,) if data_type in SIGN_ON_TYPES else (Party.FIRST, Party.THIRD))
)


@dataclass(frozen=True, slots=True)
class App350Segment:
    text: str
    practices: frozenset[MapsPractice]


@dataclass(frozen=True, slots=True)
class App350Policy:
    id: int
    split: Split
    segments: tuple[App350Segment, ...]

    @property
    def practices(self) -> frozenset[MapsPractice]:
        return frozenset(practice for segment in self.segments for practice in segment.practices)


def read(root: Path, split: Split) -> list[App350Policy]:
    return [policy for policy in _read_all(root) if policy.split is split]


def parse_practice(name: str, performed: bool = True) -> MapsPractice:
    data_type, _, party = name.rpartition("_")
    if party in _PARTIES:
        return MapsPractice(data_type, _PARTIES[party], performed)
    return MapsPractice(name, Party.FIRST, performed)


@cache
def _read_all(root: Path) -> list[App350Policy]:
    files = map(read_yaml, Corpus.APP350.path(root, "annotations").glob("policy_*.yml"))
    policies = [
        App350Policy(file["policy_id"], _SPLITS[file["policy_type"]], tuple(map(_segment, file["segments"])))
        for file in files
    ]
    return sorted(policies, key=lambda policy: policy.id)


def _segment(entry: dict[str, Any]) -> App350Segment:
    practices = (parse_practice(note["practice"], note["modality"] == "PERFORMED") for note in entry["annotations"])
    return App350Segment(str(entry["segment_text"]), frozenset(practices))
