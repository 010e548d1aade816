"""A phrase's identity. Its key is the base forms of its words, and a 64-bit polynomial hash of that stands for it.

The hash of any span then costs two lookups.
"""

import numpy as np

from ...languages.rules import LanguageRules
from ...languages.shapes import MAX_WORD_LENGTH
from ...words.arrays import Array, lengths_of
from ...words.hashes import powers
from ...words.lexicon import Lexicon
from ...words.prose import UNSPACED_LANGUAGES

HASH = np.dtype([("hash", "u8"), ("size", "i8")])
_MAX_SIZE = 48
_POWERS, _INVERSE_POWERS = powers(_MAX_SIZE + 1)
_SPREAD = np.uint64(0xD6E8FEB86659FD93)


def parts_of(language: LanguageRules, words: list[str], inflected: bool) -> list[str]:
    """What each word adds to a key: its base form, or else itself, and the space that follows."""
    words = [word[:MAX_WORD_LENGTH].lstrip("#") or "#" for word in words]
    bases = language.inflector.base_forms(words) if inflected else [word.replace("-", " ") for word in words]
    if language.lang in UNSPACED_LANGUAGES:  # so that a key does not depend on where a segmenter cuts
        return [base + " " * base.isascii() for base in bases]
    return [base + " " for base in bases]


def key_parts(language: LanguageRules, lexicon: Lexicon, inflected: bool) -> Array:
    """For each form id."""
    return language.column(lexicon, "key part", lambda words: parts_of(language, words, inflected), object)


def key_hashes(language: LanguageRules, lexicon: Lexicon, inflected: bool) -> Array:
    """For each form id, the hash of its key part."""

    def describe(forms: list[str]) -> Array:
        first = lexicon.form_ids[forms[0]]
        return hash_texts(key_parts(language, lexicon, inflected)[first : first + len(forms)].tolist())

    return lexicon.column("key hash", describe, HASH)


def family_hashes(language: LanguageRules, lexicon: Lexicon, inflected: bool) -> Array:
    """For each form id, the hash of its Snowball stem, which related words share, without spaces and hyphens.

    Document frequencies are saved by these, so changing them changes the saved format.
    """

    def describe(words: list[str]) -> Array:
        words = [
            word[:MAX_WORD_LENGTH].replace(".", "") if word[-1:] == "." else word[:MAX_WORD_LENGTH] for word in words
        ]
        stem = language.inflector.stems if inflected else list
        stems = [s if w.isalpha() else "".join(stem(w.split("-"))) for w, s in zip(words, stem(words), strict=True)]
        return hash_texts([stem.replace(" ", "") for stem in stems])

    return language.column(lexicon, "family hash", describe, HASH)


def hash_texts(texts: list[str], longest: int = _MAX_SIZE) -> Array:
    """The hash and the size of each text, which is cut at `longest` characters."""
    hashes = np.empty(len(texts), HASH)
    hashes["size"] = sizes = np.minimum(lengths_of(texts), longest)
    width = np.maximum.reduce(sizes, initial=1)
    hashes["hash"] = np.array(texts, f"U{width}").view(np.uint32).reshape(-1, width) @ _POWERS[1 : width + 1]
    return hashes


class SpanKeys:
    """The hash of any run of items, given the hash and the size of each."""

    def __init__(self, items: Array) -> None:
        self._sums, self._back = np.ones((2, len(items) + 1), np.uint64)
        sizes = items["size"].copy()
        np.multiply.accumulate(_POWERS.take(sizes), out=self._back[1:])
        self._sums[0] = 0
        np.add.accumulate(items["hash"] * self._back[:-1], out=self._sums[1:])
        np.multiply.accumulate(_INVERSE_POWERS.take(sizes), out=self._back[1:])

    def __call__(self, starts: Array, ends: Array) -> Array:
        keys = self._sums.take(ends)
        keys -= self._sums.take(starts)
        keys *= self._back.take(starts)
        return keys


def within(documents: Array, keys: Array) -> Array:
    """Keys that are equal only inside one document."""
    return keys + documents.astype(np.uint64) * _SPREAD
