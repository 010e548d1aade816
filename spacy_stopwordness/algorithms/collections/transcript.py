"""A corpus as numbered words, which can be read again at a small part of the cost of tagging it.

Which phrases matter is known only at a corpus's end, and they must then be counted from its start. Past a few megabytes
the numbers go to a temporary file, so memory does not follow the length of the text.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from tempfile import SpooledTemporaryFile
from typing import IO

import numpy as np

from ...languages import shapes as s
from ...words.arrays import Array, owners, ranges, shifted
from ...words.hashes import group, mixed
from ...words.numbering import Numbering
from ..phrases.extractor import Extractor
from ..phrases.keys import SpanKeys, hash_texts
from ..phrases.negation import lacks_its_negator
from ..phrases.spelling import joined, spelled_out, spelling_votes
from ..phrases.units import Units

# What is kept of a unit besides its word.
OPENS, STARTS_SENTENCE, AFTER_COLON, SPACED, CONTENT, NEGATED, NEGATOR, BARRED = (1 << bit for bit in range(8))
_IN_MEMORY = 4_000_000  # bytes


@dataclass
class Nominations:
    """The spans of a batch that speak for their phrase, and how strongly."""

    starts: Array
    lengths: Array
    weights: Array

    @classmethod
    def of(cls, starts: Array, ends: Array, weights: Array) -> "Nominations":
        return cls(starts.astype(np.int32), (ends - starts).astype(np.uint8), weights.astype(np.float32))

    @classmethod
    def none(cls) -> "Nominations":
        return cls.of(*np.zeros((3, 0)))


@dataclass
class Reading:
    """What a worker hands back of a batch. It needs no lexicon."""

    vocabulary: list[tuple[str, str]]  # each word as it is written, and what it adds to a key
    words: Array
    marks: Array
    votes: Array  # for the spelling of a phrase that starts here
    offsets: Array
    nominations: Nominations

    @classmethod
    def of(cls, units: Units, extractor: Extractor, nominations: Nominations) -> "Reading":
        lexicon, forms = units.tokens.lexicon, units.tokens.forms
        words, firsts = group(mixed(forms.astype(np.int64) << 32 | units.key_forms))
        keys = units.key_parts(firsts)
        vocabulary = list(zip(map(lexicon.forms.__getitem__, forms.take(firsts).tolist()), keys, strict=True))
        marks, votes = _marks(units, extractor), spelling_votes(units, np.arange(len(units))).astype(np.uint8)
        return cls(vocabulary, words.astype(np.int32), marks, votes, units.offsets.astype(np.int32), nominations)


@dataclass
class Stretch:
    """A batch as it is read back."""

    words: Array
    marks: Array
    votes: Array  # for the spelling of a phrase that starts here
    offsets: Array
    nominations: Nominations
    first_unit: int
    first_document: int
    word_hashes: Array

    def has(self, mark: int) -> Array:
        return (self.marks & mark).astype(bool)

    def places(self, starts: Array, lengths: Array) -> Array:
        """One number for each span, which rises through the corpus."""
        return (starts.astype(np.int64) + self.first_unit) << 8 | lengths

    @cached_property
    def documents(self) -> Array:
        return owners(self.offsets)

    @cached_property
    def keys(self) -> SpanKeys:
        return SpanKeys(self.word_hashes.take(self.words))


class Transcript:
    """Iterating gives the batches again, in order."""

    def __init__(self, readings: Iterable[Reading], file: IO[bytes]) -> None:
        self._file, numbering = file, Numbering()
        self._layouts: list[list[tuple[np.dtype, int]]] = []
        self.n_documents = self.longest = 0
        for reading in readings:
            words = numbering.numbers(reading.vocabulary).take(reading.words)
            arrays = [words, reading.marks, reading.votes, reading.offsets, *vars(reading.nominations).values()]
            file.writelines(array.tobytes() for array in arrays)
            self._layouts.append([(array.dtype, array.nbytes) for array in arrays])
            self.n_documents += len(reading.offsets) - 1
            self.longest = max(self.longest, int(reading.nominations.lengths.max(initial=0)))
        self.forms: list[str] = [form for form, _ in numbering.items_seen]
        self._key_texts: list[str] = [key for _, key in numbering.items_seen]
        blocks = range(0, len(self.forms) + 1, 20_000)
        self._hashes = np.concatenate([hash_texts(self._key_texts[at : at + blocks.step]) for at in blocks])

    def __iter__(self) -> Iterator[Stretch]:
        self._file.seek(0)
        n_units = n_documents = 0
        for layout in self._layouts:
            arrays = (np.frombuffer(self._file.read(size), dtype) for dtype, size in layout)
            words, marks, votes, offsets, *nominated = arrays
            if len(words):
                yield Stretch(words, marks, votes, offsets, Nominations(*nominated), n_units, n_documents, self._hashes)
            n_units, n_documents = n_units + len(words), n_documents + len(offsets) - 1

    def texts_at(self, places: Array) -> list[str]:
        """The text of each of the `Stretch.places`."""
        words, spaced, lengths = self._units_at(places)
        return spelled_out(np.array(self.forms, object).take(words), spaced, lengths)

    def keys_at(self, places: Array) -> list[str]:
        words, _, lengths = self._units_at(places)
        return joined(np.array(self._key_texts, object).take(words), lengths)

    def _units_at(self, places: Array) -> tuple[Array, Array, Array]:
        """The word of each unit, whether a space follows it, and how many units each place has."""
        starts, lengths = places >> 8, places & 255
        wanted = ranges(starts, lengths)
        order = wanted.argsort()
        wanted = wanted.take(order)
        words, spaced = np.zeros(len(wanted), np.int32), np.zeros(len(wanted), bool)
        for stretch in self:
            here = slice(*wanted.searchsorted([stretch.first_unit, stretch.first_unit + len(stretch.words)]))
            units = wanted[here] - stretch.first_unit
            words[order[here]], spaced[order[here]] = stretch.words[units], stretch.marks[units] & SPACED
        return words, spaced, lengths


@contextmanager
def transcribe(readings: Iterable[Reading]) -> Iterator[Transcript]:
    """The file has no name, and is gone at the end of the block."""
    with SpooledTemporaryFile(_IN_MEMORY) as file:
        yield Transcript(readings, file)


def _marks(units: Units, extractor: Extractor) -> Array:
    tokens, characters, places = units.tokens, units.layout.starts, np.arange(len(units))
    masks = {
        OPENS: units.opens,
        STARTS_SENTENCE: units.starts_sentence,
        AFTER_COLON: shifted(units.has(s.COLON), 1, False),
        SPACED: shifted(characters, -1, 0) > characters + tokens.lexicon.lengths.take(tokens.forms),
        CONTENT: units.content | extractor.has_vocabulary,
        NEGATED: lacks_its_negator(units, places, places + 1),
        NEGATOR: units.has(s.NEGATION),
    }
    if len(extractor.excluded_entities) and tokens.annotation:
        masks[BARRED] = np.isin(tokens.annotation.entities, extractor.excluded_entities)
    marks = np.zeros(len(units), np.uint8)
    for mark, mask in masks.items():
        if mask is not None:
            marks |= mask * np.uint8(mark)
    return marks
