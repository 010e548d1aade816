"""A small part-of-speech tagger: a linear model over the spelling of a word and of two neighbours on each side.

It also sees the usual tags of the word and its next neighbours, together. A form's usual tag is the one that its
spelling alone suggests, so all the work on letters is done once for each form.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from .. import saving
from ..words.arrays import Array, offsets_of
from ..words.lexicon import Lexicon
from ..words.tokens import UNIVERSAL_TAGS
from .files import DATA, SHARED_DATA
from .spelling import TRAITS, traits_of

KIND = "tagger"
FOLDER = DATA / "taggers"
N_TAGS = len(UNIVERSAL_TAGS) - 1
_HASH_BITS = 17
# After the hashed rows of the weights come those for usual tags: two kinds of pair, and the triple.
_PAIRS_BEFORE, _PAIRS_AFTER, _TRIPLES, N_ROWS = (
    (1 << _HASH_BITS) + offsets_of([N_TAGS**2, N_TAGS**2, N_TAGS**3])
).tolist()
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
_SCORES = np.dtype((np.void, len(WINDOW) * (1 + N_TAGS)))
_LONGEST_GAP = 255
_AT_ONCE = 1024


def features_of(forms: list[str]) -> Array:
    """Rows of the weights, with a column for each form. PLACE_OFFSETS divides them among the places of the window."""
    hashes = (traits_of(forms).take(_TRAIT_ROWS, axis=0) + _SALTS) * _MIXER
    hashes ^= hashes >> np.uint64(32)
    return (hashes * _MIXER >> np.uint64(64 - _HASH_BITS)).view(np.int64)


def windows_of(forms: Array, opens: Array) -> Array:
    """A column for each token: the forms around it, with OUTSIDE beyond the ends of its paragraph."""
    places = np.add.accumulate(opens * _REACH + 1) - 1
    padded = np.full(places[-1] + len(WINDOW), OUTSIDE)
    padded[places + _REACH] = forms
    return padded.take(places + _PLACES)


def usual_features(before: Array, own: Array, after: Array) -> list[Array]:
    """Rows of the weights for the usual tags of three tokens in a row."""
    pair = before * N_TAGS + own
    return [_PAIRS_BEFORE + pair, _PAIRS_AFTER + own * N_TAGS + after, _TRIPLES + pair * N_TAGS + after]


class Tagger:
    """Gives each token a probability for each Universal Dependencies tag.

    Get one from `builtin_tagger`, `read_tagger` or `training.tagger.train_tagger`.

    Parameters
    ----------
    lang : str
        The code of its language.
    weights : array of int8, of shape (N_ROWS, N_TAGS)

    Examples
    --------
    >>> builtin_tagger("en").tag(["They", "book", "a", "room"])
    ['PRON', 'VERB', 'DET', 'NOUN']
    """

    def __init__(self, lang: str, weights: Array) -> None:
        self.lang = lang
        self.weights = weights
        self._edge = self._scores_of([""]).view(np.int8).reshape(len(WINDOW), -1)
        self._triples = np.zeros((N_TAGS**3, 1 + N_TAGS), np.int16)
        for rows in usual_features(*np.indices((N_TAGS,) * 3).reshape(3, -1)):
            self._triples[:, 1:] += weights.take(rows, axis=0)

    def tag(self, words: Sequence[str]) -> list[str]:
        """The likeliest tag of each word of one paragraph."""
        lexicon = Lexicon(self.lang)
        shares = self.probabilities(lexicon, lexicon.form_ids.numbers(words), np.zeros(len(words), bool))
        return [UNIVERSAL_TAGS[tag] for tag in shares.argmax(axis=1)]

    def probabilities(self, lexicon: Lexicon, forms: Array, opens: Array) -> Array:
        """A row for each token and a column for each of UNIVERSAL_TAGS, in 255ths.

        `forms` are ids in `lexicon`. `opens` is true at the first token of each paragraph: no context crosses it.
        """
        by_tag = np.zeros((1 + N_TAGS, len(forms)), np.uint8)
        if not len(forms):
            return by_tag.T
        table = lexicon.column("tag scores", self._scores_of, _SCORES, key=self).view(np.int8).reshape(-1, 1 + N_TAGS)
        windows = windows_of(forms, opens)
        for at in range(0, len(forms), _AT_ONCE):
            rows = windows[:, at : at + _AT_ONCE] * len(WINDOW) + _PLACES
            parts = table.take(rows, axis=0)
            outside = (rows.ravel() < 0).nonzero()[0]
            parts.reshape(-1, 1 + N_TAGS)[outside] = self._edge.take(rows.take(outside), axis=0)
            scores = np.add.reduce(parts, dtype=np.int16)
            usual = parts[_REACH - 1 : _REACH + 2, :, 0].astype(np.intp)
            scores += self._triples.take((usual[0] * N_TAGS + usual[1]) * N_TAGS + usual[2], axis=0)
            scores = scores.T[1:].copy()
            # The odds are whole numbers, so their sum is exact in whatever order it is taken.
            odds = _ODDS.take(np.maximum.reduce(scores) - scores, mode="clip")
            odds *= 255 / np.add.reduce(odds)
            by_tag[1:, at : at + _AT_ONCE] = np.rint(odds, out=odds)
        return by_tag.T

    def _scores_of(self, forms: list[str]) -> Array:
        """For each form and each place in the window: its usual tag, then what it adds to each tag's score."""
        result = np.empty((len(forms), len(WINDOW), 1 + N_TAGS), np.int8)
        for at in range(0, len(forms), _AT_ONCE):
            weights = self.weights.take(features_of(forms[at : at + _AT_ONCE]), axis=0)
            scores = np.empty((len(WINDOW), *weights.shape[1:]), np.int16)
            for place, (first, end) in enumerate(pairwise(PLACE_OFFSETS)):
                np.add.reduce(weights[first:end], out=scores[place], dtype=np.int16)
            result[at : at + _AT_ONCE, :, 0] = scores[_REACH].argmax(axis=1)[:, None]
            result[at : at + _AT_ONCE, :, 1:] = scores.clip(np.int16(-128), np.int16(127)).swapaxes(0, 1)
        return result.reshape(-1).view(_SCORES)

    def to_dict(self) -> dict[str, Any]:
        """Most weights are 0, so the others are saved with the gaps between them, each of which fits a byte."""
        saved = self.weights.ravel() != 0
        numbers = np.arange(len(saved))
        saved |= (numbers - np.maximum.accumulate(numbers * saved)) % _LONGEST_GAP == 0
        places = saved.nonzero()[0]
        gaps = np.diff(places, prepend=0).astype(np.uint8)
        return {"lang": self.lang, "gaps": gaps, "weights": self.weights.take(places)}

    @classmethod
    def from_dict(cls, content: dict[str, Any]) -> "Tagger":
        weights = np.zeros(N_ROWS * N_TAGS, np.int8)
        weights[content["gaps"].cumsum(dtype=np.int64)] = content["weights"]
        return cls(content["lang"], weights.reshape(N_ROWS, N_TAGS))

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
    if lang in SHARED_DATA:
        return builtin_tagger(SHARED_DATA[lang])
    return read_tagger(FOLDER / f"{lang}.msgpack") if lang in builtin_languages() else None
