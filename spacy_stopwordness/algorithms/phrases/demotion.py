"""Phrases that say little of their text, whatever the ranker. They rank lower, but are never removed."""

from dataclasses import dataclass

import numpy as np

from ...languages import shapes as s
from ...words.arrays import Array, find
from .candidates import Candidates
from .features import MIN_DOCUMENTS
from .frequencies import DocumentFrequencies

_DEMOTED = 0.05
_SUBJECT = 1.25  # times the corpus's rate, at which a word is a document's subject
_SUBJECT_FROM = 300  # units; in a shorter document rates mean little
_LABEL = 3  # words at most
_EVERYWHERE = 0.6  # of a corpus's documents


@dataclass
class CommonWords:
    """Words that a corpus uses everywhere: their sorted keys, and each one's share of the corpus."""

    keys: Array
    shares: Array


def demotions(
    candidates: Candidates, common: CommonWords | None, frequencies: DocumentFrequencies | None
) -> dict[str, Array]:
    """Named factors for the scores."""
    marks = {"date or empty word": is_empty(candidates), "label": is_label(candidates)}
    if common:
        marks["common word"] = _is_common(candidates, common)
    if frequencies and frequencies.n_documents >= MIN_DOCUMENTS:
        is_everywhere = frequencies.of_candidates(candidates) >= _EVERYWHERE * frequencies.n_documents
        marks["boilerplate"] = is_everywhere & (candidates.counts <= 2)
    return {name: np.where(marked, _DEMOTED, 1.0) for name, marked in marks.items()}


def is_empty(candidates: Candidates) -> Array:
    """As "last week", "good thing" and "rates Thursday" are, but not "Black Friday"."""
    units = candidates.units
    flags = units.flags.take(candidates.members)
    says_little = units.has(s.TIME | s.VAGUE)
    is_noun = units.content & ~says_little & (2 * units.noun_probabilities + units.probabilities[0] > 255)
    is_noun &= ~units.has(s.OPENER | s.LISTED)
    has_no_noun = ~np.logical_or.reduce(is_noun.take(candidates.members))
    is_name = (np.bitwise_and.reduce(flags) & s.CAPITAL > 0) & (np.bitwise_and.reduce(flags) & s.TIME == 0)
    is_name &= ~(flags[0] & (s.OPENER | s.LISTED) > 0)
    named_day = s.TIME | s.CAPITAL
    has_stray_day = (
        (flags[-1] & named_day == named_day)
        & (flags[0] & s.LOWER > 0)
        & ~units.follows(units.has(s.LOWER) & units.content & (units.tags == 1)).take(candidates.first.ends - 1)
    )
    has_little = np.bitwise_or.reduce(flags) & (s.TIME | s.VAGUE) > 0
    return has_little & ~is_name & (has_no_noun | has_stray_day)


def is_label(candidates: Candidates) -> Array:
    """Speakers and headings: phrases that stand mostly in "CONCLUSIONS:" or a repeated "Interviewer:"."""
    units, spans = candidates.units, candidates.spans
    colons = units.has(s.COLON).nonzero()[0]
    if not len(colons):
        return np.zeros(len(candidates), bool)
    in_label = np.zeros(len(units), bool)
    for size in range(1, _LABEL + 1):
        starts = colons[colons >= size] - size
        starts = starts[units.starts_sentence[starts] & (units.documents[starts] == units.documents[starts + size])]
        starts = starts[~units.starts_sentence[starts[:, None] + np.arange(1, size + 1)].any(axis=1)]
        in_label[starts[:, None] + np.arange(size)] = True
    n_labels = candidates.total(in_label.take(spans.starts))
    is_shouted = units.has(s.UPPER).take(candidates.first.starts) & (candidates.positions > 0)
    is_long = units.tokens.lexicon.lengths.take(units.tokens.forms.take(candidates.first.starts)) > 5
    is_shouted |= units.has(s.UPPER).take(candidates.first.starts) & is_long
    return (n_labels > 0.6 * candidates.counts) & ((n_labels > 2) | is_shouted)


def _is_common(candidates: Candidates, common: CommonWords) -> Array:
    """A word that the corpus uses everywhere says nothing of a document, unless the document dwells on it."""
    places, found = find(candidates.first.keys, common.keys)
    lengths = candidates.units.lengths.take(candidates.documents)
    return found & ((lengths < _SUBJECT_FROM) | (candidates.counts < _SUBJECT * lengths * common.shares[places]))
