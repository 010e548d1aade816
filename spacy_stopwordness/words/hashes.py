"""Arrays of 64-bit hashes: making them, grouping them, and remembering what each stands for."""

from collections.abc import Callable

import numpy as np

from .arrays import Array, run_offsets

_BASE = np.uint64(0x9E3779B97F4A7C15)
_BASES = np.array([[_BASE], [pow(int(_BASE), -1, 1 << 64)]], np.uint64)
_FEW = 300
_CACHE_BITS = 18


def powers(size: int) -> Array:
    """For polynomial hashes: a row with the first powers of their base, from 1 on, and one with the inverses."""
    factors = _BASES.repeat(size, axis=1)
    factors[:, 0] = 1
    return np.multiply.accumulate(factors, axis=1, out=factors)


def mixed(numbers: Array) -> Array:
    """A hash of each whole number. No two share one, and sums of them are good hashes too."""
    hashes = (numbers.astype(np.uint64) + np.uint64(1)) * _BASE
    return (hashes ^ hashes >> np.uint64(29)) * _BASE


def group(keys: Array) -> tuple[Array, Array]:
    """Numbers the distinct hashes in order of appearance: each item's number, and each number's first item."""
    places, bits = np.arange(len(keys)), max(len(keys).bit_length() + 1, 16)
    # A hash table gives most items their first equal. Those whose slot went to another key are sorted.
    slots = _slots(keys, bits)
    table = np.empty(1 << bits, np.int32)
    table[slots] = len(keys)
    np.minimum.at(table, slots, places.astype(np.int32))
    heads = table.take(slots).astype(np.int64)
    crowded = (keys.take(heads) != keys).nonzero()[0]
    if len(crowded):
        order, ordered = sort_hashes(keys.take(crowded))
        crowded, runs = crowded.take(order), run_offsets(ordered)
        heads[crowded] = crowded.take(runs[:-1]).repeat(runs[1:] - runs[:-1])
    firsts = (heads == places).nonzero()[0]
    places[firsts] = np.arange(len(firsts))
    return places.take(heads), firsts


def sort_hashes(hashes: Array) -> tuple[Array, Array]:
    """A stable `argsort`, and the sorted hashes. Sorting their first bits with their places is three times as fast."""
    if len(hashes) < _FEW:
        order = hashes.argsort(kind="stable")
        return order, hashes.take(order)
    last_bits = np.uint64((1 << len(hashes).bit_length()) - 1)
    packed = hashes & ~last_bits | np.arange(len(hashes), dtype=np.uint64)
    packed.sort()
    order = (packed & last_bits).view(np.int64)
    ordered = hashes.take(order)
    if np.count_nonzero(ordered[1:] < ordered[:-1]):  # two differ only in their last bits
        again = ordered.argsort(kind="stable")
        return order.take(again), ordered.take(again)
    return order, ordered


class HashCache:
    """Remembers a number for most of the hashes that it has met. A newer one may take an older one's slot."""

    def __init__(self) -> None:
        self._hashes, self._numbers = np.zeros(1 << _CACHE_BITS, np.uint64), np.zeros(1 << _CACHE_BITS, np.int32)
        self._hashes[0] = 1  # an empty slot holds a hash that does not belong there

    def numbers(self, hashes: Array, numbers_at: Callable[[Array], Array]) -> Array:
        """`numbers_at` is asked about one place for each hash that is not remembered."""
        slots = _slots(hashes, _CACHE_BITS)
        numbers = self._numbers.take(slots)
        missed = (self._hashes.take(slots) != hashes).nonzero()[0]
        if len(missed):
            groups, firsts = group(hashes.take(missed))
            new = missed.take(firsts)
            numbers[missed] = numbers_at(new).take(groups)
            self._hashes[slots.take(new)] = hashes.take(new)
            won = new[self._hashes.take(slots.take(new)) == hashes.take(new)]  # two new hashes may want one slot
            self._numbers[slots.take(won)] = numbers.take(won)
        return numbers


def _slots(hashes: Array, bits: int) -> Array:
    return (hashes * _BASE >> np.uint64(64 - bits)).view(np.int64)
