"""Idioms for ragged data held in flat arrays."""

from collections.abc import Iterator, Sequence, Sized
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]


def offsets_of(lengths: Array | list[int]) -> Array:
    """Where each of consecutive runs starts, followed by where the last one ends."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.add.accumulate(lengths, out=offsets[1:], dtype=np.int64)
    return offsets


def lengths_of(items: Sequence[Sized]) -> Array:
    return np.fromiter(map(len, items), np.int64, len(items))


def code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def ranges(starts: Array, lengths: Array) -> Array:
    """`range(start, start + length)` for each pair, end to end."""
    offsets = offsets_of(lengths)
    items = (starts - offsets[:-1]).repeat(lengths)
    items += np.arange(len(items))
    return items


def runs_of(items: Any, offsets: Array) -> Iterator[Any]:
    """A list or a tuple, cut at the offsets."""
    bounds = offsets.tolist()
    return map(items.__getitem__, map(slice, bounds, bounds[1:]))


def owners(offsets: Array) -> Array:
    """For each item, the number of the run that holds it."""
    return np.arange(len(offsets) - 1, dtype=np.int32).repeat(offsets[1:] - offsets[:-1])


def count_in_runs(marked: Array, offsets: Array) -> Array:
    """How many items of each run are marked."""
    passed = marked.nonzero()[0].searchsorted(offsets)
    return passed[..., 1:] - passed[..., :-1]


def run_offsets(values: Array) -> Array:
    """The offsets of the runs of equal values."""
    edges = np.empty(len(values) + 1, bool)
    edges[0] = edges[-1] = True
    np.not_equal(values[1:], values[:-1], out=edges[1:-1])
    return edges.nonzero()[0]


def shifted(values: Array, by: int, fill: Any) -> Array:
    """For each item, the one `by` places before it (after it, if `by` is negative)."""
    result = np.empty_like(values)
    if by > 0:
        result[:by], result[by:] = fill, values[:-by]
    else:
        result[by:], result[:by] = fill, values[-by:]
    return result


def put_where(chosen: Array, values: Array, target: Array) -> None:
    """As `np.copyto` with `where`, for whole numbers. It has no branch to mispredict, so it is many times faster."""
    target += (values - target) * chosen


def find(keys: Array, sorted_keys: Array) -> tuple[Array, Array]:
    """Where each key stands in `sorted_keys`, and whether it is there at all."""
    if not len(sorted_keys):
        return np.zeros(len(keys), np.int64), np.zeros(len(keys), bool)
    places = np.minimum(sorted_keys.searchsorted(keys), len(sorted_keys) - 1)
    return places, sorted_keys[places] == keys


class Growing:
    """An array that is appended to in amortised constant time."""

    def __init__(self, dtype: DTypeLike) -> None:
        self._buffer: Array = np.empty(256, dtype)
        self.values: Array = self._buffer[:0]

    def extend(self, values: Any) -> None:
        used = len(self.values)
        needed = used + len(values)
        if needed > len(self._buffer):
            self._buffer = np.empty(2 * needed, self._buffer.dtype)  # takes no memory until it is written to
            self._buffer[:used] = self.values
        self._buffer[used:needed] = values
        self.values = self._buffer[:needed]
