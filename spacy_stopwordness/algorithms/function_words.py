"""Tells function words from content words by how they behave, in any language."""

from dataclasses import dataclass

import numpy as np

from ..words.arrays import Array, offsets_of, owners, ranges
from ..words.behaviour import BEHAVIOUR, BIT_CHANCES, KINDS, WINDOWS, count_behaviour, mask_neighbours
from ..words.counts import Counts
from ..words.lexicon import normalize
from ..words.tokens import Tokens
from .network import Network, probability

NEEDS = ("behaviour", "neighbours")
THRESHOLD = 0.6
_LARGEST_CORPUS = 40_000  # words; a larger corpus is scaled down to this, the largest size that training sees
_SMALL_CORPUS = 500  # below this, a short word is judged even if it occurs once

_SOME_NEIGHBOURS = np.concatenate([[0], np.geomspace(1, 1e6, 200)])
_NEIGHBOURS_OF_BITS = np.interp(
    np.arange(len(BIT_CHANCES) + 1), (1 - (1 - BIT_CHANCES) ** _SOME_NEIGHBOURS[:, None]).sum(axis=1), _SOME_NEIGHBOURS
)


@dataclass(eq=False)
class Profiles:
    """A row for each word of each of several corpora. Corpus `i` has the rows `offsets[i]:offsets[i + 1]`."""

    offsets: Array
    frequency: Array
    lengths: Array
    behaviour: Array
    neighbours: Array

    @classmethod
    def of_corpus(cls, counts: Counts) -> "Profiles":
        lengths = np.fromiter(map(len, counts.words), np.int64, len(counts.words))
        return cls(np.array([0, len(lengths)]), counts["frequency"], lengths, counts["behaviour"], counts["neighbours"])

    @classmethod
    def of_groups(cls, tokens: Tokens, corpus_of_document: Array) -> tuple["Profiles", Array]:
        """The profiles of a batch whose documents belong to several corpora, and the row of each of its words."""
        words, lang = tokens.words, tokens.lexicon.lang
        keys = corpus_of_document[owners(words.offsets)].astype(np.int64) << 32 | words.ids
        keys, rows, frequency = np.unique(keys, return_inverse=True, return_counts=True)
        of_form = tokens.lexicon.column("word_length", lambda forms: [len(normalize(f, lang)) for f in forms], np.int32)
        lengths = np.empty(len(keys), np.int64)
        lengths[rows] = of_form[tokens.forms[words.is_word]]
        offsets = offsets_of(np.unique(keys >> 32, return_counts=True)[1])
        tables = count_behaviour(tokens, rows, len(keys)), mask_neighbours(tokens, rows, len(keys))
        return cls(offsets, frequency, lengths, *tables), rows

    def totals(self, values: Array) -> Array:
        """The sum of whole numbers over each corpus."""
        return np.add.reduceat(values, self.offsets[:-1])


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
    if len(result):
        rows, features = describe(profiles)
        result[rows] = probability(network(np.array([features[name] for name in network.features], "f4")))
    return result


def describe(profiles: Profiles) -> tuple[Array, dict[str, Array]]:
    """The rows that can be function words, and their features. None depends on a script, a language or a scale."""
    rows = _candidates(profiles)
    corpus = owners(profiles.offsets)[rows]
    size, count = profiles.totals(profiles.frequency)[corpus], profiles.frequency[rows]
    scale = np.minimum(1, _LARGEST_CORPUS / size)
    own = dict(zip(BEHAVIOUR, profiles.behaviour[rows].T, strict=True))
    usual = dict(zip(BEHAVIOUR, profiles.totals(profiles.behaviour)[corpus].T / size, strict=True))
    length = np.minimum(profiles.lengths, 15)
    usual_length = profiles.totals(length * profiles.frequency)[corpus] / size

    def surprise(observed: Array, expected: Array) -> Array:
        return np.log((observed * scale + 0.7) / (expected * scale + 0.7))

    spectrum = _Spectrum(profiles)
    features = {
        "size": np.log(size * scale),
        "count": np.log(count * scale),
        "share": np.log(count / size),
        "share_of_commoner": spectrum.tokens_above(rows) / size,
        "rank": np.log1p(spectrum.words_above(rows)),
        "length": np.log(length[rows]),
        "relative_length": length[rows] / usual_length,
        "usual_length": np.log(usual_length),
        "usual_capitals": np.minimum(usual["capital"], 0.05) * 20,
        "capital_inside": own["capital_inside"] * scale / (own["inside"] * scale + 0.5),
        "capital": own["capital"] / count,
    }
    for name in BEHAVIOUR:
        if name.startswith(("after", "before")):
            features[name] = surprise(own[name], count * usual[name])
    for side in ("after", "before"):
        features[f"{side}_stop"] = (own[f"{side}_end"] + own[f"{side}_comma"]) / count
        features[f"{side}_any_sign"] = features[f"{side}_stop"] + own[f"{side}_sign"] / count
    for window in WINDOWS:
        room = own[f"room_{window}"] / count
        by_chance = count * -np.expm1(-room * (count - 1) / size)
        features[f"again_{window}"] = surprise(own[f"again_{window}"], by_chance)
    features["room"] = np.log1p(usual[f"room_{WINDOWS[-1]}"])
    distinct = _NEIGHBOURS_OF_BITS[np.bitwise_count(profiles.neighbours[rows]).sum(axis=2)].T
    variety = spectrum.variety(rows)
    for side, different in zip(("after", "before"), distinct, strict=True):
        beside = sum(own[f"{side}_{kind}"] for kind in KINDS[KINDS.index("capital") :])
        features[f"{side}_variety"] = np.log((np.minimum(different, beside) + 0.5) / (beside**variety + 0.5))
    return rows, features


def _candidates(profiles: Profiles) -> Array:
    size = profiles.totals(profiles.frequency)[owners(profiles.offsets)]
    repeated = profiles.frequency * np.minimum(size, _LARGEST_CORPUS) >= 2 * size
    return np.flatnonzero(repeated | (size < _SMALL_CORPUS) & (profiles.lengths <= 3))


class _Spectrum:
    """How many words of each corpus have each frequency, the highest first."""

    def __init__(self, profiles: Profiles) -> None:
        keys = owners(profiles.offsets).astype(np.int64) << 40 | ((1 << 40) - 1 - profiles.frequency)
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
