"""Numbers for things, in order of appearance."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count, islice
from typing import Any

import numpy as np

from .arrays import Array


class Numbering:
    """Gives each new key the next number; `items_seen[number]` is the key."""

    def __init__(self) -> None:
        self._numbers: defaultdict[Hashable, int] = defaultdict(count().__next__)  # runs no Python code for a new key
        self.items_seen: list[Any] = []

    def __len__(self) -> int:
        return len(self.items_seen)

    def __getitem__(self, key: Hashable) -> int:
        number = self._numbers[key]
        self._list_new_keys()
        return number

    def numbers(self, keys: Iterable[Hashable]) -> Array:
        numbers = np.fromiter(map(self._numbers.__getitem__, keys), np.int32)
        self._list_new_keys()
        return numbers

    def _list_new_keys(self) -> None:
        if n_new := len(self._numbers) - len(self.items_seen):
            self.items_seen += list(islice(reversed(self._numbers), n_new))[::-1]
