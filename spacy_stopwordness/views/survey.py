"""One reading of a corpus for all that a report shows, in memory that stays bounded."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..files.corpus import Document
from ..records import CollectionPhrase, Keyphrase

COLLECTION_PHRASES = 20
MAX_DOCUMENTS = 20_000
MAX_CHARACTERS = 24_000_000  # of all texts together; a report has no room for more
LONG_CHARACTERS = 20_000  # from here on, a text has its keywords charted
MAX_LONG_TEXTS = 20


@dataclass(slots=True)
class Entry:
    """A document with the start of its text. Its phrases, and their counts, are those of the whole."""

    number: int
    id: str
    date: str | None
    text: str
    length: int
    phrases: list[tuple[str, float, int]]
    marks: list[tuple[int, int]]

    def shorten(self, length: int) -> None:
        if length < len(self.text):
            self.text = self.text[:length]
            self.marks = [mark for mark in self.marks if mark[1] <= length]


@dataclass
class Survey:
    """`entries` holds every `stride`th document."""

    entries: list[Entry] = field(default_factory=list)
    collection: list[CollectionPhrase] = field(default_factory=list)
    long_texts: list[tuple[int, int, Document]] = field(default_factory=list)  # a heap: length, -number, document
    n_documents: int = 0
    n_long: int = 0
    stride: int = 1
    longest_kept: int = MAX_CHARACTERS
    characters: int = 0

    @classmethod
    def of(cls, documents: Iterable[Document], phrases: Any, processes: int = 1) -> "Survey":
        survey = cls()
        waiting: deque[Document] = deque()

        def contents() -> Iterator[str | Doc]:
            for document in documents:
                waiting.append(document)
                yield document.content

        survey.collection = phrases.collection(
            contents(),
            top=COLLECTION_PHRASES,
            processes=processes,
            each=lambda found: survey._add(waiting.popleft(), found),
        )
        survey.shorten(MAX_CHARACTERS)
        return survey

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
        phrases = [(" ".join(phrase.text.split()), float(f"{phrase.score:.4g}"), phrase.count) for phrase in found]
        entry = Entry(number, str(document.id), document.date, text, len(text), phrases, marked(found))
        entry.shorten(self.longest_kept)
        self.entries.append(entry)
        self.characters += len(entry.text)
        if len(self.entries) > MAX_DOCUMENTS:
            self.thin()
        if self.characters > 2 * MAX_CHARACTERS:
            self.shorten(MAX_CHARACTERS)


def marked(phrases: Iterable[Keyphrase]) -> list[tuple[int, int]]:
    """The stretches of text that the phrases cover, in order, with overlapping ones joined."""
    marks: list[tuple[int, int]] = []
    for start, end in sorted(place for phrase in phrases for place in phrase.offsets):
        if marks and start < marks[-1][1]:
            marks[-1] = marks[-1][0], max(end, marks[-1][1])
        else:
            marks.append((start, end))
    return marks
