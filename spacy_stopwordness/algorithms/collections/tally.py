"""Sums by key that add up over batches, in memory that follows the distinct keys."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array
from ...words.hashes import group


@dataclass
class Tally:
    """The sums are integers, so they do not depend on how a corpus was cut into batches."""

    keys: Array
    sums: Array  # a row for each key, if there are several things to sum
    firsts: Array  # the least place that came with each key

    @classmethod
    def total(cls, parts: Iterable["Tally"], *row_shape: int) -> "Tally":
        """Each key once."""
        pending, waiting = [cls(np.zeros(0, np.uint64), np.zeros((0, *row_shape), np.int64), np.zeros(0, np.int64))], 0
        for part in parts:
            pending.append(part)
            waiting += len(part.keys)
            # Summing only when half as much again has come in keeps the total work near linear.
            if 2 * waiting >= max(len(pending[0].keys), 100_000):
                pending, waiting = [_summed(pending)], 0
        return _summed(pending)

    def __getitem__(self, chosen: Array) -> "Tally":
        return Tally(self.keys[chosen], self.sums[chosen], self.firsts[chosen])


def _summed(parts: list[Tally]) -> Tally:
    keys, sums, places = (np.concatenate(columns) for columns in zip(*(vars(p).values() for p in parts), strict=True))
    numbers, heads = group(keys)
    totals, firsts = np.zeros((len(heads), *sums.shape[1:]), np.int64), places.take(heads)
    for total, column in zip(np.atleast_2d(totals.T), np.atleast_2d(sums.T), strict=True):
        np.add.at(total, numbers, column)
    np.minimum.at(firsts, numbers, places)
    return Tally(keys.take(heads), totals, firsts)
