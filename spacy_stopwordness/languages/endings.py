"""Finds the longest listed ending of many words at once: one pattern runs over all of them, written backwards."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

import numpy as np

from ..words.arrays import Array


class Endings:
    """`rules` gives each ending its replacement, and the fewest letters that must stand before it."""

    def __init__(self, rules: Mapping[str, tuple[str, int]]) -> None:
        self._replacements = {ending[::-1]: "\n" + replacement[::-1] for ending, (replacement, _) in rules.items()}
        conditions = {ending[::-1]: f"(?=.{{{least}}})" * (least > 0) for ending, (_, least) in rules.items()}
        self._pattern = re.compile(f"\n({_longest_of(conditions)})")

    def replace(self, text: str) -> str:
        """The text is written backwards, and each word follows a line break."""
        parts = self._pattern.split(text)
        parts[1::2] = map(self._replacements.__getitem__, parts[1::2])
        return "".join(parts)

    def describe(self, words: list[str], function: Callable[[str], int]) -> Array:
        """What the function says of each word's ending. Every word must have one, so list the empty ending too."""
        found = self._pattern.findall(_backwards(words))[::-1]
        described = {ending: function(ending[::-1]) for ending in set(found)}
        return np.fromiter(map(described.__getitem__, found), np.int64, len(words))


def with_endings_replaced(words: list[str], tables: Sequence[Endings]) -> list[str]:
    """The tables apply in turn. The words hold no line break."""
    text = _backwards(words)
    for table in tables:
        text = table.replace(text)
    return text[::-1].split("\n")[:-1]


def _backwards(words: list[str]) -> str:
    return "\n".join([*words, ""])[::-1]


def _longest_of(conditions: dict[str, str]) -> str:
    """A pattern for these texts, each followed by its condition. It is a tree, so that each letter is tried once."""
    branches = [
        re.escape(first) + _longest_of({text[1:]: conditions[text] for text in texts}) if first else conditions[""]
        for first, texts in groupby(sorted(conditions, reverse=True), lambda text: text[:1])
    ]
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches) or '(?!)'})"
