"""The phrases of each document that are worth ranking, with all their occurrences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...words.arrays import Array, find, offsets_of, owners
from ...words.hashes import group
from ...words.tokens import TAG
from .keys import within
from .settings import Settings
from .spans import IF_REPEATED, PLAUSIBLE, UNFIT, Spans
from .units import Units

LONG_DOCUMENT = 3_000  # units, from which `min_count_long` applies
_UNITS_PER_RISE = 15_000


@dataclass(eq=False)
class Candidates:
    """Candidates are numbered in order of first occurrence, so those of one document are together.

    The occurrences of candidate `i` are `spans[offsets[i]:offsets[i + 1]]`, in the order of the text.
    """

    units: Units
    spans: Spans
    offsets: Array

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def part(self, first: int, end: int) -> "Candidates":
        offsets = self.offsets[first : end + 1]
        return Candidates(self.units, self.spans[offsets[0] : offsets[-1]], offsets - offsets[0])

    @cached_property
    def owners(self) -> Array:
        """Each occurrence's candidate."""
        return owners(self.offsets).astype(np.int64)

    @cached_property
    def first(self) -> Spans:
        """Each candidate's first occurrence."""
        return self.spans[self.offsets[:-1]]

    @cached_property
    def documents(self) -> Array:
        return self.units.documents.take(self.first.starts)

    @cached_property
    def counts(self) -> Array:
        return self.offsets[1:] - self.offsets[:-1]

    @cached_property
    def sizes(self) -> Array:
        """In units."""
        return self.first.ends - self.first.starts

    @cached_property
    def positions(self) -> Array:
        """Of each first occurrence in its document."""
        return self.first.starts - self.units.offsets.take(self.documents)

    @cached_property
    def members(self) -> Array:
        """A row for each place in a phrase, with the unit that stands there. Shorter phrases repeat their last."""
        return np.minimum(self.first.starts + np.arange(self.sizes.max())[:, None], self.first.ends - 1)

    @cached_property
    def gaps(self) -> Array:
        """As `members`, without the first word, unless it is the only one."""
        return self.members[min(1, len(self.members) - 1) :]

    @cached_property
    def cohesion(self) -> Array:
        """That of the weakest gap in the first occurrence. A single word has none."""
        return np.minimum.reduce(self.units.cohesion.take(self.gaps)) * (self.sizes > 1)

    def total(self, values: Array) -> Array:
        """For each candidate, the sum of its occurrences' values."""
        return np.bincount(self.owners, values, len(self))

    def largest_in_document(self, values: Array) -> Array:
        """Of values that are 0 or more; broadcasts against the candidates."""
        if len(self.units.lengths) == 1:
            return values.max(keepdims=True)
        largest = np.zeros(len(self.units.lengths), values.dtype)
        np.maximum.at(largest, self.documents, values)
        return largest.take(self.documents)

    def by_place(self, values: Array) -> Array:
        """Each candidate's value at [length, start] of each of its occurrences, with a margin of zeros."""
        lengths = self.spans.ends - self.spans.starts
        table = np.zeros((lengths.max() + 2, len(self.units) + 1), values.dtype)
        table[lengths, self.spans.starts] = values.take(self.owners)
        return table


def find_candidates(
    units: Units, spans: Spans, settings: Settings, excluded: Array, long_bar: bool = True
) -> Candidates:
    """Groups the spans of each document by key, and keeps the groups that fit the patterns and the settings."""
    documents = units.documents.take(spans.starts)
    phrases, firsts = group(within(documents, spans.keys) if len(units.lengths) > 1 else spans.keys)
    counts = np.bincount(phrases, minlength=len(firsts))
    fit = np.zeros(len(firsts), np.uint8)
    np.maximum.at(fit, phrases, spans.fits)
    kept = (fit >= PLAUSIBLE) | (fit == IF_REPEATED) & (counts > 1)
    if settings.candidates == "patterns":  # "glaze runs" is no noun phrase if it is as often a plain clause
        is_clause = (units.lenient_tags.take(spans.ends - 1) == TAG["VERB"]) & (spans.fits == UNFIT)
        kept &= 2 * np.bincount(phrases[is_clause & (spans.ends - spans.starts > 1)], minlength=len(firsts)) < counts
    if settings.min_count > 1:
        kept &= counts >= settings.min_count
    if settings.min_length > 1:
        kept &= np.bincount(phrases, spans.ends - spans.starts >= settings.min_length, len(firsts)) > 0
    if len(excluded):
        is_excluded = find(spans.keys.take(firsts), excluded)[1]
        kept &= ~is_excluded
        if not settings.fragment_boost:  # or "York Times" would take the place of "New York Times"
            kept &= np.bincount(phrases, ~spans.nested_in(is_excluded.take(phrases)), len(firsts)) > 0
    if long_bar and units.lengths.max() >= LONG_DOCUMENT:
        kept = _frequent_in_long_documents(kept, counts, spans.starts.take(firsts), units, settings.min_count_long)
    chosen = kept.take(phrases).nonzero()[0]
    by_phrase = phrases.take(chosen) << 32 | chosen
    by_phrase.sort()
    return Candidates(units, spans[by_phrase & 0xFFFFFFFF], offsets_of(counts[kept]))


def _frequent_in_long_documents(kept: Array, counts: Array, starts: Array, units: Units, least: int) -> Array:
    """The bar rises with a book's length. Where it would leave nothing, the phrases of the opening pass instead."""
    documents, lengths = units.documents.take(starts), units.lengths
    bars = np.where(lengths >= LONG_DOCUMENT, 1 + (least - 1) * np.maximum(lengths // _UNITS_PER_RISE, 1), 1)
    frequent = kept & (counts >= bars.take(documents))
    has_none = np.bincount(documents[frequent], minlength=len(lengths)) == 0
    if has_none.any():
        frequent |= kept & has_none.take(documents) & (starts - units.offsets.take(documents) < _UNITS_PER_RISE)
    return frequent
