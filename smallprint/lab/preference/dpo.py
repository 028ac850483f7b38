"""One run of DPO on TRL, which trains a LoRA adapter and resumes from its last checkpoint."""

import os
import re
import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import PreTrainedModel, PreTrainedTokenizerBase, PrinterCallback, TrainerCallback
from transformers.pytorch_utils import Conv1D
from trl import DPOConfig, DPOTrainer

from smallprint.lab.preference.chat import context_of, has_gpu, precision
from smallprint.lab.preference.pairs import Pair
from smallprint.lab.preference.plan import Tuning
from smallprint.lab.preference.watch import Watch

_SECONDS_BETWEEN_CHECKPOINTS = 60
_LAYER_NUMBER = re.compile(r"\.(\d+)\.")


class PairTrainer(DPOTrainer):
    """The reference is the same model with its adapter switched off."""

    def __init__(
        self,
        model: PreTrainedModel,
        tokenizer: PreTrainedTokenizerBase,
        pairs: Sequence[Pair],
        tuning: Tuning,
        folder: Path,
        watch: Watch,
    ) -> None:
        os.environ.setdefault("TQDM_DISABLE", "1")  # TRL's only switch for one of its bars
        super().__init__(
            model=model,
            args=_arguments(tuning, folder, context_of(model)),
            train_dataset=Dataset.from_list([pair.row() for pair in pairs]),
            processing_class=tokenizer,
            peft_config=_lora(model, tuning),
            callbacks=[_Checkpoints(watch, f"Tuning with {tuning.name}")],
        )
        self.remove_callback(PrinterCallback)

    def _send_telemetry(self) -> None:
        """TRL would report each run to the model hub."""

    def train_into(self, adapter: Path) -> None:
        """The adapter's folder appears only when it is whole."""
        folder = Path(self.args.output_dir)
        self.train(resume_from_checkpoint=_last_checkpoint(folder))
        draft = folder / "unfinished"
        self.model.save_pretrained(draft)
        self.state.save_to_json(draft / "trainer_state.json")
        draft.rename(adapter)
        for checkpoint in folder.glob("checkpoint-*"):
            shutil.rmtree(checkpoint)


class _Checkpoints(TrainerCallback):
    """Saves by the clock, as a step takes a second on one machine and minutes on another."""

    def __init__(self, watch: Watch, stage: str) -> None:
        self._watch, self._stage, self._saved_at = watch, stage, time.monotonic()

    def on_step_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._watch.report(self._stage, state.global_step / state.max_steps)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        is_due = self._watch.is_over or time.monotonic() - self._saved_at > _SECONDS_BETWEEN_CHECKPOINTS
        control.should_save = is_due and state.global_step < state.max_steps

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        (Path(args.output_dir) / f"checkpoint-{state.global_step}" / "whole").touch()
        self._saved_at = time.monotonic()
        self._watch.saved()


def _last_checkpoint(folder: Path) -> str | None:
    """An interruption can leave the newest one half written."""
    whole = [mark.parent for mark in folder.glob("checkpoint-*/whole")]
    return str(max(whole, key=lambda path: int(path.name.partition("-")[2]))) if whole else None


def _arguments(tuning: Tuning, folder: Path, context: int | None) -> DPOConfig:
    losses = {"sigmoid": 1.0} | ({"sft": tuning.sft_weight} if tuning.sft_weight else {})
    return DPOConfig(
        output_dir=str(folder),
        beta=tuning.beta,
        loss_type=list(losses),
        loss_weights=list(losses.values()),
        num_train_epochs=tuning.epochs,
        learning_rate=tuning.learning_rate,
        warmup_steps=0.05,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=tuning.batch_size,
        max_length=context,
        seed=tuning.seed,
        use_cpu=not has_gpu(),
        bf16=precision() is torch.bfloat16,
        activation_checkpointing=has_gpu(),
        dataloader_pin_memory=has_gpu(),
        save_strategy="no",
        save_total_limit=2,
        logging_steps=1,
        disable_tqdm=True,
        report_to="none",
    )


def _lora(model: PreTrainedModel, tuning: Tuning) -> LoraConfig:
    """On the linear maps of the last layers. The backward pass ends at the first of them."""
    linear = {
        name: int(found[1])
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear | Conv1D) and (found := _LAYER_NUMBER.search(name))
    }
    last = [name for name, layer in linear.items() if tuning.layers and layer > max(linear.values()) - tuning.layers]
    return LoraConfig(
        task_type="CAUSAL_LM",
        r=tuning.rank,
        lora_alpha=2 * tuning.rank,
        target_modules=last or "all-linear",
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in model.modules()),
    )
