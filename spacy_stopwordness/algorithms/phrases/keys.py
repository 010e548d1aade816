"""A phrase's identity: a 64-bit polynomial hash of its words' stems, written without spaces or hyphens.

So "wood-fired", "wood fired" and "woodfired" are one phrase, and the key of any span costs two lookups.
Keys are saved with document frequencies, so changing them changes the saved format.
"""

import numpy as np

from ...words.arrays import Array, run_offsets

_BASE = 0x9E3779B97F4A7C15
_MAX_SIZE = 48
_POWERS = np.array([pow(_BASE, size, 2**64) for size in range(_MAX_SIZE + 1)], np.uint64)
_INVERSE_POWERS = np.array([pow(_BASE, -size, 2**64) for size in range(_MAX_SIZE + 1)], np.uint64)
KEY = np.dtype([("hash", "u8"), ("size", "i8")])
_SPREAD = np.uint64(0xD6E8FEB86659FD93)


def hash_texts(texts: list[str]) -> Array:
    """The hash and the size of each text, which is cut at _MAX_SIZE characters."""
    rows = np.array(texts, f"U{_MAX_SIZE}")
    keys = np.empty(len(texts), KEY)
    keys["hash"] = rows.view(np.uint32).reshape(-1, _MAX_SIZE) @ _POWERS[1:]
    keys["size"] = np.strings.str_len(rows)
    return keys


class SpanKeys:
    """The key of any run of items, given the hash and the size of each."""

    def __init__(self, hashes: Array, sizes: Array) -> None:
        self._sums, self._back, forward = np.ones((3, len(hashes) + 1), np.uint64)
        np.multiply.accumulate(_POWERS[sizes], out=forward[1:])
        np.multiply.accumulate(_INVERSE_POWERS[sizes], out=self._back[1:])
        self._sums[0] = 0
        np.add.accumulate(hashes * forward[:-1], out=self._sums[1:])

    def of(self, starts: Array, ends: Array) -> Array:
        return (self._sums[ends] - self._sums[starts]) * self._back[starts]


def within(documents: Array, keys: Array) -> Array:
    """Keys that are equal only inside one document."""
    return keys + documents.astype(np.uint64) * _SPREAD


def group(keys: Array) -> tuple[Array, Array]:
    """Numbers the distinct keys in order of appearance: each item's number, and each number's first item."""
    if not len(keys):
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    order = keys.argsort()
    runs = run_offsets(keys[order])
    first_of_item = np.empty(len(keys), np.int64)
    first_of_item[order] = np.minimum.reduceat(order, runs[:-1]).repeat(runs[1:] - runs[:-1])
    is_first = first_of_item == np.arange(len(keys))
    return is_first.cumsum()[first_of_item] - 1, is_first.nonzero()[0]
