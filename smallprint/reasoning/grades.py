"""How far a policy discloses each Play data type: named, implied, on the device only, denied or absent."""

from dataclasses import dataclass
from typing import Literal

from smallprint.facts.claim import Action, Party
from smallprint.facts.label import Declaration, Practice
from smallprint.kg.vocabulary import APPROXIMATE, CRASH_LOGS, DEVICE_ID, DIAGNOSTICS, PRECISE, play_ref
from smallprint.reasoning.exemptions import Exemption, exemption_of
from smallprint.reasoning.reading import PolicyReading, Reading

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
    named: list[Reading]
    implied: list[Reading]
    kin: list[Reading]
    on_device: list[Reading]
    not_collected: list[Reading]  # absolute denials, those that name the type first
    not_shared: list[Reading]

    @property
    def graded(self) -> tuple[Grade, list[Reading]]:
        """The grade, with the claims that earn it."""
        by_name = [denial for denial in self.not_collected if not denial.is_general]
        grades: tuple[tuple[Grade, list[Reading]], ...] = (
            ("named", self.named),
            ("on-device", self.on_device),
            ("denied", by_name),
            ("implied", self.implied),
            ("denied", self.not_collected),
            ("implied", self.kin),
        )
        return next((grade for grade in grades if grade[1]), ("absent", []))


def disclosure_of(play: str, policy: PolicyReading) -> Disclosure:
    naming = policy.naming(play) or _taking_in(play, policy)
    concept = play_ref(play).concept or play
    denials = [denial for denial in policy.denials if denial.is_absolute and policy.denied_sense(denial, concept)]
    denials.sort(key=lambda denial: denial.is_general)
    return Disclosure(
        play,
        named=[reading for reading in naming if not reading.stays_on_device],
        implied=[one for one in policy.affirmed if play in one.claim.data.implies and not one.stays_on_device],
        kin=[one for one in policy.affirmed if one.claim.data.concept in KIN.get(play, ()) and not one.stays_on_device],
        on_device=[reading for reading in naming if reading.stays_on_device],
        not_collected=[denial for denial in denials if _denies_collecting(denial)],
        not_shared=[denial for denial in denials if _denies_sharing(denial)],
    )


def _taking_in(play: str, policy: PolicyReading) -> list[Reading]:
    """Precise location takes in approximate."""
    return policy.naming(PRECISE) if play == APPROXIMATE else []


def _denies_collecting(denial: Reading) -> bool:
    return denial.claim.party is Party.FIRST and denial.claim.action in (Action.COLLECT, Action.ACCESS)


def _denies_sharing(denial: Reading) -> bool:
    """A label names no recipient, so only a denial that covers them all can clash with it."""
    return denial.claim.action is Action.SHARE and denial.claim.entity.concept in ("third_party", "anyone")


def sharing_claims(policy: PolicyReading) -> list[Reading]:
    """The claims that give data to a third party in the ordinary course of things."""
    return [
        reading
        for reading in policy.affirmed
        if reading.claim.party is Party.THIRD and exemption_of(reading) is not Exemption.LEGAL
    ]


def denials_of(row: Declaration, disclosure: Disclosure, policy: PolicyReading) -> list[Reading]:
    """The denials that the row cannot be squared with."""
    if not (disclosure.not_shared or disclosure.not_collected):
        return []
    others_collect = policy.has_outside_code or bool(sharing_claims(policy))
    if row.practice is Practice.SHARE:
        if any(reading.claim.party is Party.THIRD for reading in disclosure.named):
            return []
        return [denial for denial in disclosure.not_shared if not (denial.is_general and others_collect)]
    if disclosure.named:
        return []
    # "We collect nothing" speaks for the developer alone, and a label does not say who collects.
    excused = disclosure.implied or policy.collects_much or (others_collect and row.play in EVERYDAY_SDK_DATA)
    return [denial for denial in disclosure.not_collected if not (denial.is_general and excused)]
