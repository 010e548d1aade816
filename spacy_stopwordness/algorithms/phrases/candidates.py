"""The phrases of each document that are worth ranking, with all their occurrences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...words.arrays import Array, find, offsets_of, ranges, shifted
from . import acronyms, edges
from . import forms as f
from .forms import KIND, TAG
from .keys import group, within
from .patterns import Patterns
from .repeats import maximal_repeats
from .settings import Settings
from .units import Units

LONG_DOCUMENT = 3_000  # units, from which `min_count_long` applies
_UNITS_PER_RISE = 15_000
_SUBJECT = 1.25  # times the corpus's rate, at which a word is a document's subject
_SUBJECT_FROM = 300  # units; in a shorter document rates mean little


@dataclass
class Renaming:
    """Keys to be replaced by others. `old` is sorted."""

    old: Array
    new: Array

    @classmethod
    def of(cls, old: Array, new: Array) -> "Renaming":
        """Where a key is given twice, the first wins."""
        old, firsts = np.unique(old, return_index=True)
        return cls(old, new[firsts])


@dataclass
class CommonWords:
    """Words that a corpus uses everywhere: their sorted keys, and each one's share of the corpus."""

    keys: Array
    shares: Array

    def are_empty(self, keys: Array, counts: Array, lengths: Array) -> Array:
        """A common word says nothing of a document, unless the document dwells on it."""
        places, found = find(keys, self.keys)
        return found & ((lengths < _SUBJECT_FROM) | (counts < _SUBJECT * lengths * self.shares[places]))


@dataclass
class Spans:
    """Every span that could be a phrase, by start and then by end."""

    starts: Array
    ends: Array
    keys: Array
    states: Array  # in the Patterns
    is_acronym: Array  # stands for a long form that the document defines

    def __getitem__(self, chosen: Array) -> "Spans":
        return Spans(
            self.starts[chosen], self.ends[chosen], self.keys[chosen], self.states[chosen], self.is_acronym[chosen]
        )


@dataclass(eq=False)
class Candidates:
    """Candidates are numbered in order of first occurrence, so those of one document are together."""

    units: Units
    spans: Spans  # the occurrences
    owners: Array  # each occurrence's candidate
    firsts: Array  # each candidate's first occurrence

    def __len__(self) -> int:
        return len(self.firsts)

    @cached_property
    def first(self) -> Spans:
        return self.spans[self.firsts]

    @cached_property
    def documents(self) -> Array:
        return self.units.documents[self.first.starts]

    @cached_property
    def counts(self) -> Array:
        return np.bincount(self.owners, minlength=len(self))

    @cached_property
    def positions(self) -> Array:
        """Of each first occurrence in its document."""
        return self.first.starts - self.units.offsets[self.documents]

    def total(self, values: Array) -> Array:
        """For each candidate, the sum of its occurrences' values."""
        return np.bincount(self.owners, values, len(self))

    def largest_in_document(self, values: Array) -> Array:
        """Of values that are 0 or more; broadcasts against the candidates."""
        if len(self.units.lengths) == 1:
            return values.max(keepdims=True)
        largest = np.zeros(len(self.units.lengths), values.dtype)
        np.maximum.at(largest, self.documents, values)
        return largest[self.documents]

    def by_place(self, values: Array) -> Array:
        """Each candidate's value at [length, start] of each of its occurrences, with a margin of zeros."""
        lengths = self.spans.ends - self.spans.starts
        table = np.zeros((lengths.max() + 2, len(self.units) + 1), values.dtype)
        table[lengths, self.spans.starts] = values[self.owners]
        return table

    def nested_in(self, outer: Array) -> Array:
        """For each occurrence, whether it lies inside a longer one of those marked in `outer`."""
        starts, ends = self.spans.starts, self.spans.ends
        reach = np.zeros(len(self.units) + 1, np.int64)
        np.maximum.at(reach, starts[outer] + 1, ends[outer])
        return (reach[starts + 1] > ends) | (np.maximum.accumulate(reach)[starts] >= ends)


def find_spans(units: Units, settings: Settings, patterns: Patterns, synonyms: Renaming) -> Spans:
    """The spans that pass the beginning and end rules, and the patterns if there are tags."""
    if settings.candidates == "repeats":
        starts, ends = _all_spans(edges.may_open(units), edges.may_close(units), _room_for_terms(units), settings)
        trimmed_starts, trimmed_ends = edges.trim(units, starts, ends)
        kept = (trimmed_starts == starts) & (trimmed_ends == ends)
    else:
        content, number = units.content, units.has(f.NUMBER)
        # Any stop word may link two words if tags or repetition vouch for it, unless the language lists its links.
        link = units.has(f.LINK if units.grammar.has_word_classes and not units.tagged else f.WORD)
        version = number & units.follows(units.flags & (f.STOP | f.CAPITAL) == f.CAPITAL)  # "Windows 3.1"
        starts, ends = _all_spans(content, content | version, _room(units, content | link | version), settings)
        kept = np.ones(len(starts), bool)
    kept &= (ends - starts > 1) | ~units.has(f.NOT_ALONE)[starts]
    states = patterns.states(units.tags, starts, ends)
    if settings.candidates == "patterns":
        # Guessed tags are trusted only so far as to say that "glaze test failed" ends in a verb.
        kept &= patterns.accepts[states] | (not units.tagged and units.kinds[ends - 1] != KIND["verb"])
    starts, ends = starts[kept], ends[kept]
    spans = Spans(starts, ends, units.keys(starts, ends), states[kept], np.zeros(len(starts), bool))
    if len(synonyms.old):
        places, found = find(spans.keys, synonyms.old)
        spans.keys[found] = synonyms.new[places[found]]
    return spans


