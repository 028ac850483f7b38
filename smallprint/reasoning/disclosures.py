"""How far a policy discloses each Play data type: named, implied, on the device only, denied or absent."""

from dataclasses import dataclass
from typing import Literal

from smallprint.facts.claim import Action, Party
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.vocabulary import APPROXIMATE, CRASH_LOGS, DEVICE_ID, DIAGNOSTICS, PRECISE, play_ref
from smallprint.reasoning.policy_index import PolicyIndex

# What the SDKs of a usual app collect unasked.
EVERYDAY_SDK_DATA = (
    DEVICE_ID,
    APPROXIMATE,
    "PSL_USER_INTERACTION",
    "PSL_OTHER_APP_ACTIVITY",
    CRASH_LOGS,
    DIAGNOSTICS,
    "PSL_OTHER_PERFORMANCE",
)

# Data that a developer may well have had in mind when ticking a type. It lowers an omission, as implied data does.
KIN = {
    "PSL_EMAILS": ("email_address",),
    "PSL_SEXUAL_ORIENTATION_GENDER_IDENTITY": ("gender",),
    "PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER": ("purchase_history",),
    "PSL_HEALTH": ("fitness",),
    "PSL_FITNESS": ("health",),
    "PSL_CRASH_LOGS": ("diagnostics", "log_data"),
    "PSL_PERFORMANCE_DIAGNOSTICS": ("crash_logs", "log_data"),
    "PSL_USER_GENERATED_CONTENT": ("messages", "in_app_messages", "photos", "videos", "support_messages"),
}

Grade = Literal["named", "implied", "on-device", "denied", "absent"]


@dataclass(frozen=True, slots=True)
class Disclosure:
    """The claims that bear on one Play type."""

    play: str
    named: list[ClaimReading]
    implied: list[ClaimReading]
    kin: list[ClaimReading]
    on_device: list[ClaimReading]
    not_collected: list[ClaimReading]  # absolute denials, those that name the type first

    @property
    def graded(self) -> tuple[Grade, list[ClaimReading]]:
        """The grade, with the claims that earn it."""
        by_name = [denial for denial in self.not_collected if not denial.is_general]
        grades: tuple[tuple[Grade, list[ClaimReading]], ...] = (
            ("named", self.named),
            ("on-device", self.on_device),
            ("denied", by_name),
            ("implied", self.implied),
            ("denied", self.not_collected),
            ("implied", self.kin),
        )
        return next((grade for grade in grades if grade[1]), ("absent", []))


def disclosure_of(play: str, policy: PolicyIndex) -> Disclosure:
    """Precise location takes in approximate."""
    naming = policy.naming(play) or (policy.naming(PRECISE) if play == APPROXIMATE else [])
    concept = play_ref(play).concept or play
    denials = (one for one in policy.denials if _denies_collecting(one) and concept in one.covers)
    return Disclosure(
        play,
        named=[reading for reading in naming if not reading.stays_on_device],
        implied=[one for one in policy.affirmed if play in one.claim.data.implies and not one.stays_on_device],
        kin=[one for one in policy.affirmed if one.claim.data.concept in KIN.get(play, ()) and not one.stays_on_device],
        on_device=[reading for reading in naming if reading.stays_on_device],
        not_collected=sorted(denials, key=lambda denial: denial.is_general),
    )


def _denies_collecting(denial: ClaimReading) -> bool:
    is_absolute = denial.is_binding and not denial.local_purposes
    return is_absolute and denial.claim.party is Party.FIRST and denial.claim.action in (Action.COLLECT, Action.ACCESS)
