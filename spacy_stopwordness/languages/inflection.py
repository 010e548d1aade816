"""Which words are forms of one word. The rules are in the language files: en.yml explains them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, compress
from typing import Any

import Stemmer

from ..words.lexicon import ACCENTS
from ..words.outlines import by_outline
from .endings import Endings, with_endings_replaced

_HYPHENS = re.compile("[-‐‑]")
_NUMBERED_NAME = re.compile(r"(?<=[^\W\d_]{3})(?=\d+$)")  # "covid19" is "covid-19", while "mp3" stays whole
_NUMBER_OR_SIGN = re.compile(r"\d[\d.,:/]*|.")
_SHORTEST_STEM = 3
_BEFORE_A_SPELLING = 3  # letters: "colour" is respelled, but not "four"


def _listed(words: str | Iterable[str] | None) -> list[str]:
    return words.split() if isinstance(words, str) else list(words or ())


class Inflector:
    """Gives one key to the inflections and spellings of a word, whatever its context.

    Parameters
    ----------
    lang : str
        The language's code. It picks the Snowball stemmer, which serves where `data` has no `inflections`.
    data : dict
        The content of the language's file.

    Examples
    --------
    >>> Inflector("en", {"inflections": [{"": "s", "y": "ies"}]}).base_forms(["batteries", "credit-cards"])
    ['battery', 'credit card']
    """

    def __init__(self, lang: str, data: dict[str, Any]) -> None:
        self.lang = lang
        self.data = data

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.lang, self.data)  # a stemmer does not pickle

    def base_forms(self, words: list[str]) -> list[str]:
        """A key for each word: equal for inflections and spellings, and different for derived words.

        Parameters
        ----------
        words : list of str
            In lower case and NFC.

        Returns
        -------
        list of str
            A compound's key has spaces, so that it equals the keys of its parts joined by spaces.
        """
        words = self._plain(words)
        if self._letters:
            text = "\n".join(words)
            for letter, plain in self._letters.items():
                text = text.replace(chr(letter), plain or "")
            words = text.split("\n") if words else []
        joined = [row for row, word in enumerate(words) if not word.isalpha()]
        joined = list(compress(joined, ~by_outline(str.isalpha, [words[row] for row in joined], bool)))  # vowel signs
        parts = [self._parts_of(words[row]) for row in joined]
        bases = self._bases_of_simple([*words, *chain.from_iterable(parts)])
        bases_of_parts = iter(bases[len(words) :])
        for row, own in zip(joined, parts, strict=True):
            bases[row] = self._joined(own, bases_of_parts) if own else words[row]
        return bases[: len(words)]

    def stems(self, words: list[str]) -> list[str]:
        """Snowball's stem of each word, which derived words share. Saved document frequencies are keyed by it.

        Parameters
        ----------
        words : list of str
            In lower case and NFC.
        """
        words = self._plain(words)
        words = with_endings_replaced(list(map(self.data.get("same_words", {}).get, words, words)), [self._spellings])
        return self._stemmer.stemWords(words) if self._stemmer else words

    def _plain(self, words: list[str]) -> list[str]:
        if "\n" in "".join(words):  # a merged token may hold a line break, and the rules see a word on each line
            words = [word.replace("\n", " ") for word in words]
        if not self.data.get("ignore_accents"):
            return words
        return [word if word.isascii() else ACCENTS.sub("", unicodedata.normalize("NFD", word)) for word in words]

    def _parts_of(self, word: str) -> list[str]:
        """The words in one with hyphens, digits or other signs."""
        if _NUMBER_OR_SIGN.fullmatch(word):
            return []
        text = self.data.get("same_words", {}).get(word, word)
        if text.endswith("."):
            text = text.replace(".", "")
        if mark := self.data.get("suffix_mark"):
            text = text.partition(mark)[0]
        glue = "" if self.data.get("closed_compounds") else " "
        *heads, last = _HYPHENS.split(text)
        text = "".join([head if head in self._prefixes else head + glue for head in heads]) + last
        return (_NUMBERED_NAME.sub(glue, text) if text[-1:].isdigit() else text).split()

    def _joined(self, parts: list[str], bases: Iterator[str]) -> str:
        # "1990s" and "node.js" are no plurals.
        own = [part if part[0].isdigit() or "." in part else base for part, base in zip(parts, bases, strict=False)]
        return own[0] if self.data.get("doubled_plural") and own[:1] == own[1:] else " ".join(own)

    def _bases_of_simple(self, words: list[str]) -> list[str]:
        if same_words := self.data.get("same_words"):
            words = list(map(same_words.get, words, words))
        bases = words
        if self._clitic:
            bases = self._clitic.sub("\n", "\n".join(["", *bases])).split("\n")[1:]
        bases = with_endings_replaced(bases, self._endings)
        if not self.data.get("inflections") and self._stemmer:
            bases = self._stemmer.stemWords(bases)
        if heads := self._compound_parts[0]:
            bases = [self._in_two(base) if base[:3] in heads else base for base in bases]
        return list(map(self._known.get, words, bases)) if self._known else bases

    def _in_two(self, word: str) -> str:
        heads, tails = self._compound_parts
        for head in heads[word[:3]]:
            if word[len(head) :] in tails and word.startswith(head):
                return " ".join(self._bases_of_simple([head, word[len(head) :]]))
        return word

    @cached_property
    def _spellings(self) -> Endings:
        return Endings({ending: (same, _BEFORE_A_SPELLING) for ending, same in self.data.get("spellings", {}).items()})

    @cached_property
    def _stemmer(self) -> Any:
        try:
            return Stemmer.Stemmer({"nb": "no"}.get(self.lang, self.lang), 0)
        except KeyError:  # Snowball has no stemmer for this language
            return None

    @cached_property
    def _clitic(self) -> re.Pattern[str] | None:
        clitics = "|".join(map(re.escape, sorted(_listed(self.data.get("clitics")), key=len, reverse=True)))
        shortest = self.data.get("shortest_stem", _SHORTEST_STEM)
        return re.compile(f"\n(?:{clitics})(?=.{{{shortest}}})") if clitics and self.data.get("inflections") else None

    @cached_property
    def _endings(self) -> list[Endings]:
        shortest = self.data.get("shortest_stem", _SHORTEST_STEM)
        inflections = [
            Endings({end: (base, shortest - len(base)) for base, endings in table.items() for end in _listed(endings)})
            for table in self.data.get("inflections") or ()
        ]
        return [self._spellings, *inflections] if "spellings" in self.data else inflections

    @cached_property
    def _known(self) -> dict[str, str]:
        """The base form of each word that the file lists, to which no rule applies."""
        endings = ["", *_listed(self.data.get("base_endings"))]
        known = {base + end: base for end in reversed(endings) for base in _listed(self.data.get("base_words"))}
        for base, forms in self.data.get("irregular", {}).items():
            known.update(dict.fromkeys([base, *_listed(forms)], base))
        return {form.translate(self._letters): base for form, base in known.items()}

    @cached_property
    def _letters(self) -> dict[int, Any]:
        pairs = self.data.get("same_letters", {})
        return {ord(letter): plain for plain, letters in pairs.items() for letter in _listed(letters)}

    @cached_property
    def _prefixes(self) -> frozenset[str]:
        return frozenset(_listed(self.data.get("prefixes")))

    @cached_property
    def _compound_parts(self) -> tuple[dict[str, list[str]], frozenset[str]]:
        """The first parts, by the three letters that a compound of theirs opens with, and the last parts."""
        parts = _listed(self.data.get("compound_parts"))
        tails = frozenset(part.lstrip("-") for part in parts if not part.endswith("-"))
        initials = {tail[0] for tail in tails}
        heads: dict[str, list[str]] = {}
        for head in (part.rstrip("-") for part in parts if not part.startswith("-")):
            for opening in {head[:3]} if len(head) > 2 else {head + letter for letter in initials}:
                heads.setdefault(opening, []).append(head)
        return heads, tails
