"""A form's outline tells its letters apart only by case, and its digits not at all: "Kiln-24" becomes "Xxxx-00".

Thousands of forms share a few outlines, so what depends on nothing more is worked out once for each outline.
"""

import unicodedata
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from .arrays import Array, code_points

_CASELESS, _MARK = "\u05d0", "\u05b0"
LETTERS = "xX" + _CASELESS
_STAND_INS = np.zeros(0x110000, np.uint32)  # for each code point that has been met


def by_outline(describe: Callable[[str], Any], forms: list[str], dtype: DTypeLike) -> Array:
    """What `describe` says of each form's outline."""
    outlines = _outlines(forms)
    described = {outline: describe(outline) for outline in set(outlines)}
    return np.fromiter(map(described.__getitem__, outlines), dtype, len(forms))


def _outlines(forms: list[str]) -> list[str]:
    text = "\n".join(forms)
    outlines = (text.translate(_ASCII_STAND_INS) if text.isascii() else _with_stand_ins(text)).split("\n")
    return outlines if len(outlines) == len(forms) else forms  # a merged token may hold a line break


def _with_stand_ins(text: str) -> str:
    """Outside ASCII, `translate` is slow."""
    codes = code_points(text)
    for code in set(codes[_STAND_INS.take(codes) == 0].tolist()):
        _STAND_INS[code] = ord(_stand_in(chr(code)))
    text = _STAND_INS.take(codes).tobytes().decode("utf-32-le")
    # The vowel signs of Hindi, and of other scripts without case, count as letters.
    while _CASELESS + _MARK in text:
        text = text.replace(_CASELESS + _MARK, _CASELESS * 2)
    return text


def _stand_in(character: str) -> str:
    category = unicodedata.category(character)
    if len(unicodedata.normalize("NFKC", character)) > 1:  # a ligature is two letters
        return character
    if category == "Lo" and not (character.isnumeric() or character.islower()):
        return _CASELESS
    if category == "Lu" and character != character.lower():
        return "X"
    return {"Ll": "x", "Nd": "0", "Mn": _MARK, "Mc": _MARK, "Cs": "\ufffd"}.get(category, character)


_ASCII_STAND_INS = [_stand_in(chr(code)) for code in range(128)]
