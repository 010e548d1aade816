"""Fits a Network with scikit-learn."""

import warnings
from collections.abc import Sequence

import numpy as np

from ..algorithms.network import Network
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
) -> Network:
    """`columns` has a row for each feature. The result is the mean of the weights over the later epochs."""
    try:
        from sklearn.neural_network import MLPClassifier
    except ImportError as error:
        raise ImportError('Training needs scikit-learn. Install the "train" extra of spacy-stopwordness.') from error

    means, deviations = columns.mean(axis=1, dtype=float), columns.std(axis=1, dtype=float)
    constant = deviations < 1e-6
    # A floor, so that a rare yes/no feature stays inside the range that the network rounds to.
    deviations = np.maximum(deviations, 0.1)
    examples = np.ascontiguousarray((columns.T - means.astype("f4")) / deviations.astype("f4"), "f4")
    model = MLPClassifier(
        hidden,
        alpha=penalty,
        batch_size=min(512, max(1, len(labels) // 20)),
        learning_rate_init=2e-3,
        random_state=np.random.RandomState(seed),
    )
    snapshots = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for _ in range(epochs):
            model.partial_fit(examples, labels, sample_weight=weights, classes=[False, True])
            snapshots.append([array.copy() for array in (*model.coefs_, *model.intercepts_)])
    averaged = [np.mean(arrays, axis=0) for arrays in zip(*snapshots[epochs // 2 :], strict=True)]
    averaged[0][constant] = 0  # never trained, so still random
    return Network.from_floats(features, means, deviations, averaged[: len(hidden) + 1], averaged[len(hidden) + 1 :])
