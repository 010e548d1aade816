"""Why each word is a stop word, or is not."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from ..algorithms.stopwords.cutoffs import tangent_point
from ..words.arrays import Array, run_offsets
from ..words.lexicon import normalize

BEYOND = 40  # words shown after the cut


@dataclass(eq=False)
class Curve:
    """The distinct scores in falling order, each with its first word. The first `cut` of them are above the cut."""

    scores: Array
    words: list[str]
    cut: int
    slope: float | None  # of the tangent at `cut`, in scores per step; None if something else made the cut

    @classmethod
    def of(cls, stops: Any) -> "Curve":
        counts, ranking, learned = stops.counts, stops.ranking, stops.learned_words
        scores = np.array([score for _, score in ranking])
        firsts = run_offsets(scores)[:-1]
        distinct = scores[firsts]
        cut = int((distinct >= dict(ranking)[learned[-1]]).sum()) if learned else 0
        slope, touch = stops.settings["slope"], tangent_point(distinct, stops.settings["slope"])
        repeated = (word for word, _ in ranking[: firsts[touch]] if _count(counts, "frequency", word) > 1)
        words = [ranking[first][0] for first in firsts.tolist()]
        if touch and stops.settings["cutoff"] in (None, "slope") and list(repeated) == learned:
            return cls(distinct, words, touch, slope * float(distinct[0] - min(distinct[-1], 0)) / len(distinct))
        return cls(distinct, words, cut, None)


class Reasons:
    """A row for each word: its figures, and a sentence that says what decided."""

    def __init__(self, stops: Any) -> None:
        self._stops = stops
        self._ranked = {word: (rank, score) for rank, (word, score) in enumerate(stops.ranking, 1)}
        self._learned = set(stops.learned_words)
        self._lowest = min((self._ranked[word][1] for word in self._learned), default=None)

    def listed(self, limit: int | None = None) -> list[dict[str, Any]]:
        return list(map(self._row, self._stops.ranked_stop_words[:limit]))

    def beyond(self) -> list[dict[str, Any]]:
        """The most stop-like words that are not on the list."""
        return list(map(self._row, islice((w for w in self._ranked if w not in self._stops.stop_words), BEYOND)))

    def why(self, word: str) -> str:
        return self._row(normalize(word, self._stops.nlp.lang))["why"]

    def _row(self, word: str) -> dict[str, Any]:
        counts = self._stops.counts
        rank, score = self._ranked.get(word, (None, None))
        count = _count(counts, "frequency", word)
        documents = _count(counts, "documents", word) if "documents" in counts.collected else None
        why = "It does not occur in these texts."
        if score is not None:
            spread = f", in {documents:,} of {plural(counts.n_documents, 'document')}" if documents else ""
            why = f"It occurs {plural(count, 'time')}{spread}. It scores {_number(score)}, which is rank {rank:,}."
        why = f"{why} {self._verdict(word, count)}"
        return {"word": word, "rank": rank, "score": score, "count": count, "documents": documents, "why": why}

    def _verdict(self, word: str, count: int) -> str:
        if word in self._stops.kept_words:
            return "You chose to keep it."
        if word in self._stops.added_words:
            return "You added it to the list."
        if word in self._learned:
            return f"That is above the cut: the last word learned scores {_number(self._lowest or 0)}."
        if word in self._stops.stop_words:
            return "It is on the language's own list."
        if count == 1:
            return "A word that occurs once is never a stop word."
        if self._lowest is None:
            return "No word is above the cut."
        return f"That is beyond the cut: the last word learned scores {_number(self._lowest)}."


def describe_list(stops: Any) -> str:
    summary = stops.summary()
    return (
        f"The list has {plural(summary['size'], 'stop word')}, and covers {summary['coverage']:.0%} of the "
        f"{plural(summary['tokens'], 'word')} in {plural(summary['documents'], 'document')}."
    )


def describe_curve(stops: Any, curve: Curve) -> str:
    measure = stops.settings["measure"]
    if measure == "tdf":
        score = "A word's score is its occurrences times the documents that have it."
    else:
        score = f"Words are scored by {f'the measure {measure}' if isinstance(measure, str) else 'a custom measure'}."
    if curve.slope is None:
        return f"{score} Those left of the cut are stop words."
    return f"{score} The list ends where a line of slope {stops.settings['slope']:g} touches the curve."


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def _count(counts: Any, statistic: str, word: str) -> int:
    row = bisect_left(counts.words, word)
    return int(counts[statistic][row]) if counts.words[row : row + 1] == [word] else 0
