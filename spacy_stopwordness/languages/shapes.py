"""What can be told of a word from its spelling and its language's lists, without its context."""

import re
from collections.abc import Iterable, Mapping
from itertools import repeat

import numpy as np

from ..words.arrays import Array
from ..words.outlines import LETTERS, by_outline
from ..words.segmentation import SENTENCE_ENDS, is_address
from ..words.tokens import TAG

SHAPE = np.dtype([("flags", "i4"), ("tag", "u1"), ("kind", "u1"), ("ending", "u1")], align=True)
MAX_WORD_LENGTH = 100
MAX_ENDING_KINDS = 6

# Flags of the spelling.
WORD, NUMBER, DIGIT, CAPITAL, UPPER, INNER_CAPITAL, LOWER = (1 << bit for bit in range(7))
COMPOUND, PLURAL, ENDS_IN_DOT, LETTER, HASHTAG, COLON = (1 << bit for bit in range(7, 13))
# Flags of the lists. A STOP word is at no phrase's edge. LISTED is spaCy's stop list, which is only a hint.
STOP, LISTED, NOT_ALONE, GENERIC, NEGATION, TIME, VAGUE, TITLE = (1 << bit for bit in range(13, 21))
# A stop word may yet open or close a span under `trim`, be a name when in capitals, or be a noun when tagged so.
OPENER, CLOSER, MAY_BE_NAME, MAY_BE_NOUN = (1 << bit for bit in range(21, 25))
SINGULAR = 1 << 25  # a determiner that takes no plural
GERUND, PARTICIPLE, FIRST_OF_TWO, SECOND_OF_TWO = (1 << bit for bit in range(27, 31))
STOP_BEFORE_DOT = 1 << 26  # "Fig." is an abbreviation, and "fig" a fruit

# Kinds: what a token looks like from the phrase beside it.
KINDS = (
    *("edge", "full_stop", "comma", "opening", "closing", "quote", "sign", "number"),
    *("article", "of", "preposition", "conjunction", "auxiliary", "stop_word", "verb", "content"),
)
KIND = {kind: index for index, kind in enumerate(KINDS)}

# For each word class of a language file: its flags, its tag, and its kind.
WORD_CLASSES = {
    "negations": (STOP | OPENER | NEGATION, "PART", "stop_word"),
    "articles": (STOP, "DET", "article"),
    "genitives": (STOP, "ADP", "of"),
    "prepositions": (STOP | OPENER, "ADP", "preposition"),
    "conjunctions": (STOP, "CCONJ", "conjunction"),
    "correlatives": (STOP | OPENER, "CCONJ", "stop_word"),
    "auxiliaries": (STOP | OPENER | MAY_BE_NOUN, "AUX", "auxiliary"),
    "interrogatives": (STOP | OPENER | MAY_BE_NAME, "PRON", "stop_word"),
    "indefinites": (STOP | OPENER, "DET", "article"),
    "determiners": (STOP, "DET", "article"),
    "singulars": (SINGULAR, "DET", "article"),
    "pronouns": (STOP | MAY_BE_NAME, "PRON", "stop_word"),
    "numbers": (STOP, "NUM", "number"),
    "fillers": (STOP, "ADV", "stop_word"),
    "adverbs": (OPENER | CLOSER, "ADV", "verb"),
    "adjectives": (OPENER, "ADJ", "content"),
    "titles": (NOT_ALONE | TITLE, "PROPN", "content"),
    "times": (NOT_ALONE | TIME, "NOUN", "content"),
    "vague": (NOT_ALONE | VAGUE, "NOUN", "content"),
    "generic_nouns": (GENERIC, "NOUN", "content"),
    "abbreviations": (STOP_BEFORE_DOT, "NOUN", "content"),
}
Shape = tuple[int, int, int]  # flags, tag, kind

