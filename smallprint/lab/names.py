"""The names that `smallprint eval` takes, apart from the code so that the command's help loads none of it."""

from enum import StrEnum


class Task(StrEnum):
    PASSAGES = "passages"
    APP350 = "app350"
    PIEXTRACT = "piextract"
    POLICYIE = "policyie"
    OPP115 = "opp115"
    AGREEMENT = "agreement"  # the estimate of it
    HEADINGS = "headings"  # their practice and intent
    PHRASES = "phrases"
    STRUCTURE = "structure"  # finding the headings


class Draw(StrEnum):
    BLIND = "blind"  # the test; the others have shaped the rules
    FIRST = "first"
    SECOND = "second"
    FRESH = "fresh"
    RARE = "rare"  # apps with a diluted purpose, of which a random draw holds too few
