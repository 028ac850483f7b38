"""The choices that decide a tuned model."""

from dataclasses import dataclass
from itertools import product


@dataclass(frozen=True)
class Tuning:
    """One run of DPO."""

    beta: float
    sft_weight: float
    epochs: int
    learning_rate: float
    batch_size: int
    rank: int
    layers: int | None
    seed: int

    @property
    def name(self) -> str:
        return f"beta {self.beta:g}" + (f", SFT weight {self.sft_weight:g}" if self.sft_weight else "")


@dataclass(frozen=True)
class TuningPlan:
    """A size of None means all."""

    base: str
    betas: tuple[float, ...] = (0.4,)
    sft_weights: tuple[float, ...] = (0.0,)
    epochs: int = 1
    learning_rate: float = 2e-5
    batch_size: int = 8
    rank: int = 16
    layers: int | None = None
    seed: int = 0
    train_policies: int | None = None
    chunks_per_policy: int | None = None
    validation_policies: int | None = None
    test_policies: int | None = None
    longest: int | None = None  # in chunks, of a validation or test policy
    reply_tokens: int = 256
    rejected_tokens: int = 256

    def tunings(self) -> list[Tuning]:
        return [
            Tuning(beta, weight, self.epochs, self.learning_rate, self.batch_size, self.rank, self.layers, self.seed)
            for beta, weight in dict.fromkeys(product(self.betas, self.sft_weights))
        ]
