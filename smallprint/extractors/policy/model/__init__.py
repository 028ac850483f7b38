"""The learned reader of single passages. Importing this package loads no weights and no heavy library."""

import json
import os
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.plumbing.errors import InputError

if TYPE_CHECKING:
    from smallprint.extractors.policy.model.trained import Model

SHIPPED = Path(__file__).with_name("shipped")
QUICK = "quick"  # the folder, within a model's, of the network that has no transformer
WEIGHT_FILES = ("encoder.onnx", "scorer.onnx", "tokenizer.json", "heads.npz")


class Engine(StrEnum):
    MODEL = "model"
    RULES = "rules"


def model_folder(engine: Engine = Engine.MODEL) -> Path:
    """The shipped model, unless SMALLPRINT_MODEL names another that `smallprint train` wrote."""
    folder = Path(os.environ.get("SMALLPRINT_MODEL") or SHIPPED) / (QUICK if engine == Engine.RULES else "")
    for name in (*WEIGHT_FILES, "model.json"):
        if not (folder / name).is_file():
            raise InputError(str(folder), f"holds no model of this version: {name} is missing; see `smallprint train`")
    return folder


def model_version(engine: Engine = Engine.MODEL) -> str:
    path = model_folder(engine) / "model.json"
    try:
        return str(json.loads(path.read_bytes())["version"])
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(str(path), "is damaged; install or train the model again") from error


def load_model(engine: Engine = Engine.MODEL) -> "Model":
    return _model_in(model_folder(engine))


@cache
def _model_in(folder: Path) -> "Model":
    from smallprint.extractors.policy.model.trained import Model

    return Model(folder)
