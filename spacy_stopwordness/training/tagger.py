"""Trains a part-of-speech tagger on treebanks."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix

from ..languages.spelling import SENTENCE_ENDS
from ..languages.tagger import HASH_BITS, N_TAGS, PLACE_OFFSETS, STEPS, Tagger, features_of, windows_of
from ..words.arrays import Array, shifted
from ..words.lexicon import Numbering
from ..words.tokens import UNIVERSAL_TAGS
from .treebanks import Tagged

_EPOCHS = 4
_BATCH = 512
_RATE = 0.25
_DROPOUT = 0.2
_MOST_WEIGHTS = 150_000


def train_tagger(documents: Sequence[Tagged], lang: str, seed: int = 0) -> Tagger:
    random = np.random.default_rng(seed)
    numbering = Numbering()
    forms = numbering.numbers([word for document in documents for word in document.words])
    tags = np.array([UNIVERSAL_TAGS.index(tag) - 1 for document in documents for tag in document.tags])
    seen = list(numbering.items_seen)
    ends = np.array([form in SENTENCE_ENDS for form in seen])[forms]
    cases = np.array([numbering.numbers(list(map(case, seen))) for case in (str, str.lower, str.capitalize, str.upper)])
    features = features_of([*numbering.items_seen, ""]).T.astype(np.int32)
    sentences = shifted(ends, 1, True).cumsum() - 1
    weights = np.zeros((1 << HASH_BITS, N_TAGS), np.float32)
    squares = np.full_like(weights, 0.1)
    for _ in range(_EPOCHS):
        case = random.choice(4, sentences[-1] + 1, p=[0.8, 0.1, 0.05, 0.05])[sentences]
        cut = ends & (random.random(len(ends)) < 0.3)
        windows = windows_of(cases[case, forms][~cut], shifted(cut, 1, True)[~cut])
        rows = np.hstack(
            [features[window, a:b] for window, a, b in zip(windows, PLACE_OFFSETS, PLACE_OFFSETS[1:], strict=False)]
        )
        _learn(weights, squares, rows, tags[~cut], random)
    whole = np.rint(weights * STEPS * (1 - _DROPOUT)).clip(-127, 127)
    whole[np.abs(weights) < np.sort(np.abs(weights), axis=None)[-_MOST_WEIGHTS]] = 0
    return Tagger(lang, whole.astype(np.int8))


def _learn(weights: Array, squares: Array, rows: Array, tags: Array, random: np.random.Generator) -> None:
    """One pass of AdaGrad over the log loss."""
    order = random.permutation(len(tags))
    for at in range(0, len(order), _BATCH):
        batch = order[at : at + _BATCH]
        used, columns = np.unique(rows[batch].ravel(), return_inverse=True)
        kept = (random.random(len(columns)) >= _DROPOUT).astype(np.float32)
        matrix = csr_matrix((kept, columns, np.arange(len(batch) + 1) * rows.shape[1]), (len(batch), len(used)))
        current = weights.take(used, axis=0)
        scores = matrix @ current
        errors = np.exp(scores - scores.max(axis=1, keepdims=True))
        errors /= errors.sum(axis=1, keepdims=True)
        errors[np.arange(len(batch)), tags[batch]] -= 1
        gradient = matrix.T @ errors
        squares[used] = total = squares.take(used, axis=0) + gradient**2
        weights[used] = current - _RATE * gradient / np.sqrt(total)
