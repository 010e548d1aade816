"""The phrases of each document that are worth ranking, with all their occurrences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...words.arrays import Array, find, offsets_of, owners
from .keys import group, within
from .settings import Settings
from .spans import IF_REPEATED, PLAUSIBLE, Spans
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

    def nested_in(self, outer: Array) -> Array:
        """For each occurrence, whether it lies inside a longer one of those marked in `outer`."""
        starts, ends = self.spans.starts, self.spans.ends
        reach = np.zeros(len(self.units) + 1, np.int64)
        np.maximum.at(reach, starts[outer] + 1, ends[outer])
        return (reach[starts + 1] > ends) | (np.maximum.accumulate(reach)[starts] >= ends)


def find_candidates(
    units: Units, spans: Spans, settings: Settings, excluded: Array, long_bar: bool = True
) -> Candidates:
    """Groups the spans of each document by key, and keeps the groups that fit the patterns and the settings."""
    documents = units.documents.take(spans.starts)
    phrases, firsts = group(within(documents, spans.keys) if len(units.lengths) > 1 else spans.keys)
    counts, documents = np.bincount(phrases, minlength=len(firsts)), documents.take(firsts)
    fit = np.zeros(len(firsts), np.uint8)
    np.maximum.at(fit, phrases, spans.fits)
    kept = (fit >= PLAUSIBLE) | (fit == IF_REPEATED) & (counts > 1)
    if settings.min_count > 1:
        kept &= counts >= settings.min_count
    if settings.min_length > 1:
        kept &= np.bincount(phrases, spans.ends - spans.starts >= settings.min_length, len(firsts)) > 0
    if len(excluded):
        kept &= ~find(spans.keys.take(firsts), excluded)[1]
    if long_bar and units.lengths.max() >= LONG_DOCUMENT:
        kept = _frequent_in_long_documents(kept, counts, documents, units.lengths, settings.min_count_long)
    chosen = kept.take(phrases).nonzero()[0]
    by_phrase = phrases.take(chosen) << 32 | chosen
    by_phrase.sort()
    return Candidates(units, spans[by_phrase & 0xFFFFFFFF], offsets_of(counts[kept]))


def _frequent_in_long_documents(kept: Array, counts: Array, documents: Array, lengths: Array, least: int) -> Array:
    """The bar rises with a book's length, and is dropped where it would leave nothing."""
    bars = 1 + (least - 1) * np.maximum(lengths // _UNITS_PER_RISE, 1)
    frequent = kept & (counts >= bars.take(documents))
    applies = (lengths >= LONG_DOCUMENT) & (np.bincount(documents, frequent, len(lengths)) > 0)
    return np.where(applies.take(documents), frequent, kept)
