"""What a run of preference tuning measured. It is kept beside the weights."""

from smallprint.facts.base import Frozen
from smallprint.lab.heading_scores import Structure
from smallprint.lab.preference.plan import Tuning, TuningPlan
from smallprint.lab.preference.scoring import ModelScores


class Trial(Frozen):
    tuning: Tuning
    adapter: str
    validation: ModelScores | None


class Comparison(Frozen):
    apps: tuple[str, ...]
    chunks: int
    teacher: Structure
    default_reader: Structure
    before: ModelScores
    after: ModelScores


class Record(Frozen):
    plan: TuningPlan
    device: str
    training_chunks: int
    pairs: dict[str, int]  # by the rejected reply's fault
    validation_apps: tuple[str, ...]
    trials: tuple[Trial, ...]
    chosen: Tuning
    test: Comparison | None
