"""A small neural network in whole numbers.

Floating-point sums depend on their order, and so on the batch and the processor. Here every input, weight and
activation is a small whole number held in a float, so each sum is exact and a row's result is always the same.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..words.arrays import Array
from .threads import one_blas_thread

_STEPS = 32  # inputs and activations are counted in 1/32ths
_LARGEST = 511
_WIDEST_IN_FLOAT32 = 240  # inputs; 511 * 127 * 240 stays below 2**24, up to which float32 is exact
_ROWS_AT_ONCE = 512


@dataclass(eq=False)
class Network:
    """Standardised features, layers with ReLU between them, and one logit."""

    features: list[str]
    means: Array
    deviations: Array
    layers: list[tuple[Array, Array, float]]  # weights, biases, and what one step of a weight is worth

    @classmethod
    def from_floats(
        cls, features: Sequence[str], means: Array, deviations: Array, weights: list[Array], biases: list[Array]
    ) -> "Network":
        """Rounds a network that was trained on `(x - means) / deviations`."""
        layers = []
        for matrix, bias in zip(weights, biases, strict=True):
            step = float(np.abs(matrix).max() / 127) or 1.0
            layers.append((np.rint(matrix / step).astype("f4"), np.rint(bias / step * _STEPS).astype("f4"), step))
        return cls(list(features), means.astype("f4"), deviations.astype("f4"), layers)

    def in_floats(self) -> list[tuple[Array, Array]]:
        """Each layer's weights and biases, as `from_floats` takes them."""
        return [(weights * step, biases * step / _STEPS) for weights, biases, step in self.layers]

    def __call__(self, columns: Array) -> Array:
        """The logit of each example. `columns` has a row for each feature and a column for each example."""
        logits = np.empty(columns.shape[1])
        means, scales = self.means[:, None], _STEPS / self.deviations[:, None]
        with one_blas_thread():
            for start in range(0, len(logits), _ROWS_AT_ONCE):
                values = columns[:, start : start + _ROWS_AT_ONCE] - means
                values *= scales
                lowest = -_LARGEST
                for weights, biases, step in self._used_layers:
                    values = weights @ np.rint(values, out=values).clip(lowest, _LARGEST, out=values)
                    values += biases
                    values *= step
                    lowest = 0
                logits[start : start + _ROWS_AT_ONCE] = values[0] / _STEPS
        return logits

    @cached_property
    def _used_layers(self) -> list[tuple[Array, Array, float]]:
        """With a row for each unit, and without the units that training left unconnected."""
        layers = []
        used: Any = np.ones(1, bool)
        for depth, (weights, biases, step) in reversed(list(enumerate(self.layers))):
            rows = weights.T[used].astype("f4" if len(weights) <= _WIDEST_IN_FLOAT32 else "f8")
            biases, used = biases[used, None], rows.any(axis=0) | (depth == 0)
            layers.append((rows[:, used].copy(), biases, step))
        return layers[::-1]

    def to_dict(self) -> dict[str, Any]:
        layers = [[weights.astype(np.int8), biases, step] for weights, biases, step in self.layers]
        return {"features": self.features, "means": self.means, "deviations": self.deviations, "layers": layers}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Network":
        layers = [(weights.astype("f4"), biases, step) for weights, biases, step in data["layers"]]
        return cls(list(data["features"]), data["means"], data["deviations"], layers)


def probability(logits: Array) -> Array:
    return 1 / (1 + np.exp(np.minimum(-logits, 50)))
