"""What can be counted for each word. Every statistic is an integer, so sums are exact in any order."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .arrays import Array
from .behaviour import count_behaviour, count_in_titles, mask_neighbours
from .tokens import Tokens

FIXED_POINT = 1 << 20  # a real number is counted in these fractions


@dataclass(frozen=True)
class Statistic:
    """`collect` gives a row for each word of the batch's lexicon; `combine` joins the rows of two batches."""

    collect: Callable[[Tokens], Array]
    combine: np.ufunc = np.add
    needs_layout: bool = False


def sum_by_word(tokens: Tokens, words: Array, weights: Array | None = None) -> Array:
    """For each word of the lexicon, how often it is in `words`, or the sum of its whole-number weights."""
    return np.bincount(words, weights, len(tokens.lexicon.words)).astype(np.int64, copy=False)


def _count_log_count(tokens: Tokens) -> Array:
    _, words, counts = tokens.words.per_document
    return sum_by_word(tokens, words, np.rint(counts * np.log(counts) * FIXED_POINT))


def _log_document_length(tokens: Tokens) -> Array:
    documents, words, counts = tokens.words.per_document
    logs = np.rint(np.log(np.diff(tokens.words.offsets).clip(1)) * FIXED_POINT)
    return sum_by_word(tokens, words, counts * logs[documents])


def _by_word(tabulate: Callable[[Tokens, Array, int], Array]) -> Callable[[Tokens], Array]:
    return lambda tokens: tabulate(tokens, tokens.words.ids, len(tokens.lexicon.words))


STATISTICS: dict[str, Statistic] = {
    "frequency": Statistic(lambda tokens: sum_by_word(tokens, tokens.words.ids)),
    "documents": Statistic(lambda tokens: sum_by_word(tokens, tokens.words.per_document[1])),
    "count_log_count": Statistic(_count_log_count),
    "log_document_length": Statistic(_log_document_length),
    "titles": Statistic(_by_word(count_in_titles), needs_layout=True),
    "behaviour": Statistic(_by_word(count_behaviour), needs_layout=True),
    "neighbours": Statistic(_by_word(mask_neighbours), np.bitwise_or, needs_layout=True),
}
