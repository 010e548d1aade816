"""A small part-of-speech tagger: a linear model over the spelling of a word and of two neighbours on each side."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from .. import saving
from ..words.arrays import Array, offsets_of
from ..words.lexicon import Lexicon
from ..words.tokens import UNIVERSAL_TAGS
from .spelling import TRAITS, traits_of

KIND = "tagger"
FOLDER = Path(__file__).parent.parent / "data" / "taggers"
N_TAGS = len(UNIVERSAL_TAGS) - 1
HASH_BITS = 16
STEPS = 8  # weights are whole numbers: this many make a factor of e in the odds
OUTSIDE = -1

_NEAR = ("word", "shape", "last1", "last2", "last3")
_FAR = ("word", "shape", "last2")
WINDOW = (_FAR, _NEAR, TRAITS, _NEAR, _FAR)
PLACE_OFFSETS = offsets_of(list(map(len, WINDOW))).tolist()
_REACH = len(WINDOW) // 2
_PLACES = np.arange(len(WINDOW))[:, None]
_TRAIT_ROWS = np.array([TRAITS.index(trait) for traits in WINDOW for trait in traits])
_SALTS = np.arange(1, len(_TRAIT_ROWS) + 1, dtype=np.uint64)[:, None] * np.uint64(0xD6E8FEB86659FD93)
_MIXER = np.uint64(0xBF58476D1CE4E5B9)
_ODDS = np.rint(np.exp(-np.arange(10 * STEPS) / STEPS) * 4096).astype(np.float32)
_SCORES = np.dtype((np.void, len(WINDOW) * N_TAGS))
_AT_ONCE = 2048
_SAME_MODEL = {"no": "nb", "nn": "nb"}


def features_of(forms: list[str]) -> Array:
    """Rows of the weights, with a column for each form. PLACE_OFFSETS divides them among the places of the window."""
    hashes = (traits_of(forms).take(_TRAIT_ROWS, axis=0) + _SALTS) * _MIXER
    hashes ^= hashes >> np.uint64(32)
    return (hashes * _MIXER >> np.uint64(64 - HASH_BITS)).view(np.int64)


def windows_of(forms: Array, opens: Array) -> Array:
    """A column for each token: the forms around it, with OUTSIDE beyond the ends of its paragraph."""
    places = np.add.accumulate(opens * _REACH + 1) - 1
    padded = np.full(places[-1] + len(WINDOW), OUTSIDE)
    padded[places + _REACH] = forms
    return padded.take(places + _PLACES)


class Tagger:
    """Gives each token a probability for each Universal Dependencies tag."""

    def __init__(self, lang: str, weights: Array) -> None:
        self.lang = lang
        self.weights = weights
        self._edge = self._scores_of([""]).view(np.int8).reshape(len(WINDOW), N_TAGS)

    def probabilities(self, lexicon: Lexicon, forms: Array, opens: Array) -> Array:
        """A row for each token and a column for each of UNIVERSAL_TAGS, in 255ths."""
        result = np.zeros((len(forms), len(UNIVERSAL_TAGS)), np.uint8)
        if not len(forms):
            return result
        table = lexicon.column("tag scores", self._scores_of, _SCORES, key=self).view(np.int8).reshape(-1, N_TAGS)
        windows = windows_of(forms, opens)
        for at in range(0, len(forms), _AT_ONCE):
            window = windows[:, at : at + _AT_ONCE]
            parts = table.take(window * len(WINDOW) + _PLACES, axis=0)
            places, tokens = (window == OUTSIDE).nonzero()
            parts[places, tokens] = self._edge[places]
            scores = np.add.reduce(parts, axis=0, dtype=np.int16).T.copy()
            # The odds are whole numbers, so their sum is exact in whatever order it is taken.
            odds = _ODDS.take(np.maximum.reduce(scores) - scores, mode="clip")
            odds *= 255 / np.add.reduce(odds)
            result[at : at + _AT_ONCE, 1:] = np.rint(odds, out=odds).T
        return result

    def _scores_of(self, forms: list[str]) -> Array:
        """What each form says of the tag, from each place in the window."""
        scores = np.empty((len(forms), len(WINDOW), N_TAGS), np.int16)
        for at in range(0, len(forms), _AT_ONCE):
            weights = self.weights.take(features_of(forms[at : at + _AT_ONCE]), axis=0)
            for place, (first, end) in enumerate(pairwise(PLACE_OFFSETS)):
                scores[at : at + _AT_ONCE, place] = np.add.reduce(weights[first:end], dtype=np.int16)
        return np.minimum(np.maximum(scores, -128), 127).astype(np.int8).reshape(-1).view(_SCORES)

    def to_dict(self) -> dict[str, Any]:
        places = np.flatnonzero(self.weights)
        return {"lang": self.lang, "used": np.packbits(self.weights != 0), "weights": self.weights.take(places)}

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> "Tagger":
        weights = np.zeros(N_TAGS << HASH_BITS, np.int8)
        weights[np.unpackbits(content["used"]).view(bool)] = content["weights"]
        return cls(content["lang"], weights.reshape(-1, N_TAGS))

    def to_disk(self, path: str | Path) -> None:
        saving.write(KIND, path, self.to_dict())


def read_tagger(path: str | Path) -> Tagger:
    """The tagger that `stopwordness train --tagger` or `Tagger.to_disk` wrote."""
    return Tagger.from_dict(saving.read(KIND, path))


def builtin_languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.msgpack"))


@cache
def builtin_tagger(lang: str) -> Tagger | None:
    """The package's tagger for a language code, or None if it has none."""
    if lang in _SAME_MODEL:
        return builtin_tagger(_SAME_MODEL[lang])
    return read_tagger(FOLDER / f"{lang}.msgpack") if lang in builtin_languages() else None
