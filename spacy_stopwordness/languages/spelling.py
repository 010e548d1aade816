"""What the tagger sees of a form: hashes of its letters, ends and shape."""

import numpy as np

from ..words.arrays import Array, code_points, lengths_of, offsets_of
from ..words.hashes import powers
from ..words.lexicon import normalize_all
from ..words.outlines import by_outline
from ..words.segmentation import SENTENCE_ENDS

_PREFIXES = (1, 2, 3, 4)
_SUFFIXES = (1, 2, 3, 4, 5, 6)
TRAITS = ("word", *(f"first{n}" for n in _PREFIXES), *(f"last{n}" for n in _SUFFIXES), "shape", "length")
STOP, MARK, NUMBER, SMALL, CAPITAL, CAPITALS = range(6)
KIND_BITS = 7

# Each character counts as the first of its group.
_ALIKE = ("0123456789", "'’‘ʼ´`", '"“”„«»', "-‐‑–—", "iı", "её", "șş", "țţ", "یي", "کك")
_FOLDING = np.zeros(max(map(ord, "".join(_ALIKE))) + 2, np.int64)
for _group in _ALIKE:
    _FOLDING[list(map(ord, _group))] = [ord(_group[0]) - ord(character) for character in _group]

_WHOLE = 1 << 40
_SKIPPED_UNTIL = np.array([_WHOLE] * (1 + len(_PREFIXES)) + list(_SUFFIXES))[:, None]
_TAKEN = np.array([_WHOLE, *_PREFIXES, *_SUFFIXES])[:, None]
_LONG = 12


def shape_of(form: str) -> int:
    """KIND_BITS hold the kind of form, STOP to CAPITALS. The others say what it has besides letters."""
    if not form.strip(SENTENCE_ENDS):
        return STOP
    has_digit = any(map(str.isdigit, form))
    kind = _case_of(form) if any(map(str.isalpha, form)) else NUMBER if has_digit else MARK
    return kind | has_digit << 3 | ("-" in form) << 4 | ("." in form) << 5 | ("/" in form or "@" in form) << 6


def _case_of(form: str) -> int:
    if form.isupper() and len(form) > 1:
        return CAPITALS
    return CAPITAL if form[0].isupper() else SMALL


def traits_of(forms: list[str]) -> Array:
    """A row of 64-bit numbers for each of TRAITS, with a column for each form."""
    words = list(map(str.casefold, normalize_all(forms)))
    lengths = lengths_of(words)
    letters = code_points("".join(words))
    letters = (letters + _FOLDING.take(letters, mode="clip")).view(np.uint64)

    # A polynomial hash: that of any stretch is a difference of running sums, shifted back to the first power.
    factors, inverses = powers(len(letters) + 2)[:, 1:]
    sums = np.zeros(len(letters) + 1, np.uint64)
    np.add.accumulate(letters * factors[1:], out=sums[1:])
    starts = offsets_of(lengths)[:-1] + np.maximum(lengths - _SKIPPED_UNTIL, 0)
    traits = np.empty((len(TRAITS), len(forms)), np.uint64)
    traits[:-2] = (sums.take(starts + np.minimum(lengths, _TAKEN)) - sums.take(starts)) * inverses.take(starts)
    traits[-2] = by_outline(shape_of, forms, np.uint64)
    traits[-1] = np.minimum(lengths, _LONG)
    return traits
