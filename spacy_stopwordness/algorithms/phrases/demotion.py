"""Phrases that say little of their text, whatever the ranker. They rank lower, but are never removed."""

from dataclasses import dataclass

import numpy as np

from ...languages import shapes as s
from ...words.arrays import Array, find, ranges
from .candidates import Candidates
from .features import MIN_DOCUMENTS
from .frequencies import DocumentFrequencies
from .tagging import SURE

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
    """As "last week", "good thing" and "rates Thursday" are, but not "Black Friday" or "response time"."""
    units, members = candidates.units, candidates.members
    flags = units.flags.take(members)
    of_any, of_all = np.bitwise_or.reduce(flags), np.bitwise_and.reduce(flags)
    has_empty_word = of_any & (s.TIME | s.VAGUE) > 0
    if not has_empty_word.any():
        return has_empty_word
    is_noun = (2 * units.noun_probabilities > SURE) | units.untagged
    is_subject = is_noun & units.content & ~units.has(s.TIME | s.VAGUE | s.OPENER | s.LISTED)
    has_subject = np.logical_or.reduce(is_subject.take(members))
    is_name = (of_all & (s.CAPITAL | s.TIME) == s.CAPITAL) & (flags[0] & (s.OPENER | s.LISTED) == 0)
    has_stray_day = (flags[-1] & (s.TIME | s.CAPITAL) == s.TIME | s.CAPITAL) & (flags[0] & s.LOWER > 0)
    return has_empty_word & ~is_name & (~has_subject | has_stray_day)


def is_label(candidates: Candidates) -> Array:
    """Speakers and headings: phrases that stand mostly in "CONCLUSIONS:" or a repeated "Interviewer:"."""
    units = candidates.units
    colons = units.has(s.COLON).nonzero()[0]
    if not len(colons):
        return np.zeros(len(candidates), bool)
    sentence_starts = units.starts_sentence.nonzero()[0]
    starts = sentence_starts.take(sentence_starts.searchsorted(colons, "right") - 1)
    in_label = np.zeros(len(units), bool)
    in_label[ranges(starts, (colons - starts) * (colons - starts <= _LABEL))] = True
    n_labels, firsts = candidates.total(in_label.take(candidates.spans.starts)), candidates.first.starts
    # A short word in capitals that opens the text is its subject: "NASA: a new rocket".
    is_long = units.tokens.lexicon.lengths.take(units.tokens.forms.take(firsts)) > 5
    is_shouted = units.has(s.UPPER).take(firsts) & (is_long | (candidates.positions > 0))
    return (n_labels > 0.6 * candidates.counts) & ((n_labels > 2) | is_shouted)


def _is_common(candidates: Candidates, common: CommonWords) -> Array:
    """A word that the corpus uses everywhere says nothing of a document, unless the document dwells on it."""
    places, found = find(candidates.first.keys, common.keys)
    lengths = candidates.units.lengths.take(candidates.documents)
    return found & ((lengths < _SUBJECT_FROM) | (candidates.counts < _SUBJECT * lengths * common.shares[places]))
