"""From the trained network to the files that run without torch."""

import copy
import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer

from smallprint.extractors.policy.model.layout import SCORER_OUTPUTS
from smallprint.extractors.policy.model.linear import Linear
from smallprint.extractors.policy.model.weights import Weights
from smallprint.lab.training.examples import CLASSES, Targets, all_concepts
from smallprint.lab.training.network import Network

_SMOOTHING = 0.5


def export(network: Network, wordpiece: Tokenizer, samples: Sequence[Targets], folder: Path) -> Weights:
    """Writes the graphs and the tokenizer, and returns the linear heads."""
    wordpiece.save(str(folder / "tokenizer.json"), pretty=False)
    texts = [torch.from_numpy(sample.rows) for sample in samples]
    _write(_smoothed(network.encoder, texts), {"rows": texts[0]}, ["states"], folder / "encoder.onnx")
    busiest = max(samples, key=lambda sample: len(sample.pairs))
    inputs = {
        "states": network.encoder(torch.from_numpy(busiest.rows)).detach(),
        "phrases": torch.from_numpy(busiest.phrases),
        "pairs": torch.from_numpy(busiest.pairs),
    }
    _write(network.scorer, inputs, SCORER_OUTPUTS, folder / "scorer.onnx")
    heads = {
        name: Linear(CLASSES[name], head.weight.detach().numpy(), head.bias.detach().numpy())
        for name, head in network.heads.items()
    }
    return Weights(all_concepts(), heads)


def _write(module: torch.nn.Module, inputs: Mapping[str, torch.Tensor], outputs: Sequence[str], path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns of every Python branch
        exact = Path(scratch, path.name)
        torch.onnx.export(
            module,
            tuple(inputs.values()),
            exact,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: {0: f"{name}_length"} for name in (*inputs, *outputs)},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights, because processors without VNNI overflow on eight and would read differently.
        logging.disable(logging.WARNING)  # it recommends a pre-processing step that these graphs do not need
        quantize_dynamic(exact, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        logging.disable(logging.NOTSET)


@torch.no_grad()
def _smoothed(original: torch.nn.Module, texts: Sequence[torch.Tensor]) -> torch.nn.Module:
    """The same function, with the few huge channels of each layer's input scaled down and its weights scaled up.

    One int8 scale serves a whole passage, so those channels would leave the others few steps (SmoothQuant).
    """
    encoder = copy.deepcopy(original).eval()
    peaks: dict[torch.nn.Module, torch.Tensor] = {}

    def watch(layer: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        peaks[layer] = inputs[0].abs().amax(0)

    layers = [module for module in encoder.modules() if isinstance(module, torch.nn.Linear)]
    watchers = [layer.register_forward_pre_hook(watch) for layer in layers]
    encoder(*texts)
    for watcher in watchers:
        watcher.remove()
    for layer, peak in peaks.items():
        shrink = (peak / peak.median()).clamp(min=1) ** -_SMOOTHING
        layer.weight /= shrink
        layer.register_forward_pre_hook(lambda _, inputs, shrink=shrink: inputs[0] * shrink)
    return encoder
