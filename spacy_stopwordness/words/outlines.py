"""A form's outline tells its letters apart only by case, and its digits not at all: "Kiln-24" becomes "Xxxx-00".

Thousands of forms share a few outlines, so what depends on nothing more is worked out once for each outline.
"""

import unicodedata
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from .arrays import Array

_CASELESS, _MARK = "\u05d0", "\u05b0"
LETTERS = "xX" + _CASELESS
_STAND_INS = np.zeros(0x110000, np.uint32)  # for each code point that has been met


def by_outline(describe: Callable[[str], Any], forms: list[str], dtype: DTypeLike) -> Array:
    """What `describe` says of each form's outline."""
    outlines = _outlines(forms)
    described = {outline: describe(outline) for outline in set(outlines)}
    return np.fromiter(map(described.__getitem__, outlines), dtype, len(forms))


def _outlines(forms: list[str]) -> list[str]:
    codes = np.frombuffer("\n".join(forms).encode("utf-32-le", "surrogatepass"), np.uint32)
    stand_ins = _STAND_INS.take(codes)
    if np.count_nonzero(stand_ins) < len(codes):
        for code in np.unique(codes[stand_ins == 0]).tolist():
            _STAND_INS[code] = ord(_stand_in(chr(code)))
        stand_ins = _STAND_INS.take(codes)
    text = stand_ins.tobytes().decode("utf-32-le")
    # The vowel signs of Hindi, and of other scripts without case, count as letters.
    while _CASELESS + _MARK in text:
        text = text.replace(_CASELESS + _MARK, _CASELESS * 2)
    outlines = text.split("\n")
    return outlines if len(outlines) == len(forms) else forms  # a merged token may hold a line break


def _stand_in(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Lo" and not (character.isnumeric() or character.islower()):
        return _CASELESS
    if category == "Lu" and character != character.lower():
        return "X"
    return {"Ll": "x", "Nd": "0", "Mn": _MARK, "Mc": _MARK, "Cs": "\ufffd"}.get(category, character)
