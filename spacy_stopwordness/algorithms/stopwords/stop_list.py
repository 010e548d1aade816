"""A ranking of a corpus's words, and the stop list at its top."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...languages.stop_lists import function_words_among
from ...words.arrays import Array, run_offsets
from ...words.counts import Counts
from ...words.lexicon import normalize
from ..measures import Measure
from ..network import Network
from .cutoffs import Cutoff
from .function_words import foreign_function_words


@dataclass(eq=False)
class Ranking:
    """Parallel, most stop-like first. Ties go to the more frequent word, then by code point."""

    words: list[str]
    scores: Array
    frequencies: Array

    @classmethod
    def of(cls, counts: Counts, scores: Array) -> "Ranking":
        order = _best_first(scores, counts["frequency"])
        return cls([counts.words[row] for row in order.tolist()], scores[order], counts["frequency"][order])

    def stopwordness(self) -> dict[str, float]:
        """For each word, the share of the corpus's tokens whose words score no higher."""
        ties = run_offsets(self.scores)
        from_here_on = self.frequencies[::-1].cumsum()[::-1]
        shares = from_here_on[ties[:-1]].repeat(np.diff(ties)) / self.frequencies.sum()
        return dict(zip(self.words, shares.tolist(), strict=True))

    def cut(self, cutoff: Cutoff) -> list[str]:
        """The words above the cutoff. One that occurs once is no stop word, whatever its score."""
        size = cutoff(self.scores) if self.words else 0
        return [self.words[row] for row in np.flatnonzero(self.frequencies[:size] > 1)]


@dataclass(eq=False)
class Learned:
    """All that a corpus taught."""

    counts: Counts
    scores: Array
    ranking: Ranking
    words: list[str]  # those above the cutoff
    function_words: list[str]  # of the whole corpus; empty if the network did not judge it

    def to_dict(self) -> dict[str, Any]:
        return {"scores": self.scores, "words": self.words, "function_words": self.function_words}

    @classmethod
    def from_dict(cls, saved: dict[str, Any], counts: Counts, lang: str) -> "Learned":
        """Spellings that an earlier release counted apart become one word, with the best of their scores."""
        joined, scores = counts.in_language(lang), saved["scores"]
        if joined.words != counts.words:
            scores = np.full(len(joined.words), -np.inf)
            rows = [bisect_left(joined.words, normalize(word, lang)) for word in counts.words]
            np.maximum.at(scores, rows, saved["scores"])
        lists = (dict.fromkeys(normalize(word, lang) for word in saved[name]) for name in ("words", "function_words"))
        return cls(joined, scores, Ranking.of(joined, scores), *map(list, lists))

    @cached_property
    def learned_function_words(self) -> frozenset[str]:
        """Those of `words` that are function words in any language of the corpus."""
        own = self.function_words or function_words_among(self.words, self.counts.lang or "")
        return foreign_function_words(self.counts, self.words).union(set(own).intersection(self.words))

    def ranked(self, words: Iterable[str]) -> list[str]:
        """Those of the words that the corpus has, in the order of the ranking."""
        rows = self.counts.rows_of(words)
        order = _best_first(self.scores[rows], self.counts["frequency"][rows])
        return [self.counts.words[row] for row in rows[order].tolist()]

    def shares(self, kept: Collection[str]) -> dict[str, float]:
        n_tokens = self.counts.n_tokens
        return {word: self.counts.frequency_of(word) / n_tokens for word in self.words if word not in kept}


def _best_first(scores: Array, frequencies: Array) -> Array:
    return np.lexsort((-frequencies, -scores))


def score_words(counts: Counts, measure: Measure, network: Network | None = None) -> Array:
    scores = np.asarray(measure.score(counts, network) if measure.trained else measure.score(counts), float)
    if scores.shape != (len(counts.words),) or not np.isfinite(scores).all():
        raise ValueError(f"A measure must give one finite number for each of the {len(counts.words):,} words.")
    return scores


def compare_lists(
    stop_words: Collection[str], ranked: list[str], reference: Iterable[str], at: Iterable[int], lang: str = ""
) -> dict[str, float]:
    """Precision and recall of a list, and of the first n words of a ranking, against a reference list."""
    expected = {normalize(word, lang) for word in reference}
    if not expected:
        raise ValueError("The reference list is empty.")
    hits = len(expected.intersection(stop_words))
    figures = {"P": hits / max(1, len(stop_words)), "R": hits / len(expected)}
    figures["P+R"] = figures["P"] + figures["R"]
    for n in at:
        if n < 1:
            raise ValueError(f"P@n and R@n need an n of 1 or more, not {n}.")
        hits = len(expected.intersection(ranked[:n]))
        figures |= {f"P@{n}": hits / n, f"R@{n}": hits / len(expected)}
    return figures
