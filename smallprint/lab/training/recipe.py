"""`smallprint train`: from the labels and the corpora to a model folder."""

import hashlib
import json
import math
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from smallprint.extractors.policy.model import QUICK, WEIGHT_FILES, Engine
from smallprint.extractors.policy.model.tokens import Tokeniser
from smallprint.extractors.policy.model.trained import Model
from smallprint.extractors.policy.model.weights import save_weights
from smallprint.lab.corpora import Corpus, Split
from smallprint.lab.corpora.held_out import HeldOut, held_out_texts
from smallprint.lab.corpora.passages import LabelledPassage, labelled_passages, written_passages
from smallprint.lab.resuming import make_folder
from smallprint.lab.training.curriculum import Curriculum
from smallprint.lab.training.examples import ShortText, Targets, all_concepts, heading_examples, phrase_examples
from smallprint.lab.training.plan import Plan
from smallprint.ontology.hierarchy import ontology_version
from smallprint.plumbing.errors import InputError

_SAMPLES_FOR_SCALES = 100

Progress = Callable[[str, float | None], None]  # the stage, and the share of it done where that is known


@dataclass(frozen=True)
class Material:
    root: Path
    held_out: HeldOut
    passages: Sequence[LabelledPassage]
    validation: Sequence[LabelledPassage]
    short_texts: Sequence[ShortText]


def train(
    root: Path, output: Path, checkpoints: Path, plan: Plan, progress: Progress, threads: int = 1
) -> dict[str, object]:
    """Run again after an interruption, it goes on from the last checkpoint. Returns what model.json records."""
    Corpus.PRIVCORPUS.path(root)
    make_folder(output)
    claim_checkpoints(checkpoints, plan)

    import torch

    torch.set_num_threads(threads)
    progress("Reading the corpora", None)
    material = read_material(root, plan)
    # Built aside, so that an interruption never leaves one run's encoder beside another's heads.
    with tempfile.TemporaryDirectory() as scratch:
        record = train_engine(Engine.MODEL, material, plan, checkpoints, Path(scratch), progress)
        train_engine(Engine.RULES, material, plan, checkpoints, Path(scratch, QUICK), progress)
        shutil.copytree(scratch, output, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return record


def read_material(root: Path, plan: Plan) -> Material:
    held_out = HeldOut(held_out_texts(root))
    passages, validation = (labelled_passages(root, split, plan.corpora) for split in (Split.TRAIN, Split.VALIDATION))
    if not (passages and validation):
        raise InputError(str(root / Corpus.PRIVCORPUS), "holds none of the labelled passages; unpack the whole corpus")
    short_texts = [*heading_examples(root, held_out), *phrase_examples(held_out)]
    return Material(root, held_out, [*passages, *written_passages()], validation, short_texts)


def train_engine(
    engine: Engine, material: Material, plan: Plan, checkpoints: Path, folder: Path, progress: Progress
) -> dict[str, object]:
    from smallprint.lab.training import export, fine_tune, refit

    def announce(stage: str, share: float | None = None) -> None:
        progress(f"{stage}, for --engine {engine}", share)

    base = fine_tune.load_base(plan.base)
    wordpiece = fine_tune.wordpiece_of(base)
    curriculum = Curriculum(material.passages, material.short_texts, Tokeniser(wordpiece, all_concepts()), plan.seed)
    network = fine_tune.build_network(base, engine, plan.seed)
    checkpoint = checkpoints / f"{engine}.pt"
    rounds = plan.rounds if engine is Engine.MODEL else math.ceil(plan.rounds / 2)
    fine_tune.fine_tune(network, curriculum, rounds, checkpoint, lambda share: announce("Training", share))
    announce("Exporting")
    make_folder(folder)
    samples = [one for one in curriculum.round(plan.rounds) if isinstance(one, Targets)][:_SAMPLES_FOR_SCALES]
    model = Model(folder, export.export(network, wordpiece, samples, folder))
    weights = refit.refit(model, material.root, material.passages, material.validation, material.held_out, announce)
    save_weights(weights, folder)
    examples = {"passages": len(material.passages), "headings and phrases": len(material.short_texts)}
    record = {"version": model_digest(folder), **asdict(plan), "examples": examples, "ontology": ontology_version()}
    (folder / "model.json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    return record


def claim_checkpoints(folder: Path, plan: Plan) -> None:
    """Another plan's checkpoints must not be resumed, nor lost."""
    make_folder(folder)
    record, wanted = folder / "plan.json", json.dumps(asdict(plan))
    if any(folder.glob("*.pt")) and not (record.exists() and record.read_text(encoding="utf-8") == wanted):
        raise InputError(str(folder), "holds the checkpoint of a run with other options; name another folder")
    record.write_text(wanted, encoding="utf-8")


def model_digest(folder: Path) -> str:
    return hashlib.sha256(b"".join((folder / name).read_bytes() for name in WEIGHT_FILES)).hexdigest()[:12]
