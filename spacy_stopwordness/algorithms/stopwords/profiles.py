"""What is known of the words of one corpus, or of many small ones at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...words.arrays import Array, offsets_of, owners, ranges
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
        keys = corpus_of_document[owners(words.offsets)].astype(np.int64) << 32 | words.ids
        keys, rows, frequency = np.unique(keys, return_inverse=True, return_counts=True)
        forms = np.empty(len(keys), np.int64)
        forms[rows] = tokens.forms[words.is_word]
        spelling = tokens.lexicon.column("spelling", lambda new: _spell([normalize(f, lang) for f in new]), _SPELLING)
        offsets = offsets_of(np.unique(keys >> 32, return_counts=True)[1])
        tables = count_behaviour(tokens, rows, len(keys)), mask_neighbours(tokens, rows, len(keys))
        return cls(offsets, frequency, spelling.take(forms), *tables), rows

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
        groups = self.corpus[rows].astype(np.int64)
        for place in range(letters):
            if place == 2:  # 64 bits hold a corpus and two letters
                groups = np.unique(groups, return_inverse=True)[1]
            groups = groups << 21 | self.spelling[edge][rows, place]
        return np.unique(groups, return_inverse=True)[1]


def _spell(words: list[str]) -> Array:
    spelling = np.empty(len(words), _SPELLING)
    spelling["length"] = list(map(len, words))
    for edge, texts in (("start", words), ("end", [word[::-1] for word in words])):
        spelling[edge] = np.array(texts, f"U{AFFIX_LETTERS}").view("u4").reshape(-1, AFFIX_LETTERS)
    return spelling


class Spectrum:
    """How many words of each corpus have each frequency, the highest first."""

    def __init__(self, profiles: Profiles) -> None:
        keys = profiles.corpus.astype(np.int64) << 40 | ((1 << 40) - 1 - profiles.frequency)
        keys, self._of_row, self._words = np.unique(keys, return_inverse=True, return_counts=True)
        corpus, self._frequency = keys >> 40, ~keys & (1 << 40) - 1
        self._first, self._end = corpus.searchsorted(corpus), corpus.searchsorted(corpus, "right")
        self._size = profiles.totals(profiles.frequency)[corpus]

    def words_above(self, rows: Array) -> Array:
        return self._above(self._words)[self._of_row[rows]]

    def tokens_above(self, rows: Array) -> Array:
        return self._above(self._words * self._frequency)[self._of_row[rows]]

    def variety(self, rows: Array) -> Array:
        """The power v for which n ** v different words turn up in n random draws, n being the row's frequency."""
        wanted, places = np.unique(self._of_row[rows], return_inverse=True)
        spans = (self._end - self._first)[wanted]
        draws, drawn = np.maximum(self._frequency[wanted], 2), ranges(self._first[wanted], spans)
        seen = 1 - (1 - self._frequency[drawn] / self._size[drawn]) ** draws.repeat(spans)
        different = np.bincount(owners(offsets_of(spans)), seen * self._words[drawn], len(wanted))
        return (np.log(different) / np.log(draws))[places]

    def _above(self, values: Array) -> Array:
        passed = offsets_of(values)
        return passed[:-1] - passed[self._first] + values / 2  # half of the ties
