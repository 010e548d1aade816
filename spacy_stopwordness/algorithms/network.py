"""A small neural network in whole numbers.

Floating-point sums depend on their order, and so on the batch and the processor. Here every input, weight and
activation is a small whole number held in a float, so each sum is exact and a row's result is always the same.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..words.arrays import Array

_STEPS = 32  # inputs and activations are counted in 1/32ths
_LARGEST = 511  # 511 * 127 * MAX_WIDTH stays below 2**24, up to which float32 is exact
MAX_WIDTH = 240
_ROWS_AT_ONCE = 2048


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
            if len(matrix) > MAX_WIDTH:
                raise ValueError(f"A layer may have {MAX_WIDTH} inputs at most.")
            step = float(np.abs(matrix).max() / 127) or 1.0
            layers.append((np.rint(matrix / step).astype("f4"), np.rint(bias / step * _STEPS).astype("f4"), step))
        return cls(list(features), means.astype("f4"), deviations.astype("f4"), layers)

    def __call__(self, columns: Array) -> Array:
        """The logit of each example. `columns` has a row for each feature and a column for each example."""
        logits = np.empty(columns.shape[1])
        for start in range(0, len(logits), _ROWS_AT_ONCE):
            values = columns[:, start : start + _ROWS_AT_ONCE].T - self.means
            values *= _STEPS / self.deviations
            lowest = -_LARGEST
            for weights, biases, step in self.layers:
                np.minimum(np.maximum(np.rint(values, out=values), lowest, out=values), _LARGEST, out=values)
                values = values.astype("f4", copy=False) @ weights
                values += biases
                values *= step
                lowest = 0
            logits[start : start + _ROWS_AT_ONCE] = values[:, 0] / _STEPS
        return logits

    def to_dict(self) -> dict[str, Any]:
        layers = [[weights.astype(np.int8), biases, step] for weights, biases, step in self.layers]
        return {"features": self.features, "means": self.means, "deviations": self.deviations, "layers": layers}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Network":
        layers = [(weights.astype("f4"), biases, step) for weights, biases, step in data["layers"]]
        return cls(list(data["features"]), data["means"], data["deviations"], layers)


def probability(logits: Array) -> Array:
    return 1 / (1 + np.exp(np.minimum(-logits, 50)))