def find_candidates(
    units: Units, spans: Spans, settings: Settings, excluded: Array, common: CommonWords | None
) -> Candidates:
    documents = units.documents[spans.starts]
    owners, firsts = group(within(documents, spans.keys))
    counts = np.bincount(owners, minlength=len(firsts))
    starts, ends, documents = spans.starts[firsts], spans.ends[firsts], documents[firsts]
    kept = counts >= settings.min_count
    if settings.candidates == "repeats":
        repeats = maximal_repeats(units, _room_for_terms(units), settings.max_length, settings.min_count)
        repeat_starts, repeat_ends = edges.trim(units, *repeats)
        is_repeat = np.isin(
            spans.starts << 8 | spans.ends - spans.starts, repeat_starts << 8 | repeat_ends - repeat_starts
        )
        kept &= np.bincount(owners, is_repeat, len(firsts)) > 0
    elif not units.tagged:
        stop_words = offsets_of(units.has(f.STOP))
        defined = np.bincount(owners, spans.is_acronym, len(firsts)) > 0
        kept &= (counts > 1) | (stop_words[ends] == stop_words[starts]) | defined
    if common:
        kept &= ~((ends - starts == 1) & common.are_empty(spans.keys[firsts], counts, units.lengths[documents]))
    if units.lengths.max() >= LONG_DOCUMENT:
        # The bar rises with a book's length, and is dropped where it would leave nothing.
        bars = 1 + (settings.min_count_long - 1) * np.maximum(units.lengths // _UNITS_PER_RISE, 1)
        frequent = kept & (counts >= bars[documents])
        applies = (units.lengths >= LONG_DOCUMENT) & (np.bincount(documents, frequent, len(units.lengths)) > 0)
        kept = np.where(applies[documents], frequent, kept)
    if len(excluded):
        kept &= ~np.isin(spans.keys[firsts], excluded)
    chosen = kept[owners]
    return Candidates(units, spans[chosen], offsets_of(kept)[owners[chosen]], offsets_of(chosen)[firsts[kept]])


def join_acronyms(units: Units, spans: Spans, patterns: Patterns) -> Spans:
    """Gives each acronym that a document defines the key of its long form, which becomes a span if it was none."""
    starts, ends = acronyms.definitions(units)
    if not len(starts):
        return spans
    codes = spans.starts << 8 | spans.ends - spans.starts
    wanted = starts << 8 | ends - starts
    places, present = find(wanted, codes)
    keys = units.keys(starts, ends)
    keys[present] = spans.keys[places[present]]  # a synonym list may have renamed it
    if not present.all():
        noun = patterns.states(np.array([TAG["NOUN"]]), np.array([0]), np.array([1]))
        at, new = codes.searchsorted(wanted[~present]), ~present
        spans = Spans(
            np.insert(spans.starts, at, starts[new]),
            np.insert(spans.ends, at, ends[new]),
            np.insert(spans.keys, at, keys[new]),
            np.insert(spans.states, at, noun[0]),
            np.insert(spans.is_acronym, at, False),
        )
    renaming = Renaming.of(within(units.documents[starts], units.keys(ends + 1, ends + 2)), keys)
    capitals = ((spans.ends - spans.starts == 1) & units.has(f.UPPER | f.INNER_CAPITAL)[spans.starts]).nonzero()[0]
    short = spans.starts[capitals]
    places, found = find(within(units.documents[short], units.keys(short, short + 1)), renaming.old)
    spans.keys[capitals[found]] = renaming.new[places[found]]
    spans.is_acronym[capitals[found]] = True
    return spans


def _room(units: Units, passable: Array) -> Array:
    """How many units a phrase that starts at each unit can have."""
    places = np.arange(len(units))
    stops_here = shifted(units.opens | ~passable, -1, True)
    limits = np.minimum.accumulate(np.where(stops_here, places + 1, len(units))[::-1])[::-1]
    return (limits - places) * passable


def _room_for_terms(units: Units) -> Array:
    brackets = (units.kinds == KIND["opening"]) | (units.kinds == KIND["closing"])
    return _room(units, units.has(f.WORD | f.NUMBER) | brackets)


def _all_spans(may_open: Array, may_close: Array, room: Array, settings: Settings) -> tuple[Array, Array]:
    openers = may_open.nonzero()[0]
    choices = np.minimum(room[openers], settings.max_length)
    lasts = ranges(openers, choices)
    closes = may_close[lasts]
    return openers.repeat(choices)[closes], lasts[closes] + 1
