"""Ids for token texts ("forms") and for the words that they spell."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import compress
from threading import RLock
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from .arrays import Array, Growing, lengths_of
from .hashes import HashCache
from .numbering import Numbering
from .outlines import by_outline

NOT_A_WORD = -1
_FORMS_AT_ONCE = 20_000
DOTLESS_I_LANGUAGES = ("tr", "az")

# Ligatures, the long s, Arabic presentation forms, and wide, radical and mathematical stand-ins for letters.
_GLYPHS = re.compile(
    "[\u0132\u0133\u013f\u0140\u017f\u2f00-\u2fd5\ufb00-\ufdf9\ufe70-\ufefc"
    "\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f\U0001d400-\U0001d7ff]+"
)
_INVISIBLE = "\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
_ARABIC_VOWEL_MARKS = "\u0640\u064b-\u0652\u0670\u06d6-\u06ed"  # and the stroke that stretches a word
_HEBREW_VOWEL_MARKS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7"
_OPTIONAL_MARKS = {"he": _HEBREW_VOWEL_MARKS} | dict.fromkeys(("bg", "ru", "uk"), "\u0301")  # the stress
# Joiners are part of the spelling inside a Persian word, and in the scripts of India.
_STRAY_JOINER = re.compile(
    "[\u200c\u200d](?:(?<![\u0600-\u0dff].)[\u200c\u200d]*|(?<![\u0900-\u0dff].)[\u200c\u200d]*$)", re.MULTILINE
)
ACCENTS = re.compile("[\u0300-\u036f]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_STAND_INS = dict.fromkeys("’‘ʼ´`＇", "'") | {"İ": "i", "ٱ": "ا", "\u2010": "-", "\u2011": "-"}
# What people type for a letter that their keyboard lacks.
LOCAL_STAND_INS = {
    "ar": {"ک": "ك", "ی": "ي"},
    "fa": {"ك": "ک", "ي": "ی", "ى": "ی"},
    "he": {"״": '"', "׳": "'"},
    "ro": {"ş": "ș", "ţ": "ț", "Ş": "ș", "Ţ": "ț"},
    "ur": {"ك": "ک", "ي": "ی", "ى": "ی"},
}
_composed = partial(unicodedata.normalize, "NFC")
_GREEK_ACCENTS = str.maketrans("άέήίόύώΐΰ", "αεηιουωϊϋ")


def normalize(form: str, lang: str = "") -> str:
    """The word that a form spells, as a reader would write it.

    It is in lower case and composed, with a plain apostrophe, and without ligatures, invisible characters or optional
    vowel marks. Greek capitals bear no accents, so a Greek stop word gets its own back.

    >>> normalize("ﬁr\\xading"), normalize("ΕΙΝΑΙ", "el")
    ('firing', 'είναι')
    """
    word = _lowered(_composed(form), lang) or form
    return _accented_stop_words().get(word, word) if lang == "el" else word


def normalize_all(forms: list[str], lang: str = "") -> list[str]:
    """As `normalize` on each, but several times faster. A form with nothing but optional marks becomes empty."""
    words = _lowered("\n".join(map(_composed, forms)), lang).split("\n")
    if len(words) != len(forms):  # a merged token may hold a line break
        return [normalize(form, lang) for form in forms]
    return list(map(_accented_stop_words().get, words, words)) if lang == "el" else words


def without_greek_accents(word: str) -> str:
    """What is left of a word that was written in capitals."""
    return word if word.isascii() else word.translate(_GREEK_ACCENTS)


def _lowered(text: str, lang: str) -> str:
    irregular = "`" * ("`" in text) if text.isascii() else "".join(set(_irregular(lang).findall(text)))
    if irregular:
        text = _regular(text, irregular, lang)
    text = (text.replace("I", "ı") if lang in DOTLESS_I_LANGUAGES else text).lower()
    # Some letters have a composed form only when small.
    return _composed(text) if irregular and ACCENTS.search(irregular) else text


def _regular(text: str, irregular: str, lang: str) -> str:
    """The text may be many words, so each step runs only if its characters are among the `irregular` ones."""
    given = text
    if _GLYPHS.search(irregular):
        irregular = text = _GLYPHS.sub(lambda glyphs: unicodedata.normalize("NFKC", glyphs[0]).replace(" ", ""), text)
    if _unwritten(lang).search(irregular):
        text = _unwritten(lang).sub("", text)
    if "\u200c" in irregular or "\u200d" in irregular:
        text = _STRAY_JOINER.sub("", text)
    if _SURROGATE.search(irregular):
        text = _SURROGATE.sub("\ufffd", text)
    if text != given:
        text = "\n".join(map(_composed, text.split("\n")))
    for code, letter in _stand_ins(lang).items():  # quicker than `translate`
        text = text.replace(chr(code), letter)
    return text


@cache
def _unwritten(lang: str) -> re.Pattern[str]:
    return re.compile(f"[{_INVISIBLE}{_ARABIC_VOWEL_MARKS}{_OPTIONAL_MARKS.get(lang, '')}]")


@cache
def _stand_ins(lang: str) -> dict[int, str]:
    return str.maketrans(_STAND_INS | LOCAL_STAND_INS.get(lang, {}))


@cache
def _irregular(lang: str) -> re.Pattern[str]:
    """Finds any character that `_regular` may change. Most words have none."""
    ranges = "".join(pattern.pattern.strip("[]+") for pattern in (_GLYPHS, _unwritten(lang), _SURROGATE, ACCENTS))
    return re.compile(f"[{ranges}\u200c\u200d{''.join(map(chr, _stand_ins(lang)))}]")


@cache
def _accented_stop_words() -> dict[str, str]:
    from spacy.lang.el.stop_words import STOP_WORDS

    plain = {without_greek_accents(word): word for word in sorted(STOP_WORDS)}
    return {typed: word for typed, word in plain.items() if typed not in STOP_WORDS}


def is_word(form: str) -> bool:
    """Anything with a letter in it is a word; punctuation, spaces and numbers are not."""
    return form.isalpha() or any(map(str.isalpha, form))


class Lexicon:
    """The forms met so far. Ids depend on what was read before, so no result may depend on their order."""

    def __init__(self, lang: str = "") -> None:
        self.lang = lang
        self.lock = RLock()
        self.form_ids = Numbering()
        self.forms: list[str] = self.form_ids.items_seen
        self._word_ids = Numbering()
        self.words: list[str] = self._word_ids.items_seen
        self._columns: dict[str, tuple[object, Growing]] = {}

    @cached_property
    def _by_hash(self) -> HashCache:
        return HashCache()

    def ids_of_hashes(self, hashes: Array, strings: Any) -> Array:
        """The form ids of spaCy string hashes, whose texts are in the StringStore `strings`."""

        def ids_at(places: Array) -> Array:
            return self.form_ids.numbers(map(strings.__getitem__, hashes.take(places).tolist()))

        with self.lock:
            return self._by_hash.numbers(hashes, ids_at)

    def column(self, name: str, describe: Callable[[list[str]], Any], dtype: DTypeLike, key: object = None) -> Array:
        """A value for each form id. `describe` sees each form once, and again when `key` changes."""
        with self.lock:
            # `is` first, since a key may be a large set.
            if name not in self._columns or not (self._columns[name][0] is key or self._columns[name][0] == key):
                self._columns[name] = key, Growing(dtype)
            column = self._columns[name][1]
            while (done := len(column.values)) < len(self.forms):
                column.extend(describe(self.forms[done : done + _FORMS_AT_ONCE]))
            return column.values

    @property
    def word_of(self) -> Array:
        """For each form id, the index of its word in `words`, or NOT_A_WORD."""
        return self.column("word", self._number_words, np.int32)

    @property
    def is_respelled(self) -> Array:
        """For each form id, whether it differs from its word in more than letter case."""
        return self.column("respelled", self._find_respelled, bool)

    @property
    def lengths(self) -> Array:
        return self.column("length", lengths_of, np.int32)

    def _find_respelled(self, forms: list[str]) -> list[bool]:
        words, ids = self.words, self.word_of[self.form_ids[forms[0]] :][: len(forms)].tolist()
        return [
            not form.isascii() and word != NOT_A_WORD and form.lower() != words[word] and not _SURROGATE.search(form)
            for form, word in zip(forms, ids, strict=True)
        ]

    def _number_words(self, forms: list[str]) -> Array:
        words = normalize_all(forms, self.lang)
        are_words = by_outline(is_word, words, bool)
        ids = np.full(len(forms), NOT_A_WORD)
        ids[are_words] = self._word_ids.numbers(compress(words, are_words.tolist()))
        return ids
