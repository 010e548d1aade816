"""Scores for every word of every text in a batch, from where in its text the word stands."""

from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array, offsets_of, owners, run_offsets
from ...words.tokens import Words
from .boxes import fractality, ring_gaps

MEASURES = ("combined", "fractality", "c_value", "entropy")
_DECIMALS = 9  # so that rounding error breaks no tie


@dataclass
class Occurrences:
    """A group is one word in one document. Its occurrences are the entries `offsets[g]:offsets[g + 1]`."""

    places: Array  # for each occurrence, among the batch's words
    positions: Array  # for each occurrence, among its document's words
    offsets: Array
    words: Array  # this and the rest: for each group
    documents: Array
    counts: Array
    lengths: Array  # of the group's document, in words

    @classmethod
    def of(cls, words: Words) -> "Occurrences":
        keys = words.ids.astype(np.int64) << 32 | np.arange(len(words.ids))
        keys.sort()
        places = keys & 0xFFFFFFFF
        documents = owners(words.offsets)[places]
        offsets = run_offsets(keys - places + documents)
        positions = places - words.offsets[documents]
        firsts = offsets[:-1]
        lengths = np.diff(words.offsets)[documents[firsts]]
        return cls(places, positions, offsets, keys[firsts] >> 32, documents[firsts], np.diff(offsets), lengths)

    def best_first(self, scores: Array) -> Array:
        """The groups by document and score. Ties go to the more frequent word, then to the earlier."""
        return np.lexsort((self.places[self.offsets[:-1]], -self.counts, -scores, self.documents))


def score(found: Occurrences, measure: str, parts: int) -> Array:
    """One of `MEASURES` for each group. `parts` is the entropy's."""
    if measure == "entropy":
        scores = _entropy(found, parts)
    elif measure == "c_value":
        scores = _c_value(found)
    else:
        scores = fractality(found.positions, found.offsets, found.lengths)
        if measure == "combined":
            scores *= np.log(found.counts)
    return scores.round(_DECIMALS) + 0.0  # no negative zero


def _c_value(found: Occurrences) -> Array:
    """Carpena and others (2009). The constants hold for as many gaps as occurrences, which the ring gives."""
    counts, lengths = found.counts, found.lengths
    gaps = ring_gaps(found.positions, found.offsets, lengths)
    squares = np.bincount(owners(found.offsets), gaps**2, len(counts))
    variance = np.maximum(squares * counts / lengths**2 - 1, 0)  # of the gaps over their mean
    sigma = np.sqrt(variance * lengths / np.maximum(lengths - counts, 1))
    values = (sigma - (2 * counts - 1) / (2 * counts + 2)) * np.sqrt(counts) * (1 + 2.8 * counts**-0.865)
    return np.where((counts > 1) & (counts < lengths), values, 0.0)


def _entropy(found: Occurrences, parts: int) -> Array:
    """Herrera and Pury (2008), over parts that differ in length by one word at most."""
    groups = owners(found.offsets).astype(np.int64)
    cells = run_offsets(groups * parts + found.positions * parts // found.lengths[groups])
    groups = groups[cells[:-1]]
    shares = np.diff(cells) / found.counts[groups]
    entropy = np.bincount(groups, -shares * np.log(shares), len(found.counts))
    return found.counts * (np.log(parts) - entropy) * 2 / (parts - 1)


def weighted_counts(found: Occurrences, characters: Array, has_stop_list: bool) -> Array:
    """Counts, discounted for words that are short for their text, as function words are in any language.

    `characters` is the length of each group's word. Without a list the discount must do all the work, so it is steep.
    """
    full_length, steepness = (1.0, 2) if has_stop_list else (1.2, 6)
    means = np.bincount(found.documents, characters * found.counts)[found.documents] / found.lengths
    return (found.counts * np.minimum(characters / (full_length * means), 1) ** steepness).round(_DECIMALS)


def select(found: Occurrences, scores: Array, allowed: Array, top: int | None) -> Array:
    """The best `top` allowed groups of each document, in order."""
    order = found.best_first(scores)
    order = order[allowed[order]]
    if top is None:
        return order
    documents = found.documents[order]
    return order[np.arange(len(order)) - offsets_of(np.bincount(documents))[documents] < top]


def shared_ranks(scores: Array) -> Array:
    """For falling scores, ranks from 1 in which equal scores share the best: 1, 2, 2, 4."""
    ties = run_offsets(scores)
    return (ties[:-1] + 1).repeat(np.diff(ties))
