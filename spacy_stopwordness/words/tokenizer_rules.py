"""Splits chunks by the rules of a spaCy tokenizer, and spares them the chunks whose result is known."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
from spacy.attrs import ORTH
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, get_lang_class
from spacy.vocab import Vocab

from .arrays import Array, code_points, lengths_of, offsets_of
from .chunks import Way, plain_ways
from .lexicon import Lexicon, is_word
from .segmentation import INNER_SPACE

# spaCy's affix rules take quadratic time in a chunk's length, and most of all in a run of signs.
MAX_CHUNK = 100
_CHUNK_PART = re.compile(r"[\W_]{8}|(?:(?![\W_]{8}).){1,500}\b|.{1,8}(?!\w)|.{1,500}")
_MAX_SEARCHED = 30_000  # characters; past this, searching for special cases costs more than adding them
_HASH_BITS = 20
_RULES = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")
# Each of spaCy's own affix rules for these languages needs a sign or a digit, so none splits a run of letters.
PLAIN_LANGUAGES = (
    *("af", "az", "bg", "bn", "ca", "cs", "da", "de", "el", "en", "es", "et", "eu", "fi", "fr", "ga", "he"),
    *("hi", "hr", "hy", "id", "is", "it", "ky", "lb", "lt", "lv", "mk", "ms", "nb", "nl", "nn", "pl", "pt", "ro", "ru"),
    *("sk", "sl", "sq", "sr", "sv", "ta", "tr", "uk", "ur", "xx"),
)
# Only in these two can a rule's match start in a chunk's opening letters.
_MATCHING_FROM_LETTERS = ("el", "pt")
_SIGN_OR_END = re.compile(r"[\W\d_]|$").search
# spaCy's own rules take these off a chunk's ends, whatever stands beside them.
_OPENING, _CLOSING = '([{"“«', ')]}"”»,;:!?'
_STOP_AFTER_CLOSING = re.compile(r"\.(?<=[)»”\"]\.)$", re.MULTILINE)
_SMALL_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщыьэюя")


def rules_of(tokenizer: Any) -> list[Any]:
    """All that decides how a tokenizer splits, to notice when a user edits it."""
    if type(tokenizer) is not Tokenizer:
        return []
    return [dict(tokenizer.rules or {}), tokenizer.faster_heuristics, *(getattr(tokenizer, name) for name in _RULES)]


class RuleSplitter:
    """The same rules on an empty Vocab, which computes no lexeme attributes and leaves the user's as it was."""

    def __init__(self, rules: list[Any], lexicon: Lexicon) -> None:
        self._special_cases, faster_heuristics, *functions = rules
        searches = dict(zip(_RULES, functions, strict=True))
        self._is_plain = lexicon.lang in PLAIN_LANGUAGES and _are_spacys_own(searches, lexicon.lang)
        if self._is_plain and lexicon.lang not in _MATCHING_FROM_LETTERS:
            searches |= {name: _from_first_sign(searches[name]) for name in ("suffix_search", "infix_finditer")}
        self._tokenizer = Tokenizer(Vocab(), {}, **searches, faster_heuristics=faster_heuristics)
        self._lexicon = lexicon
        self._waiting = dict(self._special_cases)
        self._searched = 0

    def ways(self) -> list[Way]:
        """Not kept here, since a reference cycle would hold a full lexicon in memory after its last use."""
        ways = plain_ways(self._lexicon, self._is_word, self._is_word_and_sign) if self._is_plain else []
        if any(" " in case.strip() for case in self._special_cases):
            ways.append((lambda chunk: INNER_SPACE in chunk and len(chunk) <= MAX_CHUNK, self._split_across_spaces))
        return [*ways, (bool, self._split)]

    def cores_of(self, chunks: list[str]) -> list[str]:
        """Each chunk without the signs around it, or just a sign if it has no letter."""
        cores = chunks
        if self._is_plain:
            cores = _without_outer_signs(chunks)
            for case in filter("\n".join(chunks).__contains__, self._cases_with_outer_signs):
                cores = [chunk if case in chunk else core for chunk, core in zip(chunks, cores, strict=True)]
        return [core if core.isalpha() or is_word(core) else "." for core in cores]

    @cached_property
    def _cases_with_outer_signs(self) -> list[str]:
        """Such as the word ":o)"."""
        cases = [case for case in self._special_cases if is_word(case) and "\n" not in case]
        return [case for case, core in zip(cases, _without_outer_signs(cases), strict=True) if core != case]

    def _is_word(self, chunk: str) -> bool:
        return chunk.isalpha() and chunk not in self._special_cases

    def _is_word_and_sign(self, chunk: str) -> bool:
        word, sign = chunk[:-1], chunk[-1]
        is_split = sign in ",;:?!)" or (sign == "." and word[-1:] in _SMALL_LETTERS and word[-2:-1] in _SMALL_LETTERS)
        return is_split and word.isalpha() and word not in self._special_cases and chunk not in self._special_cases

    def _split_across_spaces(self, chunks: list[str]) -> Array:
        """A space that turns out to be between two tokens stays, as a token that is no word."""
        texts = [chunk.replace(INNER_SPACE, " ") for chunk in chunks]
        self._add_special_cases("\n".join(texts))
        tokens = (token for text in texts for token in self._tokenizer(text))
        return self._lexicon.form_ids.numbers(
            [part for token in tokens for part in (token.text, token.whitespace_) if part]
        )

    def _split(self, chunks: list[str]) -> Array:
        # A line break is a token of its own, so no special case can match across it.
        text = "\n".join([c if len(c) <= MAX_CHUNK else "\n".join(_CHUNK_PART.findall(c)) for c in chunks])
        self._add_special_cases(text)
        doc = self._tokenizer(text)
        forms = self._lexicon.ids_of_hashes(doc.to_array(ORTH), doc.vocab.strings)
        return forms[forms != self._lexicon.form_ids["\n"]]

    def _add_special_cases(self, text: str) -> None:
        """Adding them all takes longer than a small corpus does, so each waits until a text holds it."""
        self._searched += len(text) + 100
        for case in _perhaps_in(text, list(self._waiting)):
            if self._searched > _MAX_SEARCHED or case in text:
                self._tokenizer.add_special_case(case, self._waiting.pop(case))


