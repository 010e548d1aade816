"""What is known of the words of one corpus, or of many small ones at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...words.arrays import Array, offsets_of, owners, ranges, run_offsets
from ...words.behaviour import count_behaviour, mask_neighbours
from ...words.counts import Counts
from ...words.lexicon import normalize
from ...words.tokens import Tokens

AFFIX_LETTERS = 3
_SPELLING = np.dtype([("length", "i4"), ("start", "u4", AFFIX_LETTERS), ("end", "u4", AFFIX_LETTERS)])


@dataclass(eq=False)
class Profiles:
    """A row for each word of each corpus. Corpus `i` has the rows `offsets[i]:offsets[i + 1]`, and at least one."""

    offsets: Array
    frequency: Array
    spelling: Array  # the length, and the code points of the first and the last letters, from the edge inwards
    behaviour: Array
    neighbours: Array

    @classmethod
    def of_corpus(cls, counts: Counts) -> "Profiles":
        offsets = np.array([0, len(counts.words)])
        return cls(offsets, counts["frequency"], _spell(counts.words), counts["behaviour"], counts["neighbours"])

    @classmethod
    def of_groups(cls, tokens: Tokens, corpus_of_document: Array) -> tuple["Profiles", Array]:
        """The profiles of a batch whose documents belong to several corpora, and the row of each of its words."""
        words, lang = tokens.words, tokens.lexicon.lang
        corpus_of_token = corpus_of_document[owners(words.offsets)]
        corpus_of_row, _, row_of_token, frequency = _distinct_pairs(corpus_of_token, words.ids)
        offsets = run_offsets(corpus_of_row)

        # All the forms of a word have its spelling, so any of them serves.
        form_of_row = np.empty(len(frequency), np.int64)
        form_of_row[row_of_token] = tokens.forms[words.is_word]
        spelling = tokens.lexicon.column("spelling", lambda new: _spell([normalize(f, lang) for f in new]), _SPELLING)

        behaviour = count_behaviour(tokens, row_of_token, len(frequency))
        neighbours = mask_neighbours(tokens, row_of_token, len(frequency))
        return cls(offsets, frequency, spelling.take(form_of_row), behaviour, neighbours), row_of_token

    @cached_property
    def corpus(self) -> Array:
        return owners(self.offsets)

    @cached_property
    def size(self) -> Array:
        """For each row, the number of words in its corpus."""
        return self.totals(self.frequency)[self.corpus]

    def totals(self, values: Array) -> Array:
        """The sum of whole numbers over each corpus."""
        return np.add.reduceat(values, self.offsets[:-1])

    def affix_groups(self, rows: Array, edge: str, letters: int) -> Array:
        """A number for each of `rows`, the same for words of one corpus with the same letters at that edge."""
        groups = self.corpus[rows]
        for place in range(letters):
            _, _, groups, _ = _distinct_pairs(groups, self.spelling[edge][rows, place])
        return groups


def _distinct_pairs(firsts: Array, seconds: Array) -> tuple[Array, Array, Array, Array]:
    """The distinct pairs in rising order, as two arrays; which of them each given pair is; and their counts."""
    base = int(seconds.max(initial=0)) + 1
    pairs, numbers, counts = np.unique(
        firsts.astype(np.int64) * base + seconds, return_inverse=True, return_counts=True
    )
    return pairs // base, pairs % base, numbers, counts


def _spell(words: list[str]) -> Array:
    spelling = np.empty(len(words), _SPELLING)
    spelling["length"] = list(map(len, words))
    for edge, texts in (("start", words), ("end", [word[::-1] for word in words])):
        spelling[edge] = np.array(texts, f"U{AFFIX_LETTERS}").view("u4").reshape(-1, AFFIX_LETTERS)
    return spelling


class Spectrum:
    """How many words of each corpus have each frequency. Those that share one are a band; the highest comes first."""

    def __init__(self, profiles: Profiles) -> None:
        highest = profiles.frequency.max()
        corpus, below_highest, band_of_row, n_words = _distinct_pairs(profiles.corpus, highest - profiles.frequency)
        self._band_of_row = band_of_row
        # For each band:
        self._frequency = highest - below_highest
        self._n_words = n_words
        self._corpus_size = profiles.totals(profiles.frequency)[corpus]
        self._first_of_corpus = corpus.searchsorted(corpus)
        self._bands_in_corpus = np.bincount(corpus)[corpus]

    def words_above(self, rows: Array) -> Array:
        """How many words of each row's corpus are more frequent."""
        return self._sum_above(self._n_words)[self._band_of_row[rows]]

    def tokens_above(self, rows: Array) -> Array:
        """How often those words occur."""
        return self._sum_above(self._n_words * self._frequency)[self._band_of_row[rows]]

    def variety(self, rows: Array) -> Array:
        """The power v for which n ** v different words turn up in n random draws, n being the row's frequency."""
        bands, band_of_row = np.unique(self._band_of_row[rows], return_inverse=True)
        n_draws = np.maximum(self._frequency[bands], 2)
        # Each of these bands draws from every band of its corpus.
        n_sources = self._bands_in_corpus[bands]
        drawer, source = owners(offsets_of(n_sources)), ranges(self._first_of_corpus[bands], n_sources)
        chance_in_one_draw = self._frequency[source] / self._corpus_size[source]
        chance_in_any_draw = 1 - (1 - chance_in_one_draw) ** n_draws[drawer]
        n_different = np.bincount(drawer, chance_in_any_draw * self._n_words[source], len(bands))
        return (np.log(n_different) / np.log(n_draws))[band_of_row]

    def _sum_above(self, values: Array) -> Array:
        """For each band, the sum over the higher bands of its corpus. Its own words are ties, and count half."""
        before = offsets_of(values)[:-1]
        return before - before[self._first_of_corpus] + values / 2
