"""All that the recipe needs of torch, with one model in memory at a time."""

import gc
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import datasets
import torch
from peft import PeftModel
from transformers import PreTrainedModel
from transformers.utils import logging

from smallprint.extractors.policy.llm.prompts import Message
from smallprint.lab.preference import chat
from smallprint.lab.preference.dpo import PairTrainer
from smallprint.lab.preference.pairs import Pair
from smallprint.lab.preference.plan import Tuning
from smallprint.lab.preference.replies import Reply
from smallprint.lab.preference.watch import Watch
from smallprint.plumbing.errors import InputError


class TorchLearner:
    def __init__(self, base: str, threads: int | None = None) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        datasets.disable_progress_bars()
        # Offline, PEFT says at every checkpoint that it assumes the vocabulary unchanged, as it is.
        warnings.filterwarnings("ignore", "Could not find a config file", module="peft")
        if threads:
            torch.set_num_threads(threads)
        self.device = torch.cuda.get_device_name() if chat.has_gpu() else "CPU"
        self._base = base
        self._tokenizer = chat.load_tokenizer(base)
        self._loaded: dict[Path | None, PreTrainedModel] = {}

    def answer(self, adapter: Path | None, conversations: Sequence[list[Message]], limit: int) -> list[Reply]:
        with self._within_memory():
            return chat.generate(self._model(adapter), self._tokenizer, conversations, limit)

    def tune(self, pairs: Sequence[Pair], tuning: Tuning, adapter: Path, watch: Watch) -> None:
        with self._within_memory():
            model = self._model(None)
            self._loaded.clear()  # the trainer changes it
            PairTrainer(model, self._tokenizer, pairs, tuning, adapter.parent, watch).train_into(adapter)

    def export(self, adapter: Path, folder: Path) -> None:
        self._model(adapter).save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    @contextmanager
    def _within_memory(self) -> Iterator[None]:
        try:
            yield
        except torch.OutOfMemoryError as error:
            raise InputError(self._base, f"does not fit in the free memory of the {self.device}") from error

    def _model(self, adapter: Path | None) -> PreTrainedModel:
        """With the adapter merged, so that what is scored is what will be served."""
        if adapter not in self._loaded:
            self._loaded.clear()
            gc.collect()
            model = chat.load_model(self._base)
            self._loaded[adapter] = PeftModel.from_pretrained(model, adapter).merge_and_unload() if adapter else model
        return self._loaded[adapter]
