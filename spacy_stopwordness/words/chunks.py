"""Tokens from raw text, with no Doc: each distinct whitespace-separated chunk is split once."""

from collections.abc import Callable
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from .arrays import Array, Growing, lengths_of, offsets_of, ranges
from .lexicon import Lexicon
from .spacing import ChunkNumbering
from .tokens import Layout, Tokens

MAX_CACHED = 450_000  # forms, or twice as many chunks


# A way to split chunks: which ones it takes, and the form ids of their tokens, end to end. These keep every character.
Way = tuple[Callable[[str], Any], Callable[[list[str]], Array]]


def plain_ways(lexicon: Lexicon, is_word: Callable[[str], bool], is_word_and_sign: Callable[[str], bool]) -> list[Way]:
    """Most chunks are a word, perhaps with one sign after it, and need no rules."""

    def split_off_sign(chunks: list[str]) -> Array:
        return lexicon.form_ids.numbers([part for chunk in chunks for part in (chunk[:-1], chunk[-1])])

    return [(is_word, lexicon.form_ids.numbers), (is_word_and_sign, split_off_sign)]


class Cores(NamedTuple):
    """Where only words count, many chunks can share one core, such as "(kiln)," and "kiln"."""

    simplified: Callable[[str], str]  # a text, of the same length
    cores_of: Callable[[list[str]], list[str]]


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
        text = " ".join(texts)
        with self.lexicon.lock:
            try:
                chunks, starts, breaks = self._read_cores(text, cores) if cores else self._chunks.read(text)
                self._split_new_chunks()
            except BaseException:
                self._forget()  # or every later call would stumble over the same chunk
                raise
            n_tokens = self._sizes.values.take(chunks)
            forms = self._forms.values.take(ranges(self._firsts.values.take(chunks), n_tokens))
            if max(len(self._chunks), len(self._wholes)) > 2 * MAX_CACHED:  # a huge text needs the memory
                self._forget()
        chunk_offsets, text_starts = offsets_of(n_tokens), offsets_of(lengths_of(texts) + 1).astype(np.int32)
        tokens = Tokens(self.lexicon, forms, chunk_offsets.take(starts.searchsorted(text_starts)))
        if not cores:
            tokens.layout = _layout(tokens, text_starts, starts, chunk_offsets, breaks)
        return tokens

    def _forget(self) -> None:
        self._chunks = ChunkNumbering()
        self._forms = Growing(np.int32)
        self._firsts, self._sizes = Growing(np.int32), Growing(np.int32)  # each chunk's run in _forms
        self._wholes, self._cores = ChunkNumbering(), Growing(np.int32)  # the core of each, as one of _chunks

    def _read_cores(self, text: str, cores: Cores) -> tuple[Array, ...]:
        wholes, *places = self._wholes.read(cores.simplified(text))
        if new := self._wholes.items_seen[len(self._cores.values) :]:
            self._cores.extend(self._chunks.numbers(cores.cores_of(new)))
        return self._cores.values.take(wholes), *places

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


def _layout(tokens: Tokens, text_starts: Array, chunk_starts: Array, chunk_offsets: Array, breaks: Array) -> Layout:
    """The given starts and line breaks are places in the joined texts."""
    passed = offsets_of(tokens.lexicon.lengths.take(tokens.forms))
    shifts = chunk_starts - passed.take(chunk_offsets[:-1])
    starts = passed[:-1] + shifts.repeat(chunk_offsets[1:] - chunk_offsets[:-1])
    line_breaks = np.minimum(np.bincount(starts.searchsorted(breaks), minlength=len(starts) + 1)[:-1], 2)
    starts -= text_starts[:-1].repeat(tokens.offsets[1:] - tokens.offsets[:-1])
    return Layout(starts.astype(np.int32), line_breaks.astype(np.uint8))
