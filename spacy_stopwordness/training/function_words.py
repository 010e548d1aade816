"""Trains the function-word model on treebanks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from .. import saving
from ..algorithms.network import Network
from ..algorithms.stopwords.function_words import SMALL_CORPUS, candidates, columns_of, judge, second_look
from ..algorithms.stopwords.profiles import Profiles
from ..algorithms.stopwords.word_features import own_features
from ..function_words import KIND
from ..words.arrays import Array, lengths_of, offsets_of, owners
from ..words.lexicon import Lexicon
from ..words.tokens import Tokens
from ..words.word_classes import FUNCTION_TAGS
from .network import fit_network
from .treebanks import read_treebank, treebanks_in

CONTENT_TAGS = ("ADJ", "NOUN", "PROPN", "VERB")
# How many stretches of each size, in tokens, a treebank gives.
_STRETCHES = {40: 20, 100: 12, 300: 6, 1_000: 4, 3_000: 3, 10_000: 4, 20_000: 1, 60_000: 1}
_DOCUMENT_SIZES = (20, 150, 1_000, 100_000)
_TITLE_STRETCHES = (2_000, 8_000)
_TITLE_TAGS = ("ADJ", "ADP", "CCONJ", "NOUN", "PROPN")
_NETWORK: dict[str, Any] = {"hidden": (32,), "epochs": 4, "penalty": 1.0}
_NEITHER, _CONTENT, _FUNCTION = range(3)
_SMALL_WEIGHT = 0.3
_LOWERED = 0.1  # the share of stretches that lose their capitals


@dataclass(eq=False)
class Examples:
    """The judged words of one treebank's stretches."""

    profiles: Profiles
    rows: Array
    features: dict[str, Array]
    classes: Array
    weights: Array


def train_function_words(folder: Path, output: Path, seed: int = 0) -> None:
    """Learns from each file in `folder` that `read_treebank` can read."""
    paths = treebanks_in(folder)
    if not paths:
        raise ValueError(f"{folder} holds no .jsonl treebanks to train on, and no .conllu ones.")
    saving.write(KIND, output, fit_examples([examples_of(path, seed) for path in paths], seed).to_dict())


def fit_examples(treebanks: Sequence[Examples], seed: int = 0) -> Network:
    """A first network supplies the guesses that the final one learns to take a second look at."""
    if not {_CONTENT, _FUNCTION} <= set(np.concatenate([bank.classes for bank in treebanks]).tolist()):
        raise ValueError("Training needs both function words and content words, with Universal Dependencies tags.")
    looks = [(bank.features, bank.classes, bank.weights) for bank in treebanks]
    first = _fit(looks, seed)
    for bank in treebanks:
        again, features = second_look(bank.profiles, bank.rows, bank.features, judge(bank.features, first))
        looks.append((features, bank.classes[again], bank.weights[again]))
    return _fit(looks, seed)


def _fit(looks: list[tuple[dict[str, Array], Array, Array]], seed: int) -> Network:
    features, classes, weights = zip(*looks, strict=True)
    names, labels = list(features[-1]), np.concatenate(classes)
    known = labels != _NEITHER
    columns = np.concatenate([columns_of(look, names) for look in features], axis=1)[:, known]
    weight = np.concatenate(weights)[known]
    return fit_network(names, columns, labels[known] == _FUNCTION, weight / weight.mean(), **_NETWORK, seed=seed)


def examples_of(path: Path, seed: int = 0) -> Examples:
    """The words of random stretches of a treebank, each stretch a corpus that is cut into documents of some size."""
    documents = read_treebank(path)
    words = [word for document in documents for word in document.words]
    tags = np.array([tag for document in documents for tag in document.tags])
    lexicon, random = Lexicon(), np.random.default_rng(seed)
    cased, lowered = (lexicon.form_ids.numbers(forms) for forms in (words, [word.lower() for word in words]))
    stretches: list[Array] = []
    starts = []
    for places, document_size in _stretches(tags, random):
        starts.append(sum(map(len, stretches)) + np.arange(0, len(places), document_size))
        stretches.append(places)
    places, sizes = np.concatenate(stretches), list(map(len, stretches))
    forms = np.where((random.random(len(sizes)) < _LOWERED).repeat(sizes), lowered[places], cased[places])
    tokens = Tokens(lexicon, forms, np.concatenate([*starts, [len(forms)]]))
    profiles, rows = Profiles.of_groups(tokens, owners(offsets_of(lengths_of(starts))))
    if not len(rows):
        raise ValueError(f"{path} holds no words.")

    # A word takes the class that it mostly has. Adverbs, numerals and interjections are of neither.
    classes = np.where(np.isin(tags, FUNCTION_TAGS), _FUNCTION, np.isin(tags, CONTENT_TAGS))[places][
        tokens.words.is_word
    ]
    votes = np.bincount(rows * 3 + classes, minlength=3 * len(profiles.frequency)).reshape(-1, 3)
    judged = candidates(profiles)
    winners = votes[judged].argmax(axis=1)
    # Each treebank counts about the same, however many function words its language has.
    large = profiles.size[judged] >= SMALL_CORPUS
    weights = np.where(large, 1, _SMALL_WEIGHT) / max(1, (winners[large] == _FUNCTION).sum())
    return Examples(profiles, judged, own_features(profiles, judged), winners, weights)


def _stretches(tags: Array, random: np.random.Generator) -> Iterator[tuple[Array, int]]:
    """The places of each stretch's tokens, and the size of its documents."""
    for size in np.repeat(list(_STRETCHES), list(_STRETCHES.values())).clip(max=len(tags)):
        yield random.integers(len(tags) - size + 1) + np.arange(size), random.choice(_DOCUMENT_SIZES)
    # Titles and queries have few function words and little else than their subjects, which are then very frequent.
    terse = np.flatnonzero(np.isin(tags, _TITLE_TAGS) | (random.random(len(tags)) < 0.2))
    for size in np.minimum(_TITLE_STRETCHES, len(terse)):
        places = terse[random.integers(len(terse) - size + 1) :][:size]
        yield places[(random.permutation(size // 8 + 1).repeat(8)[:size]).argsort(kind="stable")], 8
