"""Fits a Network with scikit-learn."""

import warnings
from collections.abc import Sequence

import numpy as np

from ..algorithms.network import Network
from ..extras import require
from ..words.arrays import Array


def fit_network(
    features: Sequence[str],
    columns: Array,
    labels: Array,
    weights: Array | None = None,
    *,
    hidden: tuple[int, ...] = (64, 32),
    epochs: int = 20,
    penalty: float = 1e-3,
    seed: int = 0,
    members: int = 1,
) -> Network:
    """`columns` has a row for each feature. Each member's weights are their mean over the later epochs."""
    require("train", "sklearn", "Training")
    from scipy.linalg import block_diag
    from sklearn.neural_network import MLPClassifier

    means, deviations = columns.mean(axis=1, dtype=float), columns.std(axis=1, dtype=float)
    constant = deviations < 1e-6
    # A floor, so that a rare yes/no feature stays inside the range that the network rounds to.
    deviations = np.maximum(deviations, 0.1)
    examples = np.ascontiguousarray((columns.T - means.astype("f4")) / deviations.astype("f4"), "f4")
    random, trained = np.random.RandomState(seed), []
    for _ in range(members):
        batch_size = min(512, max(1, len(labels) // 20))
        model = MLPClassifier(
            hidden, alpha=penalty, batch_size=batch_size, learning_rate_init=2e-3, random_state=random
        )
        snapshots = []
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for _ in range(epochs):
                model.partial_fit(examples, labels, sample_weight=weights, classes=[False, True])
                snapshots.append([array.copy() for array in (*model.coefs_, *model.intercepts_)])
        trained.append([np.mean(arrays, axis=0) for arrays in zip(*snapshots[epochs // 2 :], strict=True)])
    layers = list(zip(*trained, strict=True))
    first, *inner, last = layers[: len(hidden) + 1]
    *hidden_biases, last_biases = layers[len(hidden) + 1 :]
    # Side by side, the members are one network whose logit is the mean of theirs.
    matrices = [np.hstack(first), *(block_diag(*layer) for layer in inner), np.vstack(last) / members]
    matrices[0][constant] = 0  # never trained, so still random
    biases = [*map(np.concatenate, hidden_biases), np.mean(last_biases, axis=0)]
    return Network.from_floats(features, means, deviations, matrices, biases)
