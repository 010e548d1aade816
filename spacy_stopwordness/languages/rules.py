"""All that is known of one language, looked up once for each distinct form."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from ..words.arrays import Array
from ..words.lexicon import Lexicon, normalize, normalize_all
from ..words.segmentation import visible
from .endings import Endings
from .inflection import Inflector
from .shapes import GERUND, MAX_ENDING_KINDS, MAX_WORD_LENGTH, NOT_ALONE, PARTICIPLE, PLURAL, SHAPE, WordLists
from .tagger import Tagger

_ENDING_FLAGS = {"plural_ending": PLURAL, "gerund_ending": GERUND, "participle_ending": PARTICIPLE}


@dataclass(eq=False)
class LanguageRules:
    """A language file's content, spaCy's stop list for the language, and its tagger if there is one."""

    lang: str
    data: dict[str, Any]
    stop_words: frozenset[str]
    tagger: Tagger | None

    @cached_property
    def inflector(self) -> Inflector:
        return Inflector(self.lang, self.data)

    @cached_property
    def two_word_nouns(self) -> frozenset[tuple[str, ...]]:
        return frozenset(tuple(noun.split()) for noun in self.data.get("two_word_nouns", "").split(",") if noun.strip())

    def words(self, lexicon: Lexicon) -> Array:
        """For each form id, the word that it spells."""

        def spell(forms: list[str]) -> list[str]:
            words = normalize_all(visible([form[: 9 * MAX_WORD_LENGTH] for form in forms]), self.lang)
            return [form if form == word else word for form, word in zip(forms, words, strict=True)]  # saves memory

        return lexicon.column("spelled", spell, object)

    def column(
        self, lexicon: Lexicon, name: str, describe: Callable[[list[str]], Any], dtype: DTypeLike, key: object = None
    ) -> Array:
        """As `Lexicon.column`, but `describe` sees the words that the forms spell."""
        return lexicon.column(name, lambda forms: describe(self._words_of(lexicon, forms)), dtype, key)

    def among(self, lexicon: Lexicon, name: str, words: Collection[str]) -> Array:
        """For each form id, whether it spells one of the words."""
        return self.column(lexicon, name, lambda spelled: list(map(words.__contains__, spelled)), bool, words)

    def shapes(self, lexicon: Lexicon) -> Array:
        """Flags, the word class's tag, kind, and kind of ending, for each form id."""
        return lexicon.column("shape", lambda forms: self._shapes(forms, self._words_of(lexicon, forms)), SHAPE)

    def _words_of(self, lexicon: Lexicon, consecutive_forms: list[str]) -> list[str]:
        first = lexicon.form_ids[consecutive_forms[0]]
        return self.words(lexicon)[first : first + len(consecutive_forms)].tolist()

    def _shapes(self, forms: list[str], words: list[str]) -> Array:
        shapes = self._word_lists.shapes_of(forms, words)
        flags = shapes["flags"]
        if self._telling_endings:
            told = self._telling_endings.describe(words, self._told_by)
            flags |= told >> 8
            shapes["ending"] = told & 255
        if pattern := self.data.get("never_alone"):
            flags[np.fromiter(map(re.compile(pattern).search, words), bool, len(words))] |= NOT_ALONE
        return shapes

    def _told_by(self, ending: str) -> int:
        """Its flags, and in the last byte its kind."""
        flags = sum(flag for name, flag in _ENDING_FLAGS.items() if ending.endswith(self.data.get(name) or ()))
        singular, kinds = ending.removesuffix(self.data.get("plural_ending", "")), self._ending_kinds
        return flags << 8 | (kinds.get(singular[-4:]) or kinds.get(singular[-3:]) or kinds.get(singular[-2:], 0))

    @cached_property
    def _telling_endings(self) -> Endings | None:
        plurals = [ending + self.data.get("plural_ending", "") for ending in self._ending_kinds]
        endings = [*filter(None, map(self.data.get, _ENDING_FLAGS)), *self._ending_kinds, *plurals]
        return Endings(dict.fromkeys(["", *endings], ("", 0))) if endings else None

    @cached_property
    def _word_lists(self) -> WordLists:
        def entries(listed: str | list[str] | None) -> list[str]:
            given = listed.split() if isinstance(listed, str) else listed or ()
            words = [normalize(word, self.lang) for word in given]
            # "etc." is read as "etc" and a full stop.
            return [word.removesuffix(".") if word.count(".") == 1 else word for word in words]

        classes = {name: entries(listed) for name, listed in self.data["words"].items()}
        return WordLists(classes, self.stop_words, [noun[0] for noun in self.two_word_nouns])

    @cached_property
    def _ending_kinds(self) -> dict[str, int]:
        kinds = self.data.get("ending_kinds", [])[:MAX_ENDING_KINDS]
        return {ending: kind for kind, endings in enumerate(kinds, 1) for ending in endings.split()}
