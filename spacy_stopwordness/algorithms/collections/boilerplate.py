"""Footers, running heads, greetings and labels: sentences that a corpus repeats word for word."""

import numpy as np

from ...words.arrays import Array, find, run_offsets
from .tally import Tally
from .transcript import AFTER_COLON, CONTENT, STARTS_SENTENCE, Stretch, Transcript

_SHORT = 60  # units. Many people write "Card stolen.", but a longer text that comes again is a copy.


class Boilerplate:
    """A label before a colon counts as a sentence. Sentences that differ only in numbers or stop words are the same."""

    def __init__(self, transcript: Transcript) -> None:
        self._n_documents = transcript.n_documents
        counts = Tally.total(map(_occurrences, transcript))
        repeated = counts[counts.sums > 1]
        self._repeated = repeated[repeated.keys.argsort()]

    def discounts(self, stretch: Stretch) -> Array:
        """For each unit, up to 1. That is what a short document's least repeated sentence always has."""
        starts, hashes = _sentences(stretch)
        places, is_repeated = find(hashes, self._repeated.keys)
        counts = np.ones(len(starts))
        counts[is_repeated] = self._repeated.sums.take(places[is_repeated])
        originality = (1 - np.minimum(counts, self._n_documents) / (self._n_documents + 1)) ** 2 / np.sqrt(counts)
        documents = stretch.documents.take(starts)
        runs = run_offsets(documents)
        best = np.maximum.reduceat(originality, runs[:-1]).repeat(np.diff(runs))
        originality /= np.where(np.diff(stretch.offsets).take(documents) < _SHORT, best, np.sqrt(counts))
        return originality.repeat(np.diff(starts, append=len(stretch.words)))


def _sentences(stretch: Stretch) -> tuple[Array, Array]:
    """Where each starts, and its hash."""
    starts = stretch.has(STARTS_SENTENCE | AFTER_COLON).nonzero()[0]
    hashes = stretch.word_hashes["hash"].take(stretch.words) * stretch.has(CONTENT)
    return starts, np.add.reduceat(hashes ^ hashes >> np.uint64(29), starts)


def _occurrences(stretch: Stretch) -> Tally:
    starts, hashes = _sentences(stretch)
    return Tally(hashes, np.ones(len(starts), np.int64), starts)
