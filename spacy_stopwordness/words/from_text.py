"""Tokens from raw text, with no Doc: each distinct whitespace-separated chunk is tokenized once."""

import re
from collections.abc import Callable
from itertools import compress
from typing import Any

import numpy as np
from spacy.attrs import ORTH
from spacy.tokenizer import Tokenizer
from spacy.vocab import Vocab

from . import affixes, letters
from .arrays import Array, Growing, offsets_of, owners, ranges, shifted
from .lexicon import Lexicon, Numbering
from .pieces import BATCH_CHARACTERS, LINE_BREAK, cut
from .tokens import Layout, Tokens

MAX_CHUNK = 500  # spaCy's affix rules take quadratic time in a chunk's length
_CHUNK_PART = re.compile(rf".{{1,{MAX_CHUNK}}}\b|.{{1,{MAX_CHUNK}}}")
_PIECE = re.compile(r".{1,20000}\S*", re.DOTALL)
_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])  # U+3000 is the last space
_MAX_SEARCHED = 100_000  # characters; past this, searching for special cases costs more than adding them
_RULES = ("prefix_search", "suffix_search", "infix_finditer", "token_match", "url_match")


def rules_of(tokenizer: Any) -> list[Any]:
    """All that decides how a tokenizer splits, to notice when a user edits it."""
    if type(tokenizer) is not Tokenizer:
        return []
    return [dict(tokenizer.rules or {}), tokenizer.faster_heuristics, *(getattr(tokenizer, name) for name in _RULES)]


def works_on_chunks(tokenizer: Any) -> bool:
    return type(tokenizer) in (Tokenizer, letters.LettersTokenizer)


class ChunkReader:
    """Remembers the forms of each chunk."""

    def __init__(self, tokenizer: Any, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.rules = rules_of(tokenizer)
        self.chunks = Numbering()
        self._forms = Growing(np.int32)
        self._firsts, self._sizes = Growing(np.int32), Growing(np.int32)  # each chunk's run in _forms
        self._letters = not self.rules
        self._splitter = _LetterSplitter(lexicon) if self._letters else _RuleSplitter(self.rules, lexicon)
        self._spaced_cases = [] if self._letters else [case for case in self.rules[0] if len(case.split()) > 1]

    def can_read(self, texts: list[str]) -> bool:
        """A special case that holds a space, such as "EE. UU.", spans two chunks."""
        return not any(case in text for case in self._spaced_cases for text in texts)

    def read(self, texts: list[str], layout: bool) -> Tokens:
        """Without `layout`, tokens that are not words may be missing."""
        chunks_of = letters.plain_chunks if self._letters and not layout else str.split
        with self.lexicon.lock:
            chunks, sizes = self._number_chunks(texts, chunks_of)
            self._tokenize_new_chunks()
        n_tokens = self._sizes.values.take(chunks)
        forms = self._forms.values.take(ranges(self._firsts.values.take(chunks), n_tokens))
        chunk_offsets = offsets_of(n_tokens)
        tokens = Tokens(self.lexicon, forms, chunk_offsets[offsets_of(sizes)])
        if layout:
            tokens.layout = _layout(texts, tokens, chunk_offsets)
        return tokens

    def _number_chunks(self, texts: list[str], chunks_of: Callable[[str], Any]) -> tuple[Array, list[int]]:
        """The ids of all chunks, and how many each text has."""
        ids: list[int] = []
        sizes = []
        for text in texts:
            before = len(ids)
            # Small pieces, so that the strings are looked up while they are still in the processor's cache.
            for piece in _PIECE.findall(text) if len(text) > 20_000 else (text,):
                ids += map(self.chunks.__getitem__, chunks_of(piece))
            sizes.append(len(ids) - before)
        return np.fromiter(ids, np.int32, len(ids)), sizes

    def _tokenize_new_chunks(self) -> None:
        while new := self.chunks.items_seen[len(self._firsts.values) :][:50_000]:
            new = [chunk if isinstance(chunk, str) else chunk.decode() for chunk in new]
            whole = np.fromiter(map(self._splitter.is_whole, new), bool, len(new))
            others = list(compress(new, (~whole).tolist()))
            forms = self._splitter.split(others)
            # Tokens keep every character, so lengths tell where each chunk's tokens start.
            runs = offsets_of(self.lexicon.lengths[forms]).searchsorted(offsets_of(list(map(len, others))))
            firsts, sizes = len(forms) + offsets_of(whole)[:-1], np.ones(len(new), np.int32)
            firsts[~whole], sizes[~whole] = runs[:-1], np.diff(runs)
            self._firsts.extend(firsts + len(self._forms.values))
            self._sizes.extend(sizes)
            self._forms.extend(forms)
            self._forms.extend(self.lexicon.form_ids.numbers(list(compress(new, whole.tolist()))))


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


def _layout(texts: list[str], tokens: Tokens, chunk_offsets: Array) -> Layout:
    joined = " ".join(texts)
    is_space = np.concatenate(
        [
            _IS_SPACE.take(np.frombuffer(piece.encode("utf-32-le"), np.uint32), mode="clip")
            for piece in cut(joined, BATCH_CHARACTERS)
        ]
    )
    chunk_starts = (shifted(is_space, 1, True) > is_space).nonzero()[0]
    passed = offsets_of(tokens.lexicon.lengths[tokens.forms])
    starts = passed[:-1] + (chunk_starts - passed[chunk_offsets[:-1]]).repeat(np.diff(chunk_offsets))
    breaks = starts.searchsorted(np.fromiter(map(re.Match.start, LINE_BREAK.finditer(joined)), np.int64))
    line_breaks = np.minimum(np.bincount(breaks, minlength=len(starts) + 1)[:-1], 2).astype(np.uint8)
    starts -= offsets_of([len(text) + 1 for text in texts])[owners(tokens.offsets)]
    return Layout(starts.astype(np.int32), line_breaks)
