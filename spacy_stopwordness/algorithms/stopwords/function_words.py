"""Tells function words from content words by how they behave, in any language.

One network judges each word twice: by the word's own features, then also by what it first said of similar words.
"""

import numpy as np

from ...words.arrays import Array
from ...words.behaviour import is_name
from ...words.counts import Counts
from ..network import Network, probability
from .profiles import Profiles
from .word_features import LARGEST_CORPUS, kin_features, own_features

NEEDS = ("behaviour", "neighbours")
THRESHOLD = 0.7
SMALL_CORPUS = 500  # words; below this there is one pass, and a short word is judged even if it occurs once


def score_function_words(counts: Counts, network: Network) -> Array:
    return chances(Profiles.of_corpus(counts), network)


def list_function_words(counts: Counts, network: Network) -> list[str]:
    """Empty if the counts lack what the network needs."""
    if not counts.collected.issuperset(NEEDS):
        return []
    found = (score_function_words(counts, network) >= THRESHOLD) & (counts["frequency"] > 1)
    return [counts.words[row] for row in found.nonzero()[0].tolist()]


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
        result[is_name(profiles.behaviour) & (profiles.spelling["length"] > 1)] = 0  # English "I" is no name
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
