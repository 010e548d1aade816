"""A pipeline's own tokens from raw text, with no Doc: its tokenizer's rules run once on each distinct chunk."""

import re
from collections.abc import Callable, Iterable
from string import ascii_letters
from typing import Any

from spacy.attrs import ORTH
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, get_lang_class
from spacy.vocab import Vocab

from . import letters
from .arrays import Array
from .chunks import ChunkReader, Way, plain_ways
from .lexicon import Lexicon
from .segmentation import INNER_SPACE
from .tokens import Tokens

# spaCy's affix rules take quadratic time in a chunk's length, and most of all in a run of signs.
MAX_CHUNK = 100
_CHUNK_PART = re.compile(r"[\W_]{8}|(?:(?![\W_]{8}).){1,500}\b|.{1,8}(?!\w)|.{1,500}")
_MAX_SEARCHED = 30_000  # characters; past this, searching for special cases costs more than adding them
_RULES = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")
# Each of spaCy's own affix rules for these languages needs a sign or a digit, so none splits a run of letters.
PLAIN_LANGUAGES = (
    *("bg", "ca", "cs", "da", "de", "en", "es", "et", "fi", "fr", "he", "hi", "hr", "id", "it", "lt", "lv", "nb", "nl"),
    *("pl", "ro", "ru", "sk", "sr", "sv", "tr", "uk", "xx"),
)
_SMALL_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщыьэюя")


def rules_of(tokenizer: Any) -> list[Any]:
    """All that decides how a tokenizer splits, to notice when a user edits it."""
    if type(tokenizer) is not Tokenizer:
        return []
    return [dict(tokenizer.rules or {}), tokenizer.faster_heuristics, *(getattr(tokenizer, name) for name in _RULES)]


def works_on_chunks(tokenizer: Any) -> bool:
    return type(tokenizer) in (Tokenizer, letters.LettersTokenizer)


class TextReader:
    """For a tokenizer that `works_on_chunks`."""

    def __init__(self, tokenizer: Any, lexicon: Lexicon) -> None:
        self.rules = rules_of(tokenizer)
        self.chunks = ChunkReader(
            _RuleSplitter(self.rules, lexicon).ways if self.rules else _letter_ways(lexicon), lexicon
        )
        self._space_in_case = _spaces_in(self.rules[0] if self.rules else ())

    def can_read(self, texts: list[str], layout: bool) -> bool:
        """A special case that holds a space, such as "EE. UU.", spans two chunks, and that spoils their layout."""
        return not (layout and self._space_in_case and any(map(self._space_in_case.search, texts)))

    def read(self, texts: list[str], layout: bool) -> Tokens:
        """Without `layout`, tokens that are not words may be missing or added."""
        if self._space_in_case and not layout:
            texts = [self._space_in_case.sub(INNER_SPACE, text) for text in texts]
        return self.chunks.read(texts, layout, str.split if self.rules or layout else letters.plain_chunks)


def _spaces_in(special_cases: Iterable[str]) -> re.Pattern[str] | None:
    """Finds each space that stands inside one of the special cases."""
    sides = [(case[:at], case[at + 1 :]) for case in special_cases for at in range(1, len(case) - 1) if case[at] == " "]
    if not sides:
        return None
    last_characters = re.escape("".join(sorted({before[-1] for before, _ in sides})))
    cases = "|".join(f"(?={re.escape(after)})(?<={re.escape(before)} )" for before, after in sides)
    return re.compile(f" (?<=[{last_characters}] )(?:{cases})")


def _letter_ways(lexicon: Lexicon) -> list[Way]:
    numbers = lexicon.form_ids.numbers
    return [(str.isalpha, numbers), (bool, lambda chunks: numbers(letters.split_chunks(chunks)))]


class _RuleSplitter:
    """The same rules on an empty Vocab, which computes no lexeme attributes and leaves the user's as it was."""

    def __init__(self, rules: list[Any], lexicon: Lexicon) -> None:
        self._special_cases, faster_heuristics, *functions = rules
        searches = dict(zip(_RULES, functions, strict=True))
        self.ways: list[Way] = [(bool, self._split)]
        if any(" " in case.strip() for case in self._special_cases):
            self.ways.insert(
                0, (lambda chunk: INNER_SPACE in chunk and len(chunk) <= MAX_CHUNK, self._split_across_spaces)
            )
        if lexicon.lang in PLAIN_LANGUAGES and _are_spacys_own(searches, lexicon.lang):
            self.ways[:0] = plain_ways(lexicon, self._is_word, self._is_word_and_sign)
            searches |= {name: _from_first_sign(searches[name]) for name in ("suffix_search", "infix_finditer")}
        self._tokenizer = Tokenizer(Vocab(), {}, **searches, faster_heuristics=faster_heuristics)
        self._lexicon = lexicon
        self._waiting = dict(self._special_cases)
        self._searched = 0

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
        for case in [case for case in self._waiting if self._searched > _MAX_SEARCHED or case in text]:
            self._tokenizer.add_special_case(case, self._waiting.pop(case))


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
    """The rules try a hundred alternatives at every letter, and none can match in a chunk's opening letters."""
    return lambda chunk: search(chunk, len(chunk) - len(chunk.lstrip(ascii_letters)))
