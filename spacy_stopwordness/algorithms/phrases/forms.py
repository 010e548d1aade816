"""What phrase finding knows of each distinct token text. This is the only loop over strings."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import regex
import Stemmer

from ...words.arrays import Array
from ...words.lexicon import Lexicon, normalize
from ...words.tokens import UNIVERSAL_TAGS
from .keys import KEY, hash_texts

TAG = {tag: index for index, tag in enumerate(UNIVERSAL_TAGS)}

# Flags.
WORD, NUMBER, JOINER, STOP, FUNCTION, NOT_ALONE, OPENER, CLOSER, NEVER_FIRST, LINK = (1 << bit for bit in range(10))
CAPITAL, UPPER, INNER_CAPITAL, DIGIT, ENDS_IN_DOT, PLURAL, BEFORE_VERB, COMPOUND = (1 << bit for bit in range(10, 18))
ANY_CASE, DOUBTFUL, GENERIC, IN_ADDRESS = (1 << bit for bit in range(18, 22))

# Kinds: what a token looks like from the phrase beside it.
KINDS = (
    *("edge", "full_stop", "comma", "opening", "closing", "quote", "sign", "number"),
    *("article", "of", "preposition", "conjunction", "auxiliary", "stop_word", "verb", "content"),
)
KIND = {kind: index for index, kind in enumerate(KINDS)}

# For each word class of a language file: its flags, its tag when there is no tagger, and its kind.
_CLOSED = STOP | FUNCTION
WORD_CLASSES = {
    "articles": (_CLOSED | LINK | ANY_CASE, "DET", "article"),
    "genitives": (_CLOSED | LINK | ANY_CASE | NEVER_FIRST, "ADP", "of"),
    "prepositions": (_CLOSED | LINK | ANY_CASE | OPENER, "ADP", "preposition"),
    "conjunctions": (_CLOSED | ANY_CASE, "CCONJ", "conjunction"),
    "correlatives": (_CLOSED | ANY_CASE | OPENER, "CCONJ", "stop_word"),
    "auxiliaries": (_CLOSED | ANY_CASE | OPENER, "AUX", "auxiliary"),
    "negations": (_CLOSED | ANY_CASE | OPENER, "PART", "stop_word"),
    "interrogatives": (_CLOSED | OPENER, "PRON", "stop_word"),
    "indefinites": (_CLOSED | ANY_CASE | OPENER, "DET", "article"),
    "determiners": (_CLOSED | ANY_CASE, "DET", "article"),
    "pronouns": (_CLOSED, "PRON", "stop_word"),
    "numbers": (_CLOSED, "NUM", "number"),
    "fillers": (_CLOSED, "ADV", "stop_word"),
    "adverbs": (OPENER | CLOSER, "ADV", "verb"),
    "adjectives": (OPENER, "ADJ", "content"),
    "verbs": (0, "VERB", "verb"),
    "nouns": (0, "NOUN", "content"),
    "generic_nouns": (GENERIC, "NOUN", "content"),
    "titles": (NOT_ALONE, "PROPN", "content"),
    "before_verbs": (BEFORE_VERB, "PRON", "stop_word"),
    "doubtful": (DOUBTFUL, "NOUN", "content"),
}
_SIGNS = {
    **dict.fromkeys(".!?。！？।؟", "full_stop"),
    **dict.fromkeys(",;，、،", "comma"),
    **dict.fromkeys("([{（【", "opening"),
    **dict.fromkeys(")]}）】", "closing"),
    **dict.fromkeys("\"'“”‘’«»„`「」", "quote"),
}
_HYPHENS = ("-", "‐", "‑")
_WORD = regex.compile(r"'?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[-‐‑'./&_·:\p{Cf} ][\p{L}\p{M}\p{N}]+)*(?:[.'#]|\+\+?)?")
_ADDRESS = re.compile(r"^www\.|\.\w{2,}/|\w\.(?:com|org|net|edu|gov|info|io|html?|php|uk|de|fr|it|eu)$")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_NO_HYPHENS = str.maketrans(dict.fromkeys([*_HYPHENS, " ", "\xad"]))
_ACCENTS = re.compile("[\u0300-\u036f]")
MAX_WORD_LENGTH = 100
MAX_ENDING_KINDS = 6
_TAIL = 5  # letters that are read as a word's ending; shorter words get no guess
_GUESSES: dict[Any, tuple[int, int, int]] = {
    "ADV": (OPENER | CLOSER, TAG["ADV"], KIND["verb"]),
    "VERB": (0, TAG["VERB"], KIND["verb"]),
}

_SHAPE = np.dtype([("flags", "i4"), ("tag", "u1"), ("kind", "u1"), ("ending", "u1")], align=True)


@dataclass(eq=False)
class Grammar:
    """A language file's content, and the language's stop list."""

    lang: str
    data: dict[str, Any]
    stop_words: frozenset[str]

    @cached_property
    def classes(self) -> dict[str, tuple[int, int, int]]:
        """Flags, tag and kind of each listed word. Flags add up; the first class decides the rest."""
        found: dict[str, tuple[int, int, int]] = {}
        for name, (flags, tag, kind) in WORD_CLASSES.items():
            listed = self.data.get("words", {}).get(name) or ""
            for word in listed.split() if isinstance(listed, str) else listed:
                word = normalize(word, self.lang)
                before = found.get(word, (0, TAG[tag], KIND[kind]))
                found[word] = (before[0] | flags, *before[1:])
        return found

    @property
    def has_word_classes(self) -> bool:
        return bool(self.data.get("words", {}).get("prepositions"))

    @cached_property
    def _spellings(self) -> tuple[str, ...]:
        return tuple(self.data.get("spellings", ()))

    def shapes(self, lexicon: Lexicon) -> Array:
        """Flags, guessed tag, kind and kind of ending, for each form id."""
        return lexicon.column("shape", lambda forms: list(map(self._shape, forms)), _SHAPE, self)

    def keys(self, lexicon: Lexicon, stemmed: bool) -> Array:
        """The hash and size of what a form adds to a phrase's key, for each form id."""
        return lexicon.column(f"key {stemmed}", lambda forms: self.keys_of(forms, stemmed), KEY, self)

    def among(self, lexicon: Lexicon, name: str, words: Collection[str]) -> Array:
        """For each form id, whether it spells one of the words."""
        return lexicon.column(name, lambda forms: [normalize(f, self.lang) in words for f in forms], bool, words)

    def _shape(self, form: str) -> tuple[int, int, int, int]:
        word = normalize(form, self.lang)
        if len(word) > MAX_WORD_LENGTH:
            return 0, TAG["X"], KIND["sign"], 0
        flags = WORD
        if not word.isalpha():
            if _NUMBER.fullmatch(word):
                return NUMBER | DIGIT, TAG["NUM"], KIND["number"], 0
            if not (_WORD.fullmatch(word) and any(map(str.isalpha, word))) or _ADDRESS.search(word):
                # A slash passes its neighbours' stop flags on, so that "and/or" is a stop word.
                flags = JOINER if word in _HYPHENS else JOINER | _CLOSED if word == "/" else 0
                flags |= IN_ADDRESS * ("://" in word or "@" in word or word.startswith("www."))
                return flags, TAG["PUNCT"], KIND[_SIGNS.get(word[:1], "sign")], 0
            flags |= DIGIT * any(map(str.isdigit, word)) | COMPOUND * ("-" in word)
            if word[-1] == ".":
                flags |= ENDS_IN_DOT | NOT_ALONE * (word.count(".") == 1 and form[1:] == word[1:])  # "Fig.", not "QoS."
        if form != word:
            flags |= CAPITAL * form[0].isupper()
            if form[1:] != form[1:].lower():
                flags |= UPPER if form.removesuffix("s").isupper() else INNER_CAPITAL
        if len(word) == 1 and word != word.upper():
            flags |= NOT_ALONE
        tail_flags, guess, ending = self._read_tail(word[-_TAIL:])
        class_flags, tag, kind = self.classes.get(word) or guess
        if word in self.stop_words and not class_flags & STOP:
            class_flags, kind = class_flags | STOP, KIND["stop_word"]
        return flags | tail_flags | class_flags, tag, kind, ending

    def _read_tail(self, tail: str) -> tuple[int, tuple[int, int, int], int]:
        """What a word's last letters say: whether it is a plural, its likely class, and its kind of ending."""
        plural = self.data.get("plural_ending", " ")
        tags, kinds = self._endings
        single = tail.removesuffix(plural)
        ending = kinds.get(single[-4:]) or kinds.get(single[-3:]) or kinds.get(single[-2:], 0)
        tag = len(tail) == _TAIL and (tags.get(tail) or tags.get(tail[1:]) or tags.get(tail[2:]) or tags.get(tail[3:]))
        return PLURAL * (single != tail), _GUESSES.get(tag) or (0, TAG[tag or "NOUN"], KIND["content"]), ending

    @cached_property
    def _endings(self) -> tuple[dict[str, str], dict[str, int]]:
        kinds = self.data.get("ending_kinds", [])[:MAX_ENDING_KINDS]
        return (
            {ending: tag for tag, endings in self.data.get("endings", {}).items() for ending in endings.split()},
            {ending: kind for kind, endings in enumerate(kinds, 1) for ending in endings.split()},
        )

    def keys_of(self, forms: list[str], stemmed: bool) -> Array:
        words = [normalize(form[:MAX_WORD_LENGTH], self.lang) for form in forms]
        words = [word.replace(".", "") if word.endswith(".") else word for word in words]
        if stemmed:
            words = self._stems(words)
        return hash_texts([word if word.isalpha() else word.translate(_NO_HYPHENS) for word in words])

    def _stems(self, words: list[str]) -> list[str]:
        if self.data.get("ignore_accents"):
            words = [w if w.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", w)) for w in words]
        same_words, endings = self.data.get("same_words", {}), self._spellings
        words = [
            self._respelled(word) if word.endswith(endings) else word for word in map(same_words.get, words, words)
        ]
        try:
            return Stemmer.Stemmer({"nb": "no"}.get(self.lang, self.lang), 0).stemWords(words)
        except KeyError:  # Snowball has no stemmer for this language
            return words

    def _respelled(self, word: str) -> str:
        ending = next(filter(word.endswith, self._spellings))
        rest = word.removesuffix(ending)
        return rest + self.data["spellings"][ending] if len(rest) > 2 else word  # "colour", but not "four"
