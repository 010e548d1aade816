"""Which words are forms of one word. The rules are in the language files: en.yml explains them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

import regex
import Stemmer

_ACCENTS = re.compile("[\u0300-\u036f]")
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")  # str.isalpha refuses vowel signs
_HYPHENS = re.compile("[-‐‑]")
_NUMBERED_NAME = re.compile(r"(?<=[^\W\d_]{3})(?=\d+$)")  # "covid19" is "covid-19", while "mp3" stays whole
_NUMBER_OR_SIGN = re.compile(r"\d[\d.,:/]*|.")
_SHORTEST_STEM = 3


def _listed(words: str | Iterable[str] | None) -> list[str]:
    return words.split() if isinstance(words, str) else list(words or ())


def _without_accents(word: str) -> str:
    return word if word.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", word))


class _Endings:
    """One table of `inflections`. It replaces the longest ending that leaves a stem."""

    def __init__(self, table: dict[str, str], shortest_stem: int) -> None:
        self.replacements = {ending: base for base, endings in table.items() for ending in _listed(endings)}
        self.shortest_stem = shortest_stem
        self.sizes: dict[str, list[int]] = {}
        for size, last_letter in sorted({(len(ending), ending[-1]) for ending in self.replacements}, reverse=True):
            self.sizes.setdefault(last_letter, []).append(size)

    def replace(self, word: str) -> str:
        for size in self.sizes.get(word[-1:], ()):
            base = self.replacements.get(word[-size:])
            if base is not None and len(word) >= size and len(word) - size + len(base) >= self.shortest_stem:
                return word[:-size] + base
        return word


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
        if self.data.get("ignore_accents"):
            words = list(map(_without_accents, words))
        if self._letters:
            text = "\n".join(words)
            for letter, plain in self._letters.items():
                text = text.replace(chr(letter), plain or "")
            words = text.split("\n") if words else []
        simple, joined = self._base_of_simple, self._base_of_joined
        return [simple(word) if word.isalpha() or _LETTERS.fullmatch(word) else joined(word) for word in words]

    def stems(self, words: list[str]) -> list[str]:
        """Snowball's stem of each word, which derived words share. Saved document frequencies are keyed by it.

        Parameters
        ----------
        words : list of str
            In lower case and NFC.
        """
        if self.data.get("ignore_accents"):
            words = list(map(_without_accents, words))
        same_words, endings = self.data.get("same_words", {}), tuple(self.data.get("spellings", ()))
        words = [self._respelled(w) if w.endswith(endings) else w for w in map(same_words.get, words, words)]
        return self._stemmer.stemWords(words) if self._stemmer else words

    def _base_of_joined(self, word: str) -> str:
        """The key of a word with hyphens, digits or other signs in it."""
        if _NUMBER_OR_SIGN.fullmatch(word):
            return word
        text = self.data.get("same_words", {}).get(word, word)
        if text.endswith("."):
            text = text.replace(".", "")
        if mark := self.data.get("suffix_mark"):
            text = text.partition(mark)[0]
        glue = "" if self.data.get("closed_compounds") else " "
        *heads, last = _HYPHENS.split(text)
        text = "".join([head if head in self._prefixes else head + glue for head in heads]) + last
        parts = (_NUMBERED_NAME.sub(glue, text) if text[-1:].isdigit() else text).split()
        # "1990s" and "node.js" are no plurals.
        bases = [part if part[0].isdigit() or "." in part else self._base_of_simple(part) for part in parts]
        if self.data.get("doubled_plural") and bases[:1] == bases[1:]:
            del bases[1:]
        return " ".join(bases) or word

    @cached_property
    def _base_of_simple(self) -> Callable[[str], str]:
        """A closure, since it runs for every word type and local names are the quickest."""
        same_words, spellings = self.data.get("same_words", {}), tuple(self.data.get("spellings", ()))
        known, steps, (heads, tails) = self._known, self._steps, self._compound_parts
        spelling_ends = {ending[-1:] for ending in spellings}

        def base_of(word: str) -> str:
            word = same_words.get(word, word)
            if word in known:
                return known[word]
            if word[-1:] in spelling_ends and word.endswith(spellings):
                word = self._respelled(word)
            for step in steps:
                word = step(word)
            for head in heads.get(word[:3], ()):
                if word[len(head) :] in tails and word.startswith(head):
                    return f"{base_of(head)} {base_of(word[len(head) :])}"
            return word

        return base_of

    def _respelled(self, word: str) -> str:
        spellings = self.data["spellings"]
        ending = next(filter(word.endswith, spellings))
        rest = word.removesuffix(ending)
        return rest + spellings[ending] if len(rest) > 2 else word  # "colour", but not "four"

    @cached_property
    def _stemmer(self) -> Any:
        try:
            return Stemmer.Stemmer({"nb": "no"}.get(self.lang, self.lang), 0)
        except KeyError:  # Snowball has no stemmer for this language
            return None

    @cached_property
    def _steps(self) -> list[Callable[[str], str]]:
        if not self.data.get("inflections"):
            return [self._stemmer.stemWord] if self._stemmer else []
        shortest = self.data.get("shortest_stem", _SHORTEST_STEM)
        steps: list[Callable[[str], str]] = [_Endings(table, shortest).replace for table in self.data["inflections"]]
        if clitics := sorted(_listed(self.data.get("clitics")), key=len, reverse=True):
            opening = re.compile(f"^(?:{'|'.join(map(re.escape, clitics))})(?=.{{{shortest}}})")
            steps.insert(0, lambda word: opening.sub("", word))
        return steps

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
