"""Tseng's algorithm: the maximal repeated n-grams of each document."""

import numpy as np

from ...words.arrays import Array, shifted
from ...words.hashes import group
from .keys import within
from .units import Units


def maximal_repeats(units: Units, room: Array, max_length: int, min_count: int) -> tuple[Array, Array]:
    """Spans that occur `min_count` times, and merge with neither neighbour. One at unit i is at most room[i] long."""
    found_starts, found_ends = [], []
    starts = (room > 0).nonzero()[0]
    starts = starts[_frequent(units, starts, 1, min_count)]
    for length in range(1, max_length + 1):
        # Two overlapping frequent n-grams merge, and the result stays if it is frequent too.
        merged = starts[(shifted(starts, -1, -1) == starts + 1) & (room[starts] > length) & (length < max_length)]
        merged = merged[_frequent(units, merged, length + 1, min_count)]
        final = starts[~np.isin(starts, np.concatenate([merged, merged + 1]), kind="table")]
        found_starts.append(final)
        found_ends.append(final + length)
        starts = merged
        if not len(starts):
            break
    return np.concatenate(found_starts), np.concatenate(found_ends)


def _frequent(units: Units, starts: Array, length: int, min_count: int) -> Array:
    groups, _ = group(within(units.documents[starts], units.keys(starts, starts + length)))
    return np.bincount(groups)[groups] >= min_count
