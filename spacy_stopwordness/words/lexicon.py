"""Ids for token texts ("forms") and for the words that they spell."""

import unicodedata
from collections.abc import Callable, Sequence
from threading import RLock
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from .arrays import Array, Growing

NOT_A_WORD = -1
_UNIFIED = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "´": "'", "`": "'", "＇": "'", "İ": "i"})
_SLOTS = 1 << 18
_HASHES_AT_ONCE = 4096
_FORMS_AT_ONCE = 20_000
_DOTLESS_I_LANGUAGES = ("tr", "az")


def normalize(form: str, lang: str = "") -> str:
    """The word that a form spells: lower case, composed, with a plain apostrophe."""
    if lang in _DOTLESS_I_LANGUAGES:
        form = unicodedata.normalize("NFC", form).replace("I", "ı")
    if form.isascii():
        return form.lower().replace("`", "'")
    small = unicodedata.normalize("NFC", form).translate(_UNIFIED).lower()
    return unicodedata.normalize("NFC", small)  # some letters have a composed form only when small


def is_word(form: str) -> bool:
    """Anything with a letter in it is a word; punctuation, spaces and numbers are not."""
    return form.isalpha() or any(map(str.isalpha, form))


class Numbering(dict[Any, int]):
    """Gives each new key the next number; `items_seen[number]` is the key."""

    def __init__(self) -> None:
        self.items_seen: list[Any] = []

    def __missing__(self, key: Any) -> int:
        self[key] = number = len(self.items_seen)
        self.items_seen.append(key)
        return number

    def numbers(self, keys: Sequence[Any]) -> Array:
        return np.fromiter(map(self.__getitem__, keys), np.int32, len(keys))


class Lexicon:
    """The forms met so far. Ids depend on what was read before, so no result may depend on their order."""

    def __init__(self, lang: str = "") -> None:
        self.lang = lang
        self.lock = RLock()
        self.form_ids = Numbering()
        self.forms: list[str] = self.form_ids.items_seen
        self._word_ids = Numbering()
        self.words: list[str] = self._word_ids.items_seen
        # A cache by a hash's last bits. An empty slot holds a hash that does not belong there.
        self._slot_hashes = np.zeros(_SLOTS, np.uint64)
        self._slot_hashes[0] = 1
        self._slot_forms = np.zeros(_SLOTS, np.int32)
        self._columns: dict[str, tuple[object, Growing]] = {}

    def ids_of_hashes(self, hashes: Array, strings: Any) -> Array:
        """The form ids of spaCy string hashes, whose texts are in the StringStore `strings`."""
        if len(hashes) > _HASHES_AT_ONCE:
            parts = range(0, len(hashes), _HASHES_AT_ONCE)
            return np.concatenate([self.ids_of_hashes(hashes[at : at + _HASHES_AT_ONCE], strings) for at in parts])
        slots = (hashes & np.uint64(_SLOTS - 1)).view(np.int64)
        with self.lock:
            ids = self._slot_forms.take(slots)
            missed = (self._slot_hashes.take(slots) != hashes).nonzero()[0]
            if len(missed):
                hashes, slots = hashes[missed], slots[missed]
                ids[missed] = self.form_ids.numbers(list(map(strings.__getitem__, hashes.tolist())))
                self._slot_hashes[slots] = hashes
                won = self._slot_hashes[slots] == hashes  # two new hashes may want one slot
                self._slot_forms[slots[won]] = ids[missed[won]]
        return ids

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
    def lengths(self) -> Array:
        return self.column("length", lambda forms: list(map(len, forms)), np.int32)

    def _number_words(self, forms: list[str]) -> list[int]:
        ids, lang = self._word_ids, self.lang
        return [ids[normalize(form, lang)] if is_word(form) else NOT_A_WORD for form in forms]
