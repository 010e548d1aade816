"""How a word behaves: what stands beside it, its capitals, and how soon it comes back.

Each function takes `rows`, the row that each word of the batch is counted in, and gives a table of `size` rows.
"""

import unicodedata
import zlib

import numpy as np

from .arrays import Array, owners, shifted
from .lexicon import is_word, normalize
from .segmentation import SENTENCE_ENDS
from .tokens import Tokens

KINDS = ("end", "comma", "sign", "number", "capital", "short", "medium", "long")
_END, _COMMA, _SIGN, _NUMBER, _CAPITAL, _SHORT, _MEDIUM, _LONG = range(len(KINDS))
WINDOWS = (4, 32, 256, 2048)  # in words
BEHAVIOUR = (
    *(f"{side}_{kind}" for side in ("after", "before") for kind in KINDS),
    *("inside", "capital_inside", "capital", "after_recurring", "before_recurring"),
    *(f"{name}_{window}" for window in WINDOWS for name in ("again", "room")),
)
_COMMAS = ",;:，、；：،؛"
_MOST = 0.6
_TITLE = 12  # words at most
_RECURRING = 64  # words; a neighbour that comes back this soon is likely a common word

# A neighbour sets one bit. Each bit is a little less likely than the last, so a mask fills slowly enough to tell
# 2 neighbours from 3, and 10,000 from 15,000.
MASK_WORDS = 4
BIT_CHANCES = 0.97 ** np.arange(64 * MASK_WORDS)
BIT_CHANCES /= BIT_CHANCES.sum()
_BIT_EDGES = np.rint(BIT_CHANCES.cumsum()[:-1] * 2**32).astype(np.int64)


def count_behaviour(tokens: Tokens, rows: Array, size: int) -> Array:
    """A column for each name in BEHAVIOUR."""
    words = tokens.words
    documents = owners(words.offsets)
    capital = tokens.lexicon.column("has_capital", _have_capitals, bool)[tokens.forms[words.is_word]]
    # Capitals say nothing in a document that is in upper case or in title case.
    cased = (np.bincount(documents, capital, tokens.n_documents) <= _MOST * np.diff(words.offsets))[documents]
    capital &= cased
    kinds, opens = _kinds(tokens), paragraph_starts(tokens)
    kinds[words.is_word.nonzero()[0][capital]] = _CAPITAL
    left = np.where(opens, _END, shifted(kinds, 1, _END))[words.is_word]
    right = np.where(shifted(opens, -1, True), _END, shifted(kinds, -1, _END))[words.is_word]
    joined = (left == _SIGN) & (shifted(words.is_word & ~shifted(opens, -1, True), 2, False))[words.is_word]  # d'Este
    inside = cased & ((left >= _NUMBER) | (left == _COMMA) | joined)
    if tokens.layout:  # verse opens each line with a capital
        inside &= tokens.layout.line_breaks[words.is_word] == 0
    places = np.arange(len(rows)) - words.offsets[documents]
    gaps = _gaps(words.ids, places)
    recurring = gaps <= _RECURRING

    def total(chosen: Array) -> Array:
        return np.bincount(rows[chosen], minlength=size)

    def by_kind(side: Array) -> Array:
        return np.bincount(side.astype(np.int64) * size + rows, minlength=len(KINDS) * size).reshape(len(KINDS), size)

    columns = [
        *by_kind(left),
        *by_kind(right),
        total(inside),
        total(inside & capital),
        total(capital),
        total((left >= _CAPITAL) & shifted(recurring, 1, False)),
        total((right >= _CAPITAL) & shifted(recurring, -1, False)),
    ]
    for window in WINDOWS:
        columns += [total(gaps <= window), np.bincount(rows, np.minimum(places, window), size).astype(np.int64)]
    return np.stack(columns).T


def mask_neighbours(tokens: Tokens, rows: Array, size: int) -> Array:
    """A bit mask of the words on the left, then one of those on the right. Masks combine by `or`."""
    is_word = tokens.words.is_word
    lang = tokens.lexicon.lang
    bits = tokens.lexicon.column("neighbour_bit", lambda forms: _bits(forms, lang), np.uint8)[tokens.forms[is_word]]
    seconds = (shifted(is_word, 1, False) & ~paragraph_starts(tokens))[is_word].nonzero()[0]
    masks = np.zeros(size * 2 * MASK_WORDS, np.uint64)
    for side, (own, other) in enumerate([(seconds, seconds - 1), (seconds - 1, seconds)]):
        cells = (rows[own].astype(np.int64) * 2 + side) * MASK_WORDS + (bits[other] >> 6)
        np.bitwise_or.at(masks, cells, np.uint64(1) << (bits[other] & 63).astype(np.uint64))
    return masks.reshape(size, 2, MASK_WORDS)


def count_in_titles(tokens: Tokens, rows: Array, size: int) -> Array:
    """A title is the start of a document's first sentence or paragraph, if the document goes on well beyond it."""
    words = tokens.words
    documents = owners(words.offsets)
    firsts = words.offsets[documents]
    sentences = (paragraph_starts(tokens) | (shifted(_kinds(tokens), 1, _END) == _END)).cumsum()[words.is_word]
    in_title = (sentences == sentences[firsts]) & (np.arange(len(rows)) - firsts < _TITLE)
    has_body = np.diff(words.offsets) >= 3 * np.bincount(documents[in_title], minlength=tokens.n_documents)
    return np.bincount(rows[in_title & has_body[documents]], minlength=size)


def is_name(behaviour: Array) -> Array:
    """Whether each row's word nearly always has a capital inside a sentence."""
    return behaviour[:, BEHAVIOUR.index("capital_inside")] > 0.8 * behaviour[:, BEHAVIOUR.index("inside")]


def _kinds(tokens: Tokens) -> Array:
    return tokens.lexicon.column("neighbour_kind", lambda forms: list(map(_kind, forms)), np.int8)[tokens.forms]


def paragraph_starts(tokens: Tokens) -> Array:
    """Whether each token is the first of a document or a paragraph."""
    opens = tokens.layout.line_breaks > 1 if tokens.layout else np.zeros(len(tokens.forms), bool)
    opens[tokens.offsets[tokens.offsets < len(opens)]] = True
    return opens


def _gaps(ids: Array, places: Array) -> Array:
    """How many words back the same word last stood in its document; very many if it did not."""
    keys = ids.astype(np.int64) << 32 | np.arange(len(ids))
    keys.sort()
    gaps = np.empty(len(ids), np.int64)
    gaps[keys & 0xFFFFFFFF] = keys - shifted(keys, 1, -(1 << 32))
    gaps[gaps > places] = 1 << 32
    return gaps


def _kind(form: str) -> int:
    if is_word(form):
        length = len(form if form.isascii() else unicodedata.normalize("NFC", form))
        return _SHORT if length < 3 else _MEDIUM if length < 5 else _LONG
    if any(map(str.isdigit, form)):
        return _NUMBER
    return _END if form[:1] in SENTENCE_ENDS else _COMMA if form[:1] in _COMMAS else _SIGN


def _have_capitals(forms: list[str]) -> list[bool]:
    return [form != form.lower() for form in forms]


def _bits(forms: list[str], lang: str) -> Array:
    hashes = np.array([zlib.crc32(normalize(form, lang).encode()) for form in forms], np.uint32)
    return _BIT_EDGES.searchsorted(hashes * np.uint32(0x9E3779B1), "right")
