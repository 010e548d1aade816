"""A corpus's function words, and the words that are common in it without being any document's subject."""

import numpy as np

from ...languages.stop_lists import general_words
from ...words.arrays import Array
from ...words.behaviour import is_name
from ...words.counts import WORD_CLASSES, Counts
from ...words.statistics import FIXED_POINT
from ..network import Network, probability
from . import function_words

NEEDS = (*function_words.NEEDS, "documents", "count_log_count", "log_document_length", "titles")
THRESHOLD = 0.5
_MIN_DOCUMENTS = 10
_MIN_SHARE_OF_DOCUMENTS = 0.004
_MIN_SHARE_OF_WORDS = 2e-4
# Logistic regressions on which common words are in reference keyphrases. `benchmarks/domain.py DATA weights` fits them.
TAGGED = {"bias": -1.2, "repetition": 1.3, "titles": 1, "general": -1.6, "noun": 1.1, "compound": 1.8, "adverb": -1}
UNTAGGED = {"bias": 0.3, "repetition": 1.6, "titles": 1, "general": -2.4}
# A word is empty if it is less likely than this to be a subject. To lose a subject is the worse mistake.
_UNLIKELY_IF_TAGGED, _UNLIKELY_IF_UNTAGGED, _UNLIKELY_IF_GENERAL = 0.06, 0.15, 0.25


def score_domain_words(counts: Counts, network: Network, *, use_tags: bool = True) -> Array:
    """From 0 to 1, and at least THRESHOLD for a function word or an empty one."""
    chances = function_words.score_function_words(counts, network, use_tags=use_tags)
    scores = np.interp(chances, [0, function_words.THRESHOLD, 1], [0, THRESHOLD, 1])
    rows = common_words(counts, scores < THRESHOLD)
    if len(rows):
        signs = signs_of_a_subject(counts, rows)
        tagged = WORD_CLASSES in counts.collected
        weights, unlikely = (TAGGED, _UNLIKELY_IF_TAGGED) if tagged else (UNTAGGED, _UNLIKELY_IF_UNTAGGED)
        subject = probability(np.add.reduce([weight * signs[name] for name, weight in weights.items()]))
        limit = np.where(signs["general"], _UNLIKELY_IF_GENERAL, unlikely)
        scores[rows] = np.maximum(scores[rows], limit / (limit + subject) * ~_is_spared(counts, rows))
    return scores


def common_words(counts: Counts, is_content_word: Array) -> Array:
    """The rows of the content words that enough documents have to judge them by."""
    widespread = counts["documents"] >= max(_MIN_DOCUMENTS, _MIN_SHARE_OF_DOCUMENTS * counts.n_documents)
    frequent = counts["frequency"] >= _MIN_SHARE_OF_WORDS * counts.n_tokens
    return np.flatnonzero(widespread & frequent & is_content_word)


def signs_of_a_subject(counts: Counts, rows: Array) -> dict[str, Array]:
    """A subject is repeated where it occurs, stands in titles, and is a noun or stands beside one."""
    general = general_words(counts.lang or "")
    signs = {
        "bias": np.ones(len(rows)),
        "repetition": _repetition(counts, rows),
        "titles": _in_titles(counts, rows),
        "general": np.array([counts.words[row] in general for row in rows.tolist()], bool),
    }
    return signs | {name: shares[rows] for name, shares in function_words.class_shares(counts).items()}


def _is_spared(counts: Counts, rows: Array) -> Array:
    """Names, and the numerals and single characters that terms are built of: "three-dimensional", "vitamin D", 结果."""
    spared = is_name(counts["behaviour"][rows])
    spared |= np.array([len(counts.words[row]) == 1 for row in rows.tolist()], bool)
    if WORD_CLASSES in counts.collected:
        spared |= function_words.class_shares(counts)["numeral"][rows] > 0.5
    return spared


def _repetition(counts: Counts, rows: Array) -> Array:
    """The log of how much more the word is repeated than the average common word. Near 0 if texts repeat nothing."""
    count, excess = counts["frequency"][rows], _excess_repeats(counts, rows)
    usual = count * max(excess.sum(), 0) / count.sum()
    noise = 2 + 0.05 * count + 0.1 * usual
    return np.log((excess.clip(0) + noise) / (usual + noise))


def _excess_repeats(counts: Counts, rows: Array) -> Array:
    """Summed over a word's occurrences, the log of how much more often than by chance their document has it."""
    count = counts["frequency"][rows]
    by_chance = count / counts.n_tokens * np.exp(counts["log_document_length"][rows] / FIXED_POINT / count)
    return counts["count_log_count"][rows] / FIXED_POINT - count * np.log1p(by_chance)


def _in_titles(counts: Counts, rows: Array) -> Array:
    """The log of how much likelier the word is in a title than anywhere. Near 0 if few texts have a title."""
    by_chance = counts["frequency"][rows] / counts.n_tokens * counts["titles"].sum()
    noise = 1 + 0.01 * counts["documents"][rows]
    return np.log((counts["titles"][rows] + noise) / (by_chance + noise))