_SIGNS = {
    **dict.fromkeys(SENTENCE_ENDS, "full_stop"),
    **dict.fromkeys(",;，、،；", "comma"),
    **dict.fromkeys("([{（【", "opening"),
    **dict.fromkeys(")]}）】", "closing"),
    **dict.fromkeys("\"'“”‘’«»„`「」《》", "quote"),
}
_QUANTITY = re.compile(r"\d\d+[^\W\d]{1,3}|\d+[a-z]{1,3}|[\d.,]+°\w?|\d+[.,:]\d+\w{1,3}")  # "200C", "5km", but not "5G"
_SIGN_SHAPES = {sign: (0, TAG["PUNCT"], KIND[kind]) for sign, kind in _SIGNS.items()}
_SIGN_SHAPES |= dict.fromkeys(":：", (COLON, TAG["PUNCT"], KIND["sign"]))
_SIGN_SHAPES["&"] = COMPOUND, TAG["PUNCT"], KIND["sign"]
_PLAIN_WORD = re.compile(f"[{LETTERS}][{LETTERS}0'’_-]*").fullmatch
_HAS_LETTER, _HAS_DIGIT = re.compile(r"[^\W\d_]").search, re.compile(r"\d").search


class WordLists:
    """The word classes of a language file, and spaCy's stop list."""

    def __init__(
        self, classes: Mapping[str, Iterable[str]], listed: Iterable[str], first_of_two: Iterable[str]
    ) -> None:
        shapes = dict.fromkeys(listed, (LISTED, TAG["NOUN"], KIND["content"]))
        for name, (flags, tag, kind) in reversed(
            WORD_CLASSES.items()
        ):  # flags add up; the first class decides the rest
            for word in classes.get(name, ()):
                shapes[word] = shapes.get(word, (0,))[0] | flags, TAG[tag], KIND[kind]
        for word in first_of_two:
            flags, *rest = shapes.get(word, (0, TAG["NOUN"], KIND["content"]))
            shapes[word] = flags | FIRST_OF_TWO, rest[0], rest[1]
        self._rows = {word: row for row, word in enumerate(shapes, 1)}
        self._table = np.array(
            [(0, TAG["NOUN"], KIND["content"], 0), *((*shape, 0) for shape in shapes.values())], SHAPE
        )

    def shapes_of(self, forms: list[str], words: list[str]) -> Array:
        """`words` are the forms, normalized."""
        shapes = self._table.take(np.fromiter(map(self._rows.get, words, repeat(0)), np.intp, len(words)))
        flags, signs = by_outline(_flags_of_outline, forms, np.int32), {}
        for row in (flags == 0).nonzero()[0].tolist():
            if sign := _sign(forms[row], words[row]):
                signs[row] = (*sign, 0)
            else:
                flags[row] = _flags_of_word(forms[row], words[row])
        shapes["flags"] |= flags
        if signs:
            shapes[list(signs)] = list(signs.values())
        return shapes


def _flags_of_outline(outline: str) -> int:
    """0 if it takes the form itself to tell, as with a possible address, or the plural in "CPUs"."""
    flags = _flags_of_word(outline, outline) if len(outline) <= MAX_WORD_LENGTH and _PLAIN_WORD(outline) else 0
    return 0 if flags & INNER_CAPITAL else flags


def _flags_of_word(form: str, word: str) -> int:
    flags = WORD | (LOWER if form.islower() else _capitals(form))
    if len(word) == 1 and flags & (LOWER | CAPITAL):
        flags |= LETTER | NOT_ALONE
    return flags if word.isalpha() else flags | _signs_in_word(word)


def _capitals(form: str) -> int:
    rest = form[1:]
    if rest == rest.lower():
        return CAPITAL * form[0].isupper()
    return CAPITAL * form[0].isupper() | (UPPER if form.removesuffix("s").isupper() else INNER_CAPITAL)


def _signs_in_word(word: str) -> int:
    return (
        DIGIT * bool(_HAS_DIGIT(word))
        | COMPOUND * ("-" in word)
        | ENDS_IN_DOT * (word[-1] == ".")
        | HASHTAG * (word[0] == "#")
    )


def _sign(form: str, word: str) -> Shape | None:
    """The shape of anything that is no word."""
    if len(word) > MAX_WORD_LENGTH or is_address(form):
        return 0, TAG["X"], KIND["sign"]
    if word.isalpha():
        return None
    has_letter = _HAS_LETTER(word) and not word.isnumeric()
    if word[:1].isnumeric() and (not has_letter or _QUANTITY.fullmatch(form)):
        return NUMBER | DIGIT, TAG["NUM"], KIND["number"]
    return None if has_letter else _SIGN_SHAPES.get(word[:1], (0, TAG["PUNCT"], KIND["sign"]))
