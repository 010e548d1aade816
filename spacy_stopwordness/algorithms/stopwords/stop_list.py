"""A ranking of a corpus's words, and the stop list at its top."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array, run_offsets
from ...words.counts import Counts
from ...words.lexicon import normalize
from ..measures import Measure
from ..network import Network
from .cutoffs import Cutoff


@dataclass(eq=False)
class Ranking:
    """Parallel, most stop-like first. Ties go to the more frequent word, then by code point."""

    words: list[str]
    scores: Array
    frequencies: Array

    @classmethod
    def of(cls, counts: Counts, scores: Array) -> "Ranking":
        order = np.lexsort((-counts["frequency"], -scores))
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
