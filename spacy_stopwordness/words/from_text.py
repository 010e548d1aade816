"""A pipeline's own tokens from raw text, with no Doc: its tokenizer's rules run once on each distinct chunk."""

import re
from typing import Any

from spacy.attrs import ORTH
from spacy.tokenizer import Tokenizer
from spacy.vocab import Vocab

from . import affixes, letters
from .arrays import Array
from .chunks import ChunkReader
from .lexicon import Lexicon
from .tokens import Tokens

MAX_CHUNK = 500  # spaCy's affix rules take quadratic time in a chunk's length
_CHUNK_PART = re.compile(rf".{{1,{MAX_CHUNK}}}\b|.{{1,{MAX_CHUNK}}}")
_MAX_SEARCHED = 100_000  # characters; past this, searching for special cases costs more than adding them
_RULES = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")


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
            _RuleSplitter(self.rules, lexicon) if self.rules else _LetterSplitter(lexicon), lexicon
        )
        self._spaced_cases = [case for case in self.rules[0] if len(case.split()) > 1] if self.rules else []

    def can_read(self, texts: list[str]) -> bool:
        """A special case that holds a space, such as "EE. UU.", spans two chunks."""
        return not any(case in text for case in self._spaced_cases for text in texts)

    def read(self, texts: list[str], layout: bool) -> Tokens:
        """Without `layout`, tokens that are not words may be missing."""
        return self.chunks.read(texts, layout, str.split if self.rules or layout else letters.plain_chunks)


class _RuleSplitter:
    """The same rules on an empty Vocab, which computes no lexeme attributes and leaves the user's as it was."""

    def __init__(self, rules: list[Any], lexicon: Lexicon) -> None:
        self._special_cases, faster_heuristics, *functions = rules
        searches = dict(zip(_RULES, functions, strict=True))
        skipping = [name for name in ("suffix_search", "infix_finditer") if affixes.skips_letters(searches[name])]
        self._plain_words_stay_whole = len(skipping) == 2
        self._prefix_search = searches["prefix_search"] or (lambda chunk: None)
        searches |= {name: affixes.from_first_sign(searches[name]) for name in skipping}
        self._tokenizer = Tokenizer(Vocab(), {}, **searches, faster_heuristics=faster_heuristics)
        self._lexicon = lexicon
        self._waiting = dict(self._special_cases)
        self._searched = 0

    def is_whole(self, chunk: str) -> bool:
        """True only if no rule can split the chunk."""
        plain = self._plain_words_stay_whole and chunk.isalpha() and chunk.isascii()
        return plain and chunk not in self._special_cases and not self._prefix_search(chunk)

    def split(self, chunks: list[str]) -> Array:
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


class _LetterSplitter:
    is_whole = staticmethod(str.isalpha)

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def split(self, chunks: list[str]) -> Array:
        return self._lexicon.form_ids.numbers(letters.split_chunks(chunks))