def _without_outer_signs(chunks: list[str]) -> list[str]:
    lines = _STOP_AFTER_CLOSING.sub("", "\n".join([*chunks, ""])).split("\n")[:-1]
    return [line.lstrip(_OPENING).rstrip(_CLOSING) for line in lines]


def _perhaps_in(text: str, cases: list[str]) -> Iterator[str]:
    """Leaves out most of the cases that the text lacks: those with four characters in a row that it lacks."""
    seen = np.zeros(1 << _HASH_BITS, bool)
    seen[_hashes_of_fours(text)] = True
    n_lacking = offsets_of(~seen.take(_hashes_of_fours("".join(cases))))
    offsets = offsets_of(lengths_of(cases))
    return compress(cases, (n_lacking.take(offsets[1:] - 3, mode="clip") <= n_lacking.take(offsets[:-1])).tolist())


def _hashes_of_fours(text: str) -> Array:
    """One for each character and the three after it."""
    codes, hashes = code_points(text + "   "), np.zeros(len(text), np.uint32)
    for step in range(4):
        hashes = (hashes + codes[step : step + len(text)]) * np.uint32(0x9E3779B1)
    return hashes >> np.uint32(32 - _HASH_BITS)


def _are_spacys_own(searches: dict[str, Any], lang: str) -> bool:
    defaults = get_lang_class(lang).Defaults
    own = [
        compile_prefix_regex(defaults.prefixes or ()).search,
        compile_suffix_regex(defaults.suffixes or ()).search,
        compile_infix_regex(defaults.infixes or ()).finditer,
        defaults.token_match,
        defaults.url_match,
    ]
    return list(map(_source, searches.values())) == list(map(_source, own))


def _source(method: Any) -> Any:
    """A pattern that was loaded is another object than the one that was saved."""
    pattern = getattr(method, "__self__", None)
    return (pattern.pattern, pattern.flags, method.__name__) if isinstance(pattern, re.Pattern) else method


def _from_first_sign(search: Callable[[str, int], Any]) -> Callable[[str], Any]:
    """The rules would try a hundred alternatives at each of a chunk's opening letters."""
    return lambda chunk: search(chunk, _SIGN_OR_END(chunk).start())  # type: ignore[union-attr]
