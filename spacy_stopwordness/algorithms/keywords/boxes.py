"""Box counting (Najafi and Darooneh 2015), for many words or phrases at once.

Group `g` occurs at the ascending `positions[offsets[g]:offsets[g + 1]]` of a text of `lengths[g]` words.

A count of filled boxes depends on where the grid starts. Here the text is a ring, and the count is the mean over all
starts: an occurrence opens a new box of size s in min(gap, s) of the s grids, so the gaps are all that is needed.
"""

from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array, owners

_SIZES = 2.0 ** np.arange(63)


def ring_gaps(positions: Array, offsets: Array, lengths: Array) -> Array:
    """From each occurrence back to the one before; a group's first goes round to its last. No group may be empty."""
    gaps = np.empty(len(positions))
    np.subtract(positions[1:], positions[:-1], out=gaps[1:])
    firsts = offsets[:-1]
    gaps[firsts] = positions[firsts] - positions[offsets[1:] - 1] + lengths
    return gaps


def fractality(positions: Array, offsets: Array, lengths: Array) -> Array:
    """The degree of fractality of each group: 0 for under two occurrences, and positive if they cluster."""
    counts = offsets[1:] - offsets[:-1]
    degrees = np.zeros(len(counts))
    is_repeated = (counts > 1) & (lengths > 1)
    repeated = is_repeated.nonzero()[0]
    if len(repeated):
        positions = positions[is_repeated.repeat(counts)]
        counts, lengths = counts[repeated], lengths[repeated]
        ends = np.zeros(len(counts) + 1, np.int64)
        counts.cumsum(out=ends[1:])
        sizes, observed, shuffled = _box_counts(positions, ends, lengths)
        ratios = np.log(shuffled / observed)
        ratios *= sizes < lengths
        # Unlike `sum`, this adds in one order whatever the table's shape.
        degrees[repeated] = np.add.accumulate(ratios, out=ratios)[-1]
    return degrees


def _box_counts(positions: Array, offsets: Array, lengths: Array) -> tuple[Array, Array, Array]:
    """Box sizes as a column, then observed and shuffled filled boxes: a row for each size, a column for each group."""
    n_groups, n_sizes = len(lengths), int(lengths.max()).bit_length()
    sizes = _SIZES[:n_sizes, None]
    gaps = ring_gaps(positions, offsets, lengths)
    cells = np.frexp(gaps)[1] * np.int64(n_groups) + owners(offsets)  # in the row of the first size above the gap
    used = n_sizes * n_groups
    n_shorter = np.bincount(cells, None, used)[:used].reshape(n_sizes, n_groups).cumsum(0)
    sum_shorter = np.bincount(cells, gaps, used)[:used].reshape(n_sizes, n_groups).cumsum(0)
    counts = offsets[1:] - offsets[:-1]
    observed = counts - n_shorter + sum_shorter / sizes
    return sizes, observed, counts / (1 + (counts - 1) * (sizes - 1) / np.maximum(lengths - 1, 1))


@dataclass(frozen=True, eq=False)
class Profile:
    """One word in one text. `positions` and `length` count words; the other arrays have an entry for each box size."""

    word: str
    positions: Array
    length: int
    sizes: Array
    observed: Array
    shuffled: Array

    @classmethod
    def of(cls, word: str, positions: Array, length: int) -> "Profile":
        sizes, observed, shuffled = _box_counts(positions, np.array([0, len(positions)]), np.array([length]))
        return cls(word, positions, length, sizes[:, 0].astype(np.int64), observed[:, 0], shuffled[:, 0])

    @property
    def count(self) -> int:
        return len(self.positions)

    @property
    def fractality(self) -> float:
        return float(fractality(self.positions, np.array([0, self.count]), np.array([self.length]))[0])

    def dimension(self, smallest: float = 1, largest: float | None = None) -> float:
        """The fractal dimension: how fast filled boxes fall, on log scales, over the sizes in this closed range."""
        largest = self.length if largest is None else largest
        chosen = (smallest <= self.sizes) & (self.sizes <= largest)
        if chosen.sum() < 2:
            raise ValueError(
                f"A dimension needs two box sizes or more, and {smallest} to {largest} holds {chosen.sum()}. "
                f"This text's sizes are the powers of two from 1 to {self.sizes[-1]}."
            )
        slope = np.polyfit(np.log(self.sizes[chosen]), np.log(self.observed[chosen]), 1)[0]
        return max(0.0, -float(slope))
