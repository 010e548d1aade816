"""As much of a corpus as a report can hold, from one reading, in memory that stays bounded."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..files.corpus import Document
from ..records import Keyphrase
from ..words.arrays import Array
from ..words.numbering import Numbering
from .concordance import Phrase, Places, concordance
from .groups import Group, compare, contrast

COLLECTION_PHRASES = 20
MAX_DOCUMENTS = 20_000
MAX_CHARACTERS = 16_000_000  # of all texts together; a report has no room for more
LONG_CHARACTERS = 20_000  # from here on, a text has its keywords charted
MAX_LONG_TEXTS = 20
ONLY_MARKED = -1  # in place of a phrase's number


@dataclass(slots=True)
class Entry:
    """A document with the start of its text. Its phrases, and their counts, are those of the whole.

    `places` has a row (start, end, phrase number) wherever a phrase of the report stands in the text.
    """

    id: str
    written_date: str | None
    group: str | None
    text: str
    length: int
    phrases: list[Phrase]
    places: Array
    day: date | None = None

    def shorten(self, length: int) -> None:
        self.text = self.text[:length]
        if len(self.text) < self.length:  # what ends at the cut may be half a word
            self.places = self.places[self.places[:, 1] < len(self.text)]


@dataclass
class CorpusSample:
    """`entries` holds every `stride`th document. `collection` and `long_texts` come from all."""

    entries: list[Entry] = field(default_factory=list)
    collection: list[Phrase] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    phrase_numbers: Numbering = field(default_factory=Numbering)  # by key
    long_texts: list[tuple[int, int, Document]] = field(default_factory=list)  # a heap: length, -number, document
    n_documents: int = 0
    n_long: int = 0
    stride: int = 1
    longest_kept: int = MAX_CHARACTERS
    characters: int = 0

    @classmethod
    def of(cls, documents: Iterable[Document], phrases: Any, processes: int = 1) -> "CorpusSample":
        sample = cls()
        waiting: deque[Document] = deque()

        def contents() -> Iterator[str | Doc]:
            for document in documents:
                waiting.append(document)
                yield document.content

        collection = phrases.collection(
            contents(),
            top=COLLECTION_PHRASES,
            processes=processes,
            each=lambda found: sample._add(waiting.popleft(), found),
        )
        sample.collection = list(map(Phrase.of, collection))
        sample.shorten(MAX_CHARACTERS)
        sample._find_places_and_groups(phrases, processes)
        return sample

    @property
    def is_partial(self) -> bool:
        return self.stride > 1 or any(len(entry.text) < entry.length for entry in self.entries)

    def shorten(self, characters: int) -> None:
        """Cuts the longest texts to one length, so that all together have at most this many characters."""
        if self.characters > characters:
            lengths = np.sort([len(entry.text) for entry in self.entries])
            shares = (characters - (lengths.cumsum() - lengths)) // np.arange(len(lengths), 0, -1)
            self.longest_kept = int(shares[(shares < lengths).argmax()])
            for entry in self.entries:
                entry.shorten(self.longest_kept)
            self.characters = sum(len(entry.text) for entry in self.entries)

    def thin(self) -> None:
        """Drops every other document."""
        self.stride *= 2
        self.entries = self.entries[::2]
        self.characters = sum(len(entry.text) for entry in self.entries)

    def _add(self, document: Document, found: list[Keyphrase]) -> None:
        number, text = self.n_documents, document.text
        self.n_documents += 1
        if len(text) >= LONG_CHARACTERS:
            self.n_long += 1
            keep = heapq.heappush if len(self.long_texts) < MAX_LONG_TEXTS else heapq.heappushpop
            keep(self.long_texts, (len(text), -number, document))
        if number % self.stride:
            return
        phrases = list(map(Phrase.of, found))
        places = self._rows({phrase.key: phrase.offsets for phrase in found})
        entry = Entry(str(document.id), document.date, document.group, text, len(text), phrases, places)
        entry.shorten(self.longest_kept)
        self.entries.append(entry)
        self.characters += len(entry.text)
        if len(self.entries) > MAX_DOCUMENTS:
            self.thin()
        if self.characters > 2 * MAX_CHARACTERS:
            self.shorten(MAX_CHARACTERS)

    def _find_places_and_groups(self, phrases: Any, processes: int) -> None:
        texts, names = [entry.text for entry in self.entries], [entry.group for entry in self.entries]
        compared = compare(phrases, texts, names, processes)
        shown: Iterable[Any] = chain(self.collection, *compared.values(), *(entry.phrases for entry in self.entries))
        wanted = {phrase.key: phrase.text for phrase in shown}
        for entry, found in zip(self.entries, concordance(phrases, wanted.values(), texts, processes), strict=True):
            entry.places = _joined(self._rows(found), entry.places)
            entry.shorten(self.longest_kept)
        if self.collection and not self.is_partial:  # then each figure on the page is that of the hits behind it
            numbers = np.concatenate([entry.places[:, 2] for entry in self.entries])
            self.collection = [
                phrase._replace(count=int((numbers == self.phrase_numbers[phrase.key]).sum()))
                for phrase in self.collection
            ]
        keys = dict(enumerate(self.phrase_numbers.items_seen))
        self.groups = contrast(compared, names, (map(keys.get, e.places[:, 2].tolist()) for e in self.entries))

    def _rows(self, found: Places) -> Array:
        rows = [(start, end, self.phrase_numbers[key]) for key, places in found.items() for start, end in places]
        return np.array(rows, np.int32).reshape(-1, 3)


def _joined(found: Array, own: Array) -> Array:
    """A document's own places add the acronyms that it defines. They are marked but no hits, as in `collection`."""
    known = set(map(tuple, found.tolist()))
    extra = own[[tuple(row) not in known for row in own.tolist()]]
    extra[np.isin(extra[:, 2], found[:, 2]), 2] = ONLY_MARKED
    rows = np.concatenate([found, extra])
    return rows[rows[:, 0].argsort(kind="stable")]
