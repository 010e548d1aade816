"""Tokens from raw text, with no Doc: each distinct whitespace-separated chunk is split once."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, compress
from typing import Any, NamedTuple

import numpy as np

from .arrays import Array, Growing, lengths_of, offsets_of, ranges, shifted
from .lexicon import Lexicon
from .numbering import Numbering
from .tokens import Layout, Tokens

MAX_CACHED = 450_000  # forms, or twice as many chunks
_PIECE = re.compile(r".{1,20000}\S*", re.DOTALL)
_SPACE, _LINE_BREAK = 1, 2
_SPACING = np.array([chr(code).isspace() for code in range(0x3002)], np.uint8)  # U+3000 is the last space
_SPACING[list(map(ord, "\r\n\x0b\x0c\x85\u2028\u2029"))] = _LINE_BREAK
_CHARACTERS_AT_ONCE = 500_000


# A way to split chunks: which ones it takes, and the form ids of their tokens, end to end. These keep every character.
Way = tuple[Callable[[str], Any], Callable[[list[str]], Array]]


def plain_ways(lexicon: Lexicon, is_word: Callable[[str], bool], is_word_and_sign: Callable[[str], bool]) -> list[Way]:
    """Most chunks are a word, perhaps with one sign after it, and need no rules."""

    def split_off_sign(chunks: list[str]) -> Array:
        return lexicon.form_ids.numbers([part for chunk in chunks for part in (chunk[:-1], chunk[-1])])

    return [(is_word, lexicon.form_ids.numbers), (is_word_and_sign, split_off_sign)]


class Cores(NamedTuple):
    """Where only words count, many chunks can share one core, such as "(kiln)," and "kiln"."""

    chunks_of: Callable[[str], list[Any]]
    cores_of: Callable[[list[Any]], list[str]]


class ChunkReader:
    """Remembers the forms of each chunk. A new chunk goes the first way that takes it, and the last must take all."""

    def __init__(self, ways: list[Way], lexicon: Lexicon) -> None:
        self.lexicon, self._ways = lexicon, ways
        self._forget()

    @property
    def is_full(self) -> bool:
        return len(self.lexicon.forms) > MAX_CACHED

    def read(self, texts: list[str], cores: Cores | None = None) -> Tokens:
        """Every token and its place, or only the tokens of the cores. A reader takes one kind of `cores`."""
        with self.lexicon.lock:
            try:
                chunks, sizes = self._number_cores(texts, cores) if cores else _number(texts, str.split, self._chunks)
                self._split_new_chunks()
            except BaseException:
                self._forget()  # or every later call would stumble over the same chunk
                raise
            n_tokens = self._sizes.values.take(chunks)
            forms = self._forms.values.take(ranges(self._firsts.values.take(chunks), n_tokens))
            if max(len(self._chunks), len(self._wholes)) > 2 * MAX_CACHED:  # a huge text needs the memory
                self._forget()
        chunk_offsets = offsets_of(n_tokens)
        tokens = Tokens(self.lexicon, forms, chunk_offsets[offsets_of(sizes)])
        if not cores:
            tokens.layout = _layout(texts, tokens, chunk_offsets[:-1], n_tokens)
        return tokens

    def _forget(self) -> None:
        self._chunks = Numbering()
        self._forms = Growing(np.int32)
        self._firsts, self._sizes = Growing(np.int32), Growing(np.int32)  # each chunk's run in _forms
        self._wholes, self._cores = Numbering(), Growing(np.int32)  # the core of each, as one of _chunks

    def _number_cores(self, texts: list[str], cores: Cores) -> tuple[Array, list[int]]:
        wholes, sizes = _number(texts, cores.chunks_of, self._wholes)
        if new := self._wholes.items_seen[len(self._cores.values) :]:
            self._cores.extend(self._chunks.numbers(cores.cores_of(new)))
        return self._cores.values.take(wholes), sizes

    def _split_new_chunks(self) -> None:
        while new := self._chunks.items_seen[len(self._firsts.values) : len(self._firsts.values) + 50_000]:
            rows, (firsts, sizes) = np.arange(len(new)), np.empty((2, len(new)), np.int64)
            for takes, split in self._ways:
                taken = np.fromiter(map(takes, new), bool, len(new))
                if chunks := list(compress(new, taken.tolist())):
                    forms, own = split(chunks), rows[taken]
                    runs = self._runs(forms, chunks)
                    firsts[own], sizes[own] = runs[:-1] + len(self._forms.values), runs[1:] - runs[:-1]
                    self._forms.extend(forms)
                    new, rows = list(compress(new, (~taken).tolist())), rows[~taken]
            self._firsts.extend(firsts)
            self._sizes.extend(sizes)

    def _runs(self, forms: Array, chunks: list[str]) -> Array:
        """Where each chunk's tokens start. They keep every character, so their lengths tell."""
        if len(forms) == len(chunks):
            return np.arange(len(forms) + 1)
        return offsets_of(self.lexicon.lengths.take(forms)).searchsorted(offsets_of(lengths_of(chunks)))


def _number(texts: list[str], chunks_of: Callable[[str], list[Any]], numbering: Numbering) -> tuple[Array, list[int]]:
    """The numbers of all chunks, and how many each text has."""
    sizes = [0] * len(texts)

    def chunks_by_piece() -> Iterator[list[Any]]:
        """Small pieces, so that the strings are looked up while they are still in the processor's cache."""
        for number, text in enumerate(texts):
            for piece in _PIECE.findall(text) if len(text) > 20_000 else (text,):
                chunks = chunks_of(piece)
                sizes[number] += len(chunks)
                yield chunks

    return numbering.numbers(chain.from_iterable(chunks_by_piece())), sizes


def code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def _layout(texts: list[str], tokens: Tokens, first_of_chunk: Array, n_tokens: Array) -> Layout:
    joined = " ".join(texts)
    if "\r" in joined:
        joined = joined.replace("\r\n", " \n")
    pieces = (joined[at : at + _CHARACTERS_AT_ONCE] for at in range(0, len(joined) + 1, _CHARACTERS_AT_ONCE))
    spacing = np.concatenate([_SPACING.take(code_points(piece), mode="clip") for piece in pieces])
    in_chunk = spacing < _SPACE
    chunk_starts = (in_chunk & ~shifted(in_chunk, 1, False)).nonzero()[0]
    passed = offsets_of(tokens.lexicon.lengths.take(tokens.forms))
    starts = passed[:-1] + (chunk_starts - passed[first_of_chunk]).repeat(n_tokens)
    breaks = starts.searchsorted((spacing == _LINE_BREAK).nonzero()[0])
    line_breaks = np.minimum(np.bincount(breaks, minlength=len(starts) + 1)[:-1], 2).astype(np.uint8)
    starts -= offsets_of([len(text) + 1 for text in texts])[:-1].repeat(tokens.offsets[1:] - tokens.offsets[:-1])
    return Layout(starts.astype(np.int32), line_breaks)
