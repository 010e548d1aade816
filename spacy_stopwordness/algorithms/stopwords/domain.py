"""A corpus's function words, and the words that are common in it without being any document's subject."""

import numpy as np

from ...words.arrays import Array
from ...words.behaviour import is_name
from ...words.counts import Counts
from ...words.statistics import FIXED_POINT
from ..network import Network, probability
from . import function_words

NEEDS = (*function_words.NEEDS, "documents", "count_log_count", "log_document_length", "titles")
THRESHOLD = 0.5
_MIN_DOCUMENTS = 10
_MIN_SHARE_OF_DOCUMENTS = 0.03
_MIN_SHARE_OF_WORDS = 1e-4
_MIN_REPETITION = 0.1  # documents as short as a sentence repeat no word, so subjects cannot be told from the rest


def score_domain_words(counts: Counts, network: Network) -> Array:
    """From 0 to 1, and at least THRESHOLD for a function word or an empty one."""
    chances = function_words.score_function_words(counts, network)
    scores = np.interp(chances, [0, function_words.THRESHOLD, 1], [0, THRESHOLD, 1])
    widespread = counts["documents"] >= max(_MIN_DOCUMENTS, _MIN_SHARE_OF_DOCUMENTS * counts.n_documents)
    frequent = counts["frequency"] >= _MIN_SHARE_OF_WORDS * counts.n_tokens
    rows = np.flatnonzero(widespread & frequent & (scores < THRESHOLD))
    count, excess = counts["frequency"][rows], _excess_repeats(counts, rows)
    if excess.sum() > _MIN_REPETITION * count.sum():
        usual = count * excess.sum() / count.sum()
        repetition = (excess.clip(-usual) + 2) / (usual + 2)  # 0 by chance, 1 for the average common word
        # A logistic regression, rounded, on which common words of four collections were in their keyphrases.
        subject = 1.3 * repetition + 0.9 * _in_titles(counts, rows) - 0.25 * np.log(chances[rows] + 0.01)
        emptiness = np.where(is_name(counts["behaviour"][rows]), 0, probability(1.1 - subject))
        scores[rows] = np.maximum(scores[rows], emptiness)
    return scores


def _excess_repeats(counts: Counts, rows: Array) -> Array:
    """Summed over a word's occurrences, the log of how much more often than by chance their document has it."""
    count = counts["frequency"][rows]
    by_chance = count / counts.n_tokens * np.exp(counts["log_document_length"][rows] / FIXED_POINT / count)
    return counts["count_log_count"][rows] / FIXED_POINT - count * np.log1p(by_chance)


def _in_titles(counts: Counts, rows: Array) -> Array:
    """The log of how much likelier the word is in a title than anywhere."""
    by_chance = counts["frequency"][rows] / counts.n_tokens * counts["titles"].sum()
    return np.log((counts["titles"][rows] + 1) / (by_chance + 1))
