"""How often each word is of each part of speech, by a tagger."""

from typing import Protocol

import numpy as np

from .arrays import Array, shifted
from .behaviour import paragraph_starts
from .lexicon import Lexicon
from .tokens import UNIVERSAL_TAGS, Tokens

FUNCTION_TAGS = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ")
CERTAIN = 255  # a tagger's probabilities are whole numbers, up to this
_TAGS = {
    "function": FUNCTION_TAGS,
    "noun": ("NOUN", "PROPN"),
    "adjective": ("ADJ",),
    "verb": ("VERB",),
    "adverb": ("ADV", "INTJ"),
    "numeral": ("NUM",),
}
CLASSES = (*_TAGS, "compound")  # the last is a noun or an adjective that stands beside another


class Tagging(Protocol):
    def probabilities(self, lexicon: Lexicon, forms: Array, opens: Array) -> Array: ...


def classes_of(probabilities: Array) -> dict[str, Array]:
    """For each token, its probability of being in each class of tags."""
    by_tag = dict(zip(UNIVERSAL_TAGS, probabilities.T, strict=True))
    return {name: np.add.reduce([by_tag[tag] for tag in tags], dtype=np.int32) for name, tags in _TAGS.items()}


def count_classes(tokens: Tokens, tagger: Tagging) -> Array:
    """A row for each word of the lexicon, with the sum of its probabilities for each name in CLASSES."""
    words, opens = tokens.words, paragraph_starts(tokens)
    classes = classes_of(tagger.probabilities(tokens.lexicon, tokens.forms, opens))
    nominal = (classes["noun"] + classes["adjective"]) * words.is_word
    beside = np.maximum(shifted(nominal, 1, 0) * ~opens, shifted(nominal * ~opens, -1, 0))
    classes["compound"] = nominal * beside // CERTAIN
    sums = [np.bincount(words.ids, classes[name][words.is_word], len(words.vocabulary)) for name in CLASSES]
    return np.stack(sums, axis=1).astype(np.int64)
