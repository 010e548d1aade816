"""A user's own lists of phrases, as keys: synonyms, phrases to leave out, and the only ones that are wanted."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...languages import shapes as s
from ...words.arrays import Array, lengths_of, offsets_of, owners
from ...words.prose import UNSPACED_LANGUAGES
from .keys import SpanKeys, hash_texts
from .spans import Renaming, Vocabulary
from .spelling import keys_of
from .units import Units

# Gives the phrases as documents: as they are written and, under lemma grouping, again with their lemmas.
Reading = Callable[[list[str]], Sequence[Units]]
_KEY_WORD = re.compile(r"[^ ]+ ?")
_KEY_CHARACTER = re.compile(r"[!-~]+ ?|. ?")


@dataclass
class PhraseLists:
    synonyms: Renaming
    names: dict[int, str]  # the readable key of each group of synonyms
    excluded: Array  # sorted
    wanted: Vocabulary | None  # found whatever their tags: the vocabulary, or else the synonyms

    @classmethod
    def of(
        cls, synonyms: list[list[str]], exclude: list[str], vocabulary: list[str] | None, read: Reading
    ) -> "PhraseLists":
        synonyms = [group for group in synonyms if group]
        entries = [phrase for group in synonyms for phrase in group]
        readings = read(entries) if entries else []
        keys, offsets = _keys(readings), offsets_of(lengths_of(synonyms))
        leaders = offsets[:-1]
        renaming = Renaming.of(keys.ravel(), np.tile(keys[0][leaders[owners(offsets)]], len(keys)))
        names = dict(zip(keys[0][leaders].tolist(), [*_key_texts(readings[:1])[leaders]], strict=True))

        unwanted = read(exclude) if exclude else []
        excluded = np.concatenate([_keys(unwanted).ravel(), *map(_keys_without_stop_words, unwanted)])
        # Excluding a phrase excludes its synonyms, since they are one keyphrase.
        excluded = np.union1d(excluded, renaming.new[np.isin(renaming.old, excluded)])
        if vocabulary is None:
            return cls(renaming, names, excluded, _vocabulary(readings) if readings else None)

        listed = read(vocabulary)
        listed_keys, all_synonyms = _keys(listed).ravel(), keys.ravel().copy()
        renaming.apply(listed_keys)
        renaming.apply(all_synonyms)
        excluded = np.union1d(excluded, np.setdiff1d(all_synonyms, listed_keys))
        return cls(renaming, names, excluded, _vocabulary([*listed, *readings]))


def check_entries(exclude: list[str], vocabulary: list[str] | None) -> None:
    if vocabulary == []:
        raise ValueError("vocabulary is empty, so no phrase could be found. Give it some, or set it to null.")
    for entry in exclude:
        if entry.strip() and not any(map(str.isalnum, entry)):
            raise ValueError(f"{entry!r} in exclude can never match, since it holds no word.")


def _keys(readings: Sequence[Units]) -> Array:
    """A row for each reading."""
    rows = [units.keys(units.offsets[:-1], units.offsets[1:]) for units in readings]
    return np.array(rows) if rows else np.zeros((1, 0), np.uint64)


def _key_texts(readings: Sequence[Units]) -> Array:
    return np.array(
        [key for units in readings for key in keys_of(units, units.offsets[:-1], units.offsets[1:])], object
    )


def _keys_without_stop_words(units: Units) -> Array:
    """No phrase opens with an article or ends in a sign, so "the kiln." must mean "kiln"."""
    is_filler = ~units.has(s.WORD | s.NUMBER) | units.has(s.STOP) & ~units.has(s.OPENER) & units.has(s.LISTED)
    places = np.flatnonzero(~is_filler)
    firsts, ends = places.searchsorted(units.offsets[:-1]), places.searchsorted(units.offsets[1:])
    return units.keys(places[firsts[firsts < ends]], places[ends[firsts < ends] - 1] + 1)


def _vocabulary(readings: Sequence[Units]) -> Vocabulary:
    """A text may spell "dataset" as two words, so the beginnings are those of the key and not of the entry."""
    pattern = _KEY_CHARACTER if readings[0].language.lang in UNSPACED_LANGUAGES else _KEY_WORD
    parts = [pattern.findall(key)[:-1] for key in _key_texts(readings)]
    offsets = offsets_of(lengths_of(parts))
    hashes = SpanKeys(hash_texts([part for key in parts for part in key]))
    beginnings = hashes(offsets[:-1][owners(offsets)], np.arange(1, offsets[-1] + 1))
    return Vocabulary(np.unique(np.concatenate([_keys([units])[0] for units in readings])), np.unique(beginnings))
