"""What can be told of a word from its spelling and its language's lists, without its context."""

import re
from collections.abc import Collection, Mapping

import numpy as np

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
OPENER, CLOSER, NEVER_FIRST, MAY_BE_NAME, MAY_BE_NOUN = (1 << bit for bit in range(21, 26))
GERUND, PARTICIPLE = 1 << 27, 1 << 28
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
    "genitives": (STOP | NEVER_FIRST, "ADP", "of"),
    "prepositions": (STOP | OPENER, "ADP", "preposition"),
    "conjunctions": (STOP, "CCONJ", "conjunction"),
    "correlatives": (STOP | OPENER, "CCONJ", "stop_word"),
    "auxiliaries": (STOP | OPENER | MAY_BE_NOUN, "AUX", "auxiliary"),
    "interrogatives": (STOP | OPENER | MAY_BE_NAME, "PRON", "stop_word"),
    "indefinites": (STOP | OPENER, "DET", "article"),
    "determiners": (STOP, "DET", "article"),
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
_PLAIN_WORD = (0, TAG["NOUN"], KIND["content"])


def shapes_of(forms: list[str], words: list[str], classes: Mapping[str, Shape], listed: Collection[str]) -> list[Shape]:
    """`words` are the forms, normalized."""
    shapes = []
    for form, word in zip(forms, words, strict=True):
        flags, tag, kind = classes.get(word, _PLAIN_WORD)
        if len(word) > MAX_WORD_LENGTH or not word.isalpha():
            if sign := _sign(form, word):
                shapes.append(sign)
                continue
            flags |= DIGIT * any(map(str.isdigit, word)) | COMPOUND * ("-" in word or "‐" in word or "‑" in word)
            flags |= ENDS_IN_DOT * (word[-1] == ".") | HASHTAG * (word[0] == "#")
        if form.islower():
            flags |= LOWER
        elif form.istitle():
            flags |= CAPITAL
        elif form != form.lower():
            flags |= CAPITAL * form[0].isupper()
            if form[1:] != form[1:].lower():
                flags |= UPPER if form.removesuffix("s").isupper() else INNER_CAPITAL
        if len(word) == 1 and flags & (LOWER | CAPITAL):
            flags |= LETTER | NOT_ALONE
        elif flags & ENDS_IN_DOT and form.isupper():
            flags |= UPPER
        shapes.append((flags | WORD | LISTED * (word in listed), tag, kind))
    return shapes


def _sign(form: str, word: str) -> Shape | None:
    """The shape of anything that is no word."""
    if len(word) > MAX_WORD_LENGTH or is_address(form):
        return 0, TAG["X"], KIND["sign"]
    has_letters = any(map(str.isalpha, word))
    if word[:1].isnumeric() and (not has_letters or _QUANTITY.fullmatch(form)):
        return NUMBER | DIGIT, TAG["NUM"], KIND["number"]
    if has_letters:
        return None
    return COLON * (word in (":", "：")), TAG["PUNCT"], KIND[_SIGNS.get(word[:1], "sign")]
