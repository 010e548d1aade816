"""Tells function words from content words by how they behave, in any language, and by their tags if they have any.

One network judges each word twice: by the word's own features, then also by what it first said of similar words.
"""

from collections.abc import Iterable
from itertools import compress

import numpy as np

from ...languages.stop_lists import language_function_words, other_languages, stop_list
from ...words.arrays import Array
from ...words.behaviour import is_name
from ...words.counts import WORD_CLASSES, Counts
from ...words.word_classes import CERTAIN, CLASSES
from ..network import Network, probability
from .profiles import Profiles
from .word_features import LARGEST_CORPUS, kin_features, own_features

NEEDS = ("behaviour", "neighbours")
THRESHOLD = 0.7
SMALL_CORPUS = 500  # words; below this there is one pass, and a short word is judged even if it occurs once
_WEIGHT_OF_TAGS = 0.7  # the network has the rest
_ENOUGH = 0.4  # of their weighted mean
_COMMONEST = 300  # words, by which a corpus's languages are known


def score_function_words(counts: Counts, network: Network, *, use_tags: bool = True) -> Array:
    """From 0 to 1, and at least THRESHOLD for a function word. If the counts have tags, these decide most."""
    profiles = Profiles.of_corpus(counts)
    by_behaviour = chances(profiles, network)
    if not (use_tags and WORD_CLASSES in counts.collected):
        return by_behaviour
    shares, listed = class_shares(counts), _among(counts, stop_list(counts.lang or ""))
    by_tags = shares["function"] + shares["adverb"] * listed  # "how" and "very", but not "quickly"
    evidence = _WEIGHT_OF_TAGS * by_tags.clip(max=1) + (1 - _WEIGHT_OF_TAGS) * by_behaviour
    # The tagger knows one language. In another, its function words still behave as such.
    foreign = _among(counts, foreign_function_words(counts, compress(counts.words, by_behaviour >= _ENOUGH)))
    evidence[foreign] = np.maximum(evidence, by_behaviour)[foreign]
    evidence[_is_name(profiles)] = 0
    return np.interp(evidence, [0, _ENOUGH, 1], [0, THRESHOLD, 1])


def list_function_words(counts: Counts, network: Network, *, use_tags: bool = True) -> list[str]:
    """Empty if the counts lack what the network needs."""
    if not counts.collected.issuperset(NEEDS):
        return []
    scores = score_function_words(counts, network, use_tags=use_tags)
    return list(compress(counts.words, (scores >= THRESHOLD) & (counts["frequency"] > 1)))


def foreign_function_words(counts: Counts, words: Iterable[str]) -> frozenset[str]:
    """Those of `words` that are function words in another language of the corpus than its pipeline's."""
    frequency, n_tokens, words = counts["frequency"], counts.n_tokens, list(words)
    commonest = np.argsort(-frequency, kind="stable")[:_COMMONEST].tolist()
    languages = other_languages({counts.words[row]: frequency[row] / n_tokens for row in commonest}, counts.lang or "")
    return frozenset().union(*(language_function_words(lang).intersection(words) for lang in languages))


def class_shares(counts: Counts) -> dict[str, Array]:
    """For each class of words, the share of each word's occurrences that are in it. Empty without a tagger."""
    if WORD_CLASSES not in counts.collected:
        return {}
    return dict(zip(CLASSES, counts[WORD_CLASSES].T / (CERTAIN * counts["frequency"]), strict=True))


def _among(counts: Counts, words: frozenset[str]) -> Array:
    return np.fromiter(map(words.__contains__, counts.words), bool, len(counts.words))


def _is_name(profiles: Profiles) -> Array:
    return is_name(profiles.behaviour) & (profiles.spelling["length"] > 1)  # English "I" is no name


def chances(profiles: Profiles, network: Network) -> Array:
    """For each row, the probability that its word is a function word."""
    result = np.zeros(len(profiles.frequency))
    rows = candidates(profiles)
    if len(rows):
        features = own_features(profiles, rows)
        result[rows] = judge(features, network)
        if profiles.size.max() >= SMALL_CORPUS:
            again, features = second_look(profiles, rows, features, result[rows])
            result[rows[again]] = judge(features, network)
        result[_is_name(profiles)] = 0
    return result


def candidates(profiles: Profiles) -> Array:
    """The rows that are frequent enough to judge."""
    repeated = profiles.frequency * np.minimum(profiles.size, LARGEST_CORPUS) >= 2 * profiles.size
    return np.flatnonzero(repeated | (profiles.size < SMALL_CORPUS) & (profiles.spelling["length"] <= 3))


def second_look(
    profiles: Profiles, rows: Array, features: dict[str, Array], guesses: Array
) -> tuple[Array, dict[str, Array]]:
    """Which of `rows` are judged again, and by what features."""
    again = profiles.size[rows] >= SMALL_CORPUS
    own = {name: values[again] for name, values in features.items()}
    return again, own | kin_features(profiles, rows[again], guesses[again])


def judge(features: dict[str, Array], network: Network) -> Array:
    return probability(network(columns_of(features, network.features)))


def columns_of(features: dict[str, Array], names: list[str]) -> Array:
    """The features of the second look are 0 in the first."""
    absent = np.zeros_like(features["count"])
    return np.array([features.get(name, absent) for name in names], "f4")
