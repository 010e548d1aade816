"""Acronyms that a text defines, as in "Transmission Control Protocol (TCP)"."""

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array
from .units import Units

_MAX_LETTERS = 8


def definitions(units: Units) -> tuple[Array, Array]:
    """Where each long form starts and ends. Its acronym is the unit at end + 1."""
    kinds = units.kinds
    ends = ((kinds[:-2] == KIND["opening"]) & (kinds[2:] == KIND["closing"])).nonzero()[0]
    ends = ends[units.has(s.UPPER | s.INNER_CAPITAL)[ends + 1] & units.goes_on[ends + 1] & units.goes_on[ends + 2]]
    found = [(start, end) for end in ends.tolist() if (start := _long_form_start(units, end)) is not None]
    spans = np.array(found, np.int64).reshape(-1, 2)
    return spans[:, 0], spans[:, 1]


def _text(units: Units, place: int) -> str:
    return units.tokens.lexicon.forms[units.tokens.forms[place]]


def _long_form_start(units: Units, end: int) -> int | None:
    """The shortest run of words before `end` that spells the acronym, each content word lending its initial."""
    letters = [letter for letter in _text(units, end + 1).removesuffix("s").lower() if letter.isalpha()]
    if not 2 <= len(letters) <= _MAX_LETTERS or units.opens[end] or not end or not units.content[end - 1]:
        return None
    unexplained = {len(letters)}  # how many of the first letters may still need a word
    for start in range(end - 1, max(end - 2 * len(letters), 0) - 1, -1):
        if not units.flags[start] & s.WORD:
            break
        word, content = _text(units, start).lower(), units.content[start]
        shorter = {
            first
            for last in unexplained
            for first in range(last)
            if letters[first] == word[0] and _in_order(letters[first + 1 : last], word[1:])
        }
        if 0 in shorter and content:
            return start if end - start > 1 or len(word) > len(letters) + 2 else None
        unexplained = shorter if content else shorter | unexplained
        if not unexplained or units.opens[start]:
            break
    return None


def _in_order(letters: list[str], word: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in letters)
