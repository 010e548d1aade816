"""Trains the function-word model on treebanks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import srsly

from ..algorithms.function_words import candidates, columns_of, judge, second_look
from ..algorithms.network import Network
from ..algorithms.profiles import Profiles
from ..algorithms.word_features import own_features
from ..components.function_words import KIND
from ..words import saving
from ..words.arrays import Array, offsets_of, owners, ranges
from ..words.lexicon import Lexicon
from ..words.tokens import Tokens
from .network import fit_network

FUNCTION_TAGS = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ")
CONTENT_TAGS = ("ADJ", "NOUN", "PROPN", "VERB")
# How many stretches of each size, in tokens, a treebank gives.
_STRETCHES = {40: 30, 100: 20, 300: 10, 1_000: 6, 3_000: 3, 10_000: 3, 20_000: 1, 60_000: 1}
_DOCUMENT_SIZES = (20, 150, 1_000, 100_000)
_NETWORK: dict[str, Any] = {"hidden": (32,), "epochs": 4, "penalty": 0.5}
_NEITHER, _CONTENT, _FUNCTION = range(3)
_LOWERED = 0.15  # the share of stretches that lose their capitals


@dataclass(eq=False)
class Examples:
    """The judged words of one treebank's stretches."""

    profiles: Profiles
    rows: Array
    features: dict[str, Array]
    classes: Array
    weights: Array


def train_function_words(folder: Path, output: Path, seed: int = 0) -> None:
    """Each .jsonl file in `folder` is a treebank: a document a line, with parallel "words" and "upos"."""
    paths = sorted(Path(folder).glob("*.jsonl"))
    if not paths:
        raise ValueError(f"{folder} holds no .jsonl treebanks to train on.")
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
    words, tags = _read_treebank(path)
    lexicon, random = Lexicon(), np.random.default_rng(seed)
    cased, lowered = (lexicon.form_ids.numbers(forms) for forms in (words, [word.lower() for word in words]))
    sizes = np.repeat(list(_STRETCHES), list(_STRETCHES.values())).clip(max=len(words))
    places = ranges(random.integers(len(words) - sizes + 1), sizes)
    forms = np.where((random.random(len(sizes)) < _LOWERED).repeat(sizes), lowered[places], cased[places])
    bounds = offsets_of(sizes)
    starts = [np.arange(*bounds[i : i + 2], random.choice(_DOCUMENT_SIZES)) for i in range(len(sizes))]
    tokens = Tokens(lexicon, forms, np.concatenate([*starts, bounds[-1:]]))
    profiles, rows = Profiles.of_groups(tokens, owners(offsets_of(list(map(len, starts)))))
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
    weights = np.full(len(judged), 1 / max(1, (winners == _FUNCTION).sum()))
    return Examples(profiles, judged, own_features(profiles, judged), winners, weights)


def _read_treebank(path: Path) -> tuple[list[str], Array]:
    words: list[str] = []
    tags: list[str] = []
    for number, document in enumerate(srsly.read_jsonl(path), 1):
        pair = [document.get(key) for key in ("words", "upos")] if isinstance(document, dict) else [None]
        if not all(isinstance(items, list) and all(isinstance(item, str) for item in items) for items in pair):
            raise ValueError(f'Document {number} of {path} needs "words" and "upos", each a list of strings.')
        if len(document["words"]) != len(document["upos"]):
            raise ValueError(f'Document {number} of {path} has not as many "upos" as "words".')
        words += document["words"]
        tags += document["upos"]
    if not words:
        raise ValueError(f"{path} holds no words.")
    return words, np.array(tags)
