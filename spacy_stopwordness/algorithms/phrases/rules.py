"""Keyphrase Digger's ranking (Moretti, Sprugnoli and Tonelli 2015): a frequency times a factor for each step."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ...languages import shapes as s
from ...words.arrays import Array, offsets_of
from ...words.lexicon import normalize
from ...words.tokens import TAG
from .candidates import Candidates
from .frequencies import DocumentFrequencies
from .patterns import Patterns
from .settings import Settings
from .spans import MATCHED, PLAUSIBLE

_OPENING = 1_000  # units into a document at which the boost for an early start has fallen to a quarter
_LONGEST_PREFERRED = 2  # words; longer phrases gain no more


@dataclass
class Context:
    """What a ranker may use beside the candidates."""

    settings: Settings
    patterns: Patterns
    frequencies: DocumentFrequencies | None


class Ranker(Protocol):
    def scores(self, candidates: Candidates, context: Context) -> Array:
        """A score of 0 or more for each candidate. Higher is better."""

    def factors(self, candidates: Candidates, context: Context) -> dict[str, Array]:
        """Named numbers that explain each score."""


class RulesRanker:
    def scores(self, candidates: Candidates, context: Context) -> Array:
        return np.prod(list(self.factors(candidates, context).values()), axis=0)

    def factors(self, candidates: Candidates, context: Context) -> dict[str, Array]:
        """The score is their product."""
        settings, units, first, counts = context.settings, candidates.units, candidates.first, candidates.counts
        is_negator = units.has(s.NEGATION)
        words, negators, links = (
            passed[first.ends] - passed[first.starts]
            for passed in map(offsets_of, (units.content | is_negator, is_negator, units.tags == TAG["ADP"]))
        )
        # "rate of change" and "new method" are trusted as phrases only once they are repeated.
        solid = (links == 0) & ~units.has(s.OPENER)[first.starts] | (counts > 1) | (negators > 0)
        states = candidates.spans.states
        # So is a phrase that matches a pattern only by its less likely tags.
        least_fit = np.where(counts > 1, PLAUSIBLE, MATCHED)[candidates.owners]
        matched = solid[candidates.owners] & ((candidates.spans.fits >= least_fit) | (settings.candidates == "repeats"))
        boosts = context.patterns.boosts[states] * np.where(matched, 1, settings.unmatched_boost)
        outer = matched & (boosts >= 1)
        nested = candidates.total(candidates.spans.nested_in(outer))
        is_acronym = (words == 1) & units.has(s.UPPER)[first.starts] | (
            candidates.total(candidates.spans.is_acronym) > 0
        )
        factors = {
            "count": counts.astype(float),
            "nested": 1 - settings.nested_deduction * nested / counts,
            "idf": _idf(candidates, context),
            "length": np.minimum(words, _LONGEST_PREFERRED).astype(float) ** settings.length_preference,
            "position": 1 + settings.position_boost / (1 + candidates.positions / _OPENING) ** 2,
            "pattern": candidates.total(boosts) / counts,
            "suffix": _suffix_boosts(candidates, settings.suffix_boosts),
            "acronym": np.where(is_acronym, settings.acronym_boost, 1.0),
        }
        scores = np.prod(list(factors.values()), axis=0)
        return factors | {"specificity": _specificity(candidates, scores, words, settings.specificity)}


def _idf(candidates: Candidates, context: Context) -> Array:
    frequencies = context.frequencies
    if frequencies is None or context.settings.idf == "none":
        return np.ones(len(candidates))
    holders = frequencies.of_candidates(candidates)
    if context.settings.idf == "plain":
        return np.log((frequencies.n_documents + 1) / holders)
    return 1 + np.log((frequencies.n_documents + 1) / (holders + 1))


def _suffix_boosts(candidates: Candidates, boosts: dict[str, float]) -> Array:
    """The boost of the first listed suffix that one of the phrase's words has."""
    result = np.ones(len(candidates))
    if not boosts:
        return result
    units, first = candidates.units, candidates.first
    suffixes = tuple(normalize(suffix.lstrip("-")) for suffix in boosts)

    def which_suffix(forms: list[str]) -> list[int]:
        words = map(normalize, forms)
        return [[*map(word.endswith, suffixes)].index(True) if word.endswith(suffixes) else -1 for word in words]

    found = units.tokens.lexicon.column("suffix", which_suffix, np.int32, suffixes)[units.tokens.forms]
    for index, boost in reversed(list(enumerate(boosts.values()))):
        passed = offsets_of(found == index)
        result[passed[first.ends] > passed[first.starts]] = boost
    return result


def _specificity(candidates: Candidates, scores: Array, words: Array, strength: float) -> Array:
    """Lifts a longer phrase by at most `strength`, the more the better the best single word in it scores."""
    if not strength:
        return np.ones(len(candidates))
    spans, first = candidates.spans, candidates.first
    single = spans.ends - spans.starts == 1
    at_unit = np.zeros(len(candidates.units) + 1)
    at_unit[spans.starts[single]] = scores[candidates.owners[single]]
    best_word = np.maximum.reduceat(at_unit, np.column_stack([first.starts, first.ends]).ravel())[::2]
    return 1 + strength * (words > 1) * best_word / np.maximum(candidates.largest_in_document(scores), 1e-12)
