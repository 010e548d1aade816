"""Finds the chunks between a text's white space, and numbers them."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np

from .arrays import Array, code_points
from .hashes import HashCache, powers
from .numbering import Numbering

_PIECE = re.compile(r".{1,60000}\S*", re.DOTALL)  # its arrays stay in the processor's cache
_HASHED_LENGTHS = range(3_000, 64_000)
_HASHED_FROM = 8_000  # chunks; a smaller dict is as quick as the hashes
_SPACE, _LINE_BREAK = 1, 2
_SPACING = np.array([chr(code).isspace() for code in range(0x3002)], np.uint8)  # U+3000 is the last space
_SPACING[list(map(ord, "\r\n\x0b\x0c\x85\u2028\u2029"))] = _LINE_BREAK
_powers = cache(powers)


class ChunkNumbering(Numbering):
    """Numbers what `str.split` gives. In a large corpus it knows most chunks by a hash, and makes no string of them."""

    @cached_property
    def _by_hash(self) -> HashCache:
        return HashCache()

    def read(self, text: str) -> tuple[Array, ...]:
        """Each chunk's number, where each starts, and where the line breaks are."""
        text = text.replace("\r\n", " \n") if "\r" in text else text
        return tuple(map(np.concatenate, zip(*self._read_in_pieces(text), strict=True)))

    def _read_in_pieces(self, text: str) -> Iterator[tuple[Array, Array, Array]]:
        for match in _PIECE.finditer(text or " "):
            piece, at = match[0], match.start()
            codes = code_points(f" {piece} ")
            spacing = _SPACING.take(codes, mode="clip")
            in_chunk = spacing < _SPACE
            starts, ends = (in_chunk[1:] != in_chunk[:-1]).nonzero()[0].reshape(-1, 2).T
            if len(self) >= _HASHED_FROM and len(codes) in _HASHED_LENGTHS:
                numbers = self._by_hashes(piece, codes, starts, ends)
            else:
                numbers = self.numbers(piece.split())
            yield numbers, np.add(starts, at, dtype=np.int32), (spacing == _LINE_BREAK).nonzero()[0] + (at - 1)

    def _by_hashes(self, piece: str, codes: Array, starts: Array, ends: Array) -> Array:
        def numbers_at(new: Array) -> Array:
            return self.numbers(map(piece.__getitem__, map(slice, starts[new].tolist(), ends[new].tolist())))

        factors, inverses = _powers(_HASHED_LENGTHS.stop)
        sums = codes * factors[: len(codes)]
        sums.cumsum(out=sums)
        # With the length, since a NUL at a chunk's end adds nothing to its sum.
        hashes = (sums.take(ends) - sums.take(starts)) * inverses.take(starts) + (ends - starts).view(np.uint64)
        return self._by_hash.numbers(hashes, numbers_at)
